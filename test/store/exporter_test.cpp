#include "lexicade/core/text.hpp"
#include "lexicade/store/exporter.hpp"

#include "import/reading.hpp"
#include "support/property.hpp"

namespace lexicade {
namespace {

const std::string declarations = "#separator:tab\n#html:false\n#verbatim:true\n";

std::string one_piece_of(std::string_view choices, Random& random) {
    const auto pieces = split(choices, '/');
    return std::string(pieces[random.below(pieces.size())]);
}

std::string scrambled_list(Random& random) {
    auto text = one_piece_of("///#separator:tab\n/#html:true\n/sep=;\n", random);
    for (auto count = 1 + random.below(30); count > 0; --count)
        text += one_piece_of(
            "cat/Dog/été/word/Meaning/Week 1/a b c d/(n.)/1. /• /\n/\n/\n/\r/\t/\t/,/;/|/ - /: /=/ "
            "/\"/\"/'/#/**/<b>/&amp;/[sound:/]/{{c1::/}}/%PDF-/\x1b[1;2m/\xe9",
            random);
    return text;
}

std::vector<Entry> ordinary_entries(Random& random) {
    const auto words = split("yo-yo/café/ice cream/o'clock/Paris/Straße/молоко/term/B2B/owl", '/');
    const bool with_clues = random.below(3) > 0;
    std::vector<Entry> entries;
    for (const auto index : random.pick(1 + random.below(words.size()), words.size()))
        entries.push_back({std::string(words[index]),
                           with_clues ? one_piece_of("/big/a, b; c/(n.) a \"toy\"/\"Hi\" is one/R "
                                                     "& D: 1 < 2 - so/1. first 2. second/12",
                                                     random)
                                      : ""});
    return entries;
}

} // namespace

TEST_CASE("any list that can be read is printed so that it reads back") {
    const auto reads_back = [](Random& random) {
        std::vector<Entry> entries;
        try {
            entries = parse_word_list(scrambled_list(random)).entries;
        } catch (const std::runtime_error&) {
            return true;
        }
        return test::read_as_lines(format_word_list(entries)) == test::lines_of(entries) &&
               test::read_as_lines(format_flash_cards(entries)) == test::lines_of(entries) &&
               parse_word_list(format_word_table(entries)).entries == entries;
    };
    test::check_property("a scrambled list reads back", reads_back);
    for (const std::string word :
         {"//ox", "```ox", "sep=;", "#deck:ox", "%PDF-", "\"ox\"", "1. ox"}) {
        const std::vector<Entry> entries{{word}, {"cat"}};
        CHECK(parse_word_list(format_word_list(entries)).entries == entries);
    }
}

TEST_CASE("ordinary entries are printed bare, and others legibly") {
    const auto is_printed_bare = [](Random& random) {
        const auto entries = ordinary_entries(random);
        bool with_clues = false;
        for (const auto& entry : entries)
            with_clues = with_clues || !entry.clue.empty();
        std::string bare;
        for (const auto& entry : entries)
            bare += entry.word + (with_clues ? '\t' + entry.clue : "") + '\n';
        return format_word_list(entries) == bare && parse_word_list(bare).entries == entries;
    };
    test::check_property("no quoting and no header", is_printed_bare, 100);
    CHECK(format_word_list({{"word", "meaning"}, {"#ox", "<b> [ɒks]"}}) ==
          declarations + "word\tmeaning\n\"#ox\"\t<b> [ɒks]\n");
}

TEST_CASE("a table keeps every field, and has no formulas") {
    const std::vector<Entry> entries{{"-able", "=1+1", "\"Hi\", I said.", "'eɪbl"}, {"ox", "'=x"}};
    CHECK(format_word_table(entries) == "word\tclue\texample\tpronunciation\n"
                                        "'-able\t'=1+1\t\"\"\"Hi\"\", I said.\"\t'eɪbl\n"
                                        "ox\t''=x\t\t\n");
    CHECK(parse_word_list(format_word_table(entries)).entries == entries);
}

TEST_CASE("flash cards are bare unless Anki would misread them") {
    CHECK(format_flash_cards({{"bury", "(v.) to hide; to cover"}, {"sofa/couch", "a \"seat\""}}) ==
          "bury\t(v.) to hide; to cover\nsofa/couch\ta \"seat\"\n");
    CHECK(format_flash_cards({{"inch", "\"short"}, {"foot", "long"}}) ==
          declarations + "inch\t\"\"\"short\"\nfoot\tlong\n");
    CHECK(format_flash_cards({{"bold", "the <b> tag"}}) == declarations + "bold\tthe <b> tag\n");
    CHECK(format_flash_cards({{"ice cream"}}) == declarations + "ice cream\n");
}

} // namespace lexicade
