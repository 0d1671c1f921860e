#include "lexicade/unpack/collection.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/unpack/refusal.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <cerrno>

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

} // namespace

Collection::Collection(std::string bytes)
    : bytes_(std::move(bytes)), database_(nullptr, sqlite3_close) {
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
    check_sqlite(sqlite3_create_collation(opened, "unicase", SQLITE_UTF8, nullptr, compare_bytes));
    check_sqlite(
        sqlite3_deserialize(opened, "main", reinterpret_cast<unsigned char*>(bytes_.data()),
                            std::ssize(bytes_), std::ssize(bytes_), SQLITE_DESERIALIZE_READONLY));
    check_sqlite(sqlite3_exec(opened, "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY",
                              nullptr, nullptr, nullptr));
}

void Collection::select(const std::string& table, const std::vector<std::string>& columns,
                        const UseRow& use) const {
    const auto present = columns_of(table);
    auto selected = columns;
    std::ranges::replace_if(
        selected,
        [&](const std::string& column) { return std::ranges::count(present, column) == 0; }, "''");
    if (!present.empty())
        query("SELECT " + join(selected, ", ") + " FROM " + table + " ORDER BY 1, 2", use);
}

std::vector<std::string> Collection::columns_of(const std::string& table) const {
    std::vector<std::string> names;
    query("PRAGMA table_xinfo(" + table + ")", [&](const Values& column) {
        // Its last value is 0 unless the column is hidden or computed by a formula.
        check_sqlite(column.back() == "0" ? SQLITE_OK : SQLITE_CORRUPT);
        names.emplace_back(column.at(1));
    });
    return names;
}

void Collection::query(const std::string& sql, const UseRow& use) const {
    sqlite3_stmt* prepared = nullptr;
    check_sqlite(sqlite3_prepare_v2(database_.get(), sql.c_str(), -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared,
                                                                          sqlite3_finalize);
    Values row;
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

} // namespace lexicade::unpacking
