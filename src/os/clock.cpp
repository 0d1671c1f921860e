#include "lexicade/os/clock.hpp"

#include "lexicade/os/places.hpp"

#include <unistd.h>

#include <algorithm>
#include <stdexcept>

namespace lexicade::os {

Now local_time(std::time_t moment) {
    std::tm local{};
    localtime_r(&moment, &local);
    return {clock_time(),
            std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday,
            local.tm_hour, std::chrono::seconds(60 * local.tm_min + std::min(local.tm_sec, 59))};
}

Milliseconds clock_time() {
    return std::chrono::duration_cast<Milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

Now now() {
    const auto chosen = variable("LEXICADE_DATE");
    if (chosen.empty())
        return local_time(std::time(nullptr));
    if (const auto date = parse_date(chosen))
        return {clock_time(), *date};
    throw std::runtime_error("LEXICADE_DATE takes YYYY-MM-DD, not '" + chosen + "'");
}

std::uint64_t random_seed() {
    const auto moment = std::chrono::system_clock::now().time_since_epoch().count();
    return static_cast<std::uint64_t>(moment) ^ static_cast<std::uint64_t>(getpid()) << 40;
}

} // namespace lexicade::os
