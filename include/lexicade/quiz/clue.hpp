#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::quiz {

/// The clue, with "___" for each whole word that is the answer or a plain inflection of it.
std::string blanked_clue(const Entry& entry);

/// The example, blanked in the same way. It is empty if the example does not hold the answer.
std::string gapped_example(const Entry& entry);

} // namespace lexicade::quiz
