#pragma once

#include "lexicade/cli/syntax.hpp"
#include "lexicade/core/read_options.hpp"
#include "lexicade/core/time.hpp"

#include <cstdint>
#include <map>
#include <stdexcept>

namespace lexicade::cli {

/// A wrong command line: exit status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A parsed command line. Each getter throws UsageError for a value that it cannot take.
struct Arguments {
    const Command* command;
    std::map<std::string, std::string, std::less<>> options;
    std::vector<std::string> operands;

    bool has(std::string_view option) const { return options.contains(option); }
    std::optional<std::string> text(std::string_view option) const;
    void refuse_together(std::string_view one, std::string_view other) const;
    /// For a command line that names no file to read.
    void refuse_reading_options() const;

    std::optional<std::size_t> level() const;
    std::optional<int> length() const;
    std::optional<std::uint64_t> seed() const;
    std::optional<std::string> name() const;
    std::optional<Date> daily(Date today) const;
    std::optional<int> new_words() const;
    std::optional<Date> exam(Date today) const;
    std::optional<std::string> language() const;
    ReadOptions read_options() const;
};

Arguments parse_arguments(std::vector<std::string> words);

} // namespace lexicade::cli
