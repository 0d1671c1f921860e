#include "lexicade/os/clock.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

#include <cstdlib>

namespace lexicade::os {

TEST_CASE("the game's clock is the monotonic one, which setting the time does not move") {
    const auto monotonic = [] {
        timespec time{};
        clock_gettime(CLOCK_MONOTONIC, &time);
        return Milliseconds(time.tv_sec * 1000LL + time.tv_nsec / 1000000);
    };
    const auto before = monotonic();
    const auto clock = clock_time();
    CHECK(before <= clock);
    CHECK(clock <= monotonic());
}

TEST_CASE("the program takes its date from the test, and fails in a test that gives none") {
    const test::Sandbox home;
    const auto daily = home.lexicade({"cougars", "--daily"});
    CHECK_SAYS(run(daily.on(*parse_date("2031-07-04"))).out, "The daily word of 2031-07-04.");
    const auto undated = run(daily.without("LEXICADE_DATE"));
    CHECK(undated.status == 1);
    CHECK_SAYS(undated.err, "LEXICADE_DATE takes YYYY-MM-DD");
    CHECK_THROWS(now());
}

TEST_CASE("no day is skipped or doubled when the clocks change") {
    // In a child, so that the time zone stays there. This one changes its clocks at midnight.
    test::Child walker([] {
        setenv("TZ", "AAA3BBB,M10.3.0/0,M2.3.0/0", 1);
        tzset();
        constexpr std::time_t new_year_2027_utc = 1798761600;
        auto date = *parse_date("2026-12-31");
        for (std::time_t half_hours = 0; half_hours < 365L * 48; ++half_hours) {
            const auto step = local_time(new_year_2027_utc + half_hours * 1800).today - date;
            if (step.count() != 0 && (step.count() != 1 || half_hours == 0))
                return 1;
            date += step;
        }
        return date == parse_date("2027-12-31") ? 0 : 2;
    });
    CHECK(walker.wait() == 0);
}

TEST_CASE("a date is a real day, written in full") {
    CHECK(format_date(*parse_date("2028-02-29")) == "2028-02-29");
    for (const char* text : {"2027-02-29", "2027-13-01", "2027-1-1", "2027-01-0", "2027/01/01"})
        CHECK_FALSE(parse_date(text));
}

} // namespace lexicade::os
