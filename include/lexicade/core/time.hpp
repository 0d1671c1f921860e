#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace lexicade {

using Milliseconds = std::chrono::milliseconds;

/// A local date. It has no time of day, so daylight saving cannot skip or repeat one.
using Date = std::chrono::sys_days;

/// The time, as a front end passes it in. `clock` is monotonic, from any origin.
struct Now {
    Milliseconds clock;
    Date today;
    /// The hour on the wall clock.
    int hour = 12;
    std::chrono::seconds past_the_hour{0};

    /// For learning, a day ends at 04:00, so that a late lesson belongs to the evening before.
    Date study_day() const { return today - std::chrono::days(hour < 4 ? 1 : 0); }
    Milliseconds until_midnight() const { return std::chrono::hours(24 - hour) - past_the_hour; }
};

inline int whole_seconds(Milliseconds time) {
    return static_cast<int>(time.count() / 1000);
}

/// Of two waits, where none is for ever.
inline std::optional<Milliseconds> sooner(std::optional<Milliseconds> one,
                                          std::optional<Milliseconds> other) {
    return one && (!other || *one < *other) ? one : other;
}

/// Exactly YYYY-MM-DD, and a day that exists.
std::optional<Date> parse_date(std::string_view text);
std::string format_date(Date date);
std::string month_name(Date date);
std::string weekday_name(Date date);
/// "26 December", and its year unless that is the year of `today`.
std::string date_in_words(Date date, Date today);

} // namespace lexicade
