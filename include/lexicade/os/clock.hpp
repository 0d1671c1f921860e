#pragma once

#include "lexicade/core/time.hpp"

#include <cstdint>
#include <ctime>

namespace lexicade::os {

/// The day and the hour at that moment, by TZ, with the present clock_time.
Now local_time(std::time_t moment);

/// Monotonic: setting the system's time does not move it.
Milliseconds clock_time();

/// By the system's calendar, or at noon on $LEXICADE_DATE. Throws if that is set to no date.
Now now();

/// Different at every start.
std::uint64_t random_seed();

} // namespace lexicade::os
