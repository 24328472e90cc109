# The Python that lints and tests the package. make installs it as build/tools/python.
channels: [conda-forge]
dependencies:
  - python=3.12
  - pip
  - hatchling
  - ruff=0.16
  - mypy=1.20
  - pytest
  - datasette=0.65
  - sqlite-utils=3
  - ipython
  - numpy
  - pandas
  - matplotlib-base
  - scipy
  - scikit-image
  - pillow
  - apsw
  - aiosqlite
  - pyinstaller
