#include "lexicade/import/list_builder.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

namespace lexicade::importing {
namespace {

constexpr std::size_t max_listed_names = 12;
/// A clue this long takes no further meanings.
constexpr std::size_t max_joined_bytes = 1000;

std::string why_unplayable(std::string_view word) {
    if (graphemes(word.substr(0, 2000)).size() > max_word_characters || word.size() > 2000)
        return "too long (over " + std::to_string(max_word_characters) + " characters)";
    return count_letters(word) == 0 ? "no letters" : "only one letter";
}

} // namespace

std::string excerpt(std::string_view text) {
    const auto clean = clean_text(first_characters(text, 200));
    const auto start = first_characters(clean, 30);
    return '"' + std::string(start) + (start.size() < clean.size() ? "...\"" : "\"");
}

std::string numbered(const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t at = 0; at < std::min(names.size(), max_listed_names); ++at)
        text += (at == 0 ? "" : ", ") + std::to_string(at + 1) + ' ' + excerpt(names[at]);
    return names.size() > max_listed_names ? text + " and more" : text;
}

void ListBuilder::add(std::size_t line, Entry entry) {
    if (entry.word.empty())
        return skip(line, entry.clue, "no word beside it");
    if (!is_playable_word(entry.word))
        return skip(line, entry.word, why_unplayable(entry.word));
    if (entry.clue.empty() && need_meaning_)
        return skip(line, entry.word, "no meaning");
    if (entry.clue.empty() && is_long_phrase(entry.word))
        return skip(line, entry.word,
                    "too long (over " + std::to_string(max_short_word_characters) +
                        " characters) for a word with no meaning");
    const auto [place, is_new] =
        places_.try_emplace(word_identity(entry.word), Place{list.entries.size(), line});
    if (review)
        list.reviews.emplace(place->first, *review);
    if (is_new)
        return list.entries.push_back(std::move(entry));

    Entry& first = list.entries[place->second.index];
    if (first.example.empty())
        first.example = entry.example;
    if (first.pronunciation.empty())
        first.pronunciation = entry.pronunciation;
    if (entry.clue.empty() || first.clue.size() > max_joined_bytes ||
        has("; " + first.clue + "; ", "; " + entry.clue + "; "))
        return skip(line, entry.word, "a duplicate of line " + std::to_string(place->second.line));
    ++list.repeats;
    if (first.clue.ends_with(';'))
        first.clue.pop_back();
    first.clue += (first.clue.empty() ? "" : "; ") + entry.clue;
}

void ListBuilder::put_in_order() {
    if (!out_of_order)
        return;
    std::map<std::pair<std::size_t, std::size_t>, Entry> by_line;
    for (const auto& [word, place] : places_)
        by_line.emplace(std::pair(place.line, place.index), std::move(list.entries[place.index]));
    list.entries.clear();
    for (auto& placed : by_line)
        list.entries.push_back(std::move(placed.second));
}

void ListBuilder::remark(const std::string& text) {
    if (std::ranges::count(list.remarks, text) == 0)
        list.remarks.push_back(text);
}

void ListBuilder::skip(std::size_t line, std::string_view text, std::string_view reason) {
    ++list.skipped_by_reason[std::string(reason.substr(0, reason.find(" of line ")))];
    if (++list.skipped_count > max_skipped_notes)
        return;
    const auto where = sheet.empty() ? "" : " in " + excerpt(sheet);
    list.skipped.insert(
        std::ranges::upper_bound(list.skipped, sheet.empty() ? line : nowhere, {}, &ListNote::line),
        {line, "skipped " + excerpt(text) + where + ": " + std::string(reason)});
}

} // namespace lexicade::importing
