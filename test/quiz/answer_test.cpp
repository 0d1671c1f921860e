#include "lexicade/quiz/judge.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/lexicon.hpp"
#include "lexicade/games/cougars/notes.hpp"
#include "lexicade/layout/line.hpp"

#include "support/cases.hpp"

namespace lexicade::quiz {
namespace {

std::string verdict_name(const Judgement& judgement) {
    switch (judgement.verdict) {
    case Judgement::Verdict::right:
        return judgement.is_exact() ? "right" : "slip";
    case Judgement::Verdict::wrong_article:
        return "article";
    case Judgement::Verdict::wrong_accent:
        return "accent";
    case Judgement::Verdict::wrong_number:
        return "number";
    case Judgement::Verdict::one_letter_off:
        return "near";
    default:
        return "wrong";
    }
}

} // namespace

TEST_CASE("typed answers are judged as cases/answers.txt says") {
    for (const auto& row : test::read_cases("quiz/cases/answers.txt")) {
        const Answer answer(Entry{row.at(0)});
        const bool strict = row.at(1).starts_with("strict ");
        CAPTURE(row[0]);
        CHECK(verdict_name(judge(answer, row[0], Strictness::strict)) == "right");
        for (std::size_t i = 2; i < row.size(); ++i) {
            CAPTURE(row[i]);
            const auto judgement =
                judge(answer, row[i], strict ? Strictness::strict : Strictness::lenient);
            CHECK((strict ? "strict " : "") + verdict_name(judgement) == row[1]);
        }
    }
}

TEST_CASE("a slip is shown the spelling of the alternative that was meant") {
    CHECK(judge(Answer(Entry{"bar, le café"}), "cafe").remark == "Mind the spelling: le café");
}

TEST_CASE("what the reader moved from a word to its clue may be typed, as words of their own") {
    const auto verdict = [](const Entry& entry, std::string_view line) {
        return verdict_name(judge(Answer(entry), line, Strictness::strict));
    };
    for (const char* line : {"barista", "la barista", "il barista", "(il/la) barista"})
        CHECK(verdict({"barista", "(il/la) barman"}, line) == "right");
    CHECK(verdict({"barista", "(il/la) barman"}, "lo barista") == "article");
    CHECK(verdict({"café", "(le) coffee"}, "le cafe") == "accent");
    CHECK(verdict({"look", "(at) mirar"}, "look at") == "right");
    CHECK(verdict({"Bank", "(1) bench; (2) bank"}, "Bank (2)") == "right");
    CHECK(verdict({"candid", "/ˈkændɪd/ adj. frank"}, "candid adj. /ˈkændɪd/") == "right");
    CHECK(verdict({"crow", "(n.) a black bird"}, "crown") == "near");
    CHECK(verdict({"run", "(to) correr"}, "to") == "wrong");
}

TEST_CASE("a word that is read whole has no alternatives") {
    const auto wins = [](const char* word, std::string_view line) {
        return judge(Answer(Entry{.word = word, .whole = true}), line).is_right();
    };
    CHECK(wins("first come, first served", "first come first served"));
    CHECK_FALSE(wins("first come, first served", "first come"));
    CHECK_FALSE(wins("first come, first served", "first served, first come"));
    CHECK(wins("and/or", "andor"));
    CHECK_FALSE(wins("and/or", "and"));
    CHECK(wins("der Hund, -e", "Hund"));
}

TEST_CASE("Chinese and Japanese words have readings, and IPA is none") {
    const auto readings = [](const char* word, const char* said = "") {
        return join(Answer(Entry{word, "", "", said}).readings(), "|");
    };
    CHECK(readings("残[のこ]す") == "のこす");
    CHECK(readings("食[た]べ物[もの]") == "たべもの");
    CHECK(readings("食べ物[たべもの]") == "たべもの");
    CHECK(readings("お茶[ちゃ]") == "おちゃ");
    CHECK(readings("お茶[おちゃ]") == "おちゃ");
    CHECK(readings("行く", "いく、ゆく") == "いく|ゆく");
    CHECK(readings("安静", "ān jìng") == "ān jìng");
    CHECK(readings("猫", "/neko/").empty());
    CHECK(readings("猫", "mɑʊ˥").empty());
    CHECK(readings("feet", "fit").empty());
}

TEST_CASE("duplicates differ in case, final sigma or the encoding of an accent, and no more") {
    CHECK(word_identity("Cake") == word_identity("cAKE"));
    CHECK(word_identity("CAFÉ") == word_identity("cafe\u0301"));
    CHECK(word_identity("ΟΔΟΣ") == word_identity("οδος"));
    CHECK(word_identity("año") != word_identity("ano"));
    CHECK(word_identity("Maße") != word_identity("Masse"));
    CHECK(word_identity("ice cream") != word_identity("icecream"));
}

TEST_CASE("an edit changes, adds or drops a character, or swaps two neighbours") {
    CHECK(edits_between("receive", "receive") == 0);
    for (const char* typo : {"recieve", "receve", "receeve", "receives", "erceive", "reçeive"})
        CHECK_MESSAGE(edits_between(typo, "receive") == 1, typo);
    CHECK(edits_between("kitten", "sitting") == 3);
    CHECK(edits_between("", "काम") == 2);
    CHECK(edits_between("काम", "") == 2);
}

TEST_CASE("a playable word has two letters or one syllable, and at most eighty characters") {
    for (const char* word : {"ox", "aˈ", "él", "水", "물", "น้ำ", "き", "माँ"})
        CHECK_MESSAGE(is_playable_word(word), word);
    for (const char* word : {"", "a", "e\u0301", "я", "ב", "42", "a.", "ʻo", "。"})
        CHECK_FALSE_MESSAGE(is_playable_word(word), word);
    for (const char* letter : {"a", "é", "e\u0301"}) {
        CHECK(is_playable_word(layout::repeated(letter, 80)));
        CHECK_FALSE(is_playable_word(layout::repeated(letter, 81)));
        CHECK(is_short_word(layout::repeated(letter, 40)));
        CHECK_FALSE(is_short_word(layout::repeated(letter, 41)));
    }
}

TEST_CASE("table keys are those of release 1.0, or own lists would lose their scores") {
    const std::vector<std::pair<std::string, std::string>> keys{{"der Hund, -e", "derhunde"},
                                                                {"colo(u)r 2", "colour"},
                                                                {"Cafe\u0301", "cafe"},
                                                                {"Straße", "strasse"},
                                                                {"Œuvre Łódź", "oeuvrelodz"},
                                                                {"Hawaiʻi", "hawaiʻi"},
                                                                {"oʼclock", "oclock"},
                                                                {"Мой ёж", "моиеж"},
                                                                {"οδός", "οδοσ"},
                                                                {"かぎ", "かき"},
                                                                {"काम", "कम"},
                                                                {"น้ำ", "นา"},
                                                                {"물", "물"},
                                                                {"ＣＤ", "cd"},
                                                                {"\u05DD\u0640", "\u05DD\u0640"}};
    for (const auto& pinned : keys)
        CHECK(table_key(pinned.first) == pinned.second);
}

TEST_CASE("Cats and Cougars counts and folds letters as answers do") {
    using cougars::letters_of;
    CHECK(letters_of("Maße") == U"mase");
    CHECK(letters_of("cafe\u0301") == U"cafe");
    CHECK(letters_of("мой") != letters_of("мои"));
    CHECK(letters_of("かぎ") != letters_of("かき"));
    CHECK(letters_of("काम") != letters_of("कम"));
    CHECK(letters_of("काम")->size() == 2);
    CHECK_FALSE(letters_of("aʻa"));
    // Secrets are drawn in the order of these codes.
    CHECK(letters_of("テレビ") == U"テレビ");
    CHECK(letters_of("\u06A9\u06CC") == U"\u06A9\u06CC");

    cougars::Notes notes;
    REQUIRE(notes.apply("+का -น้ำ", 2).size() == 2);
    std::string marks;
    for (const auto& [letter, mark] : notes.letters)
        marks += letter_with_code(letter) + "?+-"[static_cast<int>(mark)];
    CHECK(marks == "का+น้ำ-");
}

} // namespace lexicade::quiz
