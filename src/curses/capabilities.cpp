#include "lexicade/curses/terminal.hpp"

#include <unistd.h>

// In a file of its own, and last: <term.h> makes macros of names such as `lines` and `columns`.
#include <curses.h>
#include <term.h>

namespace lexicade::curses {

bool is_available() {
    int error = 0;
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0 ||
        setupterm(nullptr, STDOUT_FILENO, &error) != OK)
        return false;
    const bool places_cursor = tigetstr("cup") != nullptr;
    del_curterm(cur_term);
    return places_cursor;
}

} // namespace lexicade::curses
