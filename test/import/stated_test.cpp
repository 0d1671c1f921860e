#include "lexicade/core/text.hpp"

#include "import/reading.hpp"
#include "support/process.hpp"
#include "unpack/making.hpp"

#include <filesystem>

// What a format states is obeyed.
namespace lexicade::test {
namespace {

WordList read_zip(const Parts& parts, ReadOptions options = {}) {
    options.unpacker = LEXICADE_UNPACKER;
    return parse_word_list(make_zip(parts), options);
}

std::string text_cells(const std::string& texts) {
    std::string cells;
    for (const auto text : split(texts, '|'))
        cells += "<c t='inlineStr'><is><t>" + std::string(text) + "</t></is></c>";
    return cells;
}

std::string word_row(const std::string& texts, const std::string& settings = "") {
    std::string row = "<w:tr>" + settings;
    for (const auto text : split(texts, '|'))
        row += "<w:tc><w:p><w:r><w:t>" + std::string(text) + "</w:t></w:r></w:p></w:tc>";
    return row + "</w:tr>";
}

std::string calc_row(const std::string& texts, const std::string& first_has = "") {
    std::string row = "<table:table-row>";
    for (const auto text : split(texts, '|'))
        row += "<table:table-cell " + (row.ends_with("row>") ? first_has : "") + "><text:p>" +
               std::string(text) + "</text:p></table:table-cell>";
    return row + "</table:table-row>";
}

} // namespace

// In NAME.expected, a line with no tab fixes the word alone.
TEST_CASE("each sample of a format reads as expected, with the flags in its .options file") {
    const Sandbox home;
    int count = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(LEXICADE_SOURCE "/test/import/formats")) {
        auto path = file.path();
        if (path.extension() == ".expected" || path.extension() == ".options")
            continue;
        INFO(path.string());
        const auto flags = read_file(path.replace_extension(".options"));
        const auto output = run(home.launch({"sh", "-c", "exec \"$0\" words \"$1\" --tsv " + flags,
                                             LEXICADE_PROGRAM, file.path()}));
        const auto expected = read_file(path.replace_extension(".expected"));
        const auto wanted = split(expected, '\n');
        const auto rows = split(output.out, '\n');
        REQUIRE_MESSAGE(rows.size() == wanted.size() + 1, output.out, output.err);
        for (std::size_t row = 0; row + 1 < wanted.size(); ++row)
            CHECK_MESSAGE(rows[row + 1].starts_with(std::string(wanted[row]) + '\t'),
                          rows[row + 1]);
        ++count;
    }
    CHECK(count > 45);
}

TEST_CASE("a workbook shows times, dates, percentages and fractions as its formats do") {
    const std::vector<std::array<std::string, 3>> cases{{"20", "0.1458333333333333", "3:30"},
                                                        {"18", "0.75", "6:00 PM"},
                                                        {"14", "46143", "2026-05-01"},
                                                        {"10", "0.125", "12.5%"},
                                                        {"12", "2.3333333", "2 1/3"},
                                                        {"4", "1234.5", "1234.5"},
                                                        {"164", "46143", "Friday, 01. May '26"},
                                                        {"46", "1.5", "36:00:00"}};
    for (const auto& [format, value, shown] : cases) {
        auto parts =
            workbook_of("<row>" + text_cells("word") + "<c s='1'><v>" + value + "</v></c></row>");
        auto& links = parts["xl/_rels/workbook.xml.rels"];
        links.insert(links.rfind("</"),
                     R"(<Relationship Id="c" Type="/styles" Target="styles.xml"/>)");
        parts["xl/styles.xml"] =
            R"(<s><numFmts><numFmt numFmtId="164" formatCode="[$-409]dddd&quot;, &quot;dd\. mmmm 'yy;@"/></numFmts><cellXfs><xf/><xf numFmtId=")" +
            format + R"("/></cellXfs></s>)";
        CHECK(read_zip(parts, {.columns = {"1", "2"}, .header = false}).entries.at(0).clue ==
              shown);
    }
}

TEST_CASE("a spreadsheet's header rows, hidden columns and merged cells are obeyed") {
    const auto parts = spreadsheet_of("<table:table-column/><table:table-column "
                                      "table:visibility='collapse'/><table:table-header-rows>" +
                                      calc_row("left|aside|right") + "</table:table-header-rows>" +
                                      calc_row("Bank|ask|bench", "table:number-rows-spanned='2'") +
                                      calc_row("|check|bank") + calc_row("Hund|drop|dog"));
    CHECK(lines_of(read_zip(parts).entries) == "Bank\tbench; bank\nHund\tdog\n");
    CHECK(read_zip(parts, {.columns = {"1", "2"}}).entries.back().clue == "drop");
}

TEST_CASE("a document's declared header is no word, and notes beside its table are reported") {
    const auto list =
        read_zip(document_of("<w:p><w:r><w:t>Learn these: by Friday</w:t></w:r></w:p><w:tbl>" +
                             word_row("left|right", "<w:trPr><w:tblHeader/></w:trPr>") +
                             word_row("Hund|dog") + word_row("Kuh|cow") + "</w:tbl>"));
    CHECK(lines_of(list.entries) == "Hund\tdog\nKuh\tcow\n");
    CHECK_SAYS(list.skipped.at(0).text, "a sheet of notes");
}

TEST_CASE("JSON may hold its table as parallel lists, or beside the names of its columns") {
    for (const char* json :
         {R"({"title": "Pets", "words": ["Hund", "Kuh"], "meanings": ["dog", "cow"]})",
          R"({"columns": ["en", "word"], "data": [["dog", "Hund"], ["cow", "Kuh"]]})"})
        CHECK(read_as_lines(json) == "Hund\tdog\nKuh\tcow\n");
}

TEST_CASE("a file that only looks like JSON is refused with its line") {
    for (const auto& wrong : {std::pair("[\n{word: \"Hund\"},\n{word: \"Kuh\"}\n]", "line 2"),
                              {"{'Hund': 'dog',\n'Kuh': 'cow'}", "line 1"},
                              {"// Pets\nconst words = [\n[\"Hund\", \"dog\"],\n];", "line 2"}})
        CHECK_SAYS(refusal_of([&] {
                       return parse_word_list(wrong.first, {.unpacker = LEXICADE_UNPACKER});
                   }),
                   wrong.second);
}

TEST_CASE("digits, hyphens and angle brackets that belong to an entry stay") {
    CHECK(read_as_lines("word,meaning\n1 o'clock,une heure\n2 o'clock,deux heures\n") ==
          "1 o'clock\tune heure\n2 o'clock\tdeux heures\n");
    CHECK(read_as_lines("un- : not\nre- : again\n") == "un-\tnot\nre-\tagain\n");
    CHECK(
        read_as_lines("gehen <ging, gegangen>\tto <b>go</b>\nalpha\t&alpha;\ncœur\tc&#156;ur\n") ==
        "gehen <ging, gegangen>\tto go\nalpha\tα\ncœur\tcœur\n");
    CHECK_SAYS(
        describe_reading(parse_word_list("1 o'clock - une heure\n2 o'clock - deux heures\n")),
        "to keep them, try --exact");
}

TEST_CASE("--sheet takes a deck with its subdecks, or a tag, from Anki's text export too") {
    const std::string text =
        "#separator:tab\n#deck column:1\n#tags column:4\nDanish::Unit "
        "1\tugle\towl\tbirds\nDanish::Unit 12\tgaffel\tfork\t\nDutch\tuil\towl\tpets birds\n";
    CHECK(read_as_lines(text, {.sheet = "unit 1"}) == "ugle\towl\n");
    CHECK(read_as_lines(text, {.sheet = "Danish"}) == "ugle\towl\ngaffel\tfork\n");
    CHECK(read_as_lines(text, {.sheet = "birds"}) == "ugle\towl\nuil\towl\n");
    CHECK_SAYS(refusal_of([&] { return parse_word_list(text, {.sheet = "Unit"}); }),
               "no deck or tag \"Unit\"");
}

TEST_CASE("the reverse of a list says how many words it leaves out") {
    const auto list = reversed(parse_word_list(
        "Hund\tdog\nKuh\t\nEule\ta bird that hunts at night and has large eyes and a flat face\n"));
    CHECK_SAYS(describe_reading(list), "in reverse it leaves out 2 words");
}

TEST_CASE("HTML that is nested without end is refused at once") {
    std::string cell;
    for (int depth = 0; depth < 100'000; ++depth)
        cell += "<div>";
    CHECK_SAYS(refusal_of([&] {
                   return parse_word_list("#html:true\nHund\t" + cell,
                                          {.unpacker = LEXICADE_UNPACKER});
               }),
               "more than 4000 HTML tags");
}

} // namespace lexicade::test
