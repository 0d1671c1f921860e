#pragma once

#include "support/arcade.hpp"

#include <algorithm>

namespace lexicade::test {

using std::chrono::days;

constexpr const char* frugal_list = "word\tclue\texample\n"
                                    "frugal\tnot wasteful\tA frugal cook saves every crust.\n";

/// The words waa, wab and so on, each with its number for a clue.
inline std::string numbered_list(int count) {
    std::string list;
    for (int number = 0; number < count; ++number)
        list += std::string{'w', static_cast<char>('a' + number / 26),
                            static_cast<char>('a' + number % 26)} +
                "\tnumber " + std::to_string(number) + '\n';
    return list;
}

inline std::string numbered_answer(const Arcade& arcade) {
    const auto screen = arcade.screen();
    const int number = std::stoi(screen.substr(screen.rfind("number ") + 7));
    return {'w', static_cast<char>('a' + number / 26), static_cast<char>('a' + number % 26)};
}

/// Plays a lesson on the numbered list to its end. A word is known only once it has been taught,
/// unless `knows_all`. Returns the words in the order asked.
inline std::vector<std::string> finish_lesson(Arcade& arcade, bool knows_all) {
    std::vector<std::string> asked;
    while (arcade.view().screen == Screen::playing) {
        const auto word = numbered_answer(arcade);
        if (!knows_all && std::ranges::count(asked, word) == 0)
            arcade.say("flip");
        asked.push_back(word);
        arcade.say(word);
    }
    return asked;
}

inline Card only_card(const Arcade& arcade) {
    return *progress_of(arcade.history()).cards().at(0);
}

/// Opens a lesson on the list with those options, which later ones do not have.
inline void open_lesson_with(Arcade& arcade, const std::string& list, const GameOptions& options) {
    arcade.settings.options = options;
    arcade.open_lesson(list);
    arcade.settings.options.clear();
}

/// Takes the list's only word up to that step, and opens the review in which it is next due.
inline void climb_to(Arcade& arcade, const std::string& list, const std::string& word, int step) {
    arcade.open_vocab(list);
    arcade.say("flip");
    for (int answers = 0; answers <= step; ++answers) {
        arcade.now.today = only_card(arcade).due_date();
        arcade.open_review();
        if (answers < step)
            arcade.say(word);
    }
}

} // namespace lexicade::test
