#include "lexicade/store/import/collector.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"
#include "lexicade/store/import/notes.hpp"

#include <utility>

namespace lexicade::importing {
namespace {

constexpr std::size_t max_skipped_notes = 10;
/// Beyond any real word, however many accents its letters carry.
constexpr std::size_t max_word_bytes = std::size_t{32} * max_word_characters;

bool is_too_long(std::string_view word) {
    return word.size() > max_word_characters &&
           (word.size() > max_word_bytes || graphemes(word).size() > max_word_characters);
}

/// Exact below min_word_letters. Letters outside ASCII are slow to count, but in Latin, Greek,
/// Cyrillic, Hebrew and Arabic each stands alone, so that a word's start nearly always settles it.
int count_enough_letters(std::string_view word) {
    if (is_ascii(word))
        return count_letters(word);
    const auto stands_alone = [](char32_t c) {
        return (c < 0x2B0 || (c > 0x385 && c < 0x700)) && is_letter(c);
    };
    const auto start = decode_utf8(start_of(word, 4));
    const auto count = static_cast<int>(std::ranges::count_if(start, stands_alone));
    return count >= min_word_letters || (count == 1 && word.size() == 2) ? count
                                                                         : count_letters(word);
}

} // namespace

Entry& Collector::add(std::size_t line, Entry&& entry) {
    judge_waiting();
    waiting_ = {line, std::move(entry)};
    return waiting_->entry;
}

void Collector::skip_wordless(std::size_t line, std::string_view text) {
    add(line, {});
    waiting_->wordless_text = text;
}

WordList Collector::finish() {
    judge_waiting();
    return std::move(list_);
}

void Collector::judge_waiting() {
    if (waiting_)
        judge(*waiting_);
    waiting_.reset();
}

void Collector::judge(Candidate& candidate) {
    static const auto too_long =
        "too long (over " + std::to_string(max_word_characters) + " characters)";
    const std::string& word = candidate.entry.word;
    if (!candidate.wordless_text.empty())
        return skip(candidate, "no letters where the word should be");
    if (is_too_long(word))
        return skip(candidate, too_long);
    if (const int letters = count_enough_letters(word); letters < min_word_letters)
        return skip(candidate, letters == 0 ? "no letters" : "only one letter");

    const auto [first, is_new] = lines_.try_emplace(word_identity(word), candidate.line);
    if (!is_new)
        return skip(candidate, "a duplicate of line ", first->second);
    list_.entries.push_back(std::move(candidate.entry));
}

void Collector::skip(const Candidate& candidate, std::string_view reason, std::size_t other_line) {
    if (++list_.skipped_count > max_skipped_notes)
        return;
    const std::string_view word = candidate.entry.word;
    auto text = "skipped " + excerpt(word.empty() ? candidate.wordless_text : word) + ": ";
    text += reason;
    if (other_line != 0)
        text += std::to_string(other_line);
    list_.skipped.push_back({candidate.line, std::move(text)});
}

} // namespace lexicade::importing
