#!/bin/sh
# Commits a packed Node package to the branch npm: commit-npm.sh TARBALL
# npm installs from a git URL only what has package.json at its root. The checkout is left alone.
set -eu
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
tar -xzf "$1" -C "$stage"

tree=$(
  export GIT_INDEX_FILE="$stage/index"
  git --work-tree "$stage/package" add --all --force && git write-tree
)
# On top of the last, so that the commits that users' lock files name stay reachable.
parent=$(git rev-parse --quiet --verify refs/heads/npm) || parent=
commit=$(git commit-tree ${parent:+-p "$parent"} -m "Pack ${1##*/}" "$tree")
git branch --force npm "$commit"
echo "npm install 'git+file://$PWD#npm'"
