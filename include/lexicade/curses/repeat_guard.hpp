#pragma once

#include "lexicade/core/time.hpp"

#include <algorithm>
#include <utility>

namespace lexicade::curses {

/// Makes a key that is held down act once. A terminal sends it, pauses, and then sends it fast. So
/// one that comes soon after another must wait a moment, to show whether more are behind it.
class RepeatGuard {
public:
    /// Whether it may act at once.
    bool press(Milliseconds clock) {
        const auto gap = last_ ? clock - *last_ : Milliseconds::max();
        last_ = clock;
        waits_ = gap > longest_repeat && gap <= longest_first_pause;
        return gap > longest_first_pause;
    }

    /// None unless a press is waiting.
    std::optional<Milliseconds> until_due(Milliseconds clock) const {
        if (!waits_)
            return std::nullopt;
        return std::max(*last_ + longest_repeat + Milliseconds(1) - clock, Milliseconds(0));
    }

    /// For when it is due, or another key has come. Returns whether a press was waiting.
    bool take_waiting() { return std::exchange(waits_, false); }
    void forget() { last_.reset(); }

private:
    static constexpr Milliseconds longest_repeat{120};
    static constexpr Milliseconds longest_first_pause{1000};

    std::optional<Milliseconds> last_;
    bool waits_ = false;
};

} // namespace lexicade::curses
