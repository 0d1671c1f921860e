#include "lexicade/quiz/meanings.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/spelling.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/asides.hpp"
#include "lexicade/quiz/clue.hpp"

#include <algorithm>
#include <set>

namespace lexicade::quiz {
namespace {

using Keys = std::set<std::string>;

/// By the clue's label or, where a list has none, by an article or "to".
std::string part_of_speech(const Entry& entry) {
    for (const auto& aside : asides_in(entry.clue))
        if (auto label = to_lower(split(aside, '.').front()); is_grammar_label(label))
            return label;
    for (const auto* text : {&entry.word, &entry.clue})
        if (const auto article = leading_article(*text); !article.empty())
            return answer_key(article) == "to" ? "v" : "n";
    return {};
}

/// Each of a meaning's alternatives: "big, large" has two.
Keys senses_of(const Entry& entry) {
    Keys senses;
    for (const auto part : split(entry.clue, ';'))
        for (const auto& sense : alternatives_of(after_asides(part)))
            senses.insert(search_key(sense.substr(leading_article(sense).size())));
    return senses;
}

std::vector<std::string> telling_words(const Entry& entry) {
    constexpr std::string_view empty_words =
        " a an and are as at be by for from has have in into is it its not of on one or someone "
        "something that the to up very who with you your ";
    const auto text = entry.word + ' ' + std::string(after_asides(entry.clue));
    std::vector<std::string> words;
    for (const auto run : runs_in(text))
        if (auto key = search_key(run);
            !is_article(key) && empty_words.find(' ' + key + ' ') == std::string_view::npos)
            words.push_back(std::move(key));
    return words;
}

/// How the words of an entry begin, so that "anger" meets "angered". It has those of their own
/// meanings too, so that "plump" meets "stout".
Keys stems_in(const Entry& entry, const EnglishWords& english) {
    constexpr std::size_t stem_letters = 4;
    Keys stems;
    for (const auto& word : telling_words(entry)) {
        stems.emplace(first_characters(word, stem_letters));
        if (const auto explained = english.find(word); explained != english.end())
            for (const auto& simpler : telling_words(*explained->second))
                stems.emplace(first_characters(simpler, stem_letters));
    }
    return stems;
}

bool overlap(const Keys& one, const Keys& other) {
    return std::ranges::any_of(one, [&](const std::string& key) { return other.contains(key); });
}

} // namespace

std::string offered_meaning(const Entry& entry) {
    return std::string(after_asides(blanked_clue(entry)));
}

std::vector<const Entry*> decoys_for(const Entry& asked, const std::vector<const Entry*>& others,
                                     const EnglishWords& english, Random& random) {
    // More than any shipped list has, and few enough to go through between two words.
    constexpr std::size_t most_tried = 2500;
    if (asked.clue.empty())
        return {};
    const auto order = random.pick(most_tried, others.size());
    const auto kind = part_of_speech(asked);
    const auto stems = stems_in(asked, english);
    auto senses = senses_of(asked);
    std::vector<const Entry*> decoys;
    const auto take = [&](auto is_wanted) {
        for (const auto index : order) {
            const auto& other = *others[index];
            if (length_of(decoys) == meanings_offered - 1)
                return;
            if (other.clue.empty() || !is_wanted(other) || overlap(senses, senses_of(other)))
                continue;
            senses.merge(senses_of(other));
            decoys.push_back(&other);
        }
    };
    // Two meanings that share a word may be one meaning in other words.
    const auto is_unrelated = [&](const Entry& other) {
        return !overlap(stems, stems_in(other, english));
    };
    take([&](const Entry& other) { return part_of_speech(other) == kind && is_unrelated(other); });
    take(is_unrelated);
    take([](const Entry&) { return true; });
    if (length_of(decoys) < meanings_offered - 1)
        decoys.clear();
    return decoys;
}

bool has_definitions(const std::vector<Entry>& entries) {
    // A translation has about as many words as what it translates.
    const auto is_defined = [](const Entry& entry) {
        const auto first = split(split(after_asides(entry.clue), ';').front(), ',').front();
        return runs_in(first).size() >= runs_in(entry.word).size() + 3;
    };
    return 2 * std::ranges::count_if(entries, is_defined) > std::ssize(entries);
}

} // namespace lexicade::quiz
