#include "lexicade/games/cougars/controller.hpp"

namespace lexicade::cougars {

Page help_page() {
    return {
        Text{"Find the secret word in ten guesses. It has no letter twice. A cat is a right letter "
             "in the right place; a cougar is a right letter in the wrong place."},
        Glossary{"If the secret is CAKE",
                 {
                     {"ACRE", "1 cat, 2 cougars: E is in place; A and C are not"},
                     {"EEEE", "1 cat, 0 cougars: the secret's E counts only once"},
                     {"MOTH", "0 cats, 0 cougars: all four are struck out"},
                 }},
        Glossary{"Also",
                 {
                     {"+ab -xy =c", "note letters as in, out, or unsure again"},
                     {"/hint", "the best next guess; the win then earns no marks"},
                     {"/giveup", "see the secret, and lose"},
                     {"/status", "where you stand"},
                     {"/quit", "leave; your run counts"},
                 }},
        Text{"A win earns 11 marks less its guesses. Wins in a row add up to a run."},
    };
}

} // namespace lexicade::cougars
