#include "lexicade/plain/loop.hpp"

#include "lexicade/os/clock.hpp"
#include "lexicade/os/hidden_typing.hpp"
#include "lexicade/os/locale.hpp"
#include "lexicade/os/speaker.hpp"
#include "lexicade/plain/narrator.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace lexicade::plain {
namespace {

class LineReader {
public:
    /// The next whole line, if one has come; after the end of input, also an unfinished one.
    std::optional<std::string> take_line() {
        const auto end = buffer_.find('\n');
        if (end == std::string::npos)
            return ended_ && !buffer_.empty() ? std::optional(std::exchange(buffer_, {}))
                                              : std::nullopt;
        auto line = buffer_.substr(0, end);
        buffer_.erase(0, end + 1);
        return line;
    }

    void read_more() {
        // No entry is nearly so long, and a line without end must not fill the memory.
        constexpr std::size_t max_line = 4096;
        buffer_.resize(std::min(buffer_.size(), max_line));
        std::array<char, max_line> block{};
        const auto size = read(STDIN_FILENO, block.data(), block.size());
        if (size > 0)
            buffer_.append(block.data(), static_cast<std::size_t>(size));
        else if (size == 0 || (errno != EAGAIN && errno != EINTR))
            ended_ = true;
    }

    bool ended() const { return ended_; }

private:
    std::string buffer_;
    bool ended_ = false;
};

/// Waits for a line, a signal or a time-out. Returns whether the prompt's line was ended.
bool take_turn(Session& session, LineReader& reader, os::Waiter& waiter, os::Speaker& speaker) {
    if (const auto utterance = session.take_speech())
        speaker.say(*utterance, os::clock_time());
    for (;;) {
        if (const auto trouble = speaker.look_after(os::clock_time()))
            os::write_all(STDERR_FILENO, "lexicade: " + *trouble + '\n');
        if (const auto line = reader.take_line()) {
            session.submit(os::typed_as_utf8(*line).value_or(*line), os::now());
            return !reader.ended();
        }
        const auto wakeup =
            reader.ended()
                ? os::Wakeup::terminate
                : waiter.wait(sooner(session.until_time_is_up(os::now()), speaker.until_due()));
        if (wakeup == os::Wakeup::timeout && session.advance(os::now()))
            return false;
        if (wakeup == os::Wakeup::suspend && waiter.stop_until_continued()) {
            // The shell has written over the prompt meanwhile, so the player is told it all again.
            session.submit("/status", os::now());
            return true;
        }
        if (wakeup == os::Wakeup::terminate || wakeup == os::Wakeup::suspend) {
            session.close(os::now());
            return false;
        }
        if (wakeup == os::Wakeup::input && waiter.wait_for_foreground())
            reader.read_more();
    }
}

} // namespace

void run(Session& session, os::Waiter& waiter) {
    // A terminal echoes the Enter that ends a prompt's line; a pipe does not.
    const bool echoed = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    LineReader reader;
    os::Speaker speaker;
    View before;
    std::string told;
    for (;;) {
        auto view = session.view(os::now());
        std::optional<os::HiddenTyping> hidden;
        if (hides_entry(view))
            hidden.emplace();
        told += tell_change(before, view) + (session.finished() ? "" : prompt_for(view));
        os::write_all(STDERR_FILENO, os::for_terminal(tell_warnings(view)));
        if (!os::write_all(STDOUT_FILENO, os::for_terminal(told)))
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        if (session.finished())
            return;
        before = std::move(view);
        told = take_turn(session, reader, waiter, speaker) && echoed ? "" : "\n";
    }
}

} // namespace lexicade::plain
