#include "lexicade/store/word_list.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/encoding.hpp"
#include "lexicade/store/import/entries.hpp"
#include "lexicade/store/import/file.hpp"
#include "lexicade/store/import/file_type.hpp"
#include "lexicade/store/import/html.hpp"
#include "lexicade/store/import/runs.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade {
namespace {

using namespace importing;
using namespace std::string_literals;

std::string why_empty(const WordList& list) {
    const auto& notes = list.skipped.empty() ? list.readings : list.skipped;
    if (notes.empty())
        return "the list is empty: it has no words";
    return "the list has no words to play (line " + std::to_string(notes.front().line) + ": " +
           notes.front().text + ")";
}

std::string format_lines(const std::vector<Entry>& entries, bool as_anki) {
    const bool with_clues =
        std::ranges::any_of(entries, [](const Entry& entry) { return !entry.clue.empty(); });
    std::string text;
    if (as_anki)
        text = "#separator:tab\n#html:true\n#columns:Word"s + (with_clues ? "\tMeaning\n" : "\n");
    for (const auto& entry : entries) {
        text += as_anki ? text_to_html(entry.word) : entry.word;
        if (with_clues)
            text += '\t' + (as_anki ? text_to_html(entry.clue) : entry.clue);
        text += '\n';
    }
    return text;
}

bool reads_back(std::string_view text, const std::vector<Entry>& entries) {
    try {
        return parse_word_list(text).entries == entries;
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace

WordList parse_word_list(std::string_view bytes) {
    refuse_documents(bytes);
    refuse_binary(bytes);
    Notes notes;
    std::string text = decode_list(bytes, notes);
    unfold_cards(text, notes);
    Lines lines{text};
    const auto preamble = take_preamble(lines);
    const auto layout = choose_layout(lines, preamble, notes);
    auto list = read_entries(lines, preamble, layout, notes);
    list.readings = notes.in_line_order();
    if (list.entries.empty())
        throw std::runtime_error(why_empty(list));
    return list;
}

WordList read_word_list(const std::string& path) {
    try {
        return parse_word_list(read_list_bytes(path));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(clean_text(path) + ": " + error.what());
    }
}

std::string format_word_list(const std::vector<Entry>& entries) {
    // Asking the reader is the one test of "ordinary" that cannot fall out of step with it.
    if (auto plain = format_lines(entries, false); entries.empty() || reads_back(plain, entries))
        return plain;
    return format_lines(entries, true);
}

} // namespace lexicade
