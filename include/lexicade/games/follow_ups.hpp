#pragma once

#include "lexicade/core/controller.hpp"

namespace lexicade {

/// After a game that asks words: playing again and, if there are words to learn, practising them.
std::vector<FollowUp> follow_ups(const GameSpec& spec, std::uint64_t next_seed,
                                 const std::vector<WordEvent>& played);

} // namespace lexicade
