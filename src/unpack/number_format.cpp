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

/// Those for a number that is not negative. Colours and locales, in brackets, are left out.
std::vector<FormatPart> format_parts(std::string_view code) {
    std::vector<FormatPart> parts;
    while (!code.empty() && code.front() != ';') {
        const auto lower = to_lower(code.substr(0, 5));
        const char first = lower.front();
        std::size_t size = 1;
        if (first == '"' || (first == '[' && !lower.starts_with("[h"))) {
            size = std::min(code.find(first == '"' ? '"' : ']', 1), code.size() - 1) + 1;
            parts.push_back(
                {0, std::string(first == '"' && size > 2 ? code.substr(1, size - 2) : "")});
        } else if (first == '\\' || first == '_' || first == '*') {
            size = 2;
            parts.push_back({0, std::string(first == '\\' ? code.substr(1, 1) : "")});
        } else if (lower == "am/pm" || lower.starts_with("[h")) {
            size = first == 'a' ? lower.size() : code.find(']') + 1;
            parts.push_back({first, ""});
        } else {
            const bool counts = std::string_view("ymdhs%?0").find(first) != std::string_view::npos;
            size = counts ? std::min(code.find_first_not_of(code.front()), code.size()) : 1;
            parts.push_back({counts ? first : '\0', std::string(code.substr(0, size))});
        }
        code.remove_prefix(std::clamp<std::size_t>(size, 1, code.size()));
    }
    return parts;
}

bool has_part(const std::vector<FormatPart>& parts, std::string_view letters) {
    return std::ranges::any_of(parts, [&](const FormatPart& part) {
        return letters.find(part.letter) != std::string_view::npos;
    });
}

std::string shown_moment(double days, const std::vector<FormatPart>& parts, bool from_1904) {
    using namespace std::chrono;
    const auto seconds_in_all = std::llround(days * 86'400);
    const Date date = Date(from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / 30) +
                      std::chrono::days(seconds_in_all / 86'400);
    const year_month_day day(date);
    const auto hour = seconds_in_all / 3600 % 24;
    std::string text;
    char before = 0;
    for (const auto& part : parts) {
        const auto width = part.text.size();
        const auto named = [&](const std::string& name) {
            return width == 3 ? name.substr(0, 3) : name;
        };
        // An m stands for minutes beside hours or seconds, and otherwise for the month.
        const bool is_minutes =
            before == 'h' || before == '[' || (has_part(parts, "s") && !has_part(parts, "yd"));
        if (part.letter == 'y')
            text += width > 2 ? zero_padded(static_cast<int>(day.year()), 4)
                              : zero_padded(static_cast<int>(day.year()) % 100, 2);
        else if (part.letter == 'm' && is_minutes)
            text += zero_padded(seconds_in_all / 60 % 60, width);
        else if (part.letter == 'm')
            text += width > 2 ? named(month_name(date))
                              : zero_padded(static_cast<unsigned>(day.month()), width);
        else if (part.letter == 'd')
            text += width > 2 ? named(weekday_name(date))
                              : zero_padded(static_cast<unsigned>(day.day()), width);
        else if (part.letter == 'h')
            text += zero_padded(has_part(parts, "a") ? (hour + 11) % 12 + 1 : hour, width);
        else if (part.letter == '[')
            text += std::to_string(seconds_in_all / 3600);
        else if (part.letter == 's')
            text += zero_padded(seconds_in_all % 60, width);
        else
            text += part.letter == 'a' ? (hour < 12 ? "AM" : "PM") : part.text;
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
