#include "lexicade/unpack/number_format.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/time.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/unpack/cell_text.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace lexicade::unpacking {
namespace {

/// A run of one letter of the code, such as "mm", or text that stands for itself.
struct FormatPart {
    char letter;
    std::string text;
};

/// The code's first part, and how many bytes that takes. A colour or locale, in brackets, is empty.
std::pair<FormatPart, std::size_t> first_part(std::string_view code) {
    const auto lower = to_lower(code.substr(0, 5));
    const char first = lower.front();
    const auto size_up_to = [&](char last) { return std::min(code.find(last, 1), code.size()); };
    if (first == '"')
        return {{0, std::string(code.substr(1, size_up_to('"') - 1))}, size_up_to('"') + 1};
    if (first == '[')
        return {{lower.starts_with("[h") ? first : '\0', ""}, size_up_to(']') + 1};
    if (first == '\\' || first == '_' || first == '*')
        return {{0, std::string(first == '\\' ? code.substr(1, 1) : "")}, 2};
    if (lower == "am/pm")
        return {{first, ""}, lower.size()};
    const bool counts = std::string_view("ymdhs%?0").find(first) != std::string_view::npos;
    const auto size = counts ? std::min(code.find_first_not_of(code.front()), code.size()) : 1;
    return {{counts ? first : '\0', std::string(code.substr(0, size))}, size};
}

/// Those for a number that is not negative.
std::vector<FormatPart> format_parts(std::string_view code) {
    std::vector<FormatPart> parts;
    while (!code.empty() && code.front() != ';') {
        auto [part, size] = first_part(code);
        parts.push_back(std::move(part));
        code.remove_prefix(std::min(size, code.size()));
    }
    return parts;
}

bool has_part(const std::vector<FormatPart>& parts, std::string_view letters) {
    return std::ranges::any_of(parts, [&](const FormatPart& part) {
        return letters.find(part.letter) != std::string_view::npos;
    });
}

std::string shown_date_part(const FormatPart& part, Date date) {
    const std::chrono::year_month_day day(date);
    const auto width = part.text.size();
    if (part.letter == 'y')
        return width > 2 ? zero_padded(static_cast<int>(day.year()), 4)
                         : zero_padded(static_cast<int>(day.year()) % 100, 2);
    const bool is_month = part.letter == 'm';
    if (width < 3)
        return zero_padded(is_month ? static_cast<unsigned>(day.month())
                                    : static_cast<unsigned>(day.day()),
                           width);
    const std::string name = is_month ? month_name(date) : weekday_name(date);
    return width == 3 ? name.substr(0, 3) : name;
}

std::string shown_time_part(const FormatPart& part, long long seconds, bool has_am_pm) {
    const auto hour = seconds / 3600 % 24;
    const auto width = part.text.size();
    switch (part.letter) {
    case '[':
        return std::to_string(seconds / 3600);
    case 'h':
        return zero_padded(has_am_pm ? (hour + 11) % 12 + 1 : hour, width);
    case 'm':
        return zero_padded(seconds / 60 % 60, width);
    case 's':
        return zero_padded(seconds % 60, width);
    case 'a':
        return hour < 12 ? "AM" : "PM";
    default:
        return part.text;
    }
}

std::string shown_moment(double days, const std::vector<FormatPart>& parts, bool from_1904) {
    using std::chrono::year;
    const auto seconds = std::llround(days * 86'400);
    const Date date = Date(from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / 30) +
                      std::chrono::days(seconds / 86'400);
    const bool has_am_pm = has_part(parts, "a");
    const bool is_stopwatch = has_part(parts, "s") && !has_part(parts, "yd");
    std::string text;
    char before = 0;
    for (const auto& part : parts) {
        // An m stands for minutes beside hours or seconds, and otherwise for the month.
        const bool is_month = part.letter == 'm' && before != 'h' && before != '[' && !is_stopwatch;
        text += is_month || part.letter == 'y' || part.letter == 'd'
                    ? shown_date_part(part, date)
                    : shown_time_part(part, seconds, has_am_pm);
        before = part.letter == 0 ? before : part.letter;
    }
    return text;
}

std::string shown_fraction(double number, int largest_denominator) {
    const double part = number - std::floor(number);
    const auto error = [&](int denominator) {
        return std::abs(part - std::round(part * denominator) / denominator);
    };
    int best = 1;
    for (int denominator = 2; denominator <= largest_denominator; ++denominator)
        best = error(denominator) < error(best) - 1e-9 ? denominator : best;
    if (best == 1)
        return format_number(std::round(number));
    return (number < 1 ? "" : format_number(std::floor(number)) + ' ') +
           format_number(std::round(part * best)) + '/' + std::to_string(best);
}

} // namespace

std::string_view built_in_format(unsigned id) {
    // The first date depends on the reader's country, so it is written as everyone can read it.
    static const std::map<unsigned, std::string_view> formats{{9, "0%"},
                                                              {10, "0.00%"},
                                                              {12, "# ?/?"},
                                                              {13, "# ?"
                                                                   "?/?"
                                                                   "?"},
                                                              {14, "yyyy-mm-dd"},
                                                              {15, "d-mmm-yy"},
                                                              {16, "d-mmm"},
                                                              {17, "mmm-yy"},
                                                              {18, "h:mm AM/PM"},
                                                              {19, "h:mm:ss AM/PM"},
                                                              {20, "h:mm"},
                                                              {21, "h:mm:ss"},
                                                              {22, "yyyy-mm-dd h:mm"},
                                                              {45, "mm:ss"},
                                                              {46, "[h]:mm:ss"}};
    return formats.contains(id) ? formats.at(id) : "";
}

std::string shown_number(double number, std::string_view code, bool from_1904) {
    constexpr double days_to_year_10000 = 2'958'466;
    constexpr std::size_t longest_code = 255;
    const auto parts = format_parts(code.substr(0, longest_code));
    if (has_part(parts, "%")) {
        const auto point = std::min(code.find('.'), code.find('%'));
        const auto decimals = std::ranges::count(code.substr(point, code.find('%') - point), '0');
        const double scale = std::pow(10, std::min<std::ptrdiff_t>(decimals, 10));
        return format_number(std::round(number * 100 * scale) / scale) + '%';
    }
    if (!(number >= 0 && number < days_to_year_10000))
        return format_number(number);
    if (has_part(parts, "ymdhs["))
        return shown_moment(number, parts, from_1904);
    if (has_part(parts, "?") && code.find('/') != std::string_view::npos)
        return shown_fraction(number, code.ends_with("/?") ? 9 : 99);
    return format_number(number);
}

} // namespace lexicade::unpacking
