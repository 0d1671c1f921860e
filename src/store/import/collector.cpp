#include "lexicade/store/import/collector.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"
#include "lexicade/store/import/notes.hpp"

#include <utility>

namespace lexicade::importing {
namespace {

constexpr std::size_t max_skipped_notes = 10;
constexpr std::size_t batch_size = 32;
/// A file of nothing but line ends must not reserve gigabytes.
constexpr std::size_t max_expected_count = std::size_t{1} << 21;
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

Collector::Collector(std::size_t expected_count) {
    expected_count = std::min(expected_count, max_expected_count);
    list_.entries.reserve(expected_count);
    lines_.reserve(expected_count);
    slots_.resize(2 * expected_count + 2);
}

Entry& Collector::add(std::size_t line, Entry&& entry) {
    if (waiting_.size() == batch_size)
        judge_waiting();
    waiting_.push_back({line, std::move(entry)});
    return waiting_.back().entry;
}

void Collector::skip_wordless(std::size_t line, std::string_view text) {
    add(line, {});
    waiting_.back().wordless_text = text;
}

WordList Collector::finish() {
    judge_waiting();
    return std::move(list_);
}

/// A long list's table outgrows the cache, so a batch's slots are all sent for before any is used.
void Collector::judge_waiting() {
    for (auto& candidate : waiting_) {
        candidate.hash = same_word_hash(candidate.entry.word);
        __builtin_prefetch(&slots_[home_of(candidate.hash)]);
    }
    for (auto& candidate : waiting_)
        judge(candidate);
    waiting_.clear();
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

    Slot& slot = slot_for(candidate.hash, word);
    if (slot.number != 0)
        return skip(candidate, "a duplicate of line ", lines_[slot.number - 1]);
    list_.entries.push_back(std::move(candidate.entry));
    lines_.push_back(static_cast<std::uint32_t>(candidate.line));
    slot = {candidate.hash, static_cast<std::uint32_t>(lines_.size())};
    if (2 * lines_.size() >= slots_.size())
        grow();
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

std::size_t Collector::home_of(std::uint32_t hash) const {
    return static_cast<std::size_t>((std::uint64_t{hash} * slots_.size()) >> 32);
}

/// The slot that holds the word, or else the free one where it belongs.
Collector::Slot& Collector::slot_for(std::uint32_t hash, std::string_view word) {
    const auto holds_word = [&](const Slot& slot) {
        return slot.hash == hash && is_same_word(list_.entries[slot.number - 1].word, word);
    };
    auto at = home_of(hash);
    while (slots_[at].number != 0 && !holds_word(slots_[at]))
        at = at + 1 == slots_.size() ? 0 : at + 1;
    return slots_[at];
}

void Collector::grow() {
    const auto old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    for (const Slot& slot : old)
        if (slot.number != 0)
            slot_for(slot.hash, list_.entries[slot.number - 1].word) = slot;
}

} // namespace lexicade::importing
