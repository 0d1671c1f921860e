#pragma once

#include "lexicade/layout/screen.hpp"

// Where on the screen the things are that a click or an arrow can reach.
namespace lexicade::layout {

// A click on the hint for one of these keys presses the key, since no line stands for it.
constexpr std::string_view enter_click = "\n";
constexpr std::string_view escape_click = "\x1b";
constexpr std::string_view tab_click = "\t";

/// For a hint's keys, such as "flip or Tab". Empty if a click could not stand for them.
std::string click_on_hint(std::string_view keys);

/// Empty if there is nothing to click in that cell.
std::string click_at(const Frame& frame, Area screen, int column, int row);

struct Direction {
    int right;
    int down;
};

/// Of the lines that clicks stand for, the nearest in view to the selected one in that direction.
std::optional<int> target_towards(const Frame& frame, const std::vector<std::string>& targets,
                                  int selected, Direction direction);

/// With the cursor on whatever stands for that line.
Lines with_selected(Lines lines, const std::string& click);

} // namespace lexicade::layout
