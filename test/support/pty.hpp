#pragma once

#include "support/process.hpp"

#include <termios.h>

struct VTerm;

namespace lexicade::test {

namespace keys {
constexpr const char* escape = "\x1b";
constexpr const char* up = "\x1bOA";
constexpr const char* down = "\x1bOB";
constexpr const char* right = "\x1bOC";
constexpr const char* left = "\x1bOD";
} // namespace keys

/// A program on a real pseudo-terminal, and its screen as libvterm sees it.
class Pty {
public:
    explicit Pty(const Launch& launch, int columns = 80, int rows = 24);
    ~Pty();
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;

    void send(const std::string& bytes);
    void resize(int columns, int rows);
    void hang_up();
    /// From now on, whatever the program writes is held up, as on a link that has stalled.
    void stall() const { tcflow(slave_, TCOOFF); }

    // Each of these waits for its condition.
    bool until(const std::function<bool()>& condition);
    bool shows(const std::string& text);
    bool lacks(const std::string& text);
    /// The input line is exactly the prompt and this text.
    bool has_typed(const std::string& text);
    std::optional<int> exit_status();

    std::string row(int index) const;
    std::string screen() const;
    std::pair<int, int> cursor() const;
    int unread_input() const;
    /// The modes, the cursor, the main screen, pasting and the mouse are as a shell would want
    /// them.
    bool is_restored() const;

    Child& child() { return *child_; }
    const std::string& output() const { return output_; }

private:
    bool take_output(int wait_ms);
    bool mode_is_set(const std::string& mode, bool at_first) const;

    int master_ = -1;
    int slave_ = -1;
    int columns_;
    int rows_;
    termios first_modes_{};
    VTerm* terminal_;
    std::optional<Child> child_;
    std::string output_;
    std::size_t interpreted_ = 0;
};

} // namespace lexicade::test

/// Stops the test, and prints the screen, unless the condition comes true.
#define EXPECT(pty, condition)                                                                     \
    do {                                                                                           \
        const bool came_true = (pty).condition;                                                    \
        REQUIRE_MESSAGE(came_true, #condition "\n", (pty).screen());                               \
    } while (false)
