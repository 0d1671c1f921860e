#include "lexicade/store/scores.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/journal_file.hpp"

#include <algorithm>

namespace lexicade {
namespace {

constexpr JournalFormat scores_format{"scores", 1, "marks, milliseconds, name, date"};
constexpr std::string_view table_suffix = ".tsv";

bool add_score(Fields fields, Date date, std::string_view name, std::vector<Score>& top_ten) {
    if (fields.size() < 3)
        return false;
    const auto marks = parse_number<int>(fields[0]);
    const auto time = parse_number<Milliseconds::rep>(fields[1]);
    if (!marks || !time || fields[2].empty())
        return false;
    if (!name.empty() && to_name(from_field(fields[2])) != name)
        return true;

    const auto rank = insert_score({*marks, Milliseconds(*time), {}, date}, top_ten);
    if (rank < table_size)
        top_ten[rank].name = to_name(from_field(fields[2]));
    return true;
}

/// Table names are printed, and in a shared folder anyone can name a file.
bool is_table_name(std::string_view name) {
    return !name.empty() && name.front() != '-' &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

} // namespace

std::size_t rank_of(const Score& score, const std::vector<Score>& top_ten) {
    if (score.marks == 0)
        return table_size;
    const auto beaten = std::ranges::find_if(top_ten, [&](const Score& holder) {
        return score.marks != holder.marks ? score.marks > holder.marks : score.time < holder.time;
    });
    return static_cast<std::size_t>(beaten - top_ten.begin());
}

std::size_t insert_score(const Score& score, std::vector<Score>& top_ten) {
    const auto rank = rank_of(score, top_ten);
    if (rank < table_size) {
        top_ten.insert(top_ten.begin() + static_cast<std::ptrdiff_t>(rank), score);
        top_ten.resize(std::min(top_ten.size(), table_size));
    }
    return rank;
}

std::string describe(const Score& score) {
    return count_of(score.marks, "mark") + " in " + format_thousandths(score.time.count(), 1) + 's';
}

std::string to_name(std::string_view text) {
    return std::string(trim(first_characters(clean_text(text), max_name_length)));
}

ScoreTable parse_scores(std::string text, std::string_view name) {
    ScoreTable table;
    table.damaged_lines = read_journal_lines(
        with_plain_line_ends(std::move(text)), scores_format,
        [&](Fields fields, Date date) { return add_score(fields, date, name, table.top_ten); });
    return table;
}

std::filesystem::path table_path(const std::filesystem::path& folder, const std::string& table) {
    return (folder / table).concat(table_suffix);
}

std::vector<std::string> tables_in(const std::filesystem::path& folder) {
    std::vector<std::string> tables;
    for (const auto& file : files_in(folder))
        if (file.extension() == table_suffix && is_table_name(file.stem().string()))
            tables.push_back(file.stem());
    std::ranges::sort(tables);
    return tables;
}

void prepare_table(const std::filesystem::path& path) {
    append_to_journal(path, scores_format, "", Sync::yes);
}

void append_score(const std::filesystem::path& path, const Score& score) {
    append_to_journal(path, scores_format,
                      join({std::to_string(score.marks), std::to_string(score.time.count()),
                            to_field(score.name), format_date(score.date)},
                           "\t"),
                      Sync::yes);
}

} // namespace lexicade
