#include "lexicade/quiz/answer.hpp"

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
        return judgement.remark.empty() ? "right" : "slip";
    case Judgement::Verdict::wrong_article:
        return "article";
    case Judgement::Verdict::wrong_accent:
        return "accent";
    case Judgement::Verdict::one_letter_off:
        return "near";
    default:
        return "wrong";
    }
}

} // namespace

TEST_CASE("typed answers are judged as cases/answers.txt says") {
    for (const auto& row : test::read_cases("quiz/cases/answers.txt")) {
        const Answer answer(row.at(0));
        const bool strict = row.at(1).starts_with("strict ");
        CAPTURE(row[0]);
        CHECK(verdict_name(answer.judge(row[0], Strictness::strict)) == "right");
        for (std::size_t i = 2; i < row.size(); ++i) {
            CAPTURE(row[i]);
            const auto judgement =
                answer.judge(row[i], strict ? Strictness::strict : Strictness::lenient);
            CHECK((strict ? "strict " : "") + verdict_name(judgement) == row[1]);
        }
    }
}

TEST_CASE("a slip is shown the spelling of the alternative that was meant") {
    CHECK(Answer("bar, le café").judge("cafe").remark == "Mind the spelling: le café");
}

TEST_CASE("a word is found under every way to type it") {
    CHECK(join(answer_keys("cake"), " ") == "cake");
    CHECK(join(answer_keys("der Hund, -e"), " ") == "hund derhund");
    CHECK(join(answer_keys("colo(u)r/hue"), " ") == "color colour hue");
    CHECK(join(answer_keys("schön"), " ") == "schon schoen");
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
    for (const char* word : {"ox", "él", "水", "물", "น้ำ", "き", "माँ"})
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

    cougars::Notes notes({*letters_of("काम"), *letters_of("น้ำ")});
    REQUIRE(notes.apply("+का -น้ำ"));
    std::string marks;
    for (const auto& [letter, mark] : notes.with_deductions({}).letters)
        marks += letter_with_code(letter) + "?+-"[static_cast<int>(mark)];
    CHECK(marks == "म?का+น้ำ-");
}

} // namespace lexicade::quiz
