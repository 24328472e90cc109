# `make help` lists the targets. CC, CFLAGS, CPPFLAGS, LDFLAGS, PREFIX and DESTDIR work as usual.

VERSION := $(shell sed -n 's/^.define FIRE_ESCAPE_VERSION "\(.*\)"/\1/p' ext/fire_escape.h)
BUILD   ?= build
PREFIX  ?= /usr/local
SQLITE3 ?= sqlite3
CFLAGS  ?= -O2

# Use every core, unless -j or a parent make says otherwise. Several goals, as in `make clean all`,
# must run in their order. Before 4.4, make hides -j from $(MAKEFLAGS), so the shell is asked.
JOBS_GIVEN := $(shell echo " $$MAKEFLAGS" | grep -E ' -*[A-Za-z]*j')
ifeq ($(MAKELEVEL)$(word 2,$(MAKECMDGOALS))$(JOBS_GIVEN),0)
  MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN || echo 1)
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
OWN_FLAGS := -std=c11 -Iext $(WARNINGS) $(if $(filter 1,$(WERROR)),-Werror) \
             $(if $(filter 1,$(PORTABLE)),-DFIRE_PORTABLE) \
             $(if $(filter 1,$(NARROW)),-DFIRE_NARROW_VECTORS)

TARGET := $(shell $(CC) -dumpmachine)
ifneq ($(findstring darwin,$(TARGET)),)
  SUFFIX := dylib
  OWN_FLAGS += -fvisibility=hidden
  SHARED := -dynamiclib
else ifneq ($(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),)
  SUFFIX := dll
  SHARED := -shared -static-libgcc
  ifeq ($(findstring clang,$(shell $(CC) --version))$(findstring x86_64,$(TARGET)),x86_64)
    OWN_FLAGS += -Wa,-muse-unaligned-vector-move -DFIRE_UNALIGNED_MOVES
  endif
else
  SUFFIX := so
  OWN_FLAGS += -fPIC -fvisibility=hidden
  # A load that fails inside a statement cannot take back its functions, so the code must stay.
  SHARED := -shared -Wl,-z,nodelete
endif

COMPILE   = $(CC) $(OWN_FLAGS) $(CPPFLAGS) $(CFLAGS)
CORE     := $(sort $(wildcard ext/core/*.c ext/core/*/*.c ext/core/*/*/*.c))
GLUE     := $(sort $(wildcard ext/sqlite/*.c)) ext/fire_escape.c
HEADERS  := $(wildcard ext/*.h ext/sqlite/*.h ext/core/*.h ext/core/*/*.h ext/core/*/*/*.h)
LOADABLE := $(BUILD)/fire_escape.$(SUFFIX)
STATIC   := $(BUILD)/libfire_escape.a
LOAD     := -cmd '.load $(BUILD)/fire_escape' -cmd '.read sql/mazes.sql'

.PHONY: all static amalgamation demo shell picture install uninstall dist clean help need-shell FORCE
.DELETE_ON_ERROR:

##@ Building and using

all: $(LOADABLE) ## Build the loadable extension; PORTABLE=1 leaves out the vector kernels

static: $(STATIC) ## Build the static library

amalgamation: $(BUILD)/fire_escape.c $(BUILD)/fire_escape.h ## Join the sources into one C file

demo: $(LOADABLE) need-shell ## Solve the sample mazes in the sqlite3 shell
	@$(SQLITE3) -batch -bail $(LOAD) :memory: '.read sql/demo.sql'

shell: $(LOADABLE) need-shell ## Open sqlite3 with the extension and the sample mazes loaded
	@$(SQLITE3) $(LOAD)

picture: $(LOADABLE) need-shell ## Redraw the manual's pictures
	$(SQLITE3) -batch -bail -cmd '.load $(BUILD)/fire_escape' :memory: '.read sql/pictures.sql' \
	  'SELECT file, writefile(file, svg) FROM manual_pictures'

$(LOADABLE): $(patsubst %.c,$(BUILD)/obj/%.o,$(CORE) $(GLUE))
	@echo "  LD $@" && $(CC) $(CFLAGS) $(SHARED) $(LDFLAGS) $^ -o $@

$(STATIC): $(CORE:%.c=$(BUILD)/obj/%.o) $(GLUE:%.c=$(BUILD)/obj-static/%.o)
	@echo "  AR $@" && rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/obj/%.o: %.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D) && echo "  CC $<"
	@$(COMPILE) -c $< -o $@

$(BUILD)/obj-static/%.o: %.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D) && echo "  CC $< (static)"
	@$(COMPILE) -DSQLITE_CORE -c $< -o $@

# Changes, and so rebuilds everything, only when the compiler or its flags do.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LDFLAGS)
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@[ "$$(cat $@ 2>/dev/null)" = "$$FLAGS" ] || { \
	  $(COMPILE) -E -include sqlite3ext.h -x c - </dev/null >/dev/null || { \
	    echo "Building needs a C compiler and sqlite3ext.h. On Debian: apt install gcc libsqlite3-dev" >&2; \
	    exit 1; }; \
	  printf '%s\n' "$$FLAGS" >$@; }

$(BUILD)/fire_escape.c: ext/amalgamate.awk $(CORE) $(GLUE) $(HEADERS)
	@mkdir -p $(@D)
	@awk -f ext/amalgamate.awk $(CORE) $(GLUE) >$@ && echo "  AWK $@"

$(BUILD)/fire_escape.h: ext/fire_escape.h
	@mkdir -p $(@D)
	cp $< $@

need-shell:
	@$(SQLITE3) -version >/dev/null || { \
	  echo "This needs the sqlite3 shell. On Debian: apt install sqlite3" >&2; exit 1; }

SCRIPTS = $(shell find sql -type f)
ROOT    = $(DESTDIR)$(PREFIX)

install: $(LOADABLE) $(STATIC) ## Install the libraries, the header and sql/ under PREFIX
	install -d "$(ROOT)/lib" "$(ROOT)/include"
	install -m 755 $(LOADABLE) "$(ROOT)/lib"
	install -m 644 $(STATIC) "$(ROOT)/lib"
	install -m 644 ext/fire_escape.h "$(ROOT)/include"
	@for file in $(SCRIPTS); do \
	  install -d "$(ROOT)/share/fire_escape/$${file%/*}" && \
	  install -m 644 $$file "$(ROOT)/share/fire_escape/$$file" || exit 1; done

uninstall: ## Remove what install put there
	rm -f "$(ROOT)/lib/$(notdir $(LOADABLE))" "$(ROOT)/lib/$(notdir $(STATIC))" \
	  "$(ROOT)/include/fire_escape.h"
	@for file in $(SCRIPTS); do rm -f "$(ROOT)/share/fire_escape/$$file"; done
	@[ ! -d "$(ROOT)/share/fire_escape" ] || find "$(ROOT)/share/fire_escape" -type d -empty -delete

RELEASE := fire_escape-$(VERSION)

dist: ## Pack the sources as build/fire_escape-X.Y.Z.tar.gz
	rm -rf $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	cp -R ext sql tests Makefile README.md .clang-format .clang-tidy .ruff.toml $(BUILD)/$(RELEASE)
	tar -C $(BUILD) -czf $(BUILD)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

clean: ## Remove build/
	rm -rf $(BUILD)

help: ## List these targets
	@awk -F ':.*## ' '/^##@ / { printf "%s%s:\n", groups++ ? "\n" : "", substr($$0, 5) } \
	  /^[a-z0-9-]+:.*## / { printf "%-16s%s\n", $$1, $$2 }' $(MAKEFILE_LIST)

include tests/tests.mk
include $(sort $(wildcard ext/bindings/*.mk))
