#!/bin/sh
# Checks the release in the folder $2, and runs the SQL tests on each of its libraries that an x86-64
# Debian can run. That is all but macOS's.
. tests/platforms/common.sh
need qemu-aarch64 qemu-user
need wine "wine and wine64"
need objdump binutils
need tclsh tcl
need sqlite3 sqlite3
need node "Node.js 20"
release=$(cd "$2" && pwd)
make_outside

# sql_tests PLATFORM WHERE SHELL
sql_tests() {
  printf '%s, %s: ' "$1" "$2"
  SQLITE3=$3 EXTENSION=${release#"$PWD"/}/fire_escape.$1 sh tests/run.sh "${work#"$PWD"/}/results"
}

get_sqlite_sources() {
  # shellcheck disable=SC2016 # The fields are apt's.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' \
    'Identifier: Packages' | sort -u >"$work/sources.list"
  set -- -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
  apt_for all "$@" update
  apt_for all "$@" source --download-only sqlite3
  mkdir -p "$work/sqlite"
  tar -xf "$work"/apt-all/sqlite3_*.orig.tar.* -C "$work/sqlite" --strip-components 1
  (cd "$work/sqlite" && ./configure --disable-tcl && make sqlite3.c shell.c) >"$work/sqlite.log" 2>&1
}

# build_shell FILE ZIG_TARGET OPTION: for the platforms for which no package has one.
build_shell() {
  [ ! -f "$1" ] || return 0
  [ -f "$work/sqlite/shell.c" ] || get_sqlite_sources
  "$ZIG" cc -o "$1" -target "$2" "$3" -O0 -fno-sanitize=undefined -s -w \
    -DSQLITE_ENABLE_MATH_FUNCTIONS "$work/sqlite/shell.c" "$work/sqlite/sqlite3.c"
}

# musl_tests PLATFORM CPU ROOT
musl_tests() {
  build_shell "$3/musl-sqlite3" "$2-linux-musl" -dynamic
  sql_tests "$1" "under qemu" "qemu-$2 $3/lib/$2-linux-musl/libc.so $3/musl-sqlite3"
}

# Wine starts its own programs by their paths, so scripts that call qemu take their places.
arm64_wine_tests() {
  programs=$work/arm64/usr/lib/wine
  for program in wine64 wineserver64; do
    [ -f "$programs/$program.elf" ] || mv "$programs/$program" "$programs/$program.elf"
    cat >"$programs/$program" <<END
#!/bin/sh
WINELOADERNOEXEC=1 exec qemu-aarch64 -L "$work/arm64" -0 "\$0" "$programs/$program.elf" "\$@"
END
    chmod +x "$programs/$program"
  done
  build_shell "$work/arm64/sqlite3.exe" aarch64-windows-gnu -D__USE_MINGW_ANSI_STDIO=1
  export WINELOADER="$programs/wine64" WINESERVER="$programs/wineserver64"
  start_wine "$work/wine-arm64" "$WINELOADER" "$WINESERVER"
  ln -sfn "$PWD" "$WINEPREFIX/dosdevices/d:" # qemu hides the true root, which is drive Z.
  sql_tests win32-arm64 "under Wine and qemu" "$WINELOADER ${work#"$PWD"/}/arm64/sqlite3.exe"
}

# install_wheel PLATFORM_TAG: pip picks the wheel, and unpacks it as $outside/PLATFORM_TAG.
install_wheel() {
  "$PYTHON" -m pip install --quiet --root-user-action ignore --no-index --find-links "$release" \
    --only-binary :all: --platform "$1" --target "$outside/$1" sqlite-fire-escape
}

(cd "$release" && sha256sum --quiet --check SHA256SUMS)
npm install --loglevel error --prefix "$outside" "$release"/*.tgz
grep -v '^#' ext/bindings/platforms.txt | while read -r name suffix _ tag; do
  library=$release/fire_escape.$name.$suffix
  install_wheel "$tag"
  cmp "$library" "$outside/$tag/fire_escape/fire_escape.$suffix"
  cmp "$library" "$outside/node_modules/sqlite-fire-escape/lib/${library##*/}"
done
echo "each library is in its wheel and in the Node package"

for library in "$release"/*linux-x64*.so "$release"/*win32-x64.dll; do
  objdump -d "$library" | grep -q '%ymm' || fail "$library has no AVX2 code"
done
for library in "$release"/*.so; do
  readelf -d "$library" | grep -q NODELETE || fail "$library can be unloaded"
  ! readelf -d "$library" | grep NEEDED | grep -v '\[libc\.so' || fail "$library needs more than libc"
  ! readelf -V "$library" | grep -E 'GLIBC_2\.(1[89]|[2-9][0-9])' || fail "$library needs a newer glibc"
done

from_debian "$work/amd64" amd64 musl
from_debian "$work/arm64" arm64 musl sqlite3 libsqlite3-0 libreadline8 libtinfo6 zlib1g libc6 \
  wine64 libwine libz-mingw-w64 libunwind8 liblzma5 libgcc-s1
from_conda "$work/windows" --platform win-64 sqlite python=3.11

sql_tests linux-x64 natively sqlite3
sql_tests linux-x64 "without AVX" "qemu-x86_64 -cpu core2duo $(command -v sqlite3)"
sql_tests linux-arm64 "under qemu" "qemu-aarch64 -L $work/arm64 $work/arm64/usr/bin/sqlite3"
musl_tests linux-x64-musl x86_64 "$work/amd64"
musl_tests linux-arm64-musl aarch64 "$work/arm64"
(arm64_wine_tests)
start_wine "$work/wine" wine wineserver
sql_tests win32-x64 "under Wine" "wine $work/windows/Library/bin/sqlite3.exe"

PYTHONPATH=$outside/manylinux_2_17_x86_64 "$PYTHON" tests/python/failed_load.py
# Under Wine, Python starts only if its streams are pipes, which hide its status.
: | PYTHONPATH=$outside/win_amd64 WINEPATH=$work/windows/Library/bin \
  wine "$work/windows/python.exe" tests/python/failed_load.py 2>&1 | tee "$work/wine.log"
grep -q '^win32: survived' "$work/wine.log" || fail "the Windows wheel fails"
