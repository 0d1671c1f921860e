#include "lexicade/store/exporter.hpp"

#include "lexicade/import/rows.hpp"
#include "lexicade/import/word_list.hpp"

#include <stdexcept>

namespace lexicade {
namespace {

/// Anki knows the first two lines, and passes over the third.
constexpr std::string_view verbatim_declarations = "#separator:tab\n#html:false\n#verbatim:true\n";

/// In CSV's quotes, if the cell would otherwise be taken for a quoted cell or a comment.
std::string quoted_cell(std::string_view text) {
    if (!text.starts_with('"') && !text.starts_with('#'))
        return std::string(text);
    std::string cell = "\"";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell + '"';
}

/// After an apostrophe, a spreadsheet keeps a formula as text.
std::string spreadsheet_cell(const std::string& text) {
    return importing::starts_like_formula(text) ? '\'' + text : quoted_cell(text);
}

bool any_has_clue(const std::vector<Entry>& entries) {
    return std::ranges::any_of(entries, [](const Entry& entry) { return !entry.clue.empty(); });
}

std::string format_lines(const std::vector<Entry>& entries, bool declared) {
    const bool with_clues = any_has_clue(entries);
    std::string text(declared ? verbatim_declarations : "");
    for (const auto& entry : entries) {
        text += declared ? quoted_cell(entry.word) : entry.word;
        if (with_clues)
            text += '\t' + (declared ? quoted_cell(entry.clue) : entry.clue);
        text += '\n';
    }
    return text;
}

bool reads_back(std::string_view text, const std::vector<Entry>& entries) {
    try {
        return std::ranges::equal(parse_word_list(text).entries, entries, [](auto& a, auto& b) {
            return a.word == b.word && a.clue == b.clue;
        });
    } catch (const std::runtime_error&) {
        return false;
    }
}

} // namespace

std::string format_word_list(const std::vector<Entry>& entries) {
    // Reading it back is the only test that cannot fall out of step with the reader.
    if (auto bare = format_lines(entries, false); entries.empty() || reads_back(bare, entries))
        return bare;
    return format_lines(entries, true);
}

std::string format_word_table(const std::vector<Entry>& entries) {
    std::string text(importing::word_table_header);
    for (const auto& entry : entries)
        text += spreadsheet_cell(entry.word) + '\t' + spreadsheet_cell(entry.clue) + '\t' +
                spreadsheet_cell(entry.example) + '\t' + spreadsheet_cell(entry.pronunciation) +
                '\n';
    return text;
}

std::string format_flash_cards(const std::vector<Entry>& entries) {
    // Anki reads quotes and comments, and guesses at HTML and, if it sees no tab, at a separator.
    const std::string_view traps = any_has_clue(entries) ? "<" : "< ,;:|";
    const auto is_trap = [&](const std::string& text) {
        return text != quoted_cell(text) || text.find_first_of(traps) != std::string::npos;
    };
    const bool declared = std::ranges::any_of(
        entries, [&](const Entry& entry) { return is_trap(entry.word) || is_trap(entry.clue); });
    return declared ? format_lines(entries, true) : format_word_list(entries);
}

} // namespace lexicade
