#pragma once

#include "lexicade/core/page.hpp"
#include "lexicade/store/history.hpp"

namespace lexicade {

Page stats_page(const History& history, Date today);

} // namespace lexicade
