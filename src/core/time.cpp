#include "lexicade/core/time.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade {
namespace {

std::string zero_padded(long long number, std::size_t digits) {
    const auto text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

} // namespace

std::optional<Date> parse_date(std::string_view text) {
    if (text.size() != 10 || text[4] != '-' || text[7] != '-')
        return std::nullopt;
    const auto year = parse_number<int>(text.substr(0, 4));
    const auto month = parse_number<int>(text.substr(5, 2));
    const auto day = parse_number<int>(text.substr(8, 2));
    if (!year || !month || !day)
        return std::nullopt;
    const auto date = std::chrono::year(*year) / *month / *day;
    return date.ok() ? std::optional<Date>(date) : std::nullopt;
}

std::string format_date(Date date) {
    const std::chrono::year_month_day parts(date);
    return zero_padded(static_cast<int>(parts.year()), 4) + '-' +
           zero_padded(static_cast<unsigned>(parts.month()), 2) + '-' +
           zero_padded(static_cast<unsigned>(parts.day()), 2);
}

std::string format_seconds(Milliseconds time, int decimals) {
    return std::to_string(time.count() / 1000) + '.' +
           zero_padded(time.count() % 1000, 3).substr(0, decimals);
}

} // namespace lexicade
