#include "lexicade/curses/window_manager.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/ascii.hpp"

#include <stdexcept>

namespace lexicade::curses {

void WindowManager::resize(Area area) {
    area_ = area;
    // ncurses would stretch and move the old windows, and not always back again.
    status_bar_.reset();
    word_panel_.reset();
    input_line_.reset();
    wclear(stdscr);
    wnoutrefresh(stdscr);
}

int WindowManager::paint(const Controls& controls) {
    if (too_small()) {
        draw(stdscr, layout::too_small_notice(area_));
        doupdate();
        return 0;
    }
    const auto frame = controls.frame();
    arrange(length_of(frame.status));
    draw(status_bar_.get(), frame.status);
    draw(word_panel_.get(), frame.panel);
    draw(input_line_.get(), 1, frame.keys);
    paint_input_line(controls);
    return frame.max_scroll;
}

void WindowManager::paint_input_line(const Controls& controls) {
    layout::Prompt prompt{};
    if (controls.shows_prompt())
        prompt = layout::prompt_for(controls.view(), controls.editor().before_cursor(),
                                    controls.editor().after_cursor(), layout::cabinet_width(area_));
    draw(input_line_.get(), 0, prompt.line);
    // The cursor ends where the last refreshed window has it.
    wmove(input_line_.get(), 0, prompt.cursor);
    wnoutrefresh(input_line_.get());
    doupdate();
    curs_set(controls.shows_prompt() ? 1 : 0);
}

void WindowManager::arrange(int status_rows) {
    if (status_bar_ && getmaxy(status_bar_.get()) == status_rows)
        return;
    const int width = layout::cabinet_width(area_);
    const int left = (area_.columns - width) / 2;
    const int input_top = area_.rows - layout::input_rows;
    status_bar_.reset(newwin(status_rows, width, 0, left));
    word_panel_.reset(newwin(input_top - status_rows, width, status_rows, left));
    input_line_.reset(newwin(layout::input_rows, width, input_top, left));
    if (!status_bar_ || !word_panel_ || !input_line_)
        throw std::runtime_error("cannot make the windows");
}

void WindowManager::draw(WINDOW* window, int row, const Line& line) const {
    wattrset(window, A_NORMAL);
    wmove(window, row, 0);
    wclrtoeol(window);
    int column = 0;
    for (const auto& span : line) {
        // Placing each span keeps the line straight if the C library disagrees about a width.
        if (span.text.find_first_not_of(' ') != std::string::npos || span.style != Style::normal) {
            wattrset(window, static_cast<int>(palette_.attributes_of(span)));
            mvwaddstr(
                window, row, column,
                (area_.unicode ? layout::with_emoji_apart(span.text) : layout::to_ascii(span.text))
                    .c_str());
        }
        column += display_width(span.text);
    }
}

void WindowManager::draw(WINDOW* window, const Lines& lines) const {
    for (int row = 0; row < getmaxy(window); ++row)
        draw(window, row, row < length_of(lines) ? lines[row] : Line{});
    wnoutrefresh(window);
}

} // namespace lexicade::curses
