#pragma once

#include "lexicade/arcade/ledger.hpp"
#include "lexicade/core/page.hpp"
#include "lexicade/store/shipped_words.hpp"

// How score tables are named and shown.
namespace lexicade {

constexpr std::string_view cougars_prefix = "cougars-";
constexpr std::string_view no_clues_suffix = "-no-clues";

std::string cougars_table(int length);

/// The same for the same words, in any order, case or file.
std::string own_list_table(const std::vector<Entry>& words);

/// "Level 1 - Beginner"
std::string level_label(std::size_t level);

/// "17 marks in 83.4s"
std::string describe(const Score& score);

Table top_ten_table(const std::string& table, const std::vector<Score>& top_ten,
                    std::size_t highlighted_rank = table_size);

/// The levels and the four-letter game, then every other table that has a file.
std::vector<std::string> all_tables(Ledger& ledger);

Page scores_page(Ledger& ledger);

} // namespace lexicade
