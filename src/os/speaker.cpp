#include "lexicade/os/speaker.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/os/phonemes.hpp"
#include "lexicade/os/places.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <utility>

namespace lexicade::os {
namespace {

/// The longest phrase takes about six seconds.
constexpr Milliseconds longest_speech(15'000);
/// Any pipe holds this much, so the text is written whole before the voice is started. Nothing then
/// waits for a voice that does not read, or gets SIGPIPE from one that has died.
constexpr std::size_t most_characters = 120;

/// Both voices take what stands between [[ and ]] for commands.
std::string as_mere_text(std::string_view written) {
    auto text = clean_text(first_characters(written, most_characters));
    std::erase_if(text, [](char c) { return c == '[' || c == ']'; });
    return text;
}

/// Its voices for "zh" and "cmn" read the tones as English numbers.
std::string espeak_voice(const std::string& language) {
    const auto main = split(language, '-').front();
    return (main == "zh" && language != "zh-hk") || main == "cmn" ? "cmn-latn-pinyin" : language;
}

/// `say` takes no language, but lists each voice as "Anna    de_DE    # Hallo!". Empty if none
/// fits.
std::string mac_voice(const std::string& language) {
    std::FILE* voices = popen("say -v '?'", "r");
    std::string found;
    for (std::array<char, 512> line{};
         voices != nullptr && std::fgets(line.data(), line.size(), voices) != nullptr;) {
        const auto named = trim(split(line.data(), '#').front());
        const auto space = named.rfind(' ');
        const auto locale = language_code(named.substr(space + 1)).value_or("");
        if (found.empty() && (locale + '-').starts_with(language + '-'))
            found = trim(named.substr(0, space));
    }
    return found;
}

[[noreturn]] void become_voice(const std::filesystem::path& espeak, const std::string& language,
                               int text) {
    // A group of its own, so that whatever it starts can be ended with it.
    setpgid(0, 0);
    // A sound library prints messages of its own, which would land on the board.
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(text, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    if (!espeak.empty())
        execl(espeak.c_str(), "espeak-ng", "-b", "1", "-v", espeak_voice(language).c_str(),
              "--stdin", static_cast<char*>(nullptr));
    else if (const auto voice = mac_voice(language); !voice.empty())
        execlp("say", "say", "-v", voice.c_str(), "-f", "-", static_cast<char*>(nullptr));
    _exit(1);
}

} // namespace

bool has_voice() {
    return !on_search_path("espeak-ng").empty() || !on_search_path("say").empty();
}

void Speaker::say(const Utterance& utterance, Milliseconds clock) {
    stop();
    const auto espeak = on_search_path("espeak-ng");
    auto text = espeak.empty() ? "" : espeak_phonemes(utterance.ipa);
    if (text.empty())
        text = as_mere_text(utterance.text);
    text += '\n';
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    const bool written = write(ends[1], text.data(), text.size()) == std::ssize(text);
    close(ends[1]);
    const pid_t child = written ? fork() : -1;
    if (child == 0)
        become_voice(espeak, utterance.language, ends[0]);
    close(ends[0]);
    if (child < 0)
        return;
    // The child does this too, but may not have run yet when it is to be stopped.
    setpgid(child, child);
    speaking_ = child;
    started_at_ = clock;
    language_ = utterance.language;
}

std::optional<Milliseconds> Speaker::until_due() const {
    return speaking_ == 0 ? std::nullopt : std::optional(Milliseconds(250));
}

std::optional<std::string> Speaker::look_after(Milliseconds clock) {
    std::erase_if(stopped_, [](pid_t child) { return waitpid(child, nullptr, WNOHANG) != 0; });
    if (speaking_ == 0)
        return std::nullopt;
    int status = 0;
    if (waitpid(speaking_, &status, WNOHANG) == 0) {
        if (clock - started_at_ >= longest_speech)
            stop();
        return std::nullopt;
    }
    speaking_ = 0;
    if (status == 0)
        return std::nullopt;
    return "The voice failed. Does it have the language '" + language_ + "'?";
}

void Speaker::stop() {
    if (speaking_ == 0)
        return;
    kill(-speaking_, SIGKILL);
    stopped_.push_back(std::exchange(speaking_, 0));
}

} // namespace lexicade::os
