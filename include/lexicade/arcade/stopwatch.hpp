#pragma once

#include "lexicade/core/time.hpp"

namespace lexicade {

class Stopwatch {
public:
    explicit Stopwatch(Milliseconds so_far = {}) : counted_(so_far) {}

    void start(Milliseconds clock) { started_ = started_.value_or(clock); }

    void stop(Milliseconds clock) {
        counted_ = elapsed(clock);
        started_.reset();
    }

    bool running() const { return started_.has_value(); }

    Milliseconds elapsed(Milliseconds clock) const {
        return counted_ + (clock - started_.value_or(clock));
    }

private:
    Milliseconds counted_;
    std::optional<Milliseconds> started_;
};

} // namespace lexicade
