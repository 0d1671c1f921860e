#pragma once

// doctest prints strings in failed checks only if <ostream> is known.
#include <ostream>
#include <string>
#include <string_view>

#include <doctest/doctest.h>

namespace lexicade::test {

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace lexicade::test

/// Unlike CHECK(contains(...)), these show the text when they fail.
#define CHECK_SAYS(text, part)                                                                     \
    do {                                                                                           \
        const std::string& said_text = text;                                                       \
        CHECK_MESSAGE(lexicade::test::contains(said_text, part), said_text);                       \
    } while (false)

#define CHECK_LACKS(text, part)                                                                    \
    do {                                                                                           \
        const std::string& said_text = text;                                                       \
        CHECK_FALSE_MESSAGE(lexicade::test::contains(said_text, part), said_text);                 \
    } while (false)
