#pragma once

#include "lexicade/core/time.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A journal is a text file that is only appended to: a header, then lines of tab-separated fields.
// Every line ends with a date, so one that was cut short is never valid.
namespace lexicade {

struct JournalFormat {
    std::string_view name;
    int version;
    std::string_view fields;

    std::string header() const;

    /// Throws if the first line shows a later version, or a file that was saved again as UTF-16.
    void refuse_foreign(std::string_view line) const;
};

using Fields = std::span<const std::string_view>;
using AcceptLine = std::function<bool(Fields, Date)>;

/// Undoes what editors do: drops a byte-order mark, and makes every line end a line feed.
std::string with_plain_line_ends(std::string text);

/// Gives `accept` the fields and date of each line. Returns the numbers of the damaged lines.
std::vector<std::size_t> read_journal_lines(std::string_view text, const JournalFormat& format,
                                            const AcceptLine& accept);

/// Users' text as a field: cleaned, and with an apostrophe before what a spreadsheet would take
/// for a formula or a quoted cell.
std::string to_field(std::string_view text);

/// The text that to_field was given, if that was clean.
std::string from_field(std::string_view field);

/// For a path or the like, which must come back byte for byte: what a field cannot hold as it is
/// becomes %XX.
std::string to_exact_field(std::string_view bytes);
std::string from_exact_field(std::string_view field);

/// The value of the field that reads name=value. Empty if there is none.
std::string_view named_field(Fields fields, std::string_view name);

} // namespace lexicade
