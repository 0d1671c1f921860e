#include "lexicade/games/cougars/options.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade::cougars {

Options options_of(const GameSpec& spec) {
    auto text = spec.options;
    const auto number = [&](const char* name) { return parse_number<int>(text[name]); };
    return {.length = number("length").value_or(default_length),
            .strict = text.contains(strict_option),
            .daily = parse_date(text["daily"]),
            .dealt = number("dealt").value_or(0),
            .run = {number("wins").value_or(0), number("marks").value_or(0),
                    Milliseconds(number("time").value_or(0))}};
}

GameSpec with_options(GameSpec spec, const Options& options) {
    spec.options = {{"length", std::to_string(options.length)},
                    {"daily", options.daily ? format_date(*options.daily) : ""},
                    {"dealt", std::to_string(options.dealt)},
                    {"wins", std::to_string(options.run.wins)},
                    {"marks", std::to_string(options.run.marks)},
                    {"time", std::to_string(options.run.time.count())}};
    if (options.strict)
        spec.options.emplace(strict_option, "");
    return spec;
}

GameSpec next_game(const GameSpec& spec) {
    const auto last = options_of(spec);
    return with_options(
        spec,
        {.length = last.length, .strict = last.strict, .dealt = last.dealt + (last.daily ? 0 : 1)});
}

} // namespace lexicade::cougars
