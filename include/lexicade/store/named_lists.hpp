#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/import/word_list.hpp"

#include <filesystem>

namespace lexicade {

constexpr std::size_t max_list_name_length = 40;

/// Lower-case letters, digits and hyphens that stand for a name in the names of files. Letter case
/// aside, no two names share one. Tables are named by it, so it must never change.
std::string slug_of(std::string_view name);

/// The lists that were added by name: the player's own, and the class's. Each is a plain-text file
/// that starts with its name. Any function may throw std::runtime_error, with the path and cause.
class NamedLists {
public:
    /// Either is empty if the player has no home to keep it in.
    NamedLists(std::filesystem::path data_folder, std::filesystem::path scores_folder)
        : data_folder_(std::move(data_folder)), scores_folder_(std::move(scores_folder)) {}

    /// The class's lists and then the player's own, each in the order of their names.
    std::vector<ListId> all() const;
    /// The list that would be saved under this name.
    ListId id_for(ListId::Kind kind, std::string name) const;
    /// The result has the name as it was first spelt.
    std::optional<ListId> find(ListId::Kind kind, const std::string& slug) const;

    /// Its entries and its language, which are all that is kept.
    WordList read(const ListId& list) const;
    /// False while its whole folder is out of reach, as on a disk that is not mounted.
    bool was_removed(const ListId& list) const;
    /// Replaces the list atomically, so that no game can read half of it.
    void save(const ListId& list, const WordList& words) const;
    /// A class's results stay.
    void remove(const ListId& list) const;

    /// Pupils may add to this file, and only the teacher may read it.
    std::filesystem::path results_path(std::string_view class_list) const;
    /// Whether any user of the scores folder could move another's lists out of it.
    bool class_lists_can_be_moved() const;

private:
    std::filesystem::path path_of(ListId::Kind kind, const std::string& slug,
                                  const std::string& class_folder = {}) const;

    std::filesystem::path data_folder_;
    std::filesystem::path scores_folder_;
};

} // namespace lexicade
