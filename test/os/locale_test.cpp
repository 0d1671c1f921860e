#include "support/check.hpp"
#include "support/pty.hpp"

#include <filesystem>

namespace lexicade::test {
namespace {

/// Compiles a locale into the sandbox, where `in_locale` finds it.
bool make_locale(const Sandbox& home, const std::string& name, const std::string& encoding) {
    std::filesystem::create_directory(home.path("locales"));
    const auto folder = home.path("locales/" + name);
    // The C locale's source is far quicker to compile than a language's.
    if (run(home.launch({"localedef", "-i", "C", "-f", encoding, folder})).status == 0)
        return true;
    MESSAGE("skipped: it needs localedef and the sources of the locales");
    return false;
}

Launch in_locale(const Sandbox& home, const std::string& name, std::vector<std::string> arguments) {
    return home.lexicade(std::move(arguments))
        .with("LOCPATH", home.path("locales"))
        .with("LANG", name);
}

} // namespace

TEST_CASE("a locale is in UTF-8 even if its name does not say so") {
    const Sandbox home;
    if (!make_locale(home, "en_IN", "UTF-8"))
        return;
    const auto list = home.write("list", "word\tclue\texample\tpronunciation\ncat\ta pet\t\tkæt\n");
    CHECK_LACKS(run(in_locale(home, "C", {"learn", "--words", list}), "flip\n").out, "kæt");
    CHECK_SAYS(run(in_locale(home, "en_IN", {"learn", "--words", list}), "flip\n").out, "kæt");
}

TEST_CASE("in a Latin-1 locale, typed letters arrive whole, and plain mode writes in it") {
    const Sandbox home;
    if (!make_locale(home, "fr_FR", "ISO-8859-1"))
        return;
    const auto game = in_locale(
        home, "fr_FR", {"vocab", "--words", home.previewed(home.write("list", "été\ta pet\n"))});
    CHECK_SAYS(run(game, "\xe9t\xe9\n").out, "1 mark in");
    CHECK_SAYS(run(game, "flip\n").out, "The word was \xe9t\xe9: a pet");
    CHECK(run(in_locale(home, "fr_FR", {"words", home.path("list")})).out == "été\ta pet\n");
    Pty pty(game);
    EXPECT(pty, shows("Enter to start"));
    pty.send("\r");
    EXPECT(pty, shows("a pet"));
    pty.send("\xe9t\xe9");
    EXPECT(pty, has_typed("ete"));
}

TEST_CASE("UTF-8 can be typed in the C locale, and in one that is not installed") {
    for (const char* locale : {"C", "POSIX", "xx_XX.UTF-8"}) {
        const Sandbox home;
        const auto game =
            home.lexicade({"vocab", "--words", home.previewed(home.write("list", "été\ta pet\n"))});
        CHECK_SAYS(run(game.with("LANG", locale), "été\n").out, "1 mark in");
    }
}

} // namespace lexicade::test
