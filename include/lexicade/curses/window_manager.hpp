#pragma once

#include "lexicade/curses/controls.hpp"
#include "lexicade/curses/palette.hpp"

#include <memory>

namespace lexicade::curses {

/// Splits the screen into the status bar, the word panel and the input line. Each is drawn whole
/// every time; ncurses sends only what differs.
class WindowManager {
public:
    /// Also makes the next paint start from a cleared screen.
    void resize(Area area);
    bool too_small() const { return !layout::is_playable(area_); }

    /// Returns how far the page can scroll.
    int paint(const Controls& controls);
    void paint_input_line(const Controls& controls);

private:
    struct CloseWindow {
        void operator()(WINDOW* window) const { delwin(window); }
    };
    using Window = std::unique_ptr<WINDOW, CloseWindow>;

    void arrange(int status_rows);
    void draw(WINDOW* window, int row, const Line& line) const;
    void draw(WINDOW* window, const Lines& lines) const;

    Palette palette_;
    Area area_{};
    Window status_bar_;
    Window word_panel_;
    Window input_line_;
};

} // namespace lexicade::curses
