#pragma once

#include "lexicade/import/word_list.hpp"

#include "support/check.hpp"

#include <functional>
#include <stdexcept>

namespace lexicade::test {

/// `word<TAB>clue` lines, with no tab where there is no clue.
inline std::string lines_of(const std::vector<Entry>& entries) {
    std::string text;
    for (const auto& entry : entries)
        text += entry.word + (entry.clue.empty() ? "" : '\t' + entry.clue) + '\n';
    return text;
}

inline std::string read_as_lines(std::string_view bytes, ReadOptions options = {}) {
    options.unpacker = LEXICADE_UNPACKER;
    return lines_of(parse_word_list(bytes, options).entries);
}

inline std::string refusal_of(const std::function<WordList()>& read) {
    try {
        return "accepted " + lines_of(read().entries);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace lexicade::test
