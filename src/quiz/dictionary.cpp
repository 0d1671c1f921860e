#include "lexicade/quiz/dictionary.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/scripts.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/capitals.hpp"
#include "lexicade/quiz/meanings.hpp"

#include <algorithm>
#include <unordered_map>

namespace lexicade::quiz {
namespace {

/// Judging a word takes some tens of microseconds, and a list may have 100,000.
constexpr std::size_t most_judged = 200;

/// Every way to type a word leaves some of its letters out and moves none but the article. So a
/// line can answer only the words that have its letters in its order, which is quick to tell.
class LetterSieve {
public:
    explicit LetterSieve(std::string_view line) {
        const auto key = answer_key(line.substr(leading_article(line).size()));
        for (const char32_t character : decode_utf8(key))
            wanted_ += letters_for(character);
    }

    bool passes(std::string_view word) {
        std::size_t found = 0;
        for (const char32_t character : decode_utf8(word))
            for (const char32_t letter : letters_for(character))
                found += found < wanted_.size() && letter == wanted_[found] ? 1 : 0;
        return found == wanted_.size();
    }

private:
    /// Without any mark, so that it makes no difference how a word's accents are encoded.
    const std::u32string& letters_for(char32_t character) {
        const auto known = letters_.try_emplace(character);
        auto& letters = known.first->second;
        if (known.second) {
            const auto key = answer_key(encode_utf8({&character, 1}), Accents::spelt_out);
            letters = decode_utf8(decomposed(key));
            std::erase_if(letters, [](char32_t part) { return !is_letter(part); });
        }
        return letters;
    }

    std::u32string wanted_;
    std::unordered_map<char32_t, std::u32string> letters_;
};

/// The entries that the line may answer. Two or three letters are found in thousands of words, and
/// then the shortest are kept, since they have the least besides those letters.
std::vector<const Entry*> likely_for(std::string_view line, std::vector<const Entry*> entries) {
    LetterSieve sieve(line);
    std::erase_if(entries, [&](const Entry* entry) { return !sieve.passes(entry->word); });
    std::ranges::stable_sort(entries, {}, [](const Entry* entry) { return entry->word.size(); });
    entries.resize(std::min(entries.size(), most_judged));
    return entries;
}

/// A word that a file gives twice has both its meanings, with a semicolon between them.
bool has_meaning(std::string_view clue, std::string_view meaning) {
    return clue.find(meaning) != std::string_view::npos &&
           std::ranges::count(split(clue, ';'), meaning, trim) > 0;
}

} // namespace

bool Dictionary::has_other_word(const ListedWord& asked, std::string_view line) const {
    const auto is_in = [&](const ListId& list) {
        return std::ranges::any_of(
            likely_for(line, others_in(list, asked.entry)),
            [&](const Entry* other) { return judge(Answer(*other), line).is_right(); });
    };
    return is_in(asked.list) || std::ranges::any_of(shipped_, is_in);
}

bool Dictionary::has_other_spelt(const ListedWord& asked, std::string_view line) const {
    return std::ranges::any_of(
        likely_for(line, others_in(asked.list, asked.entry)),
        [&](const Entry* other) { return judge(Answer(*other), line).is_exact(); });
}

bool Dictionary::has_synonym(const ListedWord& asked, std::string_view line,
                             Strictness strictness) const {
    if (asked.entry.clue.empty())
        return false;
    auto synonyms = others_in(asked.list, asked.entry);
    for (const auto meaning : split(asked.entry.clue, ';'))
        std::erase_if(synonyms,
                      [&](const Entry* other) { return !has_meaning(other->clue, trim(meaning)); });
    if (synonyms.size() > most_judged)
        synonyms = likely_for(line, std::move(synonyms));
    return std::ranges::any_of(synonyms, [&](const Entry* other) {
        const Answer answer(*other);
        return judge(answer, line, strictness).is_right() ||
               (strictness == Strictness::lenient && judge_reading(answer, line).is_right());
    });
}

bool Dictionary::uses_scripts_of(const ListedWord& asked, std::string_view line) const {
    Scripts scripts(asked.entry.word);
    if (!scripts.cover(line))
        for (const Entry* other : others_in(asked.list, asked.entry))
            scripts.add(other->word);
    return scripts.cover(line);
}

std::vector<const Entry*> Dictionary::decoys_for(const ListedWord& asked, Random& random) const {
    EnglishWords english;
    for (const auto& list : shipped_)
        for (const Entry* entry : others_in(list, {}))
            english.emplace(entry->word, entry);
    return quiz::decoys_for(asked.entry, others_in(asked.list, asked.entry), english, random);
}

bool Dictionary::shows_in_capitals(const ListedWord& asked) {
    if (!is_from_a_to_z(asked.entry.word))
        return false;
    const auto known = suits_capitals_.try_emplace(asked.list);
    if (known.second)
        known.first->second = suits_capitals(others_in(asked.list, asked.entry));
    return known.first->second;
}

std::vector<const Entry*> Dictionary::others_in(const ListId& list, const Entry& asked) const {
    std::vector<const Entry*> others;
    if (const auto* entries = find_list_(list))
        for (const auto& entry : *entries)
            if (entry.word != asked.word)
                others.push_back(&entry);
    return others;
}

std::vector<const Entry*> entries_answered_by(std::string_view line,
                                              const std::vector<Entry>& list) {
    std::vector<const Entry*> exact;
    std::vector<const Entry*> loose;
    std::vector<const Entry*> all(list.size());
    std::ranges::transform(list, all.begin(), [](const Entry& entry) { return &entry; });
    for (const Entry* entry : likely_for(line, std::move(all)))
        if (const auto judgement = judge(Answer(*entry), line); judgement.is_right())
            (judgement.is_exact() ? exact : loose).push_back(entry);
    return exact.empty() ? loose : exact;
}

} // namespace lexicade::quiz
