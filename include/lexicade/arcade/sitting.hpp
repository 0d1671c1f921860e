#pragma once

#include "lexicade/arcade/ledger.hpp"
#include "lexicade/core/page.hpp"
#include "lexicade/games/cougars/deck.hpp"
#include "lexicade/store/shipped_words.hpp"

#include <map>

namespace lexicade {

struct Preferences {
    std::optional<std::uint64_t> seed;
    /// Given in advance, so that no game asks.
    std::optional<std::string> name;
    bool hide_clues = false;
    bool strict = false;
};

/// What lasts from the program's start to its end, and is shared by every game in between.
struct Sitting {
    ShippedWords words;
    Ledger ledger;
    Preferences preferences;
    /// A function, because asking the system can be slow.
    std::string (*login_name)();
    Random entropy;

    /// One for each length, so that coming back from the menu repeats no secret.
    std::map<int, cougars::Deck> decks;
    std::optional<std::string> last_name;
    std::vector<Text> notices;
    /// Printed when the program ends.
    Page farewell;

    Random game_random() { return Random(preferences.seed ? *preferences.seed : entropy.next()); }
    std::string current_name();
    void use_name(const std::string& name, Date today);
};

} // namespace lexicade
