#include "lexicade/unpack/anki_templates.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/json.hpp"
#include "lexicade/unpack/refusal.hpp"

#include <jansson.h>
#include <sqlite3.h>

#include <algorithm>
#include <cerrno>
#include <map>

namespace lexicade::unpacking {
namespace {

void check_sqlite(int result) {
    // SQLite also blames memory for a damaged length, which it never asks the system for.
    if (result == SQLITE_NOMEM && errno == ENOMEM)
        throw std::bad_alloc();
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
        refuse_damaged("its notes are not a sound Anki collection");
}

/// Anki's tables name a collation of its own, which has to exist although we sort nothing by it.
int compare_bytes(void* /*context*/, int left_size, const void* left, int right_size,
                  const void* right) {
    return std::string_view(static_cast<const char*>(left), static_cast<std::size_t>(left_size))
        .compare({static_cast<const char*>(right), static_cast<std::size_t>(right_size)});
}

/// An SQLite database in memory, from which stored values are read and nothing is run.
class Collection {
public:
    using ColumnValues = std::vector<std::string_view>;

    explicit Collection(std::string bytes) : bytes_(std::move(bytes)) {
        // These two bytes ask for a write-ahead log, which a database in memory cannot have.
        if (bytes_.size() > 19)
            bytes_[18] = bytes_[19] = 1;
        sqlite3* opened = nullptr;
        const int result = sqlite3_open(":memory:", &opened);
        database_.reset(opened);
        check_sqlite(result);
        for (const int option : {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                                 SQLITE_DBCONFIG_TRUSTED_SCHEMA})
            check_sqlite(sqlite3_db_config(opened, option, 0, nullptr));
        check_sqlite(sqlite3_drop_modules(opened, nullptr));
        check_sqlite(
            sqlite3_create_collation(opened, "unicase", SQLITE_UTF8, nullptr, compare_bytes));
        check_sqlite(sqlite3_deserialize(
            opened, "main", reinterpret_cast<unsigned char*>(bytes_.data()), std::ssize(bytes_),
            std::ssize(bytes_), SQLITE_DESERIALIZE_READONLY));
        check_sqlite(sqlite3_exec(opened, "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY",
                                  nullptr, nullptr, nullptr));
    }
    Collection(const Collection&) = delete;
    Collection& operator=(const Collection&) = delete;

    bool has_table(const std::string& table) const {
        bool found = false;
        query("PRAGMA table_xinfo(" + table + ")", [&](const ColumnValues& column) {
            // Its last value is 0 unless the column is hidden or computed by a formula.
            check_sqlite(column.back() == "0" ? SQLITE_OK : SQLITE_CORRUPT);
            found = true;
        });
        return found;
    }

    void select(const std::string& columns, const std::string& table, const std::string& order,
                const std::function<void(const ColumnValues&)>& use) const {
        check_sqlite(has_table(table) ? SQLITE_OK : SQLITE_CORRUPT);
        query("SELECT " + columns + " FROM " + table + " ORDER BY " + order, use);
    }

private:
    void query(const std::string& sql, const std::function<void(const ColumnValues&)>& use) const {
        sqlite3_stmt* prepared = nullptr;
        check_sqlite(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &prepared, nullptr));
        const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared,
                                                                              sqlite3_finalize);
        ColumnValues row;
        int result = SQLITE_OK;
        while ((result = sqlite3_step(prepared)) == SQLITE_ROW) {
            row.clear();
            for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
                const auto* text = sqlite3_column_text(prepared, column);
                row.emplace_back(reinterpret_cast<const char*>(text),
                                 text == nullptr ? 0 : sqlite3_column_bytes(prepared, column));
            }
            check_sqlite(sqlite3_errcode(database_.get()));
            use(row);
        }
        check_sqlite(result);
    }

    std::string bytes_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
};

/// Each note type by its id, as a sheet without rows.
using NoteTypes = std::map<std::string, Sheet>;

NoteTypes note_types_from_tables(const Collection& collection) {
    NoteTypes types;
    collection.select("id, name", "notetypes", "id",
                      [&](const auto& row) { types[std::string(row[0])].name = row[1]; });
    collection.select("ntid, name", "fields", "ntid, ord", [&](const auto& row) {
        types[std::string(row[0])].column_names.emplace_back(row[1]);
    });
    std::map<std::string, std::string> templates;
    if (collection.has_table("templates"))
        collection.select("ntid, config", "templates", "ntid, ord",
                          [&](const auto& row) { templates[std::string(row[0])] += row[1]; });
    for (auto& [id, type] : types)
        type.languages = spoken_languages(templates[id], type.column_names);
    return types;
}

NoteTypes note_types_from_json(const Collection& collection) {
    NoteTypes types;
    collection.select("models", "col", "id", [&](const auto& row) {
        Json models(nullptr, json_decref);
        try {
            models = parse_json(row[0]);
        } catch (const std::runtime_error&) {
            refuse_damaged("its note types cannot be read");
        }
        for (const auto& model : members_of(models.get())) {
            auto& type = types[std::string(model.key)];
            type.name = text_of(json_object_get(model.value, "name"));
            for (const auto& field : members_of(json_object_get(model.value, "flds")))
                type.column_names.push_back(text_of(json_object_get(field.value, "name")));
            std::string templates;
            for (const auto& card : members_of(json_object_get(model.value, "tmpls")))
                for (const char* side : {"qfmt", "afmt"})
                    templates += text_of(json_object_get(card.value, side));
            type.languages = spoken_languages(templates, type.column_names);
        }
    });
    return types;
}

/// The newest form comes first, because a package with a newer form also holds an old one, whose
/// only note asks the reader to update Anki.
std::optional<std::string> collection_bytes(const Archive& archive, ByteBudget& budget) {
    if (const auto compressed = archive("collection.anki21b"))
        return decompress_zstd(*compressed, budget);
    if (auto bytes = archive("collection.anki21"))
        return bytes;
    return archive("collection.anki2");
}

} // namespace

std::optional<std::vector<Sheet>> read_anki(const Archive& archive, ByteBudget& budget) {
    auto bytes = collection_bytes(archive, budget);
    if (!bytes)
        return std::nullopt;
    const Collection collection(std::move(*bytes));
    auto types = collection.has_table("fields") ? note_types_from_tables(collection)
                                                : note_types_from_json(collection);

    std::vector<Sheet> sheets;
    std::map<std::string, std::size_t> sheet_of_type;
    collection.select("mid, flds", "notes", "id", [&](const auto& note) {
        const auto found = sheet_of_type.emplace(note[0], sheets.size());
        if (found.second)
            sheets.push_back(std::move(types[found.first->first]));
        auto& sheet = sheets[found.first->second];
        sheet.html = true;
        const auto row = sheet.rows.size();
        const std::string_view fields = note[1];
        for (std::size_t start = 0, column = 0; start < fields.size(); ++column) {
            const auto end = std::min(fields.find('\x1F', start), fields.size());
            budget.set_cell(sheet, row, column, fields.substr(start, end - start));
            start = end + 1;
        }
    });
    return sheets;
}

} // namespace lexicade::unpacking
