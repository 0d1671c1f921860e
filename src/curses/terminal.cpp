#include "lexicade/curses/terminal.hpp"

#include "lexicade/os/places.hpp"

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <stdexcept>

// <term.h> declares this, but also makes macros of names such as `lines` and `columns`.
extern "C" int setupterm(const char* name, int descriptor, int* error);

namespace lexicade::curses {
namespace {

bool adopt_locale() {
    // Over ssh, the locale that is asked for is often not installed.
    if (std::setlocale(LC_CTYPE, "") == nullptr && os::locale_asks_for_utf8())
        std::setlocale(LC_CTYPE, "C.UTF-8");
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

SCREEN* open_screen() {
    SCREEN* opened = newterm(nullptr, stdout, stdin);
    if (opened == nullptr)
        throw std::runtime_error("cannot set up the terminal; try --plain");
    return opened;
}

void keep_output_flowing() {
    termios modes{};
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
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

std::optional<Key::Code> code_of(int key) {
    switch (key) {
    case KEY_ENTER:
        return Code::enter;
    case KEY_BACKSPACE:
        return Code::backspace;
    case KEY_DC:
        return Code::erase;
    case KEY_LEFT:
        return Code::left;
    case KEY_RIGHT:
        return Code::right;
    case KEY_UP:
        return Code::up;
    case KEY_DOWN:
        return Code::down;
    case KEY_HOME:
        return Code::home;
    case KEY_END:
        return Code::end;
    case KEY_PPAGE:
        return Code::page_up;
    case KEY_NPAGE:
        return Code::page_down;
    default:
        return std::nullopt;
    }
}

} // namespace

bool is_available() {
    int error = 0;
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0 &&
           setupterm(nullptr, STDOUT_FILENO, &error) == OK && tigetstr("cup") != nullptr;
}

Terminal::Terminal() : unicode_(adopt_locale()), screen_(open_screen()) {
    constexpr int escape_delay_ms = 25;
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(escape_delay_ms);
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
    bracket_pastes(false);
    endwin();
    // endwin does this only if something has been painted since the last one.
    reset_shell_mode();
    // What was typed at the game is not meant for the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
}

void Terminal::enter() {
    entered_ = true;
    reset_prog_mode();
    bracket_pastes(true);
}

void Terminal::copy_to_clipboard(std::string_view text) {
    send("\x1b]52;c;" + to_base64(text) + '\a');
}

Area Terminal::measure() const {
    winsize size{};
    // A serial line reports no size; ncurses then has the one from terminfo.
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    return {COLS, LINES, unicode_};
}

int Terminal::read_into(KeyDecoder& decoder, Milliseconds clock) {
    int count = 0;
    for (; count < read_limit; ++count) {
        const int key = wgetch(stdscr);
        if (key == ERR) {
            decoder.feed_silence();
            break;
        }
        if (key < KEY_MIN)
            decoder.feed_byte(static_cast<unsigned char>(key), clock);
        else
            decoder.feed_key(code_of(key));
    }
    return count;
}

} // namespace lexicade::curses
