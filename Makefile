VERSION := 1.0.0

CXXFLAGS ?= -O2
# STATIC=0 links every library dynamically, as a distribution would; it starts more slowly.
STATIC ?= 1
# SANITIZE=1 builds with the address and undefined-behaviour sanitizers, in a folder of its own.
SANITIZE ?= 0
WERROR ?= 0

BUILD := build
ifeq ($(SANITIZE),1)
BUILD := build/sanitize
STATIC := 0
sanitizers := -fsanitize=address,undefined -fno-sanitize-recover=all
override CXXFLAGS := -O0 -g1 -D_GLIBCXX_ASSERTIONS $(sanitizers)
endif

warnings := -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers \
	$(if $(filter 1,$(WERROR)),-Werror)
preprocessor = -std=c++20 -Iinclude -DNCURSES_NOMACROS -DLEXICADE_VERSION='"$(VERSION)"' \
	$(shell pkg-config --cflags ncursesw 2>/dev/null) $(CPPFLAGS)
test_preprocessor = -Itest -DLEXICADE_SOURCE='"$(CURDIR)"' \
	-DLEXICADE_PROGRAM='"$(abspath $(program))"'
compile = $(CXX) $(preprocessor) $(warnings) -ffunction-sections -fdata-sections -MMD -MP \
	$(CXXFLAGS)
link = $(CXX) $(CXXFLAGS) $(LDFLAGS) -Wl,--gc-sections

libraries = -lboost_program_options -lutf8proc \
	$(shell pkg-config --libs ncursesw 2>/dev/null || echo -lncursesw -ltinfo) $(LDLIBS)

objects_of = $(patsubst %.cpp,$(BUILD)/obj/%.o,$(1))
sources := $(sort $(shell find src -name '*.cpp'))
test_sources := $(sort $(shell find test -name '*.cpp' ! -path 'test/bench/*' ! -path 'test/fuzz/*'))
library_objects := $(call objects_of,$(filter-out src/main.cpp,$(sources)))

program := $(BUILD)/lexicade
tests := $(BUILD)/lexicade-test

.PHONY: check clean deps deps-dev
.DELETE_ON_ERROR:

check: $(tests)
	$(tests) $(TESTFLAGS)

$(tests): $(call objects_of,$(test_sources)) $(library_objects)
	$(link) -o $@ $^ $(libraries) -lvterm -lrapidcheck

$(BUILD)/obj/src/%.o: src/%.cpp
	@mkdir -p $(@D)
	$(compile) -c -o $@ $<

# Optimising the tests would cost more time than it saves.
$(BUILD)/obj/test/%.o: test/%.cpp
	@mkdir -p $(@D)
	$(compile) $(test_preprocessor) -O0 -c -o $@ $<

deps:
	@tools/deps install

deps-dev:
	@tools/deps install dev

clean:
	rm -rf build

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
