#include "support/check.hpp"
#include "support/history.hpp"
#include "support/process.hpp"
#include "unpack/making.hpp"

namespace lexicade::test {
namespace {

/// The collection began 100 days before the tests' date. Its notes rest for 30, 10 and 2 days, are
/// being relearnt, are suspended, and are new. The second is on loan to a filtered deck.
std::string write_reviewed_deck(const Sandbox& home) {
    const auto began =
        std::chrono::sys_seconds(usual_date - std::chrono::days(100)).time_since_epoch().count();
    const auto sql = add_notes(1, {{"Hund", "dog"},
                                   {"Katze", "cat"},
                                   {"Kuh", "cow"},
                                   {"Eule", "owl"},
                                   {"Maus", "mouse"},
                                   {"Ente", "duck"}}) +
                     "ALTER TABLE col ADD crt; UPDATE col SET crt = " + std::to_string(began) + R"(;
        CREATE TABLE cards (nid, ord, type, queue, ivl, due, odid, odue);
        INSERT INTO cards VALUES (1, 0, 2, 2, 30, 110, 0, 0), (1, 1, 0, 0, 0, 1, 0, 0), (2, 0, 2, 2, 10, -9, 5, 108),
            (3, 0, 2, 2, 2, 99, 0, 0), (4, 0, 3, 1, 9, 1800000000, 0, 0), (5, 0, 2, -1, 50, 120, 0, 0), (6, 0, 0, 0, 0, 1443000000, 0, 0);)";
    return home.write("German.apkg", make_zip(new_deck(sql)));
}

Progress stored_progress(const Sandbox& home) {
    return progress_of(whole_history(read_file(home.data("history.tsv"))).history);
}

} // namespace

TEST_CASE("a deck's reviews are kept when it is first added or learnt, and that is said") {
    for (const auto& command : {std::vector<std::string>{"lists", "add"}, {"learn", "--words"}}) {
        const Sandbox home;
        const auto told =
            run(home.lexicade({command[0], command[1], write_reviewed_deck(home)})).out;
        CHECK_SAYS(told, "Anki's reviews of 4 words are kept: 1 known, 3 being learnt.");
        CHECK_SAYS(told, "1 suspended in Anki");
        std::string cards;
        const auto progress = stored_progress(home);
        for (const Card* card : progress.cards())
            cards += card->entry.word +
                     (card->known ? " known" : " step " + std::to_string(card->step)) +
                     (card->is_due(usual_date) ? ", due\n"
                                               : ", " + format_date(card->due_date()) + '\n');
        CHECK(cards == "Hund known, 2027-04-10\nKatze step 3, 2027-03-06\nKuh step 1, due\nEule "
                       "step 0, due\n");
    }
}

TEST_CASE("a card that is dropped does not come back from its deck") {
    const Sandbox home;
    const auto deck = write_reviewed_deck(home);
    run(home.lexicade({"lists", "add", deck}));
    run(home.lexicade({"forget", "Hund"}));
    CHECK_LACKS(run(home.lexicade({"lists", "add", deck})).out, "reviews");
    CHECK(stored_progress(home).cards().size() == 3);
}

TEST_CASE("a word that is learnt from two lists is one row for Anki, with both meanings") {
    const Sandbox home;
    run(home.lexicade({"add", "pain", "bread", "--list", "French"}));
    run(home.lexicade({"add", "pain", "hurt"}));
    CHECK(run(home.lexicade({"words", "--missed"})).out == "pain\tbread; hurt\n");
}

} // namespace lexicade::test
