# shellcheck shell=sh
# What the platform checks share. Each runs from the project's root, with its own folder as $1.
set -eu
mkdir -p "$1"
work=$(cd "$1" && pwd)

fail() {
  echo "$0: $*" >&2
  exit 1
}

# need COMMAND WHERE_TO_GET_IT
need() {
  command -v "$1" >/dev/null || fail "$1 is missing; install $2"
}

# run_examples LANGUAGE PAGE COMMAND...: each example on the page must print what the page says.
run_examples() {
  language=$1
  rm -rf "$work/examples" && mkdir "$work/examples"
  awk -v folder="$work/examples" -v language="$language" -f tests/examples/extract.awk "$2"
  shift 2
  for example in "$work"/examples/*."$language"; do
    "$@" "$example" >"$example.out"
    diff -u "${example%.*}.expected" "$example.out"
  done
}

# from_conda FOLDER OPTION_OR_PACKAGE...
from_conda() {
  need micromamba "micromamba"
  [ -d "$1/conda-meta" ] || micromamba create --yes --quiet --channel conda-forge --prefix "$@"
}
