#include "lexicade/core/random.hpp"

#include "unpack/unpacking.hpp"

namespace lexicade::test {
namespace {

const std::string one_note = add_notes(1, {{"otter", "an animal"}});

/// Changes the unpacked size that a zip of one part states, in both places.
std::string stating_size(std::string zip, std::uint32_t size) {
    for (const auto at : {std::size_t{22}, zip.rfind("PK\x01\x02") + 24})
        for (std::size_t byte = 0; byte < 4; ++byte)
            zip[at + byte] = static_cast<char>(size >> (8 * byte));
    return zip;
}

TEST_CASE("a part that says it unpacks past the limit is refused, and so is one that lies") {
    const auto zip = make_zip({{"collection.anki2", std::string(1 << 20, ' ')}});
    CHECK_SAYS(refusal_to_unpack(stating_size(zip, 300 << 20)), "unpacks to more than 256 MiB");
    CHECK_SAYS(refusal_to_unpack(stating_size(zip, 100)), "damaged");
    CHECK_SAYS(refusal_to_unpack(stating_size(zip, 2 << 20)), "damaged");
}

TEST_CASE("zstd, which states no size, is stopped at the limit") {
    const auto bomb = many_of(make_zstd(std::string(1 << 20, '\0')), 4096);
    CHECK_SAYS(refusal_to_unpack(make_zip({{"collection.anki21b", bomb}})), "more than 256 MiB");
}

TEST_CASE("cells that repeat, share a text or lie far away cannot fill the memory") {
    const auto repeated = spreadsheet_of(
        R"(<table:table-row table:number-rows-repeated="4000000000">
           <table:table-cell table:number-columns-repeated="4000000000"><text:p>otter</text:p>
           </table:table-cell></table:table-row>)");
    const auto shared = workbook_of(many_of(R"(<row><c t="s"><v>0</v></c></row>)", 3000),
                                    "<si><t>" + std::string(1 << 20, 'a') + "</t></si>");
    const auto far_away = workbook_of(R"(<row r="4000000000"><c><v>1</v></c></row>)");
    for (const auto& parts : {repeated, shared, far_away})
        CHECK_SAYS(refusal_to_unpack(make_zip(parts)), "rows would take more than 256 MiB");
}

TEST_CASE("nesting is refused past the limit, and read up to it") {
    const auto nested_json = [](std::size_t depth) {
        return many_of("[", depth) + "\"otter\"" + many_of("]", depth);
    };
    const auto nested_xml = [](std::size_t depth) {
        return "<kvtml>" + many_of("<a>", depth - 3) + "<e><o>otter</o></e>" +
               many_of("</a>", depth - 3) + "</kvtml>";
    };
    for (const auto& nested : {+nested_json, +nested_xml}) {
        CHECK(unpack_bytes(nested(importing::max_nesting)).at(0).rows == Cells{{"otter"}});
        CHECK_SAYS(refusal_to_unpack(nested(importing::max_nesting + 1)), "100 levels deep");
        CHECK_SAYS(refusal_to_unpack(nested(100'000)), "100 levels deep");
    }
}

TEST_CASE("no entity or DTD is loaded") {
    const Sandbox folder;
    const auto other = folder.write("other.txt", "private");
    const auto dtd = folder.write("words.dtd", "<!ENTITY more 'private'>");
    const std::string body = "<kvtml><e><o>otter&more;</o></e></kvtml>";
    CHECK_SAYS(refusal_to_unpack("<!DOCTYPE kvtml [<!ENTITY more SYSTEM '" + other + "'>]>" + body),
               "entity");
    CHECK_SAYS(refusal_to_unpack("<!DOCTYPE kvtml [<!ENTITY more 'aaaa'>]>" + body), "entity");
    CHECK(unpack_bytes("<!DOCTYPE kvtml SYSTEM '" + dtd + "'>" + body).at(0).rows ==
          Cells{{"otter"}});
}

TEST_CASE("a deck's views and formulas are not run") {
    for (const auto* notes : {"CREATE VIEW notes AS SELECT 1 AS id, 1 AS mid, 'otter' AS flds;",
                              "CREATE TABLE notes (id, mid, flds AS (upper('otter'))); INSERT INTO "
                              "notes VALUES (1, 1)"})
        CHECK_SAYS(refusal_to_unpack(
                       make_zip({{"collection.anki2", make_database(old_note_types + notes)}})),
                   "not a sound Anki collection");
}

TEST_CASE("damage is named") {
    const auto deck = make_zip(old_deck(one_note), ZIP_CM_STORE);
    CHECK_SAYS(refusal_to_unpack(deck.substr(0, deck.size() / 2)), "cut short");
    auto changed = deck;
    changed[changed.find("otter")] = 'u';
    CHECK_SAYS(refusal_to_unpack(changed), "collection.anki2 cannot be unpacked");

    auto parts = new_deck(one_note);
    parts["collection.anki21b"].resize(parts["collection.anki21b"].size() - 5);
    CHECK_SAYS(refusal_to_unpack(make_zip(parts)), "its notes are cut short");
    for (const auto* name : {"collection.anki2", "collection.anki21b"})
        for (const auto* bytes : {"", "no database at all, but long enough for one's header"})
            CHECK_SAYS(refusal_to_unpack(make_zip({{name, bytes}})), "it is damaged (its notes");

    CHECK_SAYS(refusal_to_unpack(make_zip(workbook_of("\n<row>"))), "line 2 of xl/sheet.xml");
    CHECK_SAYS(refusal_to_unpack(make_zip(workbook_of(R"(<row><c t="s"><v>9</v></c></row>)"))),
               "a text that is not there");
    parts = workbook_of("");
    parts.erase("xl/sheet.xml");
    CHECK_SAYS(refusal_to_unpack(make_zip(parts)), "xl/sheet.xml is missing");
    CHECK_SAYS(refusal_to_unpack("{\"a\": \"b\",\n\"c\": \"d\",\n}"), "line 3 is not valid JSON");
    CHECK_SAYS(refusal_to_unpack("{\"a\": \"b\"}\n{\"c\": \"d\"}\noops"), "line 3 is not valid");
}

TEST_CASE("what a damaged file says cannot reach the terminal as an escape sequence") {
    CHECK_LACKS(refusal_to_unpack("{\"a\": \x1B[2J}"), "\x1B");
}

TEST_CASE("a file damaged at random is read or refused, and never stops the unpacker") {
    Random random(12);
    for (const auto* name : {"new.apkg", "old.apkg", "libreoffice.xlsx", "nested.json"})
        for (int run = 0; run < 5; ++run) {
            auto bytes = read_file(container_files + name);
            const auto at = random.below(bytes.size());
            bytes[at] = static_cast<char>(~bytes[at]);
            CHECK_LACKS(refusal_to_unpack(bytes), "stopped");
        }
}

TEST_CASE("an archive that holds no list says what to do") {
    CHECK_SAYS(refusal_to_unpack(make_zip({{"words.txt", "otter"}})), "unzip it");
    CHECK_SAYS(
        refusal_to_unpack(make_zip({{"mimetype", "application/vnd.oasis.opendocument.text"}})),
        "as .docx");
    CHECK_SAYS(refusal_to_unpack(make_zip(old_deck(one_note), ZIP_CM_STORE, "secret")), "password");
    auto locked = spreadsheet_of("");
    locked["META-INF/manifest.xml"] = "<manifest:encryption-data/>";
    CHECK_SAYS(refusal_to_unpack(make_zip(locked)), "password");
    for (const auto& empty : {workbook_of(""), spreadsheet_of(""), document_of(""), old_deck("")})
        CHECK_SAYS(refusal_to_unpack(make_zip(empty)), "no words");
}

} // namespace
} // namespace lexicade::test
