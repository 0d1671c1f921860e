#include "lexicade/core/time.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade {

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

} // namespace lexicade
