#pragma once

#include "lexicade/store/import/notes.hpp"
#include "lexicade/store/import/preamble.hpp"
#include "lexicade/store/import/separator.hpp"

namespace lexicade::importing {

/// How the lines of a file are to be split.
struct Layout {
    /// Parts the cells of a table. If it is 0, a line is split once, at the separator.
    char delimiter = 0;
    Separator separator = Separator::none;
    /// Most lines start with a number or a bullet.
    bool marked = false;
    bool anki = false;
    bool html = false;
};

Layout choose_layout(Lines lines, const Preamble& preamble, Notes& notes);

} // namespace lexicade::importing
