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

# apt_for ARCHITECTURE ARGUMENT...: apt-get with lists of its own, which downloads into
# $work/apt-ARCHITECTURE. The machine's own packages stay as they are.
apt_for() (
  need apt-get "Debian"
  architecture=$1
  shift
  mkdir -p "$work/apt-$architecture/partial" && cd "$work/apt-$architecture"
  apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
    -o Dir::State::Lists="$PWD" -o Dir::Cache="$PWD" -o Dir::State::status=/dev/null \
    -o APT::Sandbox::User="$(id -un)" "$@"
)

# from_debian FOLDER ARCHITECTURE PACKAGE...
from_debian() (
  [ ! -d "$1" ] || return 0
  folder=$1
  architecture=$2
  shift 2
  apt_for "$architecture" update
  apt_for "$architecture" download "$@"
  for package in "$work/apt-$architecture"/*.deb; do dpkg-deb -x "$package" "$folder"; done
)

# Sets $outside to a new folder beyond the checkout, which goes when the script ends.
make_outside() {
  outside=$(mktemp -d)
  trap 'rm -rf "$outside"' EXIT
}

# What the shell answers for the sample mazes, and so what a package must.
solve_mazes() {
  need sqlite3 sqlite3
  sqlite3 -batch -bail -init tests/support/empty.sql -nullvalue IMPOSSIBLE :memory: \
    ".load $EXTENSION" '.read sql/mazes.sql' 'SELECT fire_escape(map) FROM mazes'
}

# start_wine PREFIX WINE WINESERVER
# Left alone, Wine's server stops between programs, and one that starts just then fails.
start_wine() {
  need "$2" "wine and wine64"
  export WINEPREFIX="$1" WINEDEBUG=-all
  mkdir -p "$1"
  "$3" --wait
  { "$3" --persistent=20 && "$2" wineboot; } >"$1.log" 2>&1 </dev/null
}
