#pragma once

#include <termios.h>

#include <optional>

namespace lexicade::os {

/// While it lives, the terminal echoes nothing that is typed but the Enter.
class HiddenTyping {
public:
    HiddenTyping();
    HiddenTyping(const HiddenTyping&) = delete;
    HiddenTyping& operator=(const HiddenTyping&) = delete;
    ~HiddenTyping();

private:
    /// None if the input is not a terminal.
    std::optional<termios> usual_;
};

} // namespace lexicade::os
