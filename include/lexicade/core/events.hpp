#pragma once

#include "lexicade/core/game_spec.hpp"
#include "lexicade/core/read_options.hpp"
#include "lexicade/core/time.hpp"

#include <variant>

// What a player's history is made of. Everything else about the player is worked out from these.
namespace lexicade {

/// The last two are the player's own doing: the word was marked as known, or its card dropped.
enum class Outcome { won, missed, flipped, left, known, dropped };

/// A word that took this many wrong entries was guessed, and not known.
constexpr int wrong_entries_to_learn = 2;

/// How a word was won. Only recall proves that the player knows it.
enum class Proof { recalled, guessed, picked };

/// A word has left the screen.
struct WordEvent {
    ListId list;
    Entry entry;
    Outcome outcome = Outcome::won;
    int wrong_entries = 0;
    GameId game;
    bool practice = false;
    Proof proof = Proof::recalled;
    /// Whether screens show the word in capitals. It is not stored.
    bool capitals = true;

    /// Whether the player needs to meet the word again.
    bool is_to_learn() const {
        if (outcome == Outcome::won || outcome == Outcome::left)
            return wrong_entries >= wrong_entries_to_learn;
        return outcome == Outcome::missed || outcome == Outcome::flipped;
    }
    bool operator==(const WordEvent&) const = default;
};

/// Takes back the last event of that word. It says what that was, since another window may have
/// played the word meanwhile.
struct UndoEvent {
    ListId list;
    std::string word;
    Outcome outcome;

    bool operator==(const UndoEvent&) const = default;
};

/// A word starts where another program had got to with it.
struct CardEvent {
    ListId list;
    Entry entry;
    /// For how many days that program rests it, and since when.
    int rest_days;
    Date since;

    bool operator==(const CardEvent&) const = default;
};

/// The player has seen how a file is read, and accepted that.
struct ReadingEvent {
    ListId file;
    ReadOptions reading;

    bool operator==(const ReadingEvent&) const = default;
};

/// A list was mended, and `entry` goes on from the card of `old_word`.
struct FollowEvent {
    ListId old_list;
    std::string old_word;
    ListId list;
    Entry entry;

    bool operator==(const FollowEvent&) const = default;
};

/// A list was moved or given a name, and all that was known of `old_list` is now of `list`.
struct TakeoverEvent {
    ListId old_list;
    ListId list;

    bool operator==(const TakeoverEvent&) const = default;
};

/// A short hash of each word of a list, in rising order. It tells which words the list has,
/// without the history holding them all.
using WordHashes = std::vector<std::uint32_t>;

/// A player's list differs from when it was last read.
struct ListEvent {
    ListId list;
    int words = 0;
    /// For a file: the hash that names its score table, and how to read it again.
    std::string hash;
    ReadOptions reading;
    WordHashes came;
    WordHashes went;
    bool removed = false;

    bool operator==(const ListEvent&) const = default;
};

/// From now on, lessons take their new words from this list.
struct LessonEvent {
    ListId list;

    bool operator==(const LessonEvent&) const = default;
};

/// A game has ended.
struct GameEvent {
    GameId game;
    ListId list;
    bool won = false;
    /// What the game is measured by: its marks, or the guesses it took.
    int count = 0;
    bool practice = false;
    /// Set if this was the one real try at that day's game.
    std::optional<Date> daily;
    /// A clue or a hint was taken.
    bool helped = false;
    /// In a game for two: the other side, and whether neither won.
    std::string against;
    bool drawn = false;

    bool operator==(const GameEvent&) const = default;
};

/// A line that was played in a game that can be resumed.
struct MoveEvent {
    ListId list;
    Date daily;
    std::string line;
    /// What the game's clock showed.
    Milliseconds time{0};
    /// See SaveKey.
    std::string rules;

    bool operator==(const MoveEvent&) const = default;
};

/// The one try at a day's game that cannot be resumed has begun, or has ended.
struct TryEvent {
    GameId game;
    Date daily;
    /// What the game wants to remember of it, which it alone reads.
    std::map<std::string, int> figures;

    bool operator==(const TryEvent&) const = default;
};

/// A score was saved under a name other than the one before.
struct NameEvent {
    std::string name;

    bool operator==(const NameEvent&) const = default;
};

/// A choice of the player's, which holds until it is made again.
struct SettingEvent {
    std::string name;
    std::string value;
    /// Set if it holds for one list alone.
    std::optional<ListId> list;

    bool operator==(const SettingEvent&) const = default;
};

using Event =
    std::variant<WordEvent, UndoEvent, CardEvent, ReadingEvent, FollowEvent, TakeoverEvent,
                 ListEvent, LessonEvent, GameEvent, MoveEvent, TryEvent, NameEvent, SettingEvent>;

/// A game on one of the class's lists, for the teacher. It is no part of the player's history.
struct ClassResult {
    struct Word {
        std::string word;
        bool to_learn;
    };

    bool is_test;
    int marks;
    /// Those that were answered or passed.
    std::vector<Word> words;
    /// How many a test had, whether or not the pupil got to them all.
    int questions = 0;
    /// The meanings were asked.
    bool reversed = false;
    /// The words were spoken too.
    bool dictated = false;
};

} // namespace lexicade
