#include "lexicade/games/rush/screen.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade::rush {
namespace {

using namespace layout;

constexpr std::chrono::seconds last_seconds(10);

/// For the last seconds it grows thick and red, and counts them.
Line time_gauge(std::chrono::seconds left, Milliseconds fullest, int width) {
    constexpr int count_width = 4;
    const int cells = std::min(width - 2 * count_width, 50);
    const bool is_ending = left <= last_seconds;
    const int lit =
        std::min(static_cast<int>((left * cells + fullest - Milliseconds(1)) / fullest), cells);
    const auto count = is_ending ? std::to_string(left.count()) + 's' : "";
    return padded({{count, Style::bad}}, count_width) +
           Line{{repeated(is_ending ? "█" : "▃", lit), is_ending ? Style::bad : Style::good},
                {repeated("_", cells - lit), Style::faint},
                spaces(count_width)};
}

Line steps(int done, int needed, const char* symbol, Style style) {
    return {{repeated(symbol, std::min(done, needed)), style},
            {repeated("·", needed - done), Style::faint}};
}

Span steps_to_go(int steps, std::string_view goal) {
    return {' ' + std::to_string(steps) + " to " + std::string(goal), Style::faint};
}

} // namespace

void add_race(quiz::AskedWord& word, const Race& race, std::chrono::seconds left,
              Milliseconds fullest, int width) {
    word.above = time_gauge(left, fullest, width);
    const bool doubles = race.streak >= streak_that_doubles;
    word.left = steps(race.streak, streak_that_doubles, "■", Style::good) +
                Line{doubles ? Span{" double marks", Style::good}
                             : steps_to_go(streak_that_doubles - race.streak, "double")};
    if (race.level + 1 == level_count) {
        word.right = {{"At the top level", Style::good}};
        return;
    }
    word.right =
        steps(race.climb, answers_to_climb, "►", Style::good) +
        Line{steps_to_go(answers_to_climb - race.climb, shipped_lists.at(race.level + 1).title)};
}

} // namespace lexicade::rush
