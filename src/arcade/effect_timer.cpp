#include "lexicade/arcade/effect_timer.hpp"

#include <algorithm>

namespace lexicade {

Moment EffectTimer::moment(Milliseconds clock) const {
    auto moment = moment_;
    if (moves_)
        moment.frame = static_cast<int>(std::min(clock - started_, motion_time) / frame_time);
    return moment;
}

Milliseconds EffectTimer::until_change(Milliseconds clock) const {
    constexpr Milliseconds time_to_see(480);
    constexpr Milliseconds time_to_read(1600);
    const auto age = clock - started_;
    if (moves_ && age < motion_time)
        return frame_time - age % frame_time;
    if (!shows_finished_word())
        return {};
    return std::max((moment_.effect.lingers ? time_to_read : time_to_see) - age, {});
}

} // namespace lexicade
