#include "lexicade/core/text.hpp"
#include "lexicade/store/exporter.hpp"

#include "import/reading.hpp"
#include "support/property.hpp"
#include "support/sandbox.hpp"

#include <filesystem>

namespace lexicade {

using test::lines_of;
using test::read_as_lines;

namespace {

constexpr std::string_view two_pets = "cat\ta pet\ndog\tit barks\n";

/// From flags as they are typed, or as the summary has them.
ReadOptions options_from(std::string_view flags) {
    ReadOptions options{.unpacker = LEXICADE_UNPACKER};
    const auto value_of = [&](const std::string& flag) -> std::optional<std::string> {
        const auto at = flags.find(flag + ' ');
        if (at == std::string_view::npos)
            return std::nullopt;
        const auto rest = flags.substr(at + flag.size() + 1);
        return std::string(rest[0] == '\'' ? split(rest, '\'')[1] : trim(split(rest, ' ')[0]));
    };
    options.separator = value_of("--separator");
    options.encoding = value_of("--encoding");
    options.need_meaning = test::contains(flags, "--need-meaning");
    if (const auto columns = value_of("--columns"))
        for (const auto column : split(*columns, ','))
            options.columns.emplace_back(column);
    if (test::contains(flags, "-header"))
        options.header = test::contains(flags, "--header");
    return options;
}

/// The pattern, with the part in place of each `@`.
std::string with_part(std::string_view pattern, std::string_view part) {
    const auto pieces = split(pattern, '@');
    return join({pieces.begin(), pieces.end()}, part);
}

std::string made_up_word(Random& random) {
    std::string word;
    for (int syllable = 0; syllable < 5; ++syllable)
        word.append(1, "bdfgklmprstz"[random.below(12)]).append(1, "aeiou"[random.below(5)]);
    return word;
}

/// The form, with a made-up word for each `@` and the entry's number for `%`.
std::string entry_in_form(std::string_view form, std::size_t number, Random& random) {
    std::string text;
    for (const char c : form)
        text += c == '@'   ? made_up_word(random)
                : c == '%' ? std::to_string(number)
                           : std::string(1, c);
    return text;
}

} // namespace

// NAME.expected has the entries of NAME.*, read with the flags in NAME.options if there is one.
TEST_CASE("each sample list reads as expected, and again with the options that it reports") {
    int count = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(LEXICADE_SOURCE "/test/import/lists")) {
        auto path = file.path();
        if (path.extension() == ".expected" || path.extension() == ".options")
            continue;
        ++count;
        INFO(file.path().string());
        const auto expected = test::read_file(path.replace_extension(".expected"));
        const auto list = read_word_list(
            file.path(), options_from(test::read_file(path.replace_extension(".options"))));
        const bool all_fields = expected.starts_with("word\tclue\texample");
        CHECK((all_fields ? format_word_table(list.entries) : lines_of(list.entries)) == expected);
        CHECK(read_as_lines(format_word_list(list.entries)) == lines_of(list.entries));
        CHECK(parse_word_list(format_word_table(list.entries)).entries == list.entries);
        const auto flags = as_flags(*list.reading);
        INFO(flags);
        if (!test::contains(describe_reading(list), "later tables are laid out differently"))
            CHECK(lines_of(read_word_list(file.path(), options_from(flags)).entries) ==
                  lines_of(list.entries));
    }
    CHECK(count > 150);
}

TEST_CASE("a file has one separator, and the others stay in its words and meanings") {
    for (const std::string separator :
         {"\t",   ",",      ", ", ";", "; ",   "|",    " | ",   " - ",  " – ", "—",
          " -- ", "- ",     ": ", ":", " : ",  "=",    " = ",   " => ", "   ", "\t\t",
          " ~ ",  "......", "，", "#", " ## ", " <> ", " <-> ", " ↔ "}) {
        INFO(separator);
        CHECK(read_as_lines(with_part("yo-yo@a toy, on a string; it spins\n"
                                      "ice cream@cold: a sweet - or not\n"
                                      "owl@a bird",
                                      separator)) == "yo-yo\ta toy, on a string; it spins\n"
                                                     "ice cream\tcold: a sweet - or not\n"
                                                     "owl\ta bird\n");
    }
}

TEST_CASE("numbers and bullets are no part of a word") {
    for (const std::string marker :
         {"1. ", "1.\t", "12) ", "(3) ", "4 ", "5\t", "6.", "7 - ", "a) ", "iv. ", "• ", "•\t",
          "- ", "-", "* ", "o\t", "- [ ] ", "#1 "}) {
        INFO(marker);
        CHECK(read_as_lines(with_part("@cat\n@dog\n", marker)) == "cat\ndog\n");
        CHECK(read_as_lines(with_part("@cat - a pet\n@dog - it barks\n", marker)) == two_pets);
    }
}

TEST_CASE("a title is skipped, and that is said") {
    for (const std::string title :
         {"Spelling Words\n", "Animals:\n", "Animals\n=======\n", "Week 3: pets\n",
          "Week 3, pets\n\n", "Mrs Lee\nSpelling list 4\n\n", "Name: ______\nDate: ______\n\n",
          "Vocabulary - Unit 4\n", "Topic: pets\n"}) {
        INFO(title);
        CHECK(read_as_lines(title + "cat\ndog\nowl\n") == "cat\ndog\nowl\n");
        const auto list = parse_word_list(title + "cat - a pet\ndog - it barks\n");
        CHECK(lines_of(list.entries) == two_pets);
        CHECK_SAYS(list.skipped.at(0).text, "a title");
    }
}

TEST_CASE("a header is no word") {
    for (const std::string header :
         {"Word,Meaning", "term,definition", "Front,Back", "Word,Notes", "French,English",
          "Mot,Définition", "Animal,Clue", "Word,What it means", "Vocabulary word,Meaning (short)",
          "\"Word\",\"Clue\"", "単語,意味", "en,de", "English,English"}) {
        INFO(header);
        CHECK(read_as_lines(header + "\ncat,a pet\ndog,it barks\n") == two_pets);
    }
}

TEST_CASE("a second header is skipped, and that is said") {
    const auto list =
        parse_word_list("word,meaning\nNew word,Its meaning\ncat,a pet\ndog,it barks\n");
    CHECK(lines_of(list.entries) == two_pets);
    CHECK_SAYS(list.skipped.at(0).text, "a second header");
}

TEST_CASE("more entries of the same form never change how earlier ones are read") {
    const std::vector<std::string_view> forms{"@\n",
                                              "@ @\n",
                                              "%. @\n",
                                              "@\t@ @\n",
                                              "@,@\n",
                                              "@, @ @ @ @\n",
                                              "%;@;@ @;noun\n",
                                              "@,\"@, @\"\n",
                                              "- @: @, @; @\n",
                                              "%) @ - @ - @\n\n",
                                              "@ ## @\n",
                                              "@ [@] n. @, @\n",
                                              "@ v. To @ @.\n",
                                              "@    @ @\n",
                                              "| @ | @ |\n",
                                              "@\n  @ @\n",
                                              "@\nA @ @ @.\n",
                                              "@\t@,\n@\n",
                                              "@, @, @, @\n",
                                              "<b>@</b>\t@<br>@\n"};
    const auto earlier_entries_stay = [&](Random& random) {
        const auto form = forms[random.below(forms.size())];
        // Some lists grow past the rows that decisions are made from.
        const auto early = 2 + random.below(6);
        const auto total = early + 1 + random.below(random.below(10) == 0 ? 700 : 20);
        std::string text;
        std::string start;
        for (std::size_t number = 1; number <= total; ++number) {
            text += entry_in_form(form, number, random);
            start = number == early ? text : start;
        }
        const auto list = parse_word_list(text, options_from(""));
        return list.entries.size() >= total &&
               lines_of(list.entries).starts_with(read_as_lines(start));
    };
    test::check_property("earlier entries stay", earlier_entries_stay, 120);
}

} // namespace lexicade
