#include "lexicade/store/journal.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <stdexcept>

namespace lexicade {
namespace {

std::string header_start(const JournalFormat& format) {
    return "# lexicade " + std::string(format.name) + ' ';
}

std::string_view take_until(std::string_view& text, char separator) {
    const auto end = std::min(text.find(separator), text.size());
    const std::string_view part(text.data(), end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return part;
}

/// Skips apostrophes, so that `'=a` is guarded too and cannot be read back as `=a`.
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

std::vector<std::size_t> read_journal_lines(std::string_view text, const JournalFormat& format,
                                            const AcceptLine& accept) {
    const auto any_header = header_start(format);
    std::vector<std::size_t> damaged;
    std::vector<std::string_view> fields;
    std::string_view date_text;
    std::optional<Date> date;
    for (std::size_t number = 1; !text.empty(); ++number) {
        auto line = trim(take_until(text, '\n'));
        if (number == 1)
            format.refuse_foreign(line);
        if (line.empty() || line.starts_with(any_header))
            continue;
        for (fields.clear(); !line.empty();)
            fields.push_back(take_until(line, '\t'));
        // Most lines have the date of the line before.
        if (fields.back() != date_text)
            date = parse_date(fields.back());
        date_text = fields.back();
        fields.pop_back();
        if (!date || fields.empty() || !accept(fields, *date))
            damaged.push_back(number);
    }
    return damaged;
}

std::string to_field(std::string_view text) {
    const auto clean = clean_text(text);
    return needs_guard(clean) ? '\'' + clean : clean;
}

std::string from_field(std::string_view field) {
    if (field.empty())
        return {};
    if (field.starts_with('\'') && needs_guard(field))
        field.remove_prefix(1);
    return clean_text(field);
}

std::string to_exact_field(std::string_view bytes) {
    const bool is_clean = clean_text(bytes) == bytes;
    std::string field;
    for (const unsigned char byte : bytes) {
        if (byte != '%' && (is_clean || (byte > ' ' && byte <= '~')))
            field += static_cast<char>(byte);
        else
            field += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 0xF]};
    }
    return field;
}

std::string from_exact_field(std::string_view field) {
    std::string bytes(field.substr(0, field.find('%')));
    field.remove_prefix(bytes.size());
    while (!field.empty()) {
        unsigned char byte = 0;
        const char* digits = field.data() + 1;
        const bool coded = field.size() >= 3 && field.front() == '%' &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += coded ? static_cast<char>(byte) : field.front();
        field.remove_prefix(coded ? 3 : 1);
    }
    return bytes;
}

std::string_view named_field(Fields fields, std::string_view name) {
    for (const auto field : fields)
        if (field.size() > name.size() && field[name.size()] == '=' && field.starts_with(name))
            return field.substr(name.size() + 1);
    return {};
}

} // namespace lexicade
