#pragma once

#include "lexicade/core/game_spec.hpp"

namespace lexicade::learn {

/// The lesson goes on past the limit of a day.
constexpr const char* more_option = "more";
/// The words being learnt are asked whether or not they are due.
constexpr const char* ahead_option = "ahead";
constexpr const char* choose_option = "choose";
// Each of these changes a setting as the lesson opens. The first two have a value.
constexpr const char* new_option = "new";
constexpr const char* by_option = "by";
constexpr const char* teach_first_option = "teach-first";
constexpr const char* ask_first_option = "ask-first";
/// The lesson takes only its new words from its list, and the words due from every list.
constexpr const char* due_from_any_list_option = "due-from-any-list";

/// The one list whose due words the lesson asks, or none if it asks those of every list.
inline std::optional<ListId> due_from(const GameSpec& lesson) {
    return lesson.options.contains(due_from_any_list_option) ? std::nullopt : lesson.named_list();
}

} // namespace lexicade::learn
