#include "lexicade/games/vocab/controller.hpp"

namespace lexicade::vocab {

Page help_page() {
    return {
        Text{"Type one letter or the whole word, then Enter. Each entry uses a chance. A finished "
             "word earns a mark; the fifth miss ends the game."},
        Glossary{"If the word is BANANA, shown as _ A _ _ _ A, you have 9 chances",
                 {
                     {"n", "fills 2 blanks, and leaves 8 chances"},
                     {"t", "fills 0 blanks, and leaves 7 chances"},
                     {"a", "fills 1 blank, and leaves 6 chances"},
                     {"banana", "fills 1 blank, and earns the mark"},
                 }},
        Glossary{"At no cost",
                 {
                     {"flip", "the next word: no mark, no miss"},
                     {"/status", "marks, chances and time"},
                     {"/quit", "leave; your marks count"},
                 }},
        Text{"More marks win, then less time. Missed and flipped words come back in Review."},
    };
}

} // namespace lexicade::vocab
