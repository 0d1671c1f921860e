#pragma once

#include "lexicade/core/text.hpp"
#include "lexicade/store/word_list.hpp"

#include "support/check.hpp"

#include <stdexcept>

namespace lexicade::test {

/// `cat=pet|dog`
inline std::string entries_of(const WordList& list) {
    std::vector<std::string> entries;
    entries.reserve(list.entries.size());
    for (const auto& entry : list.entries)
        entries.push_back(entry.clue.empty() ? entry.word : entry.word + '=' + entry.clue);
    return join(entries, "|");
}

inline std::string notes_of(const WordList& list) {
    std::string text;
    for (const auto* notes : {&list.readings, &list.skipped})
        for (const auto& note : *notes)
            text += std::to_string(note.line) + ": " + note.text + '\n';
    return text;
}

/// The notes must include `note`; if it is empty there must be none.
inline void check_reading(std::string_view bytes, const std::string& entries,
                          std::string_view note = {}) {
    INFO(std::string(bytes));
    const auto list = parse_word_list(bytes);
    CHECK(entries_of(list) == entries);
    if (note.empty())
        CHECK(notes_of(list) == std::string());
    else
        CHECK_SAYS(notes_of(list), note);
    CHECK(parse_word_list(format_word_list(list.entries)).entries == list.entries);
}

template <typename Read>
std::string refusal(Read read, const std::string& input) {
    try {
        return "accepted " + entries_of(read(input));
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

} // namespace lexicade::test
