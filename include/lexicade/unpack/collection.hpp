#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

struct sqlite3;

namespace lexicade::unpacking {

/// Anki's SQLite database, in memory. Stored values are read from it, and nothing is run.
class Collection {
public:
    using Values = std::vector<std::string_view>;
    using UseRow = std::function<void(const Values&)>;

    explicit Collection(std::string bytes);
    Collection(const Collection&) = delete;
    Collection& operator=(const Collection&) = delete;

    bool has_table(const std::string& table) const { return !columns_of(table).empty(); }
    /// In the order of the first two columns. One that the table lacks is empty, and a table that
    /// is missing has no rows.
    void select(const std::string& table, const std::vector<std::string>& columns,
                const UseRow& use) const;

private:
    std::vector<std::string> columns_of(const std::string& table) const;
    void query(const std::string& sql, const UseRow& use) const;

    std::string bytes_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_;
};

} // namespace lexicade::unpacking
