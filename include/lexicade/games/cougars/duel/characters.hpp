#pragma once

#include "lexicade/games/cougars/opponents.hpp"

#include <array>
#include <optional>

// Who a duel can be played against.
namespace lexicade::cougars::duel {

/// What an opponent makes of the round just played. It goes by the results alone.
enum class Mood { greeting, cold, steady, warm, worried, won, lost, drew };

struct Character {
    /// As --against and the history have it.
    std::string_view id;
    std::string_view name;
    std::string_view style_of_play;
    /// None for a friend, who has no face and speaks for themselves.
    std::optional<Opponent> plays_as;
    std::string_view ears;
    /// Each o is an eye.
    std::string_view face;
    /// In the order of Mood. A bar parts remarks that take turns.
    std::array<std::string_view, 8> remarks;
};

const std::array<Character, 4>& characters();
/// Null if there is none.
const Character* find_character(std::string_view id);

std::string face_of(const Character& character, Mood mood);
std::string remark_of(const Character& character, Mood mood, int round);

} // namespace lexicade::cougars::duel
