#pragma once

#include "lexicade/core/events.hpp"

#include <functional>

// The history's lines, and what can be read straight off them. scores/README.md has the format.
namespace lexicade {

struct DatedEvent {
    Event event;
    Date date;

    bool operator==(const DatedEvent&) const = default;
};

/// Oldest first.
using History = std::vector<DatedEvent>;

/// Calls `visit(event, date)` for each event of that kind.
template <typename Kind, typename Visit>
void for_each_event(const History& history, Visit visit) {
    for (const auto& dated : history)
        if (const auto* event = std::get_if<Kind>(&dated.event))
            visit(*event, dated.date);
}

/// Most events are words, and most readers have no use for those.
enum class Words { read, skipped };
using OnEvent = std::function<void(DatedEvent&&)>;

/// Hands over each event in turn, and returns the numbers of the damaged lines. It reads every
/// format so far, and passes over lines and fields of a kind that it does not know.
std::vector<std::size_t> parse_history(std::string text, Words words, const OnEvent& on_event);

std::string format_event(const DatedEvent& dated);

/// Adds the events in one write, so that a kill cannot come between them.
void append_history(const std::string& path, const History& events);

/// That game's results, without practice.
std::vector<GameEvent> real_games(const History& history, std::string_view game);

/// Empty if no score has been saved.
std::string last_name_in(const History& history);

/// Its latest value. Empty if it has never been set.
std::string setting_in(const History& history, std::string_view name);

/// How far one day's game has got.
struct SavedGame {
    std::vector<MoveEvent> moves;
    std::optional<GameEvent> result;
    /// A move was made before the day had come.
    bool played_ahead = false;
};

SavedGame saved_game(const History& history, const ListId& list, Date daily);

/// The figures of all the lines on that day's try. None if it has not begun.
std::optional<TryEvent> saved_try(const History& history, std::string_view game, Date daily);

} // namespace lexicade
