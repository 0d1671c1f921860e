#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade {

/// A word that has gone from a list, and the new one that is its corrected spelling.
struct Correction {
    const Entry* before;
    const Entry* after;
};

/// Pairs each word that went with the nearest that came: within two edits, and with the same clue
/// or none.
std::vector<Correction> find_corrections(const std::vector<const Entry*>& went,
                                         std::vector<const Entry*> came);

/// How one version of a list differs from the one before.
struct ListChange {
    int came = 0;
    int went = 0;
    int corrected = 0;
};

ListChange compare_lists(const std::vector<Entry>& before, const std::vector<Entry>& after);

} // namespace lexicade
