#pragma once

#include "lexicade/store/catalogue.hpp"
#include "lexicade/study/progress.hpp"

// Keeping a copy of a list under a name.
namespace lexicade {

/// Cards go by a list's exact name, so one that was removed comes back with its old capitals.
ListId list_to_save(const NamedLists& named, const Progress& progress, ListId::Kind kind,
                    std::string name);

/// There is a list of that name already, with mostly other words.
struct NameTaken : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct KeptList {
    ListId list;
    bool was_updated;
    /// Sentences on how it has changed, and on the reviews that came with it.
    std::vector<std::string> news;
};

/// Saves the words, and brings their cards up to date. Two files may share a name by chance, so
/// only a name that `was_typed` replaces a list with another. If it throws, the old list stands.
KeptList keep_list(Catalogue& catalogue, Store& store, const ListId& named, bool was_typed,
                   WordList words, Now now);

} // namespace lexicade
