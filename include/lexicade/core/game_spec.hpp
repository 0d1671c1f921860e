#pragma once

#include "lexicade/core/time.hpp"
#include "lexicade/core/word.hpp"

#include <compare>
#include <cstdint>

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

    bool is_shipped() const { return kind == Kind::shipped; }
    bool is_named() const { return kind == Kind::named || kind == Kind::of_class; }
    ListId forwards() const { return {kind, name}; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0.
    auto operator<=>(const ListId&) const = default;
};

struct ListedWord {
    ListId list;
    Entry entry;
};

/// A game's name in the table of games, and in the history.
using GameId = std::string;

/// A game ignores the options that it has no use for.
struct Options {
    /// The player chose the seed, and so may know the deal.
    bool seeded = false;
    /// The game enters no table and stays out of the stats.
    bool practice = false;
    bool hide_clues = false;
    /// Each word is asked once, with no help.
    bool test = false;
    bool strict = false;
    /// A lesson goes on past the limit of a day.
    bool more = false;
    /// A lesson takes only its new words from its list, and the words due from every list.
    bool due_from_any_list = false;
    /// Whether the terminal can show any character, such as phonetic signs and emoji.
    bool any_character = false;
    /// The number of letters in each word.
    int length = 0;
    /// The day whose word is played. Such a game keeps its moves, so that it can be resumed.
    std::optional<Date> daily;
};

/// What the wins in a row before this game add up to.
struct Run {
    int wins = 0;
    int marks = 0;
    Milliseconds time{0};
};

/// Which game is played, on what, and how. Its deal, title, table and history lines all follow.
struct GameSpec {
    GameId game;
    ListId list;
    Options options;
    std::uint64_t seed = 0;
    Run run;
    /// If there are any, the game asks these and no others.
    std::vector<ListedWord> only_words;

    /// None if the game takes its words from any list.
    std::optional<ListId> named_list() const {
        return list == ListId{} ? std::nullopt : std::optional(list);
    }
};

} // namespace lexicade
