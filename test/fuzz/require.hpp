#pragma once

#include "lexicade/core/unicode.hpp"

#include <cstdio>
#include <cstdlib>

namespace lexicade {

inline void require(bool holds, const char* what) {
    if (holds)
        return;
    std::fprintf(stderr, "not so: %s\n", what);
    std::abort();
}

inline void require_printable(std::string_view text) {
    require(is_utf8(text), "text is UTF-8");
    for (const char32_t character : decode_utf8(text))
        require(character >= ' ' && (character < 0x7F || character > 0x9F), "no control survives");
}

} // namespace lexicade
