#include "store/import/reading.hpp"
#include "support/property.hpp"

#include <unistd.h>

#include <cstdio>

namespace lexicade {

using namespace std::string_literals;
using test::check_reading;
using test::refusal;

namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

std::string one_of(Random& random, std::string_view choices) {
    const auto parts = split(choices, '/');
    return std::string(parts[random.below(parts.size())]);
}

std::string scrambled_list(Random& random) {
    std::string text = one_of(random, "///#separator:tab\n/#html:true\n/sep=;\n");
    for (auto count = 1 + random.below(30); count > 0; --count)
        text +=
            one_of(random, "cat/Dog/été/word/Meaning/Week 1/a b c d/(n.)/1. /• /\n/\n/\n/\r/\t/\t/"
                           ",/;/|/ - /: /=/ /\"/\"/#/**/<b>/&amp;/[sound:/]/%PDF-/\x1b[1;2m/\xe9");
    return text;
}

std::vector<Entry> ordinary_entries(Random& random) {
    const auto words = split("yo-yo/café/ice cream/o'clock/Paris/Straße/молоко/term/B2B/owl", '/');
    const bool with_clues = random.below(3) > 0;
    std::vector<Entry> entries;
    for (const auto index : random.pick(1 + random.below(words.size()), words.size()))
        entries.push_back({std::string(words[index]),
                           with_clues ? one_of(random, "/big/a, b; c/(n.) a \"toy\"/\"Hi\" is one/"
                                                       "R & D: 1 < 2 - so/1. first 2. second/12")
                                      : ""});
    return entries;
}

} // namespace

TEST_CASE("encodings and line ends") {
    for (const bool big_endian : {false, true}) {
        check_reading(as_utf16(u"\uFEFFété\t🌞\r\nкот\tcat", big_endian), "été=🌞|кот=cat");
        check_reading(as_utf16(u"été\r\ncat\r\n", big_endian), "été|cat");
        check_reading(as_utf16(u"кот\nмолоко\n", big_endian), "кот|молоко");
    }
    check_reading("\xFF\xFE\0\0o\0\0\0x\0\0\0"s, "ox");
    check_reading("\xFF\xFEo\0x\0\0\xD8"s, "ox\uFFFD", "1: found a damaged character");
    check_reading("cat\rdog\r\r\nowl\u2028hen", "cat|dog|owl|hen");
    check_reading("\uFEFF1.\u00A0cat\u00A0-\u00A0pet\n\uFEFF2. dog - loud", "cat=pet|dog=loud");
    check_reading("cat\r\x9Cuf\rl\x92\xE9t\xE9\r", "cat|œuf|l’été",
                  "2: read \"œuf\" as Windows-1252");
    check_reading("été\ncaf\xE9\n", "été|café", "2: read \"café\" as Windows-1252");
}

TEST_CASE("escape sequences neither survive nor split a line") {
    check_reading("\x1b[1;31mcat\x1b[0m\n\x1b]0;title\adog\nb\x01"
                  "ee\x7f\x1a",
                  "cat|dog|bee");
    check_reading("cat\n7\x1b[2J\a\n", "cat", "2: skipped \"7\": no letters");
    check_reading("#html:true\ncat\t&#27;[2Ja&#7;\n", "cat=a");
}

TEST_CASE("skipped lines are reported with their reasons") {
    const auto list = parse_word_list("año\nano\nAÑO\n123\nx\n" + repeated("é", 40) + '\n' +
                                      repeated("y", 41) + '\n');
    CHECK(test::entries_of(list) == "año|ano|" + repeated("é", 40));
    CHECK(test::notes_of(list) == "3: skipped \"AÑO\": a duplicate of line 1\n"
                                  "4: skipped \"123\": no letters\n"
                                  "5: skipped \"x\": only one letter\n"
                                  "7: skipped \"" +
                                      repeated("y", 30) + "...\": too long (over 40 characters)\n");
    check_reading("cat,a pet\n,lost\ndog,it barks\n", "cat=a pet|dog=it barks",
                  "2: skipped \",lost\": no letters");
}

TEST_CASE("notes are few, however many lines deserve one") {
    const auto list = parse_word_list(repeated("cat\n# note\n", 100));
    CHECK(list.skipped.size() == 10);
    CHECK(list.skipped_count == 99);
    CHECK(list.readings.size() == max_list_readings + 1);
    CHECK_SAYS(list.readings.back().text, "80 more notes");
}

TEST_CASE("what lies past the first rows or columns is not lost") {
    std::vector<std::string> words;
    words.reserve(1200);
    for (int number = 0; number < 1200; ++number)
        words.push_back("ab" + std::to_string(number));
    CHECK(parse_word_list(join(words, ", ") + ", AB7").entries.size() == words.size());
    const auto late = parse_word_list(join(words, "\n") + "\ncat\ta pet\n");
    CHECK(late.entries.size() == words.size() + 1);
    CHECK(late.entries.back() == Entry{"cat", "a pet"});
}

TEST_CASE("what is not a word list is refused with the cause") {
    CHECK_SAYS(refusal(parse_word_list, ""), "empty");
    CHECK_SAYS(refusal(parse_word_list, "\uFEFF \r\n,,\r\n"), "empty");
    CHECK_SAYS(refusal(parse_word_list, "1\n2\n"), "line 1: skipped \"1\": no letters");
    CHECK_SAYS(refusal(parse_word_list, "Word,Meaning\n"), "for a header");
    CHECK_SAYS(refusal(parse_word_list, "\177ELF\2\1\1\0\0\0"s), "binary");
    CHECK_SAYS(refusal(parse_word_list, "\xFF\xD8\x01\x02\x03JFIF"), "binary");
    CHECK_SAYS(refusal(parse_word_list, "{\\rtf1 cat}"), "Save As");
    CHECK_SAYS(refusal(parse_word_list, "%PDF-1.7"), "PDF");
    CHECK_SAYS(refusal(parse_word_list, "\xD0\xCF\x11\xE0"), "export");
    CHECK_SAYS(refusal(parse_word_list, "[\n  {\"word\": \"cat\"}\n]"), "JSON");
    CHECK_SAYS(refusal(read_word_list, LEXICADE_SOURCE), "a folder");
    CHECK_SAYS(refusal(read_word_list, LEXICADE_SOURCE "/absent"), "/absent: No such file");
    CHECK_SAYS(refusal(read_word_list, "/dev/zero"), "binary");
}

TEST_CASE("a file is refused by its size, and an archive is named by its extension") {
    std::string path = P_tmpdir "/lexicade-XXXXXX.APKG";
    const int file = mkstemps(path.data(), 5);
    REQUIRE(file >= 0);
    CHECK(ftruncate(file, max_list_bytes + 1) == 0);
    CHECK_SAYS(refusal(read_word_list, path), "32 MiB");
    CHECK(write(file, "PK\3\4", 4) == 4);
    CHECK_SAYS(refusal(read_word_list, path), "Notes in Plain Text");
    close(file);
    unlink(path.c_str());
}

TEST_CASE("a pipe is read to its end, or to the limit") {
    const auto read_output = [](const std::string& command) {
        std::FILE* pipe = popen(command.c_str(), "r");
        REQUIRE(pipe != nullptr);
        auto result = refusal(read_word_list, "/dev/fd/" + std::to_string(fileno(pipe)));
        pclose(pipe);
        return result;
    };
    CHECK(read_output("echo cat; echo dog") == "accepted cat|dog");
    CHECK_SAYS(read_output("yes 2>/dev/null"), "32 MiB");
}

TEST_CASE("any list that can be read is printed so that it reads back") {
    const auto reads_back = [](Random& random) {
        std::vector<Entry> entries;
        try {
            entries = parse_word_list(scrambled_list(random)).entries;
        } catch (const std::runtime_error&) {
            return true;
        }
        return parse_word_list(format_word_list(entries)).entries == entries;
    };
    test::check_property("a scrambled list reads back", reads_back);
    for (const std::string word :
         {"//ox", "```ox", "sep=;", "#deck:ox", "%PDF-", "\"ox\"", "1. ox"}) {
        const std::vector<Entry> entries{{word}, {"cat"}};
        CHECK(parse_word_list(format_word_list(entries)).entries == entries);
    }
    CHECK(format_word_list({{"word", "meaning"}, {"#ox", "<b>"}}) ==
          "#separator:tab\n#html:true\n#columns:Word\tMeaning\nword\tmeaning\n&#35;ox\t&#60;b>\n");
}

TEST_CASE("ordinary entries are printed bare") {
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
}

} // namespace lexicade
