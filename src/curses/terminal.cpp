#include "lexicade/curses/terminal.hpp"

#include "lexicade/os/locale.hpp"
#include "lexicade/os/places.hpp"

#include <curses.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

// <term.h> declares these, but also makes macros of names such as `lines` and `columns`.
extern "C" {
struct term;
int setupterm(const char* name, int descriptor, int* error);
term* set_curterm(term* description);
int del_curterm(term* description);
}

namespace lexicade::curses {
namespace {

std::optional<winsize> window_size() {
    winsize size{};
    // A serial line reports no size; ncurses then has it from LINES and COLUMNS, or from terminfo.
    const bool known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0;
    return known ? std::optional(size) : std::nullopt;
}

termios present_modes() {
    termios modes{};
    tcgetattr(STDIN_FILENO, &modes);
    return modes;
}

/// Some terminfo entries take the keypad's digits for arrows or function keys.
void leave_keypad_to_decoder() {
    for (const char last : KeyDecoder::keypad_letters)
        define_key((std::string("\x1bO") + last).c_str(), 0);
}

SCREEN* open_screen() {
    SCREEN* opened = newterm(nullptr, stdout, stdin);
    if (opened == nullptr)
        throw std::runtime_error("cannot set up the terminal; try --plain");
    return opened;
}

void keep_output_flowing() {
    auto modes = present_modes();
    // A Ctrl-S would freeze the screen while the clock runs on.
    modes.c_iflag &= ~static_cast<tcflag_t>(IXON);
    // A Ctrl-C would discard waiting output, at times the very bytes that restore the terminal.
    modes.c_lflag |= NOFLSH;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

void send(const std::string& sequence) {
    std::fputs(sequence.c_str(), stdout);
    std::fflush(stdout);
}

void bracket_pastes(bool on) {
    send(on ? "\x1b[?2004h" : "\x1b[?2004l");
}

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const auto group = bytes.substr(start, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits =
                bits << 8 | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 0x3F] : '=';
    }
    return text;
}

std::optional<KeyCode> code_of(int key) {
    constexpr std::pair<int, KeyCode> codes[] = {
        {KEY_ENTER, KeyCode::enter},    {KEY_BACKSPACE, KeyCode::backspace},
        {KEY_DC, KeyCode::erase},       {KEY_LEFT, KeyCode::left},
        {KEY_RIGHT, KeyCode::right},    {KEY_UP, KeyCode::up},
        {KEY_DOWN, KeyCode::down},      {KEY_HOME, KeyCode::home},
        {KEY_END, KeyCode::end},        {KEY_PPAGE, KeyCode::page_up},
        {KEY_NPAGE, KeyCode::page_down}};
    for (const auto& known : codes)
        if (known.first == key)
            return known.second;
    return std::nullopt;
}

} // namespace

Support check_terminal() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 || os::variable("TERM").empty())
        return Support::too_simple;
    // ncurses would believe these over the window, and they are often out of date.
    if (window_size()) {
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    int error = 0;
    if (setupterm(nullptr, STDOUT_FILENO, &error) != OK)
        return error == 1 ? Support::too_simple : Support::unknown;
    const bool places_cursor = tigetstr("cup") != nullptr;
    del_curterm(set_curterm(nullptr));
    return places_cursor ? Support::full : Support::too_simple;
}

Terminal::Terminal()
    : unicode_(os::adopt_locale()), shell_modes_(present_modes()), screen_(open_screen()) {
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    // The loop does the waiting for the rest of a key, so that the clock goes on meanwhile.
    set_escdelay(0);
    leave_keypad_to_decoder();
    // ncurses would block on half a report from the mouse, or pass on its numbers as typing.
    keyok(KEY_MOUSE, false);
    // Otherwise ncurses leaves a screen half painted when it sees more input waiting.
    typeahead(-1);
    keep_output_flowing();
    // Until its first endwin, ncurses writes at every move of the cursor, not once for a frame.
    endwin();
    enter();
}

Terminal::~Terminal() {
    if (entered_)
        leave();
    delscreen(screen_);
}

void Terminal::leave() {
    entered_ = false;
    // A job that is killed in the background would be stopped for setting the modes.
    const auto on_background_output = std::signal(SIGTTOU, SIG_IGN);
    take_mouse(false);
    bracket_pastes(false);
    endwin();
    // endwin restores the modes only if something was painted since the last endwin, and only
    // after all output has gone out, which on a stalled link is never.
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes_);
    // What was typed at the game is not meant for the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
    std::signal(SIGTTOU, on_background_output);
}

void Terminal::enter() {
    entered_ = true;
    reset_prog_mode();
    bracket_pastes(true);
}

void Terminal::take_mouse(bool takes) {
    if (std::exchange(has_mouse_, takes) != takes)
        send(takes ? "\x1b[?1000h\x1b[?1006h" : "\x1b[?1006l\x1b[?1000l");
}

bool Terminal::is_behind() {
    int waiting = 0;
    ioctl(STDOUT_FILENO, TIOCOUTQ, &waiting);
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return waiting > 0 || poll(&output, 1, 0) == 0;
}

void Terminal::copy_to_clipboard(std::string_view text) {
    send("\x1b]52;c;" + to_base64(text) + '\a');
}

Area Terminal::measure() const {
    if (const auto size = window_size())
        resize_term(size->ws_row, size->ws_col);
    return {COLS, LINES, unicode_};
}

int Terminal::read_into(KeyDecoder& decoder, Milliseconds clock) {
    int count = 0;
    for (; count < read_limit; ++count) {
        const int key = wgetch(stdscr);
        if (key == ERR)
            break;
        if (key >= KEY_MIN) {
            decoder.feed_key(code_of(key), clock);
        } else if (decoder.is_in_mouse_report()) {
            decoder.feed_byte(static_cast<unsigned char>(key), clock);
        } else if (const auto bytes = os::typed_as_utf8(partial_ += static_cast<char>(key))) {
            partial_.clear();
            for (const char byte : *bytes)
                decoder.feed_byte(static_cast<unsigned char>(byte), clock);
        }
    }
    return count;
}

} // namespace lexicade::curses
