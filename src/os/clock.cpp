#include "lexicade/os/clock.hpp"

#include <unistd.h>

namespace lexicade::os {

Date local_date(std::time_t moment) {
    std::tm local{};
    localtime_r(&moment, &local);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

Now now() {
    const auto clock = std::chrono::steady_clock::now().time_since_epoch();
    return {std::chrono::duration_cast<Milliseconds>(clock), local_date(std::time(nullptr))};
}

std::uint64_t random_seed() {
    const auto moment = std::chrono::system_clock::now().time_since_epoch().count();
    return static_cast<std::uint64_t>(moment) ^ static_cast<std::uint64_t>(getpid()) << 40;
}

} // namespace lexicade::os
