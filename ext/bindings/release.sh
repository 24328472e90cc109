#!/bin/sh
# Cross-builds the amalgamation in BUILD for each line of platforms.txt, and packs the results into
# BUILD/release. From the project's root: release.sh VERSION BUILD
set -eu
version=$1
build=$(cd "$2" && pwd)
release=$build/release
rm -rf "$release" && mkdir "$release"

# SQLite's two headers are the same on every platform, unlike their neighbours.
headers=$build/release-include
rm -rf "$headers" && mkdir "$headers"
# shellcheck disable=SC2086 # CC and CPPFLAGS may hold several words.
$CC $CPPFLAGS -E -include sqlite3ext.h -x c /dev/null |
  sed -n 's/^# 1 "\(.*sqlite3[a-z]*\.h\)".*/\1/p' | sort -u |
  while read -r header; do cp "$header" "$headers"; done

pack_python() {
  (cd ext/bindings/python && "$HATCHLING" build -t "$1" -d "$release")
}

grep -v '^#' ext/bindings/platforms.txt | while read -r name suffix target wheel_platform; do
  # SQLite takes the entry point's name from what comes before the first dot.
  file=fire_escape.$name.$suffix
  case $suffix in
  so) set -- -fPIC -Wl,-z,nodelete ;;
  dylib) set -- -Wl,-install_name,"@rpath/$file" ;;
  # With its own printf the ARM64 DLL can be tested: Debian's Wine garbles variadic calls there.
  dll) set -- -D__USE_MINGW_ANSI_STDIO=1 -Wl,--out-implib,"$headers/unused.lib" ;;
  esac
  echo "  ZIG $file"
  "$ZIG" cc -target "$target" -std=c11 -O2 -s -shared -fvisibility=hidden "$@" -I"$headers" \
    "$build/fire_escape.c" -o "$release/$file"
  (
    export FIRE_ESCAPE_LIBRARY="$release/$file" FIRE_ESCAPE_WHEEL_PLATFORM="$wheel_platform"
    pack_python wheel
  )
done

pack_python sdist
sh ext/bindings/pack-npm.sh "$version" "$release" "$release"/fire_escape.*

cd "$release"
if command -v sha256sum >/dev/null; then sums=$(sha256sum -- *); else sums=$(shasum -a 256 -- *); fi
echo "$sums" >SHA256SUMS
