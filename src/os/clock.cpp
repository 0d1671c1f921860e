#include "lexicade/os/clock.hpp"

#include <unistd.h>

namespace lexicade::os {

Now local_time(std::time_t moment) {
    std::tm local{};
    localtime_r(&moment, &local);
    return {Milliseconds(0),
            std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday,
            local.tm_hour};
}

Now now() {
    auto now = local_time(std::time(nullptr));
    now.clock = std::chrono::duration_cast<Milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
    return now;
}

std::uint64_t random_seed() {
    const auto moment = std::chrono::system_clock::now().time_since_epoch().count();
    return static_cast<std::uint64_t>(moment) ^ static_cast<std::uint64_t>(getpid()) << 40;
}

} // namespace lexicade::os
