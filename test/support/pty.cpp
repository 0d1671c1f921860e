#include "support/pty.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <vterm.h>

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace lexicade::test {
namespace {

winsize size_of(int columns, int rows) {
    return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
}

/// libvterm garbles a character that is split between two writes.
std::size_t whole_characters(const std::string& bytes) {
    auto start = bytes.size();
    while (start > 0 && (bytes[start - 1] & 0xC0) == 0x80)
        --start;
    return start == 0 || is_utf8(bytes.substr(start - 1)) ? bytes.size() : start - 1;
}

VTerm* new_terminal(int columns, int rows) {
    // libvterm cannot cope with a single column.
    VTerm* terminal = vterm_new(std::max(rows, 2), std::max(columns, 2));
    vterm_set_utf8(terminal, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal), 1);
    return terminal;
}

void start_session_on(int terminal) {
    setsid();
    ioctl(terminal, TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(terminal, stream);
    if (terminal > STDERR_FILENO)
        close(terminal);
}

} // namespace

Pty::Pty(const Launch& launch, int columns, int rows)
    : columns_(columns), rows_(rows), terminal_(new_terminal(columns, rows)) {
    master_ = posix_openpt(O_RDWR | O_NOCTTY);
    if (master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0)
        slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
    if (slave_ < 0)
        throw std::runtime_error("cannot open a pseudo-terminal");
    const auto size = size_of(columns, rows);
    ioctl(slave_, TIOCSWINSZ, &size);
    fcntl(master_, F_SETFD, FD_CLOEXEC);
    fcntl(master_, F_SETFL, O_NONBLOCK);
    tcgetattr(slave_, &first_modes_);
    child_.emplace([&]() -> int {
        close(master_);
        start_session_on(slave_);
        launch.become();
    });
}

Pty::~Pty() {
    close(master_);
    close(slave_);
    vterm_free(terminal_);
}

void Pty::send(const std::string& bytes) {
    std::size_t sent = 0;
    until([&] {
        sent += std::max<ssize_t>(write(master_, bytes.data() + sent, bytes.size() - sent), 0);
        return sent == bytes.size();
    });
}

void Pty::resize(int columns, int rows) {
    while (take_output(0)) {
    }
    columns_ = columns;
    rows_ = rows;
    // A blank screen shows whether the program paints all of it again; it also avoids libvterm's
    // own resizing, which can crash.
    const bool on_second_screen = mode_is_set("1049", false);
    vterm_free(std::exchange(terminal_, new_terminal(columns, rows)));
    if (on_second_screen)
        vterm_input_write(terminal_, "\x1b[?1049h", 8);
    const auto size = size_of(columns, rows);
    ioctl(master_, TIOCSWINSZ, &size);
}

void Pty::hang_up() {
    close(std::exchange(master_, -1));
}

bool Pty::until(const std::function<bool()>& condition) {
    bool held = false;
    eventually(
        [&] {
            const bool ended = child_->status().has_value();
            while (ended && take_output(0)) {
            }
            held = condition();
            return held || ended;
        },
        [&] { take_output(1); });
    return held;
}

bool Pty::shows(const std::string& text) {
    return until([&] { return screen().find(text) != std::string::npos; });
}

bool Pty::lacks(const std::string& text) {
    return until([&] { return screen().find(text) == std::string::npos; });
}

bool Pty::has_typed(const std::string& text) {
    return until([&] {
        const auto line = row(rows_ - 2);
        const auto prompt = line.find('>');
        return prompt != std::string::npos && trim(line.substr(prompt + 1)) == text;
    });
}

std::optional<int> Pty::exit_status() {
    until([] { return false; });
    return child_->status();
}

std::string Pty::row(int index) const {
    std::string text(static_cast<std::size_t>(columns_) * 16, '\0');
    text.resize(vterm_screen_get_text(vterm_obtain_screen(terminal_), text.data(), text.size(),
                                      {index, index + 1, 0, columns_}));
    return text;
}

std::string Pty::screen() const {
    std::string text;
    for (int index = 0; index < rows_; ++index)
        text += row(index) + '\n';
    return text;
}

std::pair<int, int> Pty::cursor() const {
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal_), &position);
    return {position.col, position.row};
}

int Pty::unread_input() const {
    // Polling makes the kernel hand over what is still on its way.
    pollfd input{slave_, POLLIN, 0};
    poll(&input, 1, 0);
    int count = 0;
    ioctl(slave_, FIONREAD, &count);
    return count;
}

bool Pty::is_restored() const {
    termios modes{};
    tcgetattr(slave_, &modes);
    return modes.c_lflag == first_modes_.c_lflag && modes.c_iflag == first_modes_.c_iflag &&
           modes.c_oflag == first_modes_.c_oflag && mode_is_set("25", true) &&
           !mode_is_set("1049", false) && !mode_is_set("2004", false) &&
           !mode_is_set("1000", false) && !mode_is_set("1006", false);
}

bool Pty::take_output(int wait_ms) {
    pollfd output{master_, POLLIN, 0};
    poll(&output, 1, wait_ms);
    std::array<char, 16384> block{};
    const auto size = read(master_, block.data(), block.size());
    if (size <= 0)
        return false;
    output_.append(block.data(), size);
    const auto whole = whole_characters(output_);
    vterm_input_write(terminal_, output_.data() + interpreted_, whole - interpreted_);
    interpreted_ = whole;
    return true;
}

bool Pty::mode_is_set(const std::string& mode, bool at_first) const {
    const auto last = output_.rfind("\x1b[?" + mode);
    return last == std::string::npos ? at_first : output_[last + 3 + mode.size()] == 'h';
}

} // namespace lexicade::test
