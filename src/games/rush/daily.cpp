#include "lexicade/games/rush/daily.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/rush/opener.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::rush {
namespace {

std::string share_title(Date daily) {
    return "Lexicade daily Rush " + format_date(daily);
}

} // namespace

std::optional<Date> daily_of(const GameSpec& spec) {
    const auto option = spec.options.find(daily_option);
    return option == spec.options.end() ? std::nullopt : parse_date(option->second);
}

std::uint64_t seed_of_level(Date daily, std::size_t level) {
    return stable_hash("rush " + format_date(daily) + ' ' + std::to_string(level));
}

std::uint64_t seed_of_word(Date daily, std::size_t level, std::size_t place) {
    return seed_of_level(daily, level) + stable_hash(std::to_string(place));
}

DailyTry daily_try(const History& history, Date daily) {
    auto saved = saved_try(history, game_id, daily);
    if (!saved)
        return {};
    auto& figures = saved->figures;
    DailyTry tried{.begun = true, .played_ahead = figures.contains("ahead")};
    if (!figures.contains("marks"))
        return tried;
    tried.result = {figures["marks"], Milliseconds(figures["time"]), figures["streak"]};
    for (std::size_t level = 0; level < level_count; ++level)
        tried.result->right_by_level.at(level) = figures[std::string(shipped_lists.at(level).name)];
    return tried;
}

TryEvent start_of_try(Date daily, Date today) {
    TryEvent event{std::string(game_id), daily};
    if (daily > today)
        event.figures.emplace("ahead", 1);
    return event;
}

TryEvent end_of_try(Date daily, const Tally& tally) {
    TryEvent event{std::string(game_id),
                   daily,
                   {{"marks", tally.marks},
                    {"time", static_cast<int>(tally.time.count())},
                    {"streak", tally.best_streak}}};
    for (std::size_t level = 0; level < level_count; ++level)
        event.figures.emplace(shipped_lists.at(level).name, tally.right_by_level.at(level));
    return event;
}

void add_share(GameOver& over, Date daily, const Tally& tally, bool practice) {
    over.share = {share_title(daily) + (practice ? " (practice)" : ""),
                  count_of(tally.marks, "mark") + ", lasted " +
                      std::to_string(whole_seconds(tally.time)) + "s, best streak " +
                      std::to_string(tally.best_streak),
                  right_answers(tally)};
    constexpr int narrowest = 38;
    Drawing drawing{{{}, {}}};
    for (const auto& line : over.share) {
        const Line text{{line, drawing.forms[0].empty() ? Style::strong : Style::normal}};
        drawing.forms[0].push_back(text);
        auto rows = layout::wrapped(text, narrowest);
        drawing.forms[1].insert(drawing.forms[1].end(), rows.begin(), rows.end());
    }
    over.summary += {Tab{"Share"}, drawing};
    for (const auto& line : over.share)
        over.summary.emplace_back(Text{.text = line, .plain_only = true});
}

GameOver result_of_day(Date daily, const std::optional<Tally>& result) {
    GameOver over{{result ? "Played today" : "Not finished"}};
    const Text used{"You have had today's try. Further games are practice.", Tone::advice};
    if (result) {
        over.scorecard = scorecard(*result, {});
        add_share(over, daily, *result, false);
        over.summary.emplace_back(used);
        over.summary += levels_tab(*result);
    } else {
        over.share = {share_title(daily), "Begun, but not finished"};
        over.summary = {Text{over.share[0], Tone::strong}, Text{over.share[1]}, used};
    }
    return over;
}

} // namespace lexicade::rush
