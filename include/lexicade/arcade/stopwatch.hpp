#pragma once

#include "lexicade/core/time.hpp"

namespace lexicade {

class Stopwatch {
public:
    void start(Milliseconds clock) { started_ = started_.value_or(clock); }

    void stop(Milliseconds clock) {
        counted_ = elapsed(clock);
        started_.reset();
    }

    bool running() const { return started_.has_value(); }

    Milliseconds elapsed(Milliseconds clock) const {
        return counted_ + (clock - started_.value_or(clock));
    }

    int seconds(Milliseconds clock) const {
        return static_cast<int>(elapsed(clock).count() / 1000);
    }

private:
    Milliseconds counted_{0};
    std::optional<Milliseconds> started_;
};

} // namespace lexicade
