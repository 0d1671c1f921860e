#include "lexicade/games/learn/help.hpp"

#include "lexicade/games/learn/options.hpp"

namespace lexicade::learn {

Page lesson_help(const GameSpec& lesson) {
    const Text typing{"Type the whole word, then Enter. After a second wrong entry, or if you "
                      "guess it letter by letter, a card teaches you the word."};
    const Text picking{"Type the number of the word's meaning, then Enter. If that is wrong, a "
                       "card teaches you the word."};
    return {
        lesson.options.contains(choose_option) ? picking : typing,
        Text{"Each right answer rests a word for 1, 3, 7 and then 21 days, and brings less help "
             "next time. After the fifth it is known, and is only checked now and then. A word "
             "that you forget starts over."},
        Glossary{"Also",
                 {
                     {"flip or Tab", "you do not know it: see its card"},
                     {"/known", "you know it well: mark it as known"},
                     {"/undo", "take back your last answer"},
                     {"/say or Ctrl-R", "hear the word of a card, or the last one answered"},
                     {"/quit", "leave; each answer is saved as you give it"},
                 }},
    };
}

} // namespace lexicade::learn
