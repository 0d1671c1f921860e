#include "lexicade/core/text.hpp"
#include "lexicade/layout/line.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/pty.hpp"

#include <sys/resource.h>

#include <csignal>

namespace lexicade::test {
namespace {

/// Runs `work` while no file may grow past that size. It must check nothing, since the tests' own
/// output may be a file.
template <typename Work>
auto with_room_for(std::size_t bytes, Work work) {
    struct Limit {
        rlimit usual{};
        void (*handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
        ~Limit() {
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
        }
    } limit;
    getrlimit(RLIMIT_FSIZE, &limit.usual);
    const rlimit lowered{static_cast<rlim_t>(bytes), limit.usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &lowered);
    return work();
}

std::string say_with_no_room(Arcade& arcade, std::string_view line) {
    return with_room_for(0, [&] { return arcade.say(line); });
}

std::string pause_with_no_room(Arcade& arcade) {
    with_room_for(0, [&] { arcade.session->escape(arcade.now); });
    return arcade.screen();
}

std::string last_status_row(const Arcade& arcade, Area area) {
    return layout::text_of(arcade.frame(area).status.back());
}

Launch with_no_room(const Launch& launch) {
    return launch.after([] {
        const rlimit none{0, 0};
        setrlimit(RLIMIT_FSIZE, &none);
    });
}

} // namespace

TEST_CASE("full disk: the warning lasts until all is saved, and comes back with the trouble") {
    Arcade arcade;
    arcade.open_lesson("cake\tbaked\nowl\thoots\notter\tswims\nfrog\tcroaks\n");
    const auto saved = arcade.history().size();
    CHECK_SAYS(say_with_no_room(arcade, "cake"), "Could not save your history: File too large");
    CHECK_LACKS(say_with_no_room(arcade, "owl"), "lexicade:");
    CHECK(last_status_row(arcade, {80, 24}) == " Your progress is not saved: File too large");
    CHECK(last_status_row(arcade, {40, 12}) == " Not saved: File too large");
    CHECK_SAYS(say_with_no_room(arcade, "/status"), "lexicade: Your progress is not saved");
    CHECK_SAYS(pause_with_no_room(arcade), "Leave. Your progress is not saved.");
    CHECK_SAYS(last_status_row(arcade, {40, 12}), "Not saved");
    CHECK(arcade.history().size() == saved);

    CHECK_SAYS(arcade.say(""), "All your progress is saved now.");
    CHECK(arcade.history().size() == saved + 2);
    CHECK_LACKS(last_status_row(arcade, {80, 24}), "saved");
    CHECK_SAYS(say_with_no_room(arcade, "otter"), "Could not save your history");
    CHECK_LACKS(arcade.say("/quit"), "Could not save");
    CHECK(arcade.history().size() >= saved + 3);
}

TEST_CASE("full disk: the daily word does not promise to keep its guesses, yet resumes") {
    Arcade arcade;
    arcade.open_menu();
    arcade.say("d");
    say_with_no_room(arcade, "xyzw");
    CHECK_LACKS(pause_with_no_room(arcade), "kept");
    CHECK_SAYS(say_with_no_room(arcade, "q"), "Not finished yet");
    CHECK_SAYS(last_status_row(arcade, {80, 24}), "not saved");
    CHECK_SAYS(say_with_no_room(arcade, "d"), "Chances 9");
}

TEST_CASE("full disk: wherever a batch is cut, each event counts once and no line is damaged") {
    const Now now{Milliseconds(0), usual_date};
    const std::vector<Event> batch{NameEvent{"Al"}, NameEvent{"Al"}, NameEvent{"Zoë"}};
    const Sandbox home;
    Store roomy({home.path("roomy"), ""});
    roomy.remember(batch, now);
    const auto size = read_file(home.path("roomy/history.tsv")).size();
    roomy.remember({NameEvent{"Bo"}}, now);

    for (std::size_t room = 0; room < size; ++room) {
        CAPTURE(room);
        const Folders folders{home.path(std::to_string(room)), ""};
        Store store(folders);
        with_room_for(room, [&] { store.remember(batch, now); });
        CHECK(store.history().size() == batch.size());
        with_room_for(room + 3, [&] { store.save_waiting_events(); });
        CHECK(store.remember({NameEvent{"Bo"}}, now));
        CHECK(store.losses().empty());
        CHECK(read_file(folders.history / "history.tsv") ==
              read_file(home.path("roomy/history.tsv")));
    }
}

TEST_CASE("full disk: plain mode warns at the first loss and on exit, and not in between") {
    const Sandbox home;
    const auto list = home.write("l", "cake\tbaked\nowl\thoots\notter\tswims\n");
    const auto warning = "lexicade: Could not save your history: File too large (" +
                         home.data("history.tsv") + ")\n";
    const auto lesson = run(with_no_room(home.lexicade({"learn", "--words", list})), "cake\nowl\n");
    CHECK(lesson.err == warning + warning);
    CHECK(lesson.status == 0);
}

TEST_CASE("full disk: the full screen leaves what was lost in the scrollback") {
    const Sandbox home;
    Pty pty(with_no_room(home.lexicade({"vocab", "--words", home.write("l", "cake\tbaked\n")})));
    EXPECT(pty, shows("Is this right?"));
    pty.send("\r\rcake\r");
    EXPECT(pty, shows("Play again?"));
    EXPECT(pty, shows("Your progress is not saved"));
    pty.send("n");
    CHECK(pty.exit_status() == 0);
    EXPECT(pty, shows("lexicade: Could not save 1 mark"));
    EXPECT(pty, shows("lexicade: Could not save your history"));
}

} // namespace lexicade::test
