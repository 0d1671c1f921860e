#include "lexicade/cli/arguments.hpp"

#include "lexicade/core/speech.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/solver/result.hpp"
#include "lexicade/store/scores.hpp"
#include "lexicade/store/shipped_words.hpp"
#include "lexicade/study/settings.hpp"

namespace lexicade::cli {
namespace {

/// The option's value as `read` takes it; none if the option was not given.
template <typename Read>
auto value_of(const Arguments& arguments, const std::string& option, const std::string& wanted,
              Read read) -> decltype(read(option)) {
    const auto text = arguments.text(option);
    if (!text)
        return std::nullopt;
    if (auto value = read(*text))
        return value;
    throw UsageError("--" + option + " takes " + wanted + ", not '" + *text + "'");
}

std::optional<std::size_t> read_level(const std::string& text) {
    for (std::size_t level = 0; level < level_count; ++level)
        if (to_lower(text) == shipped_lists.at(level).name || text == std::to_string(level + 1))
            return level;
    return std::nullopt;
}

std::optional<int> read_length(const std::string& text) {
    const auto length = parse_number<int>(text);
    return length >= cougars::min_length && length <= cougars::max_length ? length : std::nullopt;
}

std::optional<std::string> read_name(const std::string& text) {
    const auto name = clean_text(text);
    return name.empty() || name != to_name(name) ? std::nullopt : std::optional(name);
}

std::optional<std::vector<std::string>> read_columns(const std::string& text) {
    std::vector<std::string> columns;
    for (const auto column : split(text, ',')) {
        if (trim(column).empty() || trim(column) == "0" || columns.size() == 3)
            return std::nullopt;
        columns.emplace_back(trim(column));
    }
    return columns;
}

} // namespace

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::nullopt : std::optional(found->second);
}

void Arguments::refuse_together(std::string_view one, std::string_view other) const {
    if (has(one) && has(other))
        throw UsageError("--" + std::string(one) + " cannot go with --" + std::string(other));
}

void Arguments::refuse_reading_options() const {
    for (const std::string option : {"columns", "separator", "header", "no-header", "sheet",
                                     "encoding", "need-meaning", "whole", "exact"})
        if (has(option))
            throw UsageError("--" + option + " says how to read a file, but none is named");
}

std::optional<std::size_t> Arguments::level() const {
    return value_of(*this, "level", "beginner, average, expert, 1, 2 or 3", read_level);
}

std::optional<int> Arguments::length() const {
    return value_of(*this, "length", "a number from 3 to 7", read_length);
}

std::optional<std::uint64_t> Arguments::seed() const {
    return value_of(*this, "seed", "a whole number from 0 to " + std::to_string(UINT64_MAX),
                    parse_number<std::uint64_t>);
}

std::optional<std::string> Arguments::name() const {
    return value_of(*this, "name", "1 to " + count_of(max_name_length, "character"), read_name);
}

std::optional<Date> Arguments::daily(Date today) const {
    return value_of(*this, "daily", "a date as YYYY-MM-DD",
                    [today](const auto& date) { return date.empty() ? today : parse_date(date); });
}

std::optional<int> Arguments::new_words() const {
    return value_of(*this, "new", "a number from 1 to " + std::to_string(most_new_words),
                    parse_new_words);
}

std::optional<Date> Arguments::exam(Date today) const {
    return value_of(*this, "by", "a date that has not passed, as YYYY-MM-DD",
                    [today](const std::string& text) {
                        const auto date = parse_date(text);
                        return date >= today ? date : std::nullopt;
                    });
}

std::optional<std::string> Arguments::language() const {
    return value_of(*this, "language", "a code such as de or pt-BR", language_code);
}

ReadOptions Arguments::read_options() const {
    refuse_together("header", "no-header");
    ReadOptions reading{.separator = text("separator"),
                        .sheet = text("sheet"),
                        .encoding = text("encoding"),
                        .need_meaning = has("need-meaning"),
                        .whole = has("whole"),
                        .exact = has("exact")};
    if (has("header") || has("no-header"))
        reading.header = has("header");
    if (auto columns = value_of(*this, "columns", "WORD[,CLUE[,EXAMPLE]]", read_columns))
        reading.columns = std::move(*columns);
    return reading;
}

} // namespace lexicade::cli
