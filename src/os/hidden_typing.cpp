#include "lexicade/os/hidden_typing.hpp"

#include <unistd.h>

namespace lexicade::os {

HiddenTyping::HiddenTyping() {
    termios modes{};
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    usual_ = modes;
    modes.c_lflag = (modes.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

HiddenTyping::~HiddenTyping() {
    if (usual_)
        tcsetattr(STDIN_FILENO, TCSANOW, &*usual_);
}

} // namespace lexicade::os
