#pragma once

#include "lexicade/core/word.hpp"

#include <compare>
#include <cstdint>
#include <map>
#include <optional>

namespace lexicade {

/// Which list of words is meant. The catalogue has the words themselves.
struct ListId {
    enum class Kind {
        shipped,
        /// Added by name, for the player alone.
        named,
        /// Added by name, in the shared scores folder.
        of_class,
        /// The name is the file's full path.
        file,
        /// A pipe has no path, so the name is a hash of its words.
        piped,
        /// Release 1.0 did not store which of a player's lists a word was from.
        unrecorded,
    };

    Kind kind = Kind::shipped;
    std::string name;
    /// It asks for the meanings, and counts as a list of its own.
    bool reversed = false;
    /// Tells apart lists that have one name: the folder of a class, or the sheet and column of a
    /// file. The first list that was read from a file has none, nor has a class's list of 2.0.
    std::string source;

    bool is_shipped() const { return kind == Kind::shipped; }
    bool is_named() const { return kind == Kind::named || kind == Kind::of_class; }
    ListId forwards() const { return {kind, name, false, source}; }
    ListId turned() const { return {kind, name, !reversed, source}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0.
    auto operator<=>(const ListId&) const = default;
};

struct ListedWord {
    ListId list;
    Entry entry;

    bool operator==(const ListedWord&) const = default;
};

/// A game's name in the table of games, and in the history.
using GameId = std::string;

/// A game's own options, as text under their names. A switch is on if its name is there.
using GameOptions = std::map<std::string, std::string, std::less<>>;

/// For any game that asks words: each is spoken as it is asked.
constexpr const char* listen_option = "listen";

/// Which game is played, on what, and how. Its title, table and history lines all follow.
struct GameSpec {
    GameId game;
    ListId list;
    std::uint64_t seed = 0;
    /// The player chose the seed, and so may know the deal.
    bool seeded = false;
    /// The game enters no table and stays out of the stats.
    bool practice = false;
    GameOptions options;
    /// If there are any, the game asks these and no others.
    std::vector<ListedWord> only_words;

    /// None if the game takes its words from any list.
    std::optional<ListId> named_list() const {
        return list == ListId{} ? std::nullopt : std::optional(list);
    }
};

} // namespace lexicade
