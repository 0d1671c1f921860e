#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace lexicade {

/// Named by purpose; the palette says what each looks like.
enum class Style {
    normal,
    strong,
    faint,
    good,
    bad,
    advice,
    frame,
    title,
    key,
    selected,
    /// A letter whose place is proved, one that is proved to be in the word, and a player's note.
    sure_place,
    sure_letter,
    noted,
    /// A letter of the unfinished entry.
    typed,
};

constexpr std::size_t style_count = static_cast<std::size_t>(Style::typed) + 1;

struct Span {
    std::string text;
    Style style = Style::normal;
    /// The line that a click on it stands for, if any.
    std::string click;

    bool operator==(const Span&) const = default;
};

using Line = std::vector<Span>;
using Lines = std::vector<Line>;

struct Area {
    int columns;
    int rows;
    /// Whether half blocks can be drawn. Other symbols have ASCII stand-ins.
    bool unicode = true;
};

} // namespace lexicade
