#include "lexicade/store/import/preamble.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <array>

namespace lexicade::importing {
namespace {

std::optional<char> delimiter_named(std::string_view value) {
    constexpr std::array<std::pair<std::string_view, char>, 7> names{{
        {"tab", '\t'},
        {"\\t", '\t'},
        {"comma", ','},
        {"semicolon", ';'},
        {"pipe", '|'},
        {"colon", ':'},
        {"space", ' '},
    }};
    const auto name = to_lower(strip(value, " \t,;"));
    for (const auto& known : names)
        if (known.first == name)
            return known.second;
    if (value.starts_with(' ') && !trim(value).empty())
        value = trim(value);
    if (value.empty() || !has("\t,;|:=~^ ", value.substr(0, 1)))
        return std::nullopt;
    return value.front();
}

bool read_anki_line(std::string_view line, Preamble& preamble) {
    const auto colon = line.find(':');
    if (!line.starts_with('#') || colon == nowhere)
        return false;
    const auto key = to_lower(line.substr(1, colon - 1));
    const auto value = line.substr(colon + 1);
    // A spreadsheet that has saved the file has padded these lines too.
    const auto bare_value = strip(value, " \t,;");
    if (key == "separator") {
        preamble.delimiter = delimiter_named(value);
    } else if (key == "html") {
        preamble.html = to_lower(bare_value) == "true";
    } else if (key == "columns") {
        preamble.column_names = value;
    } else if (key.ends_with(" column")) {
        if (const auto column = parse_number<std::size_t>(bare_value))
            preamble.bookkeeping_columns.push_back(*column - 1);
    } else if (!is_among(key, " deck notetype tags ") && key != "if matches") {
        return false;
    }
    preamble.anki = true;
    return true;
}

bool read_excel_line(std::string_view line, Preamble& preamble) {
    line = strip(line, "\" ");
    if (preamble.anki || line.size() < 5 || to_lower(start_of(line, 4)) != "sep=")
        return false;
    const auto delimiter = delimiter_named(line.substr(4));
    if (delimiter)
        preamble.delimiter = delimiter;
    return delimiter.has_value();
}

} // namespace

Preamble take_preamble(Lines& lines) {
    Preamble preamble;
    for (std::size_t count = 0; count < sample_size && !lines.empty(); ++count) {
        const auto line = lines.peek();
        if (!trim(line).empty() && !read_anki_line(line, preamble) &&
            !read_excel_line(line, preamble))
            break;
        lines.take();
    }
    return preamble;
}

} // namespace lexicade::importing
