#include "lexicade/store/named_lists.hpp"

#include "lexicade/core/text.hpp"

#include "unpack/unpacking.hpp"

#include <filesystem>

namespace lexicade::test {
namespace {

const Cells sample_words{{"otter", "a river animal that swims"},
                         {"crème brûlée", "custard & burnt sugar"},
                         {"pebble", "a small, \"round\" stone"},
                         {"Straße", "street"},
                         {"well-worn", "used a great deal"}};

/// A line "# NAME" for each sheet, a line of column names if it has any, and then the rows that
/// are not empty, each with its number.
std::string print_sheets(const std::vector<importing::Sheet>& sheets) {
    std::string text;
    for (const auto& sheet : sheets) {
        text += "# [" + sheet.name + ']' + (sheet.anki ? " anki" : "") +
                (sheet.paragraphs ? " paragraphs\n" : "\n");
        if (!sheet.column_names.empty())
            text += "names: " + join(sheet.column_names, " | ") + '\n';
        for (std::size_t row = 0; row < sheet.rows.size(); ++row)
            if (!sheet.rows[row].empty())
                text += std::to_string(row + 1) + ": " + join(sheet.rows[row], " | ") + '\n';
    }
    return text;
}

TEST_CASE("each container gives the rows in the .expected file beside it") {
    int checked = 0;
    for (const auto& file : std::filesystem::directory_iterator(container_files)) {
        if (file.path().extension() != ".expected")
            continue;
        const std::string path = std::filesystem::path(file.path()).replace_extension();
        CAPTURE(path);
        const auto bytes = read_file(path);
        const auto sheets =
            unpack_bytes(bytes.starts_with(part_mark) ? make_zip(split_parts(bytes)) : bytes);
        CHECK(print_sheets(sheets) == read_file(file.path()));
        ++checked;
    }
    CHECK(checked >= 25);
}

TEST_CASE("an Anki deck has a sheet for each note type, with its fields by name") {
    const Cells cloze{{"An {{c1::otter}} swims.", "<b>animal</b>"}};
    const auto notes = add_notes(2, cloze) + add_notes(1, sample_words);
    auto middle = old_deck(add_notes(1, {{"Please update Anki.", ""}}));
    middle["collection.anki21"] = old_collection(notes);
    for (const auto& deck :
         {make_zip(old_deck(notes)), make_zip(new_deck(notes), ZIP_CM_STORE), make_zip(middle)}) {
        const auto sheets = unpack_bytes(deck);
        REQUIRE(sheets.size() == 2);
        CHECK(print_sheets({sheets[0]}) ==
              "# [Cloze] anki\nnames: Text | Extra\n1: An {{c1::otter}} swims. | animal\n");
        CHECK(sheets[1].column_names == std::vector<std::string>{"Front", "Back"});
        CHECK(sheets[1].rows == sample_words);
    }
}

TEST_CASE("notes of a type that the deck does not describe are still read") {
    const auto sheets = unpack_bytes(make_zip(new_deck(add_notes(7, sample_words))));
    CHECK(sheets.at(0).rows == sample_words);
    CHECK(sheets.at(0).column_names.empty());
}

TEST_CASE("a deck states the language of the field that its templates speak") {
    const auto language_with = [](const std::string& side,
                                  const std::vector<std::string>& columns = {}) {
        const auto templates = "CREATE TABLE templates (ntid, ord, name, config);"
                               "INSERT INTO templates VALUES (1, 0, 'Card 1', x'0a' || char(" +
                               std::to_string(side.size()) + ") || '" + side + "');";
        const auto deck = make_zip(new_deck(add_notes(1, sample_words) + templates));
        return parse_word_list(deck, {.columns = columns, .unpacker = LEXICADE_UNPACKER}).language;
    };
    CHECK(language_with("{{Front}} {{tts de_DE voices=Apple_Anna:Front}}") == "de-de");
    CHECK(language_with(R"(<tts service="android" voice="fr_FR">{{Front}}</tts>)") == "fr-fr");
    CHECK(language_with("[anki:tts lang=es_MX]Say {{text:Front}}[/anki:tts]") == "es-mx");
    CHECK(language_with("{{tts en_US:Back}}").empty());
    CHECK(language_with("{{tts en_US:Back}}", {"2", "1"}) == "en-us");
    CHECK(language_with("{{tts ../../x:Front}}").empty());
}

TEST_CASE("KVTML states its language, and a named list keeps it") {
    const Sandbox home;
    const auto words = parse_word_list(
        R"(<?xml version="1.0"?><kvtml version="2.0"><identifiers><identifier id="0"><locale>de</locale></identifier></identifiers>
        <entries><entry><translation id="0"><text>Hund</text></translation></entry></entries></kvtml>)",
        {.whole = true, .unpacker = LEXICADE_UNPACKER});
    const NamedLists named(home.path("data"), {});
    named.save({ListId::Kind::named, "German"}, words);
    const auto kept = named.read({ListId::Kind::named, "German"});
    CHECK(kept.language == "de");
    CHECK(kept.entries == words.entries);
}

TEST_CASE("a JSON dictionary may have \"words\" among its words, and many meanings for each") {
    std::string json = R"({"words": ["Wörter", "Worte"])";
    for (int word = 0; word < 200; ++word)
        json += ", \"w" + std::to_string(word) + R"(": ["a", "b", "c", "d", "e", "f"])";
    const auto sheets = unpack_bytes(json + '}');
    REQUIRE(sheets.size() == 1);
    CHECK(sheets[0].rows.size() == 201);
    CHECK(sheets[0].rows[0] == std::vector<std::string>{"words", "Wörter; Worte"});
}

TEST_CASE("a byte-order mark and blank lines may come before JSON and KVTML") {
    for (const auto* name : {"map.json", "comments.kvtml"})
        CHECK(unpack_bytes("\xEF\xBB\xBF\r\n" + read_file(container_files + name)).at(0).rows ==
              sample_words);
}

} // namespace
} // namespace lexicade::test
