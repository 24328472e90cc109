#!/bin/sh
# Runs the README's JavaScript as written.
. tests/platforms/common.sh
need node "Node.js 20"
need npm npm
[ -d "$work/node_modules/better-sqlite3" ] || npm install --silent --prefix "$work" better-sqlite3@12
run_examples js README.md node
echo "the Node example runs"
