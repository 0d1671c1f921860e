#pragma once

#include "lexicade/arcade/ledger.hpp"
#include "lexicade/core/page.hpp"

namespace lexicade {

Page stats_page(Ledger& ledger, Date today);

} // namespace lexicade
