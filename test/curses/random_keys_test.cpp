#include "lexicade/core/random.hpp"

#include "support/check.hpp"
#include "support/pty.hpp"

#include <csignal>

namespace lexicade::test {
namespace {

std::string random_key(Random& random) {
    static const std::vector<std::string> others{"\t",
                                                 "\x1b",
                                                 "\x1b\x1b",
                                                 "?",
                                                 "/",
                                                 " ",
                                                 "+",
                                                 "-",
                                                 "=",
                                                 "1",
                                                 "2",
                                                 "3",
                                                 "4",
                                                 "7",
                                                 "y",
                                                 "n",
                                                 "\x7f",
                                                 "\x15",
                                                 "\x17",
                                                 "\x04",
                                                 "\x0c",
                                                 keys::up,
                                                 keys::down,
                                                 keys::left,
                                                 keys::right,
                                                 "\x1b[3~",
                                                 "\x1b[6~",
                                                 "\x1b[15~",
                                                 "\x1b[",
                                                 "\x1b[200~a\rb\x1b[201~",
                                                 "é",
                                                 "李",
                                                 "\u0301",
                                                 "😀",
                                                 "\x15/quit\r",
                                                 "\x15/status\r",
                                                 "\x15/giveup\r"};
    const auto kind = random.below(100);
    if (kind < 70) {
        // Most screens are left by one of these two, and each start costs time.
        const auto letter = static_cast<char>('a' + random.below(26));
        return {(letter == 'q' || letter == 'n') && random.below(10) != 0 ? 'y' : letter};
    }
    if (kind < 80)
        return "\r";
    if (kind < 83)
        return {static_cast<char>(0x80 + random.below(0x80))};
    return others[random.below(others.size())];
}

void resize_at_random(Pty& pty, Random& random) {
    const bool tiny = random.below(12) == 0;
    const auto columns = tiny ? 1 + random.below(40) : 40 + random.below(120);
    const auto rows = tiny ? 1 + random.below(12) : 12 + random.below(40);
    pty.resize(static_cast<int>(columns), static_cast<int>(rows));
}

} // namespace

TEST_CASE("100,000 random keys and resizes end with no crash or hang") {
    constexpr int keys_wanted = 100000;
    constexpr int burst = 100;
    const Sandbox home;
    const auto list = home.write("list", "ab\tshort\ncafé\nice cream\tcold\n李雷\ncake\nmoth\n");
    const std::vector<Launch> launches{home.lexicade({"--seed", "1"}),
                                       home.lexicade({"vocab", "--words", list, "--seed", "1"}),
                                       home.lexicade({"cougars", "--words", list, "--seed", "1"})};
    Random random(2027);
    for (int sent = 0, starts = 0; sent < keys_wanted; ++starts) {
        Pty pty(launches[starts % launches.size()].with("LANG", starts % 4 == 3 ? "C" : "C.UTF-8"));
        EXPECT(pty, shows("? help"));
        while (sent < keys_wanted && !pty.child().status()) {
            std::string bytes;
            for (int key = 0; key < burst; ++key)
                bytes += random_key(random);
            pty.send(bytes);
            EXPECT(pty, until([&] { return pty.unread_input() == 0 || pty.child().status(); }));
            sent += pty.child().status() ? 0 : burst;
            if (random.below(2) == 0)
                resize_at_random(pty, random);
        }
        pty.child().signal(SIGTERM);
        const auto status = pty.exit_status();
        REQUIRE_MESSAGE((status == 0 || status == -SIGTERM), pty.output());
        CHECK(pty.is_restored());
    }
}

} // namespace lexicade::test
