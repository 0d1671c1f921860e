#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/games/cougars/coach.hpp"

// What the coach says of a finished game. A guess is judged by the words that it would leave on
// average, which is skill. How the words that it did leave differ from that is luck.
namespace lexicade::cougars {

/// Each guess, with a sentence or two.
Table comments_on(const Coach& coach);

/// "Skill: 3 strong guesses in 5. Luck was with you."
std::string verdict_on(const Coach& coach);

} // namespace lexicade::cougars
