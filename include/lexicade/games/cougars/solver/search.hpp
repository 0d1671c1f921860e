#pragma once

#include "lexicade/games/cougars/solver/ranking.hpp"

namespace lexicade::cougars {

/// The guess with the least total that the budget's steps can find, when any of the table's
/// candidates may be the secret. On equal totals, one that can win.
WordIndex search(const ResultTable& table, StepBudget budget);

} // namespace lexicade::cougars
