#include "lexicade/core/time.hpp"

#include "lexicade/core/text.hpp"

#include <array>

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

std::string month_name(Date date) {
    constexpr std::array months{"January",   "February", "March",    "April",
                                "May",       "June",     "July",     "August",
                                "September", "October",  "November", "December"};
    return months.at(static_cast<unsigned>(std::chrono::year_month_day(date).month()) - 1);
}

std::string weekday_name(Date date) {
    constexpr std::array weekdays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                  "Thursday", "Friday", "Saturday"};
    return weekdays.at(std::chrono::weekday(date).c_encoding());
}

std::string date_in_words(Date date, Date today) {
    const std::chrono::year_month_day parts(date);
    const bool this_year = parts.year() == std::chrono::year_month_day(today).year();
    return std::to_string(static_cast<unsigned>(parts.day())) + ' ' + month_name(date) +
           (this_year ? "" : ' ' + std::to_string(static_cast<int>(parts.year())));
}

} // namespace lexicade
