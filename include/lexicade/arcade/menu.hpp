#pragma once

#include "lexicade/games/game.hpp"

// The opening menu, and the reports that it leads to. Each is put together from the table of games.
namespace lexicade {

Menu main_menu(Context& context, Now now);
/// The same without all that the history tells, and so without reading it.
Menu main_menu_outline(Context& context, Now now);
Page menu_help_page();

Page stats_page(Context& context, Now now);
Page scores_page(Context& context);

/// Each game's main tables, then every other table that has a file.
std::vector<std::string> all_tables(Store& store);

std::string table_title(Context& context, const History& history, const std::string& table);
Table top_ten_table(std::string title, const std::vector<Score>& top_ten,
                    std::size_t highlighted_rank = table_size);

} // namespace lexicade
