#pragma once

#include "lexicade/core/game_spec.hpp"

namespace lexicade::learn {

/// The lesson goes on past the limit of a day.
constexpr const char* more_option = "more";
/// The lesson takes only its new words from its list, and the words due from every list.
constexpr const char* due_from_any_list_option = "due-from-any-list";

/// The one list whose due words the lesson asks, or none if it asks those of every list.
inline std::optional<ListId> due_from(const GameSpec& lesson) {
    return lesson.options.contains(due_from_any_list_option) ? std::nullopt : lesson.named_list();
}

} // namespace lexicade::learn
