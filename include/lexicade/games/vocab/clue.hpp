#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::vocab {

/// The clue, with "___" wherever it would give its answer away.
std::string blanked_clue(const Entry& entry);

} // namespace lexicade::vocab
