#!/bin/sh
# Runs the README's Python as written.
. tests/platforms/common.sh
python=${PYTHON:-/usr/bin/python3}
need "$python" "python3, or set PYTHON"
run_examples python README.md "$python"
echo "the Python example runs"
