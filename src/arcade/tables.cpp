#include "lexicade/arcade/tables.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/solver/result.hpp"

#include <algorithm>

namespace lexicade {
namespace {

constexpr std::string_view own_list_prefix = "list-";

/// FNV-1a, then mixed so that a sum of several is as good a hash as one. Tables on disk are named
/// by it, so it must never change.
std::uint64_t word_hash(std::string_view key) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : key)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return Random(hash).next();
}

std::string table_title(std::string_view table) {
    if (table.ends_with(no_clues_suffix))
        return table_title(table.substr(0, table.size() - no_clues_suffix.size())) + ", no clues";
    for (std::size_t level = 0; level < levels.size(); ++level)
        if (table == levels[level].name)
            return level_label(level);
    if (table.starts_with(cougars_prefix))
        return "Cats and Cougars, " + std::string(table.substr(cougars_prefix.size())) + " letters";
    if (table.starts_with(own_list_prefix))
        return "Own list " + std::string(table.substr(own_list_prefix.size()));
    return std::string(table);
}

} // namespace

std::string cougars_table(int length) {
    return std::string(cougars_prefix) + std::to_string(length);
}

std::string own_list_table(const std::vector<Entry>& words) {
    std::uint64_t sum = 0;
    for (const auto& entry : words)
        sum += word_hash(answer_key(entry.word));
    std::string table(own_list_prefix);
    for (int shift = 60; shift >= 16; shift -= 4)
        table += "0123456789abcdef"[(sum >> shift) & 0xF];
    return table;
}

std::string level_label(std::size_t level) {
    return "Level " + std::to_string(level + 1) + " - " + std::string(levels.at(level).title);
}

std::string describe(const Score& score) {
    return count_of(score.marks, "mark") + " in " + format_thousandths(score.time.count(), 1) + 's';
}

Table top_ten_table(const std::string& table, const std::vector<Score>& top_ten,
                    std::size_t highlighted_rank) {
    using Align = Column::Align;
    Table shown{table_title(table),
                {{"#", Align::right},
                 {"Name"},
                 {"Marks", Align::right},
                 {"Time", Align::right},
                 {"Date", Align::left, true}}};
    for (std::size_t rank = 0; rank < top_ten.size(); ++rank) {
        const auto& score = top_ten[rank];
        const auto number = std::to_string(rank + 1);
        shown.rows.push_back(
            {{number, score.name, std::to_string(score.marks),
              format_thousandths(score.time.count(), 1) + 's', format_date(score.date)},
             "Number " + number + " is " + score.name + ", with " + describe(score) + " on " +
                 format_date(score.date) + '.',
             rank == highlighted_rank});
    }
    return shown;
}

std::vector<std::string> all_tables(Ledger& ledger) {
    std::vector<std::string> tables;
    tables.reserve(levels.size());
    for (const auto& level : levels)
        tables.emplace_back(level.name);
    tables.push_back(cougars_table(cougars::default_length));
    for (auto& table : ledger.tables())
        if (std::ranges::count(tables, table) == 0)
            tables.push_back(std::move(table));
    return tables;
}

Page scores_page(Ledger& ledger) {
    Page page;
    for (const auto& table : all_tables(ledger))
        if (const auto top_ten = ledger.top_ten(table); !top_ten.empty())
            page.emplace_back(top_ten_table(table, top_ten));
    if (page.empty())
        page.emplace_back(Text{"No scores yet. The first mark sets a record."});
    return page;
}

} // namespace lexicade
