VERSION := 2.1.0

# This file needs GNU make 3.81 or later, which FreeBSD calls gmake.
system := $(shell uname -s)

# Either spelling will do, and the one on the command line beats one in the environment.
PREFIX ?= /usr/local
ifeq ($(origin PREFIX),command line)
prefix = $(PREFIX)
endif
prefix ?= $(PREFIX)
exec_prefix ?= $(prefix)
bindir ?= $(exec_prefix)/bin
datarootdir ?= $(prefix)/share
datadir ?= $(datarootdir)
mandir ?= $(datarootdir)/man
bashcompletiondir ?= $(datadir)/bash-completion/completions
zshcompletiondir ?= $(datadir)/zsh/site-functions
# The program looks for its words and its helper relative to itself, so these are not free to choose.
override wordsdir = $(bindir)/../share/lexicade
override unpackerdir = $(bindir)/../libexec/lexicade
INSTALL ?= install
INSTALL_PROGRAM ?= $(INSTALL)
INSTALL_DATA ?= $(INSTALL) -m 644

# A higher level takes longer to build, and gains a player little.
CXXFLAGS ?= -O1
# STATIC=0 links every library dynamically, as a distribution would; it starts more slowly.
STATIC ?= $(if $(filter Linux,$(system)),1,0)
# SANITIZE=1 builds with the address and undefined-behaviour sanitizers, in a folder of its own.
SANITIZE ?= 0
WERROR ?= 0
FUZZ_SECONDS ?= 600

BUILD := build
ifeq ($(SANITIZE),1)
BUILD := build/sanitize
STATIC := 0
override CXXFLAGS := -O0 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined \
	-fno-sanitize-recover=all
endif

# What the compiler and the linker must be told on each system.
pkg_config := pkg-config
drop_unused_code := -Wl,--gc-sections
ifeq ($(system),Darwin)
HOMEBREW_PREFIX ?= $(firstword $(wildcard /opt/homebrew) /usr/local)
package_root := $(HOMEBREW_PREFIX)
# Homebrew keeps a library apart if macOS has an older copy of it.
kept_apart = $(package_root)/opt/$(1)/lib/pkgconfig
pkg_config := PKG_CONFIG_PATH="$${PKG_CONFIG_PATH:+$$PKG_CONFIG_PATH:}$(call \
	kept_apart,ncurses):$(call kept_apart,expat):$(call kept_apart,sqlite)" pkg-config
drop_unused_code := -Wl,-dead_strip
iconv := -liconv
else ifeq ($(system),FreeBSD)
package_root := /usr/local
# The C library has iconv, but the header of GNU's, if that is installed, hides it.
iconv = $(if $(wildcard $(package_root)/include/iconv.h),-liconv)
endif

# pkg-config is asked only as each command runs, for "make deps run" has yet to install the libraries.
installing_packages := $(filter deps deps-dev,$(MAKECMDGOALS))
# Decks and workbooks are read by a helper program, which is built only if its libraries are there.
unpacker_packages := libzip expat jansson gumbo sqlite3 libzstd
unpacker_libraries = $(shell $(pkg_config) --libs $(unpacker_packages) 2>/dev/null)
with_unpacker := $(or $(installing_packages),$(unpacker_libraries))
# ncurses asks for _XOPEN_SOURCE, which on macOS and the BSDs hides SIGWINCH, flock and more.
library_flags = $(filter-out -D_XOPEN_SOURCE% -D_POSIX_C_SOURCE%,$(shell \
	for package in ncursesw uchardet $(unpacker_packages); do \
	$(pkg_config) --cflags $$package 2>/dev/null; done)) $(package_root:%=-isystem %/include)

warnings := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers \
	$(if $(filter 1,$(WERROR)),-Werror)
preprocessor = -std=c++20 -Iinclude -DNCURSES_NOMACROS -DNCURSES_WIDECHAR=1 \
	-DLEXICADE_VERSION='"$(VERSION)"' $(library_flags) $(CPPFLAGS)
test_preprocessor = -Itest -DLEXICADE_SOURCE='"$(CURDIR)"' -DLEXICADE_MAKE='"$(MAKE)"' \
	-DLEXICADE_PROGRAM='"$(abspath $(program))"' -DLEXICADE_UNPACKER='"$(abspath $(unpacker))"'
compile = $(CXX) $(preprocessor) $(warnings) -ffunction-sections -fdata-sections -MMD -MP \
	$(CXXFLAGS)
link = $(CXX) $(CXXFLAGS) $(LDFLAGS) $(package_root:%=-L%/lib) $(drop_unused_code)

ncurses = $(shell $(pkg_config) --libs ncursesw 2>/dev/null || echo -lncursesw -ltinfo)
uchardet = $(shell $(pkg_config) --libs uchardet 2>/dev/null || echo -luchardet)
libraries = -lboost_program_options -lutf8proc $(uchardet) $(ncurses) $(iconv) $(LDLIBS)
# Each library as an archive, where the system has one.
archive = $(or $(filter /%,$(shell $(CXX) -print-file-name=lib$(1).a)),-l$(1))
static_libraries = $(if $(filter /%,$(call archive,stdc++)),-static-libstdc++ -static-libgcc) \
	$(foreach flag,$(libraries),$(if $(filter -l%,$(flag)),$(call archive,$(flag:-l%=%)),$(flag)))

sources_in = $(sort $(shell find $(1) -name '*.cpp' ! -name main.cpp))
folders_in = $(patsubst %/.,%,$(wildcard $(1)/*/.))
test_folders := $(filter-out test/bench test/fuzz test/fixtures test/golden,$(call folders_in,test))
bench_and_fuzz := $(call sources_in,test/bench test/fuzz)

# A compiler spends most of its time on the standard headers, and on making the same templates
# again for every file. So the game is compiled as two units, the words with what is stored of them
# and all that plays with those, and each folder of tests as one.
source_units := src/data src/play src/unpack
folders_of_src/data := src/core src/import src/store src/study src/games/cougars/solver
folders_of_src/play := $(filter-out $(folders_of_src/data) src/unpack,$(call folders_in,src))
sources_of_unit = $(filter-out $(if $(filter src/play,$*),$(addsuffix /%,$(folders_of_src/data))), \
	$(call sources_in,$(or $(folders_of_$*),$*)))
# clang-tidy's analyzer follows included sources only from a file of this name.
units_of = $(1:%=$(BUILD)/units/%/UnifiedSource.cpp)
objects_of = $(1:%=$(BUILD)/obj/%.o)

library := $(BUILD)/liblexicade.a
program := $(BUILD)/lexicade
unpacker := $(BUILD)/lexicade-unpack
programs := $(program) $(if $(with_unpacker),$(unpacker))
tests := $(BUILD)/lexicade-test
word_files := $(wildcard words/vocab/*.txt words/cougars/secrets-*.txt words/cougars/guesses-*.txt \
	words/cougars/familiar-*.txt words/cougars/daily-*.txt) \
	words/cougars/openings.txt words/cougars/meanings.txt $(wildcard words/*-NOTICE)
fuzzers := word_list journal unpack

.PHONY: FORCE all run check golden lint install install-strip uninstall clean distclean deps deps-dev \
	objects portability bench openings picture dist deb fuzz $(fuzzers:%=fuzz-%) build/fuzz/fuzzers
MAKEFLAGS += --no-builtin-rules
# Make 3.81 ignores that flag here, and would try to link each .d file.
.SUFFIXES:
.DELETE_ON_ERROR:
.SECONDARY:

all: $(programs)

run: $(programs)
	$(program) --scores scores $(ARGS)

check: $(tests) $(program) $(unpacker)
	$(tests) $(TESTFLAGS)

golden: $(tests)
	LEXICADE_WRITE_GOLDEN=1 $(tests) -tc='golden screens*'

objects: $(call objects_of,src/main.cpp src/unpack/main.cpp $(source_units) test/main.cpp \
	$(test_folders))

portability:
	@MAKE='$(MAKE_COMMAND)' tools/portability

# The link to the words is relative where it can be, so that the checkout can be moved.
checkout_from_build = $(if $(filter /% ..%,$(BUILD)),$(CURDIR),$(shell \
	echo '$(BUILD)' | sed 's|[^/][^/]*|..|g'))
$(program): $(call objects_of,src/main.cpp) $(library)
	$(link) -o $@ $^ $(if $(filter 1,$(STATIC)),$(static_libraries),$(libraries))
	rm -f $(BUILD)/words
	ln -s '$(checkout_from_build)/words' $(BUILD)/words

$(unpacker): $(call objects_of,src/unpack/main.cpp src/unpack src/data)
	$(link) -o $@ $^ $(unpacker_libraries) -lutf8proc $(uchardet) $(iconv) $(LDLIBS)

$(library): $(call objects_of,$(filter-out src/unpack,$(source_units)))
	rm -f $@
	$(AR) rcs $@ $^

$(tests): $(call objects_of,test/main.cpp $(test_folders)) $(library)
	$(link) -o $@ $^ $(libraries) $(unpacker_libraries) -lvterm

# The version is compiled in.
$(call objects_of,src/play test/cli test/project): Makefile

# Optimising the tests would cost more time than it saves.
$(call objects_of,test/main.cpp $(test_folders)): test_optimisation := -O0 -U_FORTIFY_SOURCE
$(BUILD)/obj/test/%.o: test_flags = $(test_preprocessor) $(test_optimisation)
$(call objects_of,test/main.cpp $(test_folders) $(bench_and_fuzz)): | $(BUILD)/found-test-libraries

$(BUILD)/obj/%.cpp.o: %.cpp | $(BUILD)/found-libraries
	@mkdir -p $(@D)
	$(compile) $(test_flags) -c -o $@ $<

$(BUILD)/obj/%.o: $(call units_of,%) | $(BUILD)/found-libraries
	@mkdir -p $(@D)
	$(compile) $(test_flags) -I. -Wno-unknown-warning-option -Wno-subobject-linkage -c -o $@ $<

# It is written again only when a file has come or gone.
$(call units_of,%): FORCE
	@mkdir -p $(@D)
	@printf '#include "%s" // NOLINT\n' $(sources_of_unit) > $@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@
FORCE:

# Waiting for deps lets "make -j deps run" work on a bare system.
$(BUILD)/found-libraries $(BUILD)/found-test-libraries: | $(installing_packages)
	@CXX='$(CXX)' CPPFLAGS='$(library_flags) $(CPPFLAGS)' tools/deps check $(findstring test,$(@F))
	@mkdir -p $(@D)
	@touch $@

# zsh and sh leave the ~ in PREFIX=~/.local as it is, and it must never become a folder's name.
home = $(or $(HOME),$(error Cannot expand ~, for HOME is not set: give the full path))
expand_home = $(if $(filter ~%,$(firstword $(1))),$(if $(filter ~ ~/%,$(firstword $(1))),$(subst \
	<start>~,$(home),<start>$(1)),$(error Cannot expand the ~ in $(1): give the full path)),$(1))
# Where a folder is installed, quoted for the shell.
target = '$(subst ','\'',$(call expand_home,$(DESTDIR))$(call expand_home,$(1)))'

install: $(programs)
	$(INSTALL) -d $(call target,$(bindir)) $(call target,$(mandir))/man6 \
		$(call target,$(wordsdir))/vocab $(call target,$(wordsdir))/cougars \
		$(call target,$(bashcompletiondir)) $(call target,$(zshcompletiondir))
	$(INSTALL_PROGRAM) $(strip_flag) $(program) $(call target,$(bindir))/lexicade
	$(INSTALL_DATA) man/lexicade.6 $(call target,$(mandir))/man6/lexicade.6
	$(INSTALL_DATA) man/completions/lexicade.bash $(call target,$(bashcompletiondir))/lexicade
	$(INSTALL_DATA) man/completions/lexicade.zsh $(call target,$(zshcompletiondir))/_lexicade
ifneq ($(with_unpacker),)
	$(INSTALL) -d $(call target,$(unpackerdir))
	$(INSTALL_PROGRAM) $(strip_flag) $(unpacker) $(call target,$(unpackerdir))/lexicade-unpack
endif
	for file in $(word_files:words/%=%); do \
		$(INSTALL_DATA) words/$$file $(call target,$(wordsdir))/$$file || exit; done

install-strip: strip_flag := -s
install-strip: install

uninstall:
	rm -f $(call target,$(unpackerdir))/lexicade-unpack
	rmdir $(call target,$(unpackerdir)) 2>/dev/null || :
	rm -f $(call target,$(bindir))/lexicade $(call target,$(mandir))/man6/lexicade.6 \
		$(call target,$(bashcompletiondir))/lexicade $(call target,$(zshcompletiondir))/_lexicade
	for file in $(word_files:words/%=%); do rm -f $(call target,$(wordsdir))/$$file; done
	for folder in /vocab /cougars ''; do rmdir $(call target,$(wordsdir))$$folder 2>/dev/null || :; done

tidy_targets := $(addprefix tidy/,$(call units_of,$(source_units) $(test_folders)) \
	src/main.cpp src/unpack/main.cpp test/main.cpp $(bench_and_fuzz))
scripts := .ci/run tools/deps tools/portability man/completions/lexicade.bash
python_scripts := tools/picture words/pronounce words/regenerate
.PHONY: $(tidy_targets) lint-format lint-scripts

lint: $(tidy_targets) lint-format lint-scripts

# On doctest's macros, the analyzer takes minutes.
$(addprefix tidy/,$(call units_of,$(test_folders)) test/main.cpp): tidy_flags := '--checks=-clang-analyzer-*'
$(tidy_targets): tidy/%: %
	clang-tidy --quiet $(tidy_flags) $< -- -I. $(preprocessor) $(test_preprocessor) $(warnings) \
		-Xclang -analyzer-config -Xclang mode=shallow

lint-format:
	find include src test -name '*.[ch]pp' -exec clang-format --dry-run -Werror {} +

lint-scripts:
	shellcheck $(scripts)
	zsh -n man/completions/lexicade.zsh
	flake8 --max-line-length 100 $(python_scripts)
	mypy --strict --ignore-missing-imports --scripts-are-modules --cache-dir build/lint/mypy \
		$(python_scripts)
	mandoc -Tlint man/lexicade.6
	words/regenerate --check
	words/pronounce --check

$(BUILD)/%_bench: $(call objects_of,test/bench/%_bench.cpp test/support/process.cpp \
		test/support/sandbox.cpp) $(library)
	$(link) -o $@ $^ $(libraries) $(unpacker_libraries)

bench: $(programs) $(BUILD)/terminal_bench $(BUILD)/unpack_bench $(BUILD)/solver_bench
	$(BUILD)/terminal_bench
	$(BUILD)/unpack_bench
	$(BUILD)/solver_bench words

$(BUILD)/openings: $(call objects_of,test/bench/openings.cpp) $(library)
	$(link) -o $@ $^ $(libraries)

openings: $(BUILD)/openings
	$< words > $(BUILD)/openings.txt
	cp $(BUILD)/openings.txt words/cougars/openings.txt

$(BUILD)/%_fuzz: $(call objects_of,test/fuzz/%_fuzz.cpp src/unpack) $(library)
	$(link) -fsanitize=fuzzer -o $@ $^ $(libraries) $(unpacker_libraries)

fuzz: $(fuzzers:%=fuzz-%)
fuzz-word_list: seeds := test/fuzz/lists test/import/formats
fuzz-journal: seeds := test/fixtures
fuzz-unpack: seeds := test/unpack/files test/import/formats
$(fuzzers:%=fuzz-%): fuzz-%: build/fuzz/fuzzers
	mkdir -p build/fuzz/$*-corpus
	build/fuzz/$*_fuzz -max_total_time=$(FUZZ_SECONDS) -timeout=10 -entropic=0 \
		-max_len=$(if $(filter unpack,$*),8192,2048) \
		-artifact_prefix=build/fuzz/ build/fuzz/$*-corpus $(seeds)

build/fuzz/fuzzers:
	$(MAKE) BUILD=build/fuzz CXX=clang++ $(fuzzers:%=build/fuzz/%_fuzz) \
		CXXFLAGS='-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

picture: $(programs)
	tools/picture $(program) docs

tarball := build/lexicade-$(VERSION).tar.gz
gnu_tar = $(shell command -v gtar || echo tar)
dist:
	@mkdir -p build
	$(gnu_tar) -czf $(tarball) --sort=name --owner=0 --group=0 --transform 's,^,lexicade-$(VERSION)/,' \
		Makefile README.md LICENSE .ci .clang-format .clang-tidy debian docs include man \
		scores/README.md src test tools words

deb: dist
	rm -rf build/deb
	mkdir build/deb
	tar -xzf $(tarball) -C build/deb
	cd build/deb/lexicade-$(VERSION) && env -u MAKEFLAGS dpkg-buildpackage -b -us -uc
	cp build/deb/lexicade_$(VERSION)_*.deb build/

# Everything that is made is in build/, and the scores are the player's.
clean distclean:
	rm -rf build

deps:
	@tools/deps install

deps-dev:
	@tools/deps install dev

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
