#pragma once

#include "lexicade/core/time.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace lexicade {

constexpr std::size_t table_size = 10;
constexpr std::size_t max_name_length = 20;

struct Score {
    int marks;
    Milliseconds time;
    std::string name;
    Date date;

    bool operator==(const Score&) const = default;
};

struct ScoreTable {
    std::vector<Score> top_ten;
    std::vector<std::size_t> damaged_lines;
};

/// Where the score would stand, from 0: below all that equal it, and `table_size` if outside.
std::size_t rank_of(const Score& score, const std::vector<Score>& top_ten);

/// Puts the score in its place, if it has one, and returns its rank.
std::size_t insert_score(const Score& score, std::vector<Score>& top_ten);

/// "17 marks in 83.4s"
std::string describe(const Score& score);

std::string to_name(std::string_view text);

/// Given a name, it ranks only the scores under that name.
ScoreTable parse_scores(std::string text, std::string_view name = {});

std::filesystem::path table_path(const std::filesystem::path& folder, const std::string& table);
std::vector<std::string> tables_in(const std::filesystem::path& folder);
/// Makes the file if need be, and throws if a score could not be added to it.
void prepare_table(const std::filesystem::path& path);
void append_score(const std::filesystem::path& path, const Score& score);

} // namespace lexicade
