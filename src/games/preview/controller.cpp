#include "lexicade/games/preview/controller.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/games/preview/changes.hpp"

#include <stdexcept>

namespace lexicade::preview {

Reply Controller::submit(std::string_view line, Milliseconds /*time*/) {
    if (!line.empty())
        return change(line.size() == 1 ? to_lower(line).front() : ' ');
    try {
        return setup_.accept(reading_to_keep(), setup_.list);
    } catch (const std::runtime_error& cause) {
        return {{clean_text(cause.what()), Tone::warning}};
    }
}

/// A reading that gives no words, or the same ones, is passed over.
Reply Controller::change(char key) {
    const auto readings = readings_after(key, setup_.options, setup_.list);
    bool any_has_words = readings.empty();
    for (const auto& options : readings) {
        try {
            auto list = setup_.read(options);
            any_has_words = true;
            // A column may be empty in the first rows, and must still be got past.
            if (list.entries == setup_.list.entries && list.table.roles == setup_.list.table.roles)
                continue;
            setup_.options = options;
            setup_.list = std::move(list);
            return {};
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return refusal(any_has_words ? "That changes nothing here."
                                 : "That would leave no words to play.");
}

/// With what was guessed made firm, so that the guess cannot change as the file grows. That is not
/// possible where its tables differ.
ReadOptions Controller::reading_to_keep() const {
    const auto& firm = *setup_.list.reading;
    try {
        return setup_.read(firm).entries == setup_.list.entries ? firm : setup_.options;
    } catch (const std::runtime_error&) {
        return setup_.options;
    }
}

} // namespace lexicade::preview
