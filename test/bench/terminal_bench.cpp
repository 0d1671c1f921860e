// Times the real program on a pseudo-terminal, beside BSD hangman. docs/benchmark.md has the
// method.

#include "lexicade/core/random.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/store/history.hpp"

#include "bench/probe.hpp"
#include "unpack/making.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <map>
#include <stdexcept>

namespace lexicade::test {
namespace {

constexpr const char* hangman = "/usr/games/hangman";
constexpr const char* dictionary = "/usr/share/dict/american-english";
constexpr const char* last_on_screen = "help";

struct Subject {
    const char* name;
    Launch launch;
    /// The last text of its first frame.
    const char* ready;
    std::vector<double> milliseconds;
    std::vector<double> kibibytes;
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Takes turns, so that a busy moment on the machine hits all alike.
void time_starts(std::vector<Subject>& subjects, int rounds, bool against_first) {
    for (int round = 0; round < rounds; ++round) {
        for (auto& subject : subjects) {
            Probe probe(subject.launch);
            subject.milliseconds.push_back(probe.time_until(subject.ready));
            subject.kibibytes.push_back(probe.status_field("VmHWM:"));
        }
    }
    for (const auto& subject : subjects) {
        const double time = median(subject.milliseconds);
        const double memory = median(subject.kibibytes);
        std::printf("  %-34s %7.2f ms", subject.name, time);
        if (against_first)
            std::printf(" %7.0f KiB   %.2fx %.2fx", memory, time / median(subjects[0].milliseconds),
                        memory / median(subjects[0].kibibytes));
        std::puts("");
    }
}

/// Words played at Average, from a list of `different` words; every other one is missed.
void write_past(const Sandbox& home, int words, int different, int games) {
    Random random(1);
    const auto today = *parse_date("2026-01-01");
    std::string history;
    for (int played = 0; played < words; ++played) {
        Random spelling(played % different);
        std::string word;
        while (word.size() < 8)
            word += static_cast<char>('a' + spelling.below(26));
        const ListId list{ListId::Kind::shipped, "average"};
        const WordEvent event{list,
                              {word, "(adj.) careful to spend little and waste nothing at all"},
                              played % 2 == 0 ? Outcome::won : Outcome::missed,
                              0,
                              "vocab"};
        history += format_event({event, today}) + '\n';
        if (played % 20 == 19)
            history += format_event({GameEvent{"vocab", list, true, 10}, today}) + '\n';
    }
    home.write(home.data("history.tsv"), history);
    std::string table;
    for (int game = 0; game < games; ++game)
        table += std::to_string(1 + random.below(20)) + '\t' +
                 std::to_string(random.below(900000)) + "\tSomeone\t2027-01-01\n";
    for (const std::string name : {"beginner", "average", "expert", "cougars-4"})
        home.write(home.data("scores/" + name + ".tsv"),
                   name == "beginner" || games < 100 ? table : "");
}

void bench_start(const Sandbox& home) {
    std::puts(
        "Start to first frame, and peak memory, after 36 games, with 12 results in each table");
    const Sandbox newcomer;
    std::vector<Subject> subjects{
        {"hangman", home.launch({hangman}), "Guess:"},
        {"lexicade, with no history", newcomer.lexicade({}), last_on_screen},
        {"lexicade", home.lexicade({}), last_on_screen},
        {"lexicade, with its figures", home.lexicade({}), "Not played"},
        {"lexicade cougars", home.lexicade({"cougars"}), last_on_screen}};
    time_starts(subjects, 101, true);
}

void bench_echo(const Sandbox& home) {
    std::puts("Key to echo");
    std::vector<Subject> subjects{
        {"hangman", home.launch({hangman}), "Guess:"},
        {"lexicade cougars", home.lexicade({"cougars"}), last_on_screen},
        {"lexicade learn", home.lexicade({"learn", "--level", "1"}), last_on_screen}};
    std::vector<std::vector<double>> bytes(subjects.size());
    for (int round = 0; round < 40; ++round) {
        for (std::size_t index = 0; index < subjects.size(); ++index) {
            Probe probe(subjects[index].launch);
            probe.time_until(subjects[index].ready);
            probe.listen(10);
            for (const char* key : {"e", "t", "a", "o", "i"}) {
                probe.press(key);
                subjects[index].milliseconds.push_back(probe.time_until(""));
                bytes[index].push_back(static_cast<double>(probe.listen(8)));
            }
        }
    }
    for (std::size_t index = 0; index < subjects.size(); ++index)
        std::printf("  %-34s %7.3f ms %7.0f bytes, %4.0f at most   %.2fx\n", subjects[index].name,
                    median(subjects[index].milliseconds), median(bytes[index]),
                    std::ranges::max(bytes[index]),
                    median(subjects[index].milliseconds) / median(subjects[0].milliseconds));
}

/// The most bytes that each effect takes, from the Enter until the next word is dealt.
void bench_effects(const Sandbox& home) {
    std::puts("An effect, on words of 5, 9 and 12 letters");
    std::map<std::string, std::size_t> most_bytes;
    for (const std::string word : {"zebra", "orangutan", "hippopotamus"}) {
        const auto list = home.write(
            "beasts", word + "\ta beast\n" + word.substr(0, word.size() - 1) + "y\tits twin\n");
        const auto measure = [&](const char* effect, const std::vector<std::string>& entries) {
            Probe probe(home.lexicade({"vocab", "--words", home.previewed(list), "--seed", "2"}));
            probe.time_until("Enter to start");
            probe.press("\r");
            probe.time_until("a beast");
            for (const auto& entry : entries) {
                probe.listen(20);
                probe.press(entry);
                probe.listen(20);
                probe.press("\r");
            }
            most_bytes[effect] = std::max(most_bytes[effect], probe.listen(1800));
        };
        measure("a wrong word shakes", {std::string(word.size(), 'x')});
        measure("a solved word sweeps", {word});
        measure("a flipped word turns", {"flip"});
        std::vector<std::string> wrong_words;
        for (std::size_t chance = 0; chance < word.size() - word.size() * 2 / 5 + 5; ++chance)
            wrong_words.emplace_back(word.size(), static_cast<char>('a' + chance));
        measure("a missed word is revealed", wrong_words);
    }
    for (const auto& [effect, bytes] : most_bytes)
        std::printf("  %-34s %7zu bytes at most\n", effect.c_str(), bytes);
}

void watch(const char* name, Probe& probe, int seconds) {
    // Half a second out of step with the ticks, so that each second holds one.
    probe.listen(500);
    const double wake_ups = probe.status_field("\nvoluntary_ctxt_switches:");
    std::size_t most_bytes = 0;
    for (int second = 0; second < seconds; ++second) {
        probe.press("");
        most_bytes = std::max(most_bytes, probe.listen(1000));
    }
    std::printf("  %-34s %7.1f wake-ups %3zu bytes at most\n", name,
                (probe.status_field("\nvoluntary_ctxt_switches:") - wake_ups) / seconds,
                most_bytes);
}

void bench_waiting(const Sandbox& home) {
    std::puts("Left alone, each second");
    Probe probe(home.lexicade({}).after([] { std::signal(SIGHUP, SIG_IGN); }));
    probe.time_until(last_on_screen);
    watch("menu", probe, 3);
    probe.press("1\r");
    watch("playing", probe, 11);
    probe.press("\x1b");
    const double pause = probe.time_until("Resume");
    watch("paused", probe, 3);
    Probe rush(home.lexicade({"rush"}));
    rush.time_until(last_on_screen);
    rush.press("\r");
    watch("Rush", rush, 11);
    std::printf("Delays\n  %-34s %7.2f ms\n", "Esc to pause", pause);
    std::printf("  %-34s %7.2f ms\n", "hang-up to exit, SIGHUP ignored", probe.time_hang_up());
}

void bench_long_past() {
    std::puts("Ten years of daily play, which are 255,000 lines");
    const Sandbox newcomer;
    const Sandbox learner;
    const Sandbox school;
    write_past(learner, 243'000, 6686, 12);
    write_past(school, 0, 1, 20000);
    const std::vector<std::string> game{"vocab", "--level", "2"};
    std::vector<Subject> subjects{
        {"a newcomer's menu", newcomer.lexicade({}), last_on_screen},
        {"menu, first frame", learner.lexicade({}), last_on_screen},
        {"menu, with its figures", learner.lexicade({}), "Not played"},
        {"a newcomer's game", newcomer.lexicade(game), last_on_screen},
        {"game, first frame", learner.lexicade(game), "your history"},
        {"game, ready", learner.lexicade(game), last_on_screen},
        {"lesson, ready", learner.lexicade({"learn", "--level", "2"}), last_on_screen},
        {"stats", learner.lexicade({"stats"}), "Cats and Cougars"},
        {"record, 20,000 games", school.lexicade({"vocab", "--level", "1"}), "Record:"}};
    time_starts(subjects, 11, false);
}

/// Six letters, and different for each number.
std::string accented_word(int number) {
    std::string word = "é";
    for (; word.size() < 6; number /= 20)
        word += static_cast<char>('a' + number % 20);
    return word + "ü";
}

void bench_entries() {
    std::puts("The slowest of ten wrong entries");
    std::string list;
    for (int number = 0; number < 50'000; ++number)
        list += accented_word(number) + "\tmeaning " + std::to_string(number) + '\n';
    const Sandbox home;
    Process game(home.lexicade({"vocab", "--words", home.write("accented", list), "--seed", "1"}));
    double slowest = 0;
    auto told = game.read_to_prompt();
    for (int entry = 0; entry < 10; ++entry) {
        // Each blank is filled, so that the word fits the tiles.
        const auto lines = split(told, '\n');
        std::string word(*std::ranges::find_if(
            lines, [](auto line) { return line.find("_ ") != line.npos || line.ends_with('_'); }));
        std::erase(word, ' ');
        std::ranges::replace(word, '_', static_cast<char>('a' + entry));
        const auto start = std::chrono::steady_clock::now();
        game.send(word + '\n');
        told = game.read_to_prompt();
        const std::chrono::duration<double, std::milli> time =
            std::chrono::steady_clock::now() - start;
        slowest = std::max(slowest, time.count());
    }
    std::printf("  %-34s %7.2f ms\n", "50,000 accented words", slowest);
}

/// Every other list has a card that is due.
void write_named_lists(const Sandbox& home, int count) {
    std::string history;
    for (int number = 0; number < count; ++number) {
        const ListId list{ListId::Kind::named, "list" + std::to_string(number)};
        const Entry entry{accented_word(number), "a meaning"};
        home.write(home.data("lists/" + list.name + ".tsv"),
                   "# lexicade list 1: " + list.name + "\nword\tclue\texample\tpronunciation\n" +
                       entry.word + '\t' + entry.clue + "\ncake\tbaked\n");
        if (number % 2 == 0)
            history +=
                format_event({WordEvent{list, entry, Outcome::missed, 0, "vocab"}, usual_date}) +
                '\n';
    }
    home.write(home.data("history.tsv"), history);
}

void bench_many_lists() {
    std::puts("Named lists");
    const Sandbox few;
    const Sandbox many;
    write_named_lists(few, 200);
    write_named_lists(many, 2000);
    for (const auto& [command, ready] :
         {std::pair("lists", "list99 "), {"review", last_on_screen}}) {
        std::vector<Subject> subjects{
            {command, few.lexicade({command}), ready},
            {"the same with 2,000, and not 200", many.lexicade({command}), ready}};
        time_starts(subjects, 11, true);
    }
}

void bench_previews() {
    std::puts("A deck, to its preview");
    const Sandbox home;
    std::vector<Subject> subjects;
    for (const auto& [name, count] : {std::pair("5,000 notes", 5'000), {"50,000 notes", 50'000}}) {
        Cells notes;
        for (int number = 0; number < count; ++number)
            notes.push_back(
                {"<b>" + accented_word(number) + "</b>",
                 "a meaning&nbsp;of the usual length<br>and " + std::to_string(number)});
        const auto cards =
            "CREATE TABLE cards AS SELECT id AS nid, 0 AS ord, 0 AS type, id AS due FROM notes;";
        const auto deck =
            home.write(std::to_string(count),
                       make_zip(new_deck("BEGIN;" + add_notes(1, notes) + cards + "COMMIT;")));
        subjects.push_back({name, home.lexicade({"learn", "--words", deck}), last_on_screen});
    }
    time_starts(subjects, 7, true);
}

void bench_class() {
    std::puts("A class");
    const Sandbox teacher;
    const Sandbox collector;
    const Sandbox newcomer;
    const auto list = teacher.write("week", "cake\tbaked\n");
    run(teacher.lexicade({"lists", "add", list, "--class"}));
    for (int number = 0; number < 200; ++number)
        run(collector.lexicade({"lists", "add", list, "list " + std::to_string(number)}));
    std::string results;
    for (int game = 0; game < 20000; ++game) {
        results += "pupil" + std::to_string(game % 30) + "\tgame\t15";
        for (int word = 0; word < 20; ++word)
            results +=
                ((game + word) % 4 == 0 ? "\tmissed=word" : "\tright=word") + std::to_string(word);
        results += "\t2027-01-01\n";
    }
    teacher.write(teacher.data("scores/class-week/results.tsv"), results);
    std::vector<Subject> subjects{
        {"report, 20,000 games", teacher.lexicade({"report", "week"}), "missed most"},
        {"menu, no lists", newcomer.lexicade({}), last_on_screen},
        {"menu, 200 lists", collector.lexicade({}), last_on_screen}};
    time_starts(subjects, 21, false);
}

void bench_lists(const Sandbox& home) {
    std::puts("Own lists, to the record screen or the refusal");
    const auto words = read_file(dictionary);
    std::string tenfold;
    for (const char* prefix : {"ba", "ce", "di", "fo", "gu", "ha", "je", "ki", "lo", "mu"})
        for (const auto word : split(trim(words), '\n'))
            tenfold += prefix + std::string(word) + '\n';
    // The history notes a list's words, so each list has a player of its own.
    const Sandbox reader;
    const Sandbox hoarder;
    std::vector<Subject> sizes{
        {"american-english", reader.lexicade({"vocab", "--words", reader.previewed(dictionary)}),
         last_on_screen},
        {"ten times as many",
         hoarder.lexicade({"vocab", "--words", hoarder.previewed(home.write("tenfold", tenfold))}),
         last_on_screen}};
    time_starts(sizes, 11, true);
    for (const std::string source : {"cat /dev/zero", "yes word"}) {
        Probe probe(
            home.launch({"sh", "-c", source + " | \"$0\" words /dev/stdin", LEXICADE_PROGRAM}));
        std::printf("  %-34s %7.2f ms\n", source.c_str(), probe.time_until("lexicade: "));
    }
}

} // namespace
} // namespace lexicade::test

int main() try {
    using namespace lexicade::test;
    if (access(hangman, X_OK) != 0 || access(dictionary, R_OK) != 0)
        throw std::runtime_error("install bsdgames and wamerican, or run 'make deps-dev'");
    const Sandbox home;
    write_past(home, 36 * 20, 3235, 12);
    bench_start(home);
    bench_echo(home);
    bench_effects(home);
    bench_waiting(home);
    bench_long_past();
    bench_entries();
    bench_many_lists();
    bench_previews();
    bench_class();
    bench_lists(home);
} catch (const std::exception& error) {
    std::fprintf(stderr, "terminal_bench: %s\n", error.what());
    return 1;
}
