#include "lexicade/core/text.hpp"

#include "import/reading.hpp"
#include "support/sandbox.hpp"

#include <unistd.h>

#include <cstdio>

namespace lexicade {

using test::lines_of;
using test::read_as_lines;

namespace {

const std::string sample_decks = LEXICADE_SOURCE "/test/unpack/files/";

std::string times(int count, std::string_view text) {
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

std::string parse_refusal(std::string_view bytes, const ReadOptions& options = {}) {
    return test::refusal_of([&] { return parse_word_list(bytes, options); });
}

std::string read_refusal(const std::string& path, const ReadOptions& options = {}) {
    return test::refusal_of([&] { return read_word_list(path, options); });
}

std::string skipped_lines(const WordList& list) {
    std::string text;
    for (const auto& note : list.skipped)
        text += std::to_string(note.line) + ": " + note.text + '\n';
    return text;
}

} // namespace

TEST_CASE("skipped lines are reported with their reasons") {
    const auto list = parse_word_list("año\nano\nAÑO\n123\nx\n" + times(40, "é") + '\n' +
                                      times(41, "y") + "\n#tag\n");
    CHECK(lines_of(list.entries) == "año\nano\n" + times(40, "é") + '\n');
    CHECK(skipped_lines(list) ==
          "3: skipped \"AÑO\": a duplicate of line 1\n"
          "4: skipped \"123\": no letters\n"
          "5: skipped \"x\": only one letter\n"
          "7: skipped \"" +
              times(30, "y") +
              "...\": too long (over 40 characters) for a word with no meaning\n"
              "8: skipped \"#tag\": a comment\n");
    CHECK(skipped_lines(parse_word_list(times(80, "x") + "\tlong\n" + times(81, "y") +
                                        "\tlonger\ncat\ta pet\ndog\tit barks\n")) ==
          "2: skipped \"" + times(30, "y") + "...\": too long (over 80 characters)\n");
    CHECK(skipped_lines(parse_word_list("cat,a pet\n,lost\ndog,it barks\n")) ==
          "2: skipped \"lost\": no word beside it\n");

    const auto repeats = parse_word_list(times(100, "cat\n"));
    CHECK(repeats.skipped.size() == max_skipped_notes);
    CHECK(repeats.skipped_count == 99);
}

TEST_CASE("one line says what was read, how, and what else to try") {
    const auto described = [](std::string_view bytes) {
        return describe_reading(parse_word_list(bytes));
    };
    CHECK(described("No.;Word;Meaning\n1;cat;a pet\n2;dog;\n3;x;y\n") ==
          "2 words, 1 with a meaning, 1 line skipped; read as --separator ';' --header --columns "
          "2,3; if that looks wrong, try other --columns (1 \"No.\", 2 \"Word\", 3 \"Meaning\")");
    CHECK(described("cat\n") ==
          "1 word, none with a meaning; read as --no-header --columns 1; if that looks wrong, try "
          "--separator TEXT, --separator line or --header");
    CHECK_SAYS(described("cat \x96 a pet\n"), "taken for WINDOWS-1252");
    CHECK_SAYS(described("cat\ta pet,\nsmall\ndog\tloud\n"), "1 line joined to the meaning above");
}

TEST_CASE("a reading that may be wrong is doubted aloud, and the option given mends it") {
    const std::string_view swapped = "a pet with soft fur\tCat\nit barks at night\tDog\n";
    CHECK_SAYS(describe_reading(parse_word_list(swapped)), "to swap them, try --columns 2,1");
    CHECK(read_as_lines(swapped, {.columns = {"2", "1"}}) ==
          "Cat\ta pet with soft fur\nDog\tit barks at night\n");

    const std::string_view titled = "Tiere\t\nKatze\tcat\nHund\tdog\n";
    CHECK_SAYS(describe_reading(parse_word_list(titled)),
               "\"Tiere\" has no meaning (to leave out all such, try --need-meaning)");
    CHECK(read_as_lines(titled, {.need_meaning = true}) == "Katze\tcat\nHund\tdog\n");
    CHECK(read_as_lines(titled, {.header = true}) == "Katze\tcat\nHund\tdog\n");
    CHECK(read_as_lines("Dyr\nOrd,Betydning\nkat,cat\n", {.header = true}) == "kat\tcat\n");

    CHECK_SAYS(describe_reading(parse_word_list("cat - gato\nowl-búho\nox-buey\nhen - gallina\n")),
               "to split them, try --separator -");
    CHECK_SAYS(describe_reading(parse_word_list("Wolke,cloud,,Eule,owl\nSee,lake,,Aal,eel\n")),
               "to read it, try --columns 4,5");

    CHECK_LACKS(describe_reading(parse_word_list("der Hund\tdog\ndie Katze\tcat\n")), "(");
}

TEST_CASE("a row of totals is skipped only at the foot of a table with a header") {
    CHECK(skipped_lines(parse_word_list("Word,Count\ncat,2\nTotal,1\ndog,3\nTotal,6\n")) ==
          "5: skipped \"Total\": a row of totals\n");
    CHECK(read_as_lines("Word,Meaning\nHalf,one of two\nTotal,the sum\n") ==
          "Half\tone of two\nTotal\tthe sum\n");
}

TEST_CASE("a key that is repeated in JSON keeps every meaning") {
    CHECK(read_as_lines(R"({"Bank": "bench", "\"}\"": "{", "Tor": "gate", "Bank" : "bank"})",
                        {.unpacker = LEXICADE_UNPACKER}) == "Bank\tbench; bank\nTor\tgate\n");
    CHECK(read_as_lines(R"([{"word": "Tor", "meaning": "gate", "meaning": "goal"},
                            {"word": "See", "meaning": "lake"}])",
                        {.unpacker = LEXICADE_UNPACKER}) == "Tor\tgate; goal\nSee\tlake\n");
}

TEST_CASE("a sheet's pairs of columns are all read, but a column of examples is no pair") {
    const ReadOptions options{.unpacker = LEXICADE_UNPACKER};
    CHECK(read_as_lines(
              R"([["Wolke", "cloud", "", "Eule", "owl"], ["See", "lake", "", "Aal", "eel"]])",
              options) == "Wolke\tcloud\nEule\towl\nSee\tlake\nAal\teel\n");
    CHECK(read_as_lines(R"([["Eule", "owl", "", "Die Eule ruft laut.", "The owl hoots."],
                            ["See", "lake", "", "Der See ist kalt.", "The lake is cold."]])",
                        options) == "Eule\towl\nSee\tlake\n");
}

TEST_CASE("entries in JSON may keep their meanings under different keys") {
    CHECK(read_as_lines(R"([{"fr": "lac", "de_nom": "der See"}, {"fr": "nager", "de": "schwimmen"},
                            {"fr": "pont", "de_nom": "die Brücke"}])",
                        {.unpacker = LEXICADE_UNPACKER}) ==
          "lac\tder See\nnager\tschwimmen\npont\tdie Brücke\n");
}

TEST_CASE("keys in JSON name a word's parts, and not those of its examples") {
    CHECK(read_as_lines(R"([{"fi": "pilvi", "en": "cloud", "examples": [{"word": "pilviä",
                         "translation": "I see clouds."}]},
                        {"fi": "sade", "en": "rain", "examples": [{"word": "sateen",
                         "translation": "I hear the rain."}]}])",
                        {.unpacker = LEXICADE_UNPACKER}) == "pilvi\tcloud\nsade\train\n");
}

TEST_CASE("a JSON file's entries are read, and not its index or their tables of forms") {
    const ReadOptions options{.unpacker = LEXICADE_UNPACKER};
    CHECK(
        read_as_lines(R"({"entries": [{"fi": "pilvi", "en": "cloud"}, {"fi": "sade", "en": "rain"}],
                            "lessons": [{"label": "Sky", "file": "one"}, {"label": "Sea", "file": "two"}]})",
                      options) == "pilvi\tcloud\nsade\train\n");
    const auto forms =
        R"(, "forms": [)" + times(5, R"({"form": "natat"},)") + R"({"form": "natant"}]})";
    CHECK(read_as_lines(R"([{"entry": "nato", "meaning": "swim")" + forms +
                            R"(, {"entry": "salto", "meaning": "dance")" + forms + ']',
                        options) == "nato\tswim\nsalto\tdance\n");
}

TEST_CASE("what lies past the first rows or columns is not lost") {
    std::vector<std::string> words(1200);
    for (std::size_t number = 0; number < words.size(); ++number)
        words[number] = "ab" + std::to_string(number);
    CHECK(parse_word_list(join(words, ", ") + ", AB7").entries.size() == words.size());
    const auto late = parse_word_list(join(words, "\n") + "\ncat\ta pet\n");
    CHECK(late.entries.size() == words.size() + 1);
    CHECK(late.entries.back() == Entry{"cat", "a pet"});
}

TEST_CASE("what is not a word list is refused with the cause") {
    using namespace std::string_literals;
    CHECK_SAYS(parse_refusal(""), "empty");
    CHECK_SAYS(parse_refusal("\uFEFF \r\n,,\r\n"), "empty");
    CHECK_SAYS(parse_refusal("Word,Meaning\n"), "empty");
    CHECK_SAYS(parse_refusal("1\n2\n"), "line 1: skipped \"1\": no letters");
    CHECK_SAYS(parse_refusal("\177ELF\2\1\1\0\0\0"s), "binary");
    CHECK_SAYS(parse_refusal("%PDF-1.7"), "PDF");
    CHECK_SAYS(parse_refusal("// my words\n[\n{\"word\": \"cat\"}\n]\n"), "JSON");
    CHECK_SAYS(parse_refusal("<table>\n<tr><td>cat</td><td>chat</td></tr>\n</table>\n"), "HTML");
    CHECK_SAYS(read_refusal(LEXICADE_SOURCE), "a folder");
    CHECK_SAYS(read_refusal(LEXICADE_SOURCE "/absent"), "/absent: No such file");
    CHECK_SAYS(read_refusal("/dev/zero"), "binary");
}

TEST_CASE("text whose encoding cannot be told is refused, and --encoding is offered") {
    using namespace std::string_literals;
    CHECK_SAYS(parse_refusal("o\0x\0\n\0"s), "try --encoding UTF-16LE");
    CHECK_SAYS(parse_refusal("\x80\x81\xFF"), "name it with --encoding");
}

TEST_CASE("a stray byte in UTF-8 spoils only its own character, and that is said") {
    for (const std::string first : {"été", "\uFEFFcat"}) {
        const auto list = parse_word_list(first + "\ncaf\xE9\n");
        CHECK(list.entries.at(1).word == "caf\uFFFD");
        CHECK_SAYS(describe_reading(list), "some characters are damaged");
    }
}

TEST_CASE("an option that does not fit the file is refused with what would") {
    const std::string_view csv = "Word,Meaning\ncat,a pet\n";
    CHECK(parse_refusal(csv, {.columns = {"word", "clue"}}) ==
          "there is no column \"clue\", only 1 \"Word\", 2 \"Meaning\"");
    CHECK_SAYS(parse_refusal(csv, {.columns = {"3"}}), "no column \"3\"");
    CHECK_SAYS(parse_refusal(csv, {.columns = {"0"}}), "no column \"0\"");
    CHECK_SAYS(parse_refusal(csv, {.sheet = "1"}), "no sheets");
    CHECK_SAYS(parse_refusal(csv, {.encoding = "Klingon"}), "no encoding called 'Klingon'");
}

TEST_CASE("a pipe is read to its end, or to the limit") {
    const auto read_output = [](const std::string& command) {
        std::FILE* pipe = popen(command.c_str(), "r");
        REQUIRE(pipe != nullptr);
        auto result = read_refusal("/dev/fd/" + std::to_string(fileno(pipe)));
        pclose(pipe);
        return result;
    };
    CHECK(read_output("echo cat; echo dog") == "accepted cat\ndog\n");
    CHECK_SAYS(read_output("yes 2>/dev/null"), "32 MiB");
}

TEST_CASE("a dash is standard input") {
    const test::Sandbox folder;
    std::FILE* file = std::fopen(folder.write("list", "cat\ndog\n").c_str(), "r");
    REQUIRE(file != nullptr);
    const int saved = dup(STDIN_FILENO);
    dup2(fileno(file), STDIN_FILENO);
    CHECK(read_refusal("-") == "accepted cat\ndog\n");
    CHECK_SAYS(read_refusal("-"), "standard input: the list is empty");
    dup2(saved, STDIN_FILENO);
    close(saved);
    std::fclose(file);
}

TEST_CASE("reversing asks for the meaning itself") {
    CHECK(lines_of(reversed({{{"sofa", "(n.) couch"},
                              {"settee", "Couch"},
                              {"owl", ""},
                              {"雲", "[kumo] cloud"},
                              {"ox", times(9, "large ")}}})
                       .entries) == "couch\tsofa; settee\ncloud\t雲\n");
}

TEST_CASE("decks, workbooks and documents give the same entries") {
    for (const auto* name :
         {"old.apkg", "new.apkg", "libreoffice.xlsx", "three-sheets.xlsx", "libreoffice.ods",
          "table.docx", "paragraphs.docx", "map.json", "nested.json", "objects.json",
          "comments.kvtml", "two-languages.kvtml"}) {
        INFO(std::string(name));
        CHECK(lines_of(
                  read_word_list(sample_decks + name, {.unpacker = LEXICADE_UNPACKER}).entries) ==
              "otter\ta river animal that swims\n"
              "crème brûlée\tcustard & burnt sugar\n"
              "pebble\ta small, \"round\" stone\n"
              "Straße\tstreet\n"
              "well-worn\tused a great deal\n");
    }
}

TEST_CASE("sheets take the same options as text") {
    const std::string_view json =
        R"({"animals": [{"de": "Hund", "en": "dog"}], "food": [{"de": "Brot", "fr": "pain"}]})";
    const std::string unpacker = LEXICADE_UNPACKER;
    CHECK(read_as_lines(json, {.unpacker = unpacker}) == "Hund\tdog\nBrot\tpain\n");
    CHECK(read_as_lines(json, {.sheet = "Food", .unpacker = unpacker}) == "Brot\tpain\n");
    CHECK(read_as_lines(json, {.columns = {"2", "de"}, .sheet = "1", .unpacker = unpacker}) ==
          "dog\tHund\n");
    const auto french = parse_word_list(json, {.columns = {"fr"}, .unpacker = unpacker});
    CHECK(lines_of(french.entries) == "pain\n");
    CHECK_SAYS(describe_reading(french), "1 line skipped; 1 in tables without those columns");
    CHECK_SAYS(parse_refusal(json, {.sheet = "3", .unpacker = unpacker}),
               "the sheets are 1 \"animals\", 2 \"food\"");
}

TEST_CASE("any of the sheets can be chosen") {
    const std::string_view json = R"({"pets": [{"de": "Hund", "en": "dog"}],
                                      "food, drink": [{"de": "Brot", "en": "bread"}],
                                      "2024": [{"de": "Jahr", "en": "year"}]})";
    const auto choosing = [](const std::string& sheets) {
        return ReadOptions{.sheet = sheets, .unpacker = LEXICADE_UNPACKER};
    };
    CHECK(read_as_lines(json, choosing("food, drink")) == "Brot\tbread\n");
    CHECK(read_as_lines(json, choosing("2024")) == "Jahr\tyear\n");
    const auto two = parse_word_list(json, choosing("3, pets,1"));
    CHECK(lines_of(two.entries) == "Hund\tdog\nJahr\tyear\n");
    CHECK_SAYS(as_flags(*two.reading), "--sheet 1,3");
    CHECK_SAYS(parse_refusal(json, choosing("1,drink")), "there is no sheet \"1,drink\"");
    CHECK_SAYS(parse_refusal(json, choosing("1,")), "there is no sheet \"1,\"");
}

} // namespace lexicade
