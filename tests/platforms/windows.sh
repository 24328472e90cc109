#!/bin/sh
# Cross-compiles the DLL and runs the SQL tests under Wine, on conda-forge's Windows SQLite.
. tests/platforms/common.sh
need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64
from_conda "$work/sqlite" --platform win-64 sqlite

start_wine "$work/wine" wine wineserver
make --no-print-directory test PROGRAMS= BUILD="${work#"$PWD"/}/build" CC=x86_64-w64-mingw32-gcc \
  CPPFLAGS="-isystem $work/sqlite/Library/include" SQLITE3="wine $work/sqlite/Library/bin/sqlite3.exe"
