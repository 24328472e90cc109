# The Python and Node packages, and the release. The top Makefile includes this file.

TOOLS       := $(BUILD)/tools
NPM_TARBALL := sqlite-fire-escape-$(VERSION).tgz
NPM_PACKAGE ?= $(BUILD)/$(NPM_TARBALL)

# A build tool is the PATH's, or else comes from conda-forge into build/tools.
find_tool  = $(if $(shell command -v $(1)),$(1),$(TOOLS)/$(1)/bin/$(1))
HATCHLING ?= $(call find_tool,hatchling)
ZIG       ?= $(call find_tool,zig)
fetched    = $(filter $(TOOLS)/%,$(1))
anywhere   = $(if $(findstring /,$(1)),$(abspath $(1)),$(1))

# The checkers are always the versions that tools/ names.
PYTHON_TOOLS := $(TOOLS)/python/bin/python
JS_TOOLS     := $(TOOLS)/js/node_modules/.package-lock.json
ESLINT = $(TOOLS)/js/node_modules/.bin/eslint --max-warnings 0 --config $(TOOLS)/js/eslint.config.mjs
TSC    = $(TOOLS)/js/node_modules/.bin/tsc --noEmit --strict --allowJs --checkJs --target es2022 \
         --module node16 --typeRoots $(TOOLS)/js/node_modules/@types

# Nothing generated may land among the sources, which `make dist` copies.
export PYTHONDONTWRITEBYTECODE := 1

.PHONY: wheel npm npm-branch release test-release bench-python lint-python lint-js

##@ Packages

wheel: $(LOADABLE) $(call fetched,$(HATCHLING)) ## Build the Python wheel and sdist (hatchling or micromamba)
	@rm -f $(BUILD)/sqlite_fire_escape-*
	@cd ext/bindings/python && FIRE_ESCAPE_LIBRARY="$(abspath $(LOADABLE))" \
	  "$(call anywhere,$(HATCHLING))" build -d "$(abspath $(BUILD))"

npm: $(LOADABLE) ## Build the Node package (npm)
	@rm -f $(BUILD)/sqlite-fire-escape-*
	@sh ext/bindings/pack-npm.sh $(VERSION) $(BUILD) $(LOADABLE)

npm-branch: $(if $(filter $(BUILD)/$(NPM_TARBALL),$(NPM_PACKAGE)),npm) ## Commit NPM_PACKAGE to the branch npm, for npm install from git
	@sh ext/bindings/commit-npm.sh $(NPM_PACKAGE)

release: amalgamation $(call fetched,$(ZIG) $(HATCHLING)) ## Cross-build for eight platforms into build/release (zig, hatchling, npm)
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' ZIG='$(ZIG)' HATCHLING='$(call anywhere,$(HATCHLING))' \
	  sh ext/bindings/release.sh $(VERSION) $(BUILD)

test-python: wheel $(PYTHON_TOOLS)
test-node: npm $(JS_TOOLS)

test-release: release $(PYTHON_TOOLS) ## Run the SQL tests on the release's libraries (qemu-user, wine, tcl, micromamba)
	@ZIG='$(ZIG)' PYTHON=$(PYTHON_TOOLS) sh tests/platforms/release.sh $(BUILD)/release-tests $(BUILD)/release

bench-python: wheel $(PYTHON_TOOLS) ## Time the Python package, against scipy and scikit-image (micromamba)
	@$(PYTHON_TOOLS) -m zipfile -e $(BUILD)/sqlite_fire_escape-*.whl $(BUILD)/bench-python
	@SEED=$(SEED) PYTHONPATH=$(BUILD)/bench-python $(PYTHON_TOOLS) tests/bench/arrays.py

lint-python: $(PYTHON_TOOLS) ## Check the Python (ruff and mypy, by micromamba)
	$(TOOLS)/python/bin/ruff check ext tests
	$(TOOLS)/python/bin/ruff format --check --exclude '*.md' ext tests
	$(TOOLS)/python/bin/mypy --config-file ext/bindings/python/pyproject.toml \
	  --cache-dir $(TOOLS)/mypy-cache ext/bindings/python

lint-js: $(JS_TOOLS) $(TOOLS)/js/eslint.config.mjs ## Check the JavaScript (eslint and tsc, by npm)
	$(ESLINT) ext tests
	$(TSC) --types node $(wildcard ext/bindings/node/*.js ext/bindings/node/*.d.ts)

# $(call from_conda,FOLDER,PACKAGES,THE WAY WITHOUT MICROMAMBA)
from_conda = @command -v micromamba >/dev/null || { echo "This needs micromamba$(3)." >&2; exit 1; }; \
  echo "  GET $(1)" && rm -rf $(1) && \
  micromamba create --yes --quiet --channel conda-forge --prefix "$(abspath $(1))" $(2) && touch $@

$(TOOLS)/hatchling/bin/hatchling:
	$(call from_conda,$(TOOLS)/hatchling,python=3.12 hatchling, or hatchling (apt install python3-hatchling))

$(TOOLS)/zig/bin/zig:
	$(call from_conda,$(TOOLS)/zig,zig=0.15, or zig 0.15)

$(PYTHON_TOOLS): ext/bindings/tools/python.yml
	$(call from_conda,$(TOOLS)/python,--file $<)

$(JS_TOOLS): ext/bindings/tools/package.json ext/bindings/tools/package-lock.json
	@mkdir -p $(TOOLS)/js && cp $^ $(TOOLS)/js && echo "  GET $(TOOLS)/js"
	@cd $(TOOLS)/js && npm ci --loglevel error --ignore-scripts

$(TOOLS)/js/eslint.config.mjs: ext/bindings/tools/eslint.config.mjs
	@mkdir -p $(@D) && cp $< $@
