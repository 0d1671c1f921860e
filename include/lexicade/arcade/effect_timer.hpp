#pragma once

#include "lexicade/core/effect.hpp"

namespace lexicade {

/// An effect from its start to its end. Which frame it shows depends on the clock alone, so a
/// frame that there was no time to paint is simply left out.
class EffectTimer {
public:
    /// One that does not move shows its last frame throughout.
    EffectTimer(Effect effect, std::optional<FinishedWord> finished, bool moves, Milliseconds clock)
        : moment_{.effect = std::move(effect), .finished = std::move(finished)}, moves_(moves),
          started_(clock) {}

    Moment moment(Milliseconds clock) const;
    /// How long until its next frame or its end. It is 0 once it is over.
    Milliseconds until_change(Milliseconds clock) const;

    bool shows_finished_word() const { return moment_.finished.has_value(); }
    bool keeps_verdict() const { return !shows_finished_word() || moment_.effect.keeps_verdict; }

private:
    Moment moment_;
    bool moves_;
    Milliseconds started_;
};

} // namespace lexicade
