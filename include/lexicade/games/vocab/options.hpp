#pragma once

#include "lexicade/core/game_spec.hpp"

namespace lexicade::vocab {

constexpr std::string_view game_id = "vocab";

constexpr const char* no_clues_option = "no-clues";
/// Each word is asked once, with no help.
constexpr const char* test_option = "test";

inline bool is_test(const GameSpec& spec) {
    return spec.options.contains(test_option);
}

inline bool is_dictation(const GameSpec& spec) {
    return spec.options.contains(listen_option);
}

} // namespace lexicade::vocab
