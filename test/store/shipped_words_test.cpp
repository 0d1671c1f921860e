#include "lexicade/store/shipped_words.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/solver/result.hpp"
#include "lexicade/quiz/clue.hpp"

#include "support/check.hpp"
#include "support/sandbox.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace lexicade {
namespace {

using WordSet = std::set<std::string>;

constexpr const char* scowl_folder = "/usr/share/dict/scowl/";

ShippedWords shipped() {
    return ShippedWords(LEXICADE_SOURCE "/words");
}

std::vector<Entry> all_levels() {
    std::vector<Entry> entries;
    for (const auto& level : shipped_lists)
        for (auto& entry : shipped().entries(level.name))
            entries.push_back(std::move(entry));
    return entries;
}

WordSet words_in(std::string text) {
    std::replace_if(
        text.begin(), text.end(), [](char c) { return c < 'a' || c > 'z'; }, ' ');
    WordSet words;
    for (const auto word : split(text, ' '))
        words.emplace(word);
    words.erase("");
    return words;
}

WordSet unfit_words() {
    return words_in(test::read_file(LEXICADE_SOURCE "/words/cougars/unfit.txt"));
}

bool looks_related(const std::string& answer, const std::string& word) {
    return test::contains(word, answer) ||
           (word.size() >= 4 && (answer.starts_with(word) || answer.ends_with(word))) ||
           (word.size() >= 5 && answer.starts_with(word.substr(0, 5)));
}

int syllables_in(const std::string& pronunciation) {
    int syllables = 0;
    bool in_vowel = false;
    for (const auto sound : graphemes(pronunciation)) {
        const bool is_vowel = test::contains("aeiouæɑɔəɛɜɪʊʌ", sound);
        syllables += is_vowel && !in_vowel ? 1 : 0;
        in_vowel = is_vowel;
    }
    return syllables;
}

} // namespace

TEST_CASE("each shipped list has the size that the home screen goes by") {
    for (const auto& list : shipped_lists)
        CHECK(length_of(shipped().entries(list.name)) == list.size);
}

TEST_CASE("each level has a thousand words, of every kind and from the whole alphabet") {
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto entries = shipped().entries(shipped_lists.at(level).name);
        CHECK(entries.size() >= 1000);
        for (const char* kind : {"(n.) ", "(v.) ", "(adj.) "})
            CHECK(std::ranges::count_if(entries, [&](const Entry& entry) {
                      return entry.clue.starts_with(kind);
                  }) >= 150);
        std::set<char> initials;
        for (const auto& entry : entries)
            initials.insert(entry.word.front());
        CHECK(initials.size() >= 24);
    }
}

TEST_CASE("level words and clues keep to their form, and none comes twice") {
    const WordSet kinds{"(n.)", "(v.)", "(adj.)", "(adv.)", "(prep.)", "(conj.)"};
    WordSet seen{"flip"};
    std::string faults;
    for (const auto& entry : all_levels()) {
        const bool good_word = entry.word == answer_key(entry.word) && is_ascii(entry.word) &&
                               entry.word.size() >= 4 && entry.word.size() <= 14;
        const bool good_clue = kinds.contains(entry.clue.substr(0, entry.clue.find(' '))) &&
                               is_ascii(entry.clue) && entry.clue.size() <= 70;
        if (!good_word || !good_clue || !seen.insert(entry.word).second ||
            !seen.insert(entry.clue).second)
            faults += entry.word + ' ';
    }
    CHECK(faults == "");
}

TEST_CASE("the levels keep release 1.0's words in their order, so that seeds deal the same") {
    const std::vector<std::uint64_t> hashes{667427676, 885392974, 276104694};
    for (std::size_t level = 0; level < level_count; ++level) {
        const auto& list = shipped_lists.at(level);
        auto entries = shipped().entries(list.name);
        REQUIRE(entries.size() >= list.seeded_words);
        entries.resize(list.seeded_words);
        std::uint64_t hash = 0;
        for (const auto& entry : entries)
            for (const char letter : entry.word + '\n')
                hash = (hash * 131 + letter) % 1000000007;
        CHECK(hash == hashes[level]);
    }
    CHECK(shipped().entries("academic").size() >= 600);
}

TEST_CASE("every word has a short example that holds it once, and a stressed pronunciation") {
    const auto unfit = unfit_words();
    std::string faults;
    for (const auto& entry : all_levels()) {
        const auto gapped = quiz::gapped_example(entry);
        const auto gap = gapped.find("___");
        const bool good_example =
            entry.example.size() <= 80 && is_ascii(entry.example) && gap != std::string::npos &&
            to_lower(std::string(gapped).replace(gap, 3, entry.word)) == to_lower(entry.example) &&
            std::ranges::none_of(words_in(to_lower(entry.example)),
                                 [&](const auto& word) { return unfit.contains(word); });
        const auto& said = entry.pronunciation;
        if (!good_example || (syllables_in(said) != 1 && !test::contains(said, "ˈ")))
            faults += entry.word + ' ';
    }
    CHECK(faults == "");
}

TEST_CASE("no clue holds its answer, a relative of it, or an unfit word") {
    const auto unfit = unfit_words();
    REQUIRE(unfit.size() > 100);
    std::string faults;
    for (const auto& entry : all_levels()) {
        for (const auto& word : words_in(to_lower(entry.clue.substr(entry.clue.find(' ')))))
            if (looks_related(entry.word, word) || unfit.contains(word))
                faults += entry.word + ':' + word + ' ';
        if (unfit.contains(entry.word))
            faults += entry.word + ' ';
    }
    CHECK(faults == "");
}

TEST_CASE("level words are in SCOWL, spelt alike in Britain and America (needs scowl)" *
          doctest::skip(test::read_file(scowl_folder + std::string("english-words.10")).empty())) {
    WordSet unknown;
    for (const auto& entry : all_levels())
        unknown.insert(entry.word);
    for (const char* size : {"10", "20", "35", "40", "50", "55", "60", "70"}) {
        const auto text = test::read_file(scowl_folder + std::string("english-words.") + size);
        for (const auto word : split(text, '\n'))
            unknown.erase(std::string(word));
    }
    CHECK(join({unknown.begin(), unknown.end()}, " ") == "");
}

TEST_CASE("secrets and guesses are clean isograms, and every secret is a guess") {
    const auto unfit = unfit_words();
    for (int length = cougars::min_length; length <= cougars::max_length; ++length) {
        const auto secrets = shipped().secrets(length);
        const auto guesses = shipped().guesses(length);
        CHECK(secrets.size() >= (length == 3 ? 300 : 700));
        CHECK(std::ranges::adjacent_find(guesses, std::greater_equal{}) == guesses.end());
        CHECK(std::ranges::includes(guesses, secrets));
        CHECK(std::ranges::includes(guesses, shipped().familiar(length)));
        CHECK(std::ranges::all_of(guesses, [&](const auto& guess) {
            return cougars::is_isogram(guess) && !unfit.contains(encode_utf8(guess));
        }));
    }
}

TEST_CASE("every secret of three to five letters has a meaning that does not give it away") {
    std::map<std::string, std::string> meanings;
    for (const auto& entry : all_levels())
        meanings[entry.word] = entry.clue;
    const auto others = test::read_file(LEXICADE_SOURCE "/words/cougars/meanings.txt");
    for (const auto line : split(trim(others), '\n'))
        meanings.emplace(split(line, '\t').at(0), split(line, '\t').at(1));
    std::string faults;
    for (const int length : {3, 4, 5})
        for (const auto& letters : shipped().secrets(length)) {
            const auto secret = encode_utf8(letters);
            const auto& meaning = meanings[secret];
            if (meaning.empty() || meaning.size() > 70 ||
                std::ranges::any_of(words_in(to_lower(meaning.substr(meaning.find(' ')))),
                                    [&](const auto& word) { return looks_related(secret, word); }))
                faults += secret + ' ';
        }
    CHECK(faults == "");
    CHECK(shipped().meaning_of("acre") == meanings["acre"]);
}

TEST_CASE("the classic ten are secrets; inflections and British spellings are only guesses") {
    const auto secrets = shipped().secrets(4);
    const auto guesses = shipped().guesses(4);
    for (const auto* word :
         {U"acre", U"bear", U"cake", U"dear", U"easy", U"fame", U"grit", U"home", U"mute", U"near"})
        CHECK(std::ranges::count(secrets, word) == 1);
    for (const auto* word : {U"cats", U"used", U"sang", U"tyre"}) {
        CHECK(std::ranges::count(secrets, word) == 0);
        CHECK(std::ranges::count(guesses, word) == 1);
    }
}

TEST_CASE("a missing or spoilt list is named, with the line") {
    const test::Sandbox sandbox;
    sandbox.write("cougars/secrets-4.txt", "cake\ncakes\n");
    const ShippedWords words(sandbox.path(""));
    CHECK_THROWS_WITH(words.secrets(4), doctest::Contains("secrets-4.txt:2: "));
    CHECK_THROWS_WITH(words.entries("beginner"), doctest::Contains("beginner.txt: No such file"));
}

} // namespace lexicade
