#include "lexicade/store/class_results.hpp"
#include "lexicade/store/history.hpp"
#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/named_lists.hpp"
#include "lexicade/store/scores.hpp"

#include "lexicade/core/text.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/property.hpp"

#include <algorithm>

namespace lexicade {
namespace {

using test::day;
using LineNumbers = std::vector<std::size_t>;

std::string fixture(const std::string& name) {
    return test::read_file(LEXICADE_SOURCE "/test/fixtures/" + name);
}

Score score(int marks, int milliseconds, const std::string& name = "Al") {
    return {marks, Milliseconds(milliseconds), name, day("2027-01-01")};
}

std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string changed;
    for (const char c : text)
        changed += c == '\n' ? end : std::string(1, c);
    return changed;
}

/// The lines of which only a line end, at most, is lost; and the number of one that is cut.
std::pair<std::size_t, LineNumbers> survivors(const std::string& text, std::size_t size) {
    const auto ends = static_cast<std::size_t>(std::ranges::count(text.substr(0, size), '\n'));
    if (size == 0 || text[size - 1] == '\n')
        return {ends, {}};
    // Any header is passed over, once it can be told for one.
    const bool reads_as_header = ends == 0 && size > text.find_first_of("12");
    return text[size] == '\n' || reads_as_header ? std::pair{ends + 1, LineNumbers{}}
                                                 : std::pair{ends, LineNumbers{ends + 1}};
}

} // namespace

TEST_CASE("score format 1 opens whole") {
    const auto table = parse_scores(fixture("scores-1.tsv"));
    CHECK(table.damaged_lines.empty());
    CHECK(table.top_ten == std::vector<Score>{
                               {17, Milliseconds(83412), "Zoë", day("2026-12-21")},
                               {17, Milliseconds(83412), "李雷", day("2026-12-22")},
                               {12, Milliseconds(95310), "Al \"B\", %s/2", day("2026-12-20")},
                               {3, Milliseconds(9000), "=1+1", day("2026-12-23")},
                           });
}

TEST_CASE("history format 1 opens whole") {
    const auto [history, damaged_lines] = test::whole_history(fixture("history-1.tsv"));
    CHECK(damaged_lines.empty());
    CHECK(last_name_in(history) == "Zoë");
    REQUIRE(history.size() == 8);
    CHECK(std::get<WordEvent>(history[4].event) == WordEvent{{ListId::Kind::unrecorded, "own"},
                                                             {"café", "\"little\" restaurant"},
                                                             Outcome::flipped,
                                                             0,
                                                             "vocab"});
    CHECK(format_event(history[7]) ==
          "game\tcougars-4\twon\t5\tgame=cougars\tdaily=2026-12-22\t2026-12-22");
}

TEST_CASE("history format 2 opens whole, and is written again as it was") {
    const auto text = fixture("history-2.tsv");
    const auto [history, damaged_lines] = test::whole_history(text);
    CHECK(damaged_lines.empty());
    CHECK(std::get<WordEvent>(history.at(1).event) ==
          WordEvent{{ListId::Kind::file, "/lists/100%\tFrench.csv"},
                    {"pain", "bread", "Du pain frais."},
                    Outcome::won,
                    1,
                    "vocab"});
    const test::Sandbox sandbox;
    append_history(sandbox.path("copy"), history);
    CHECK(test::read_file(sandbox.path("copy")) == text);
}

TEST_CASE("results format 1 and list format 1 open whole") {
    const auto results = parse_results(fixture("results-1.tsv"));
    CHECK(results.damaged_lines.empty());
    REQUIRE(results.games.size() == 2);
    CHECK(results.games[0].result.words.at(1).word == "candid");
    CHECK(results.games[0].result.words.at(1).to_learn);
    CHECK(results.games[1].pupil == "=Al");

    const test::Sandbox sandbox;
    sandbox.write("lists/" + slug_of("week 12") + ".tsv", fixture("list-1.tsv"));
    const NamedLists named(sandbox.path(""), "");
    CHECK(named.read(named.all().at(0)).entries ==
          std::vector<Entry>{{"le pain", "bread", "Le pain est frais.", "pɛ̃"},
                             {"-ism", "=a belief"}});
}

TEST_CASE("headers, lines, lists and fields of an unknown kind are passed over") {
    const auto [history, damaged_lines] = test::whole_history(
        "# lexicade history 1: other words\n"
        "badge\tgold\t2027-01-01\n"
        "# lexicade history 3: more\n"
        "word\tweb:cards\twon\tcake\t\t2027-01-01\n"
        "word\taverage\tmissed\tcake\tbaked\textra\tmood=glad\twrong=3\t2027-01-01\n"
        "name\tAl\textra\t2027-01-01\n"
        "word\taverage\tmissed\t2027-01-01\n");
    CHECK(damaged_lines == LineNumbers{7});
    REQUIRE(history.size() == 2);
    CHECK(std::get<WordEvent>(history[0].event).wrong_entries == 3);
    CHECK(last_name_in(history) == "Al");
}

TEST_CASE("more marks win, then less time, and on a full tie the holder stays") {
    const std::vector<Score> table{score(10, 5000), score(8, 1000)};
    CHECK(rank_of(score(11, 99000), table) == 0);
    CHECK(rank_of(score(10, 4999), table) == 0);
    CHECK(rank_of(score(10, 5000), table) == 1);
    CHECK(rank_of(score(7, 1), table) == 2);
    CHECK(rank_of(score(0, 1), {}) == table_size);
    CHECK(rank_of(score(1, 2), std::vector<Score>(10, score(1, 2))) == table_size);
}

TEST_CASE("a table cut at any byte gives up its whole lines, and takes the next result") {
    const test::Sandbox sandbox;
    const auto text = fixture("scores-1.tsv");
    const auto whole = parse_scores(text).top_ten;
    for (std::size_t size = 0; size < text.size(); ++size) {
        CAPTURE(size);
        const auto path = sandbox.write("cut.tsv", text.substr(0, size));
        append_to_journal(path, {"scores", 1, "marks, milliseconds, name, date"},
                          "99\t1\tNew\t2027-01-01", Sync::no);
        const auto after = test::read_file(path);
        CHECK(after.starts_with(text.substr(0, size)));

        const auto table = parse_scores(after);
        const auto expected = survivors(text, size);
        // A header that was cut is finished.
        const bool in_header = size < text.find('\n');
        CHECK(table.damaged_lines == (in_header ? std::vector<std::size_t>{} : expected.second));
        REQUIRE(table.top_ten.size() == std::max<std::size_t>(expected.first, 1));
        CHECK(table.top_ten.front() == score(99, 1, "New"));
        for (std::size_t rank = 1; rank < table.top_ten.size(); ++rank)
            CHECK(std::ranges::count(whole, table.top_ten[rank]) == 1);
    }
}

TEST_CASE("a history cut at any byte gives up its whole lines") {
    for (const auto& text : {fixture("history-1.tsv"), fixture("history-2.tsv")}) {
        for (std::size_t size = 0; size < text.size(); ++size) {
            CAPTURE(size);
            const auto cut = test::whole_history(text.substr(0, size));
            const auto expected = survivors(text, size);
            CHECK(cut.damaged_lines == expected.second);
            CHECK(cut.history.size() + 1 == std::max<std::size_t>(expected.first, 1));
        }
    }
}

TEST_CASE("an editor's line ends and byte-order mark change nothing") {
    for (const char* end : {"\r\n", "\r", " \n"}) {
        const auto table =
            parse_scores("\xEF\xBB\xBF" + with_line_ends(fixture("scores-1.tsv") + "junk\n", end));
        CHECK(table.top_ten == parse_scores(fixture("scores-1.tsv")).top_ten);
        CHECK(table.damaged_lines == LineNumbers{6});
        const auto file = test::whole_history(with_line_ends(fixture("history-1.tsv"), end));
        CHECK(file.history.size() == 8);
        CHECK(file.damaged_lines.empty());
    }
}

TEST_CASE("a newer format is neither read nor added to") {
    const test::Sandbox sandbox;
    const std::string text = "\xEF\xBB\xBF# lexicade scores 2\r\n5\t1\tAl\t2027-01-01\r\n";
    const auto path = sandbox.write("newer.tsv", text);
    CHECK_THROWS_WITH(parse_scores(text), doctest::Contains("format 2"));
    CHECK_THROWS_WITH(append_score(path, score(1, 1)), doctest::Contains("newer Lexicade"));
    CHECK(test::read_file(path) == text);
    CHECK_THROWS_WITH(test::whole_history("# lexicade history 10: x\n"),
                      doctest::Contains("format 10"));
}

TEST_CASE("a table saved again as UTF-16 is left alone, with the remedy") {
    const test::Sandbox sandbox;
    const std::string text("\xFF\xFE#\0", 4);
    CHECK_THROWS_WITH(parse_scores(text), doctest::Contains("save it as UTF-8"));
    CHECK_THROWS_WITH(append_score(sandbox.write("wide.tsv", text), score(1, 1)),
                      doctest::Contains("UTF-16"));
}

TEST_CASE("a name comes back unchanged, and is never a formula or a second field") {
    test::check_property(
        "names",
        [](Random& random) {
            const std::vector<std::string> parts{"=",  "+",  "-",       "@",  "'", "\"",
                                                 "\t", "\n", "\x1b[2J", "%s", "/", ",",
                                                 " ",  "ë",  "李",      "A",  "#"};
            std::string typed;
            for (auto count = random.below(6); count > 0; --count)
                typed += parts[random.below(parts.size())];
            const auto name = to_name(typed + 'z');
            const auto field = to_field(name);
            const auto table = parse_scores("1\t1\t" + field + "\t2027-01-01\n");
            return table.top_ten.size() == 1 && table.top_ten[0].name == name &&
                   field.find_first_of("=+-@\"") != 0 &&
                   field.find_first_of("\t\n\x1b") == std::string::npos;
        },
        1000);
}

TEST_CASE("a name put into a shared file by hand is made harmless") {
    const auto table = parse_scores("5\t1\t\x1b[2JEve" + std::string(50, 'e') + "\t2027-01-01\n");
    CHECK(table.top_ten.at(0).name == "Eve" + std::string(17, 'e'));
}

} // namespace lexicade
