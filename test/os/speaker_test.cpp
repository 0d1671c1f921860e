#include "lexicade/core/text.hpp"
#include "lexicade/os/phonemes.hpp"
#include "lexicade/os/places.hpp"
#include "lexicade/os/speaker.hpp"
#include "lexicade/store/shipped_words.hpp"

#include "support/check.hpp"
#include "support/pty.hpp"

#include <algorithm>
#include <csignal>
#include <filesystem>

namespace lexicade::test {
namespace {

constexpr const char* logging_voice = "echo \"$* $(/bin/cat)\" >> ~/said";
constexpr const char* hanging_voice = "echo $$ > ~/said; exec /bin/sleep 600";

void install_voice(const Sandbox& home, const std::string& script,
                   const std::string& name = "espeak-ng") {
    std::filesystem::permissions(
        home.write("bin/" + name, "#!/bin/sh\nHOME='" + home.path("") + "'\n" + script + '\n'),
        std::filesystem::perms::owner_all);
}

/// With no voice but those that the test installs.
Launch dictation(const Sandbox& home, const std::string& list,
                 const std::vector<std::string>& options = {}) {
    std::vector<std::string> words{"learn", "--listen", "--words",
                                   home.previewed(home.write("list", list))};
    words.insert(words.end(), options.begin(), options.end());
    return home.lexicade(words).with("PATH", home.path("bin"));
}

std::string said_in(const Sandbox& home) {
    std::string said;
    eventually([&] { return (said = read_file(home.path("said"))).ends_with('\n'); });
    std::filesystem::remove(home.path("said"));
    return said;
}

/// It may be left a zombie, where nothing reaps orphans.
bool has_ended(const std::string& id) {
    return kill(std::stoi(id), 0) != 0 ||
           contains(read_file("/proc/" + std::string(trim(id)) + "/stat"), ") Z ");
}

} // namespace

TEST_CASE("the voice gets its text on standard input, as mere text, and --language is remembered") {
    const Sandbox home;
    install_voice(home, logging_voice);
    const std::string list = "word\tclue\texample\tpronunciation\n-w [[x]] $(y) ness\ta suffix\n";
    for (const auto& options : {std::vector<std::string>{"--language", "de_DE"}, {}}) {
        Process lesson(dictation(home, list, options));
        CHECK(said_in(home) == "-b 1 -v de-de --stdin -w x $(y) ness\n");
        CHECK(lesson.finish().status == 0);
    }
}

TEST_CASE("without espeak-ng, say is asked for a voice of the list's language") {
    const Sandbox home;
    install_voice(home,
                  "[ \"$2\" != '?' ] || exec /usr/bin/printf 'Alex  en_US  # Hi\\nBad News  de_DE  "
                  "# Hallo\\n'\n" +
                      std::string(logging_voice),
                  "say");
    const Process lesson(dictation(home, "Hund\tdog\n", {"--language", "de"}));
    CHECK(said_in(home) == "-v Bad News -f - Hund\n");
}

TEST_CASE("a voice that hangs holds nothing up, and ends with its word or with the game") {
    const Sandbox home;
    install_voice(home, hanging_voice);
    Pty pty(dictation(home, "owl\ta night bird\nhen\ta fowl\n", {"--still"}));
    const auto first = said_in(home);
    EXPECT(pty, shows("a night bird"));
    pty.send("owl\r\x12");
    EXPECT(pty, shows("a fowl"));
    CHECK(eventually([&] { return has_ended(first); }));
    const auto last = said_in(home);
    pty.send("\x03");
    CHECK(pty.exit_status() == -SIGINT);
    CHECK(eventually([&] { return has_ended(last); }));
}

TEST_CASE("a voice that hangs is ended after fifteen seconds") {
    const Sandbox home;
    install_voice(home, hanging_voice);
    Child game([&] {
        setenv("PATH", home.path("bin").c_str(), 1);
        os::Speaker speaker;
        speaker.say({"owl", "en"}, Milliseconds(0));
        const auto voice = said_in(home);
        speaker.look_after(Milliseconds(14'999));
        const bool went_on = speaker.until_due().has_value();
        speaker.look_after(Milliseconds(15'000));
        return went_on && eventually([&] { return has_ended(voice); }) ? 0 : 1;
    });
    CHECK(game.wait() == 0);
}

TEST_CASE("a voice that dies is reported, its noise is not shown, and play goes on") {
    const Sandbox home;
    install_voice(home, "echo ALSA noise >&2; kill -SEGV $$");
    Pty pty(dictation(home, "owl\ta night bird\n", {"--language", "xx"}));
    EXPECT(pty, shows("The voice failed. Does it have the language 'xx'?"));
    pty.send("owl\r");
    EXPECT(pty, shows("Done for today"));
    CHECK_LACKS(pty.output(), "ALSA");
}

TEST_CASE("with no voice, --listen says what to install") {
    const Sandbox home;
    const auto output = run(dictation(home, "owl\ta night bird\n"));
    CHECK(output.status == 1);
    CHECK_SAYS(output.err, "install espeak-ng");
}

TEST_CASE("every shipped pronunciation can be put into espeak-ng's notation") {
    CHECK(os::espeak_phonemes("glʌt") == "[[g|l|'V|t]]");
    CHECK(os::espeak_phonemes("glʌt]]").empty());
    const auto sounds = read_file(LEXICADE_SOURCE "/words/vocab/pronunciations.txt");
    const auto lines = split(trim(sounds), '\n');
    CHECK(std::ranges::count_if(lines, [](std::string_view line) {
              return !os::espeak_phonemes(split(line, '\t').at(1)).empty();
          }) == std::ssize(lines));
}

TEST_CASE("the real voice says a word as its card shows it (needs espeak-ng)" *
          doctest::skip(os::on_search_path("espeak-ng").empty())) {
    const Sandbox home;
    // It prints the sounds that it would make.
    install_voice(home, "exec '" + os::on_search_path("espeak-ng").string() +
                            "' -q --ipa \"$@\" > ~/said");
    const std::vector<std::pair<std::string, std::string>> shipped{
        {"attribute", "ətɹˈɪbjˌuːt"}, {"posthumous", "pˈɑːstʃəməs"}, {"urbane", "ɜːbˈeɪn"}};
    for (const auto& [word, sounds] : shipped) {
        home.write(".local/share/lexicade/history.tsv",
                   std::string("word\t") + (word == "attribute" ? "academic" : "expert") +
                       "\tflipped\t" + word + "\t\t2027-01-01\n");
        const Process review(home.lexicade({"review", "--listen"}).with("PATH", home.path("bin")));
        CHECK(trim(said_in(home)) == sounds);
    }
    const Process german(dictation(home, "die Tür\tdoor\n", {"--language", "de"}));
    CHECK_SAYS(said_in(home), "tˈyː");
}

} // namespace lexicade::test
