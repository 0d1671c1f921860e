#include "lexicade/games/cougars/opponents.hpp"

#include "lexicade/games/cougars/coach.hpp"

#include "games/cougars/solver/yardstick.hpp"
#include "support/check.hpp"

namespace lexicade::cougars {
namespace {

constexpr std::array every_opponent{Opponent::kitten, Opponent::cat, Opponent::cougar};

Lexicon english(int length) {
    return yardstick::shipped_lexicon(LEXICADE_SOURCE "/words", length);
}

/// Checks each guess on the way: it is new, and it is common if any common word fits.
std::vector<Turn> hunt(Opponent opponent, const Letters& secret, const Lexicon& lexicon,
                       std::uint64_t seed) {
    std::vector<Turn> turns;
    while (turns.empty() || turns.back().guess != secret) {
        const auto guess = next_guess(opponent, turns, lexicon, seed);
        REQUIRE(std::ranges::count(turns, guess, &Turn::guess) == 0);
        if (std::ranges::count(lexicon.secrets, guess) == 0)
            CHECK(fitting_all(lexicon.secrets, turns).empty());
        turns.push_back({guess, Result::of(guess, secret)});
    }
    return turns;
}

std::string transcript_of(const std::vector<Turn>& turns) {
    std::string text;
    for (const auto& turn : turns)
        text += encode_utf8(turn.guess) + ' ';
    return text;
}

} // namespace

TEST_CASE("opponents find words that are never secrets") {
    for (const auto opponent : every_opponent)
        for (const Letters secret : {U"cwm", U"cats", U"laky"})
            hunt(opponent, secret, english(static_cast<int>(secret.size())), 1);
}

TEST_CASE("opponents play the same game from the same seed, on every machine") {
    const auto lexicon = english(4);
    CHECK(transcript_of(hunt(Opponent::kitten, U"cake", lexicon, 7)) ==
          "avow grip crib code come colt case cane hose cake ");
    CHECK(transcript_of(hunt(Opponent::cat, U"cake", lexicon, 7)) ==
          "avow fate dote five lane bare cake ");
    CHECK(next_guess(Opponent::cat, {}, lexicon, 7) != next_guess(Opponent::cat, {}, lexicon, 8));
}

TEST_CASE("opponents: the kitten takes longer than the cat") {
    const auto lexicon = english(4);
    const auto mean = [&](Opponent opponent) {
        Random random(1);
        std::vector<int> taken;
        for (const auto& secret : yardstick::some_of(lexicon.secrets, 20, random))
            taken.push_back(
                static_cast<int>(hunt(opponent, secret, lexicon, random.next()).size()));
        return yardstick::mean_of(taken);
    };
    CHECK(mean(Opponent::kitten) > mean(Opponent::cat) + 1);
}

TEST_CASE("opponents and the solver try a familiar word before a rare one") {
    const Lexicon lexicon{{U"cake"},
                          [] {
                              return std::vector<Letters>{U"cake", U"laky", U"lays"};
                          },
                          [] {
                              return std::vector<Letters>{U"cake", U"lays"};
                          }};
    const std::vector<Turn> turns{{U"lamb", {2, 0}}};
    CHECK(advice_after(turns, lexicon, lexicon.familiar()) == U"lays");
    CHECK(next_guess(Opponent::cat, turns, lexicon, 1) == U"lays");
    CHECK_THROWS_AS(next_guess(Opponent::cat, {{U"lamb", {3, 0}}}, lexicon, 1), std::runtime_error);
}

} // namespace lexicade::cougars
