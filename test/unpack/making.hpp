#pragma once

#include "lexicade/import/container.hpp"
#include "lexicade/import/signature.hpp"

#include "support/sandbox.hpp"
#include "unpack/parts.hpp"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>
#include <zip.h>
#include <zstd.h>

#include <memory>
#include <stdexcept>
#include <vector>

// Makes decks and workbooks, for the tests and the benchmark.
namespace lexicade::test {

using Cells = std::vector<std::vector<std::string>>;

inline std::string make_zip(const Parts& parts, int method = ZIP_CM_DEFLATE,
                            const char* password = nullptr) {
    const Sandbox folder;
    const auto path = folder.path("made.zip");
    zip_t* zip = zip_open(path.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        auto* source = zip_source_buffer(zip, bytes.data(), bytes.size(), 0);
        const auto index = static_cast<zip_uint64_t>(zip_file_add(zip, name.c_str(), source, 0));
        zip_set_file_compression(zip, index, method, 1);
        if (password != nullptr)
            zip_file_set_encryption(zip, index, ZIP_EM_AES_128, password);
    }
    if (zip_close(zip) != 0)
        throw std::runtime_error(zip_strerror(zip));
    return read_file(path);
}

inline std::string make_zstd(const std::string& bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
}

inline std::string make_database(const std::string& sql) {
    sqlite3* opened = nullptr;
    sqlite3_open(":memory:", &opened);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> database(opened, sqlite3_close);
    sqlite3_create_collation(
        opened, "unicase", SQLITE_UTF8, nullptr,
        [](void*, int left_size, const void* left, int right_size, const void* right) {
            return std::string(static_cast<const char*>(left), left_size)
                .compare(0, left_size, static_cast<const char*>(right), right_size);
        });
    if (sqlite3_exec(opened, sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
        throw std::runtime_error(sqlite3_errmsg(opened));
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> image(sqlite3_serialize(opened, "main", &size, 0),
                                                       sqlite3_free);
    std::string bytes(static_cast<const char*>(image.get()), static_cast<std::size_t>(size));
    // Anki's databases are marked as having a write-ahead log.
    bytes[18] = bytes[19] = 2;
    return bytes;
}

/// Note type 1 is Basic and 2 is Cloze, in both of Anki's layouts.
inline const std::string old_note_types = R"(
    CREATE TABLE col (id INTEGER PRIMARY KEY, models TEXT);
    INSERT INTO col VALUES (1, '{
        "1": {"name": "Basic", "flds": [{"name": "Front", "ord": 0}, {"name": "Back", "ord": 1}]},
        "2": {"name": "Cloze", "flds": [{"name": "Text", "ord": 0}, {"name": "Extra", "ord": 1}]}
    }');)";

inline const std::string new_note_types = R"(
    CREATE TABLE col (id INTEGER PRIMARY KEY, models TEXT);
    INSERT INTO col VALUES (1, '');
    CREATE TABLE notetypes (id INTEGER PRIMARY KEY, name TEXT COLLATE unicase);
    INSERT INTO notetypes VALUES (1, 'Basic'), (2, 'Cloze');
    CREATE TABLE fields (ntid INTEGER, ord INTEGER, name TEXT COLLATE unicase,
                         PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
    CREATE UNIQUE INDEX fields_by_name ON fields (name, ntid);
    INSERT INTO fields VALUES (1, 1, 'Back'), (1, 0, 'Front'), (2, 0, 'Text'), (2, 1, 'Extra');)";

inline const std::string notes_table =
    "CREATE TABLE notes (id INTEGER PRIMARY KEY, mid INTEGER, tags TEXT, flds TEXT);";

/// The SQL that adds notes of two fields, which may hold no apostrophe.
inline std::string add_notes(int type, const Cells& notes) {
    std::string sql;
    for (const auto& fields : notes)
        sql += "INSERT INTO notes (mid, flds) VALUES (" + std::to_string(type) + ", '" +
               fields.at(0) + '\x1F' + fields.at(1) + "');";
    return sql;
}

inline std::string old_collection(const std::string& notes) {
    return make_database(old_note_types + notes_table + notes);
}

inline Parts old_deck(const std::string& notes) {
    return {{"collection.anki2", old_collection(notes)}, {"media", "{}"}};
}

inline Parts new_deck(const std::string& notes) {
    auto parts = old_deck(add_notes(1, {{"Please update Anki.", ""}}));
    parts["collection.anki21b"] = make_zstd(make_database(new_note_types + notes_table + notes));
    return parts;
}

/// A workbook of one sheet, from the XML of its rows and of its shared strings.
inline Parts workbook_of(const std::string& rows, const std::string& strings = "") {
    auto parts = split_parts(R"(=== _rels/.rels
<Relationships><Relationship Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>
=== xl/workbook.xml
<workbook><sheets><sheet name="Words" r:id="a"/></sheets></workbook>
=== xl/_rels/workbook.xml.rels
<Relationships><Relationship Id="a" Type="/worksheet" Target="sheet.xml"/>
<Relationship Id="b" Type="/sharedStrings" Target="strings.xml"/></Relationships>)");
    parts["xl/sheet.xml"] = "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    parts["xl/strings.xml"] = "<sst>" + strings + "</sst>";
    return parts;
}

inline Parts spreadsheet_of(const std::string& rows) {
    return {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
            {"content.xml", "<document><table:table>" + rows + "</table:table></document>"}};
}

inline Parts document_of(const std::string& body) {
    return {{"_rels/.rels", R"(<Relationships><Relationship Type="/officeDocument"
                                Target="word/document.xml"/></Relationships>)"},
            {"word/document.xml", "<w:document><w:body>" + body + "</w:body></w:document>"}};
}

/// Does as the game does with an open file, and closes it.
inline std::vector<importing::Sheet>
unpack_descriptor(int descriptor, const std::string& unpacker = LEXICADE_UNPACKER) {
    const std::unique_ptr<int, void (*)(int*)> closer(&descriptor, [](int* own) { close(*own); });
    std::string start(importing::signature_bytes, '\0');
    start.resize(std::max<ssize_t>(read(descriptor, start.data(), start.size()), 0));
    if (!importing::is_container(start))
        throw std::runtime_error("not a container");
    return importing::unpack({.unpacker = unpacker}, descriptor, start);
}

inline std::vector<importing::Sheet> unpack_path(const std::string& path,
                                                 const std::string& unpacker = LEXICADE_UNPACKER) {
    return unpack_descriptor(open(path.c_str(), O_RDONLY), unpacker);
}

} // namespace lexicade::test
