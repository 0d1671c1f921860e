#pragma once

#include "lexicade/arcade/own_list.hpp"
#include "lexicade/arcade/sitting.hpp"
#include "lexicade/core/controller.hpp"
#include "lexicade/games/cougars/lexicon.hpp"

#include <stdexcept>

// Joins each game's controller to its words. Every opener throws std::runtime_error if the words
// cannot be had.
namespace lexicade {

/// A controller, and all that the arcade needs to know about it.
struct Game {
    std::string title;
    std::unique_ptr<Controller> controller;
    Page help;
    /// How the history names it.
    std::string source;
    /// None for practice.
    std::optional<std::string> table;
    /// Shown with the record until Enter. A game without one opens straight on its board.
    Page introduction;
    bool asks_name = false;
    /// Whether "play again" goes on with the same clock, until a tally ends the run.
    bool played_in_runs = false;
    /// Both set if the first game is special, and is to be recorded in a way of its own.
    std::string first_title;
    std::function<void(const PlayedGame&)> record_first_game;
    /// Set if "play again" must look for new words.
    std::function<Game(Date)> reopen;
};

struct CougarsChoice {
    int length = cougars::default_length;
    bool classic = false;
    std::optional<OwnList> own;
    std::optional<Date> daily;
};

/// Says when the next word is due.
struct NothingDue : std::runtime_error {
    using std::runtime_error::runtime_error;
};

Game open_level(Sitting& sitting, std::size_t level);
Game open_own_list(Sitting& sitting, OwnList own);
Game open_review(Sitting& sitting, Date today);
Game open_cougars(Sitting& sitting, const CougarsChoice& choice, Date today);

std::string level_table(const Sitting& sitting, std::size_t level);
cougars::Lexicon choose_lexicon(const ShippedWords& words, const CougarsChoice& choice);

} // namespace lexicade
