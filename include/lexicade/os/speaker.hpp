#pragma once

#include "lexicade/core/speech.hpp"
#include "lexicade/core/time.hpp"

#include <sys/types.h>

#include <vector>

namespace lexicade::os {

/// Whether espeak-ng or macOS's `say` is on the search path.
bool has_voice();

/// Speaks through one of those programs, and never waits for it.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() { stop(); }

    /// Cuts short whatever is still being said.
    void say(const Utterance& utterance, Milliseconds clock);

    /// How long until `look_after` should be called; none while nothing is being said.
    std::optional<Milliseconds> until_due() const;
    /// Ends a voice that hangs. Returns what the player should be told, if one has failed.
    std::optional<std::string> look_after(Milliseconds clock);

private:
    void stop();

    pid_t speaking_ = 0;
    Milliseconds started_at_{0};
    std::string language_;
    /// They were told to end, and have not yet been seen to.
    std::vector<pid_t> stopped_;
};

} // namespace lexicade::os
