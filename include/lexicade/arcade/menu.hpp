#pragma once

#include "lexicade/arcade/games.hpp"

namespace lexicade {

namespace menu_key {
constexpr std::string_view lengths = "m";
constexpr std::string_view scores = "s";
constexpr std::string_view stats = "t";
constexpr std::string_view quit = "q";
constexpr std::string_view strict = "x";
} // namespace menu_key

Page menu_page(Sitting& sitting, Date today);
Page lengths_page(Sitting& sitting);
Page menu_help_page();

/// The game that this key opens on the menu, if any.
std::optional<Game> open_from_menu(Sitting& sitting, std::string_view key, Date today);

} // namespace lexicade
