#pragma once

#include "lexicade/cli/arguments.hpp"
#include "lexicade/games/game.hpp"

// Each command returns the exit status, or throws.
namespace lexicade::cli {

int run(std::vector<std::string> words);

int play_menu(const Arguments& arguments);
int play_vocab(const Arguments& arguments);
int play_cougars(const Arguments& arguments);
int play_duel(const Arguments& arguments);
int play_rush(const Arguments& arguments);
int play_lesson(const Arguments& arguments);
int play_review(const Arguments& arguments);
int define(const Arguments& arguments);
int add_word(const Arguments& arguments);
int forget(const Arguments& arguments);
int manage_lists(const Arguments& arguments);
int show_report(const Arguments& arguments);
int show_scores(const Arguments& arguments);
int show_stats(const Arguments& arguments);
int show_words(const Arguments& arguments);
int solve(const Arguments& arguments);

// What several commands share.

Context open_context(const Arguments& arguments);

/// The reading options, over those that the player has accepted for that file.
ReadOptions reading_of(const Arguments& arguments, const std::string& path, Store& store);

/// The list that the options name, if they name one. A file is read into the catalogue.
std::optional<ListId> chosen_list(const Arguments& arguments, Context& context);

/// The text as the name of a list of the player's. Throws UsageError if it cannot be one.
std::string checked_list_name(const std::string& text);

/// Prints the store's warnings, and returns the exit status that they call for.
int report_warnings(Store& store);

} // namespace lexicade::cli
