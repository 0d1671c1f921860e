#pragma once

#include "lexicade/core/view.hpp"
#include "lexicade/layout/line.hpp"

namespace lexicade::layout {

constexpr int min_columns = 40;
constexpr int min_rows = 12;
/// The prompt, and the keys beneath it.
constexpr int input_rows = 2;

/// Where the player is on a page.
struct PagePlace {
    int selected = 0;
    int scroll = 0;
};

struct Frame {
    Lines status;
    Lines panel;
    Line keys;
    int max_scroll = 0;
};

struct Prompt {
    Line line;
    int cursor;
};

bool is_playable(Area screen);

/// The columns that the game fills, in the middle of a wider screen.
int cabinet_width(Area screen);

/// What the game on Screen::playing is to draw on. `typed` is the unfinished entry.
Canvas canvas_for(const View& view, Area screen, const std::string& typed);

/// `panel` is what the game drew. Any other screen shows its page.
Frame frame_for(const View& view, Panel panel, PagePlace position, Area screen);

/// Scrolls sideways to keep the cursor, which stands between the two texts, in view.
Prompt prompt_for(const View& view, std::string before, std::string after, int width);

Lines too_small_notice(Area screen);

} // namespace lexicade::layout
