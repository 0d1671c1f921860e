#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/core/time.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace lexicade {

/// `source` says where a word or game came from: a level, "own", "review", "cougars-4"...
struct WordEvent {
    std::string_view source;
    Outcome outcome;
    Date date;
    /// These two are fields as stored; entry() gives their text.
    std::string_view word;
    std::string_view clue;

    Entry entry() const;
};

struct GameEvent {
    std::string_view source;
    bool won;
    int count;
    Date date;
};

/// One player's games, oldest first.
struct History {
    /// What the events point into. The menu reads every word ever played, so none is copied.
    std::unique_ptr<const std::string> text;
    std::vector<GameEvent> games;
    std::string last_name;
    std::vector<std::size_t> damaged_lines;
};

using OnWord = std::function<void(const WordEvent&)>;

/// Words are too many to keep, so each is handed over in turn. It lasts as long as the History.
History parse_history(std::string text, const OnWord& on_word = {});

std::string word_record(std::string_view source, const PlayedWord& word, Date date);
std::string game_record(const GameEvent& game);
std::string name_record(std::string_view name, Date date);
void append_history(const std::string& path, const std::string& record);

} // namespace lexicade
