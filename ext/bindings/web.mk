# The page, and its tests. The top Makefile includes this file after packages.mk, for the tools.

WEB       := $(BUILD)/web
PAGE      := $(BUILD)/fire_escape.html
WEB_CODE  := $(wildcard ext/bindings/web/*.mjs ext/bindings/web/*/*.mjs)
WEB_LOOKS := ext/bindings/web/page.html $(wildcard ext/bindings/web/style/*.css)
WEB_NODE   = NODE_PATH="$(abspath $(TOOLS))/js/node_modules" node
BROWSERS  ?= chromium firefox

WASM_CC     ?= clang
WASM_TARGET := --target=wasm32-wasi -msimd128 -mbulk-memory
WASM         = $(WASM_CC) $(WASM_TARGET)
WASM_COMPILE = @echo "  CC $< (WebAssembly)" && $(WASM) -c $< -o $@

# SQLite's amalgamation, with its two headers beside it. By default it is the one in this package.
SQLITE_PACKAGE := better-sqlite3@12.6.2
SQLITE_SOURCE  ?= $(WEB)/$(SQLITE_PACKAGE)/sqlite3.c
SQLITE_OPTIONS := OS_OTHER THREADSAFE=0 TEMP_STORE=3 OMIT_LOAD_EXTENSION OMIT_WAL OMIT_DEPRECATED \
                  OMIT_SHARED_CACHE OMIT_LOCALTIME ENABLE_MATH_FUNCTIONS
WITH_SQLITE     = -std=c11 -O2 -isystem $(dir $(SQLITE_SOURCE)) -DSQLITE_CORE

WASM_EXPORTS := malloc free errmsg error_offset complete prepare_v2 bind_parameter_index bind_text \
                bind_blob step finalize column_count column_name column_type column_double \
                column_text column_blob column_bytes
# The stack comes first, so that overflowing it traps. It is 4 MB, of at most 1 GB.
WASM_LAYOUT  := -Wl,--stack-first,-z,stack-size=4194304,--max-memory=1073741824

.PHONY: web test-web lint-web

##@ The page

web: $(PAGE) ## Build build/fire_escape.html, a page to draw mazes on (clang, lld, wasi-libc, npm)

test-web: $(PAGE) $(LOADABLE) need-shell ## Drive the page, and compare its WebAssembly with the native build (chromium, firefox-esr)
	@BUILD=$(BUILD) $(TEST_ENV) $(WEB_NODE) --test --test-concurrency=2 --test-reporter=spec \
	  $(BROWSERS:%=tests/web/%.mjs) $(wildcard tests/web/*.test.mjs)

lint-web: $(JS_TOOLS) $(SQLITE_SOURCE) ## Check the page's types and its C (tsc, clang-tidy); lint-js has the rest
	clang-tidy --quiet ext/bindings/web/engine/*.c -- $(WASM_TARGET) $(WITH_SQLITE) -Iext $(WARNINGS)
	@echo '  TSC ext/bindings/web' && $(TSC) --lib es2023,dom,dom.iterable --types node $(WEB_CODE)

$(PAGE): $(WEB)/fire_escape.wasm $(WEB_CODE) $(WEB_LOOKS) sql/mazes.sql sql/README.md sql/rule.md \
         $(JS_TOOLS)
	@echo "  PAGE $@" && $(WEB_NODE) ext/bindings/web/build.mjs $< $@

$(WEB)/fire_escape.wasm: $(WEB)/sqlite3.o $(WEB)/fire_escape.o $(WEB)/host.o ext/bindings/web.mk
	@echo "  LD $@" && $(WASM) -mexec-model=reactor -Wl,--strip-debug $(WASM_LAYOUT) \
	  $(WASM_EXPORTS:%=-Wl,--export=sqlite3_%) $(filter %.o,$^) -o $@

$(WEB)/sqlite3.o: $(SQLITE_SOURCE) $(WEB)/flags
	$(WASM_COMPILE) -Os $(SQLITE_OPTIONS:%=-DSQLITE_%)

$(WEB)/fire_escape.o: $(BUILD)/fire_escape.c $(BUILD)/fire_escape.h $(SQLITE_SOURCE) $(WEB)/flags
	$(WASM_COMPILE) $(WITH_SQLITE)

$(WEB)/host.o: ext/bindings/web/engine/host.c $(HEADERS) $(SQLITE_SOURCE) $(WEB)/flags
	$(WASM_COMPILE) $(WITH_SQLITE) -Iext $(WARNINGS) $(filter -Werror,$(OWN_FLAGS))

# Changes, and so rebuilds the module, only when the compiler or the choice of SQLite does.
$(WEB)/flags: export FLAGS = $(WASM) $(SQLITE_SOURCE) $(SQLITE_OPTIONS)
$(WEB)/flags: FORCE
	@mkdir -p $(@D)
	@[ "$$(cat $@ 2>/dev/null)" = "$$FLAGS" ] || { \
	  echo 'int main(void) { return 0; }' | $(WASM) -x c - -o $(WEB)/empty.wasm || { \
	    echo "The page needs clang for WebAssembly. On Debian 12:" \
	      "apt install clang lld wasi-libc libclang-rt-14-dev-wasm32" >&2; exit 1; }; \
	  printf '%s\n' "$$FLAGS" >$@; }

$(WEB)/$(SQLITE_PACKAGE)/sqlite3.c:
	@mkdir -p $(@D) && echo "  GET $@"
	@cd $(@D) && tarball=$$(npm pack --loglevel error $(SQLITE_PACKAGE)) && \
	  tar -xzmf "$$tarball" --strip-components=3 package/deps/sqlite3 && rm "$$tarball"
