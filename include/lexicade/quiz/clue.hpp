#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::quiz {

/// The clue, with "___" for each whole word that is the answer, or a plain inflection or stem of
/// it. Where that would leave nothing to go by, the clue stands.
std::string blanked_clue(const Entry& entry);

/// The example, blanked in the same way. It is empty if the example does not hold the answer,
/// or holds nothing else.
std::string gapped_example(const Entry& entry);

} // namespace lexicade::quiz
