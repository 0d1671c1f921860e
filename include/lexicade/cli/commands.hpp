#pragma once

#include "lexicade/arcade/ledger.hpp"
#include "lexicade/arcade/own_list.hpp"
#include "lexicade/cli/arguments.hpp"

// Each returns the exit status, or throws.
namespace lexicade::cli {

int run(std::vector<std::string> words);

int play_menu(const Arguments& arguments);
int play_vocab(const Arguments& arguments);
int play_cougars(const Arguments& arguments);
int play_review(const Arguments& arguments);
int show_scores(const Arguments& arguments);
int show_stats(const Arguments& arguments);
int show_words(const Arguments& arguments);
int solve(const Arguments& arguments);

// What several commands share.
Ledger open_ledger(const Arguments& arguments);
std::optional<OwnList> own_list(const Arguments& arguments);
int report_warnings(Ledger& ledger);

} // namespace lexicade::cli
