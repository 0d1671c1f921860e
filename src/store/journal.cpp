#include "lexicade/store/journal.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <array>
#include <stdexcept>

namespace lexicade {
namespace {

constexpr std::size_t max_fields = 6;

std::string header_start(const JournalFormat& format) {
    return "# lexicade " + std::string(format.name) + ' ';
}

inline std::string_view take_until(std::string_view& text, char separator) {
    const auto end = std::min(text.find(separator), text.size());
    const std::string_view part(text.data(), end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return part;
}

/// Most lines have the date of the line before, which need not be parsed again.
class DateReader {
public:
    std::optional<Date> read(std::string_view text) {
        if (text != last_text_)
            last_date_ = parse_date(last_text_ = text);
        return last_date_;
    }

private:
    std::string_view last_text_;
    std::optional<Date> last_date_;
};

bool accept_line(std::string_view line, DateReader& dates, const AcceptRecord& accept) {
    std::array<std::string_view, max_fields> fields;
    std::size_t count = 0;
    while (!line.empty() && count < max_fields)
        fields[count++] = take_until(line, '\t');
    const auto date = dates.read(fields[count - 1]);
    return line.empty() && date && count > 1 && accept(Fields(fields.data(), count - 1), *date);
}

/// Apostrophes are looked past, so that the guarded form of one text is never another text.
bool needs_guard(std::string_view text) {
    const auto first = text.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@\"").find(text[first]) != std::string_view::npos;
}

} // namespace

std::string JournalFormat::header() const {
    return header_start(*this) + std::to_string(version) + ": " + std::string(fields);
}

void JournalFormat::refuse_foreign(std::string_view line) const {
    if (line.starts_with("\xFF\xFE") || line.starts_with("\xFE\xFF"))
        throw std::runtime_error("it is in UTF-16, and is left alone; save it as UTF-8");
    const auto start = header_start(*this);
    if (!line.starts_with(start))
        return;
    line.remove_prefix(start.size());
    const auto digits = line.substr(0, line.find_first_not_of("0123456789"));
    if (parse_number<long long>(digits).value_or(0) > version)
        throw std::runtime_error("it is in format " + std::string(digits) +
                                 ", from a newer Lexicade, and is left alone");
}

std::string with_plain_line_ends(std::string text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark))
        text.erase(0, byte_order_mark.size());
    if (text.find('\r') == std::string::npos)
        return text;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
    text.resize(kept);
    return text;
}

std::vector<std::size_t> read_records(std::string_view text, const JournalFormat& format,
                                      const AcceptRecord& accept) {
    const auto header = format.header();
    DateReader dates;
    std::vector<std::size_t> damaged;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const auto line = trim(take_until(text, '\n'));
        if (line.empty() || line == header)
            continue;
        if (number == 1)
            format.refuse_foreign(line);
        if (!accept_line(line, dates, accept))
            damaged.push_back(number);
    }
    return damaged;
}

std::string to_field(std::string_view text) {
    const auto clean = clean_text(text);
    return needs_guard(clean) ? '\'' + clean : clean;
}

std::string from_field(std::string_view field) {
    if (field.starts_with('\'') && needs_guard(field))
        field.remove_prefix(1);
    return clean_text(field);
}

} // namespace lexicade
