#pragma once

#include "lexicade/import/word_list.hpp"
#include "lexicade/store/named_lists.hpp"
#include "lexicade/store/shipped_words.hpp"

#include <map>
#include <set>

namespace lexicade {

/// The words of every list, by its ListId. A list is read when it is first asked for.
class Catalogue {
public:
    /// `unpacker` is the path of the program that reads decks and workbooks.
    Catalogue(ShippedWords shipped, NamedLists named, std::string unpacker)
        : shipped_(std::move(shipped)), named_(std::move(named)), unpacker_(std::move(unpacker)) {}

    /// Reads a player's file, a pipe or "-", and leaves its words exactly as they are there.
    WordList read_file(const std::string& path, ReadOptions options) const;
    /// A bare word borrows what a shipped list says of it, and a clue that no screen could hold is
    /// cut.
    WordList made_playable(WordList own);
    /// Takes in a list that was read from there in that way. Another sheet or column of words than
    /// `set_reading` has told of is another list.
    ListId add(const std::string& path, const ReadOptions& options, WordList list);
    /// Takes in a list that has just been read, or is about to be saved.
    void put(const ListId& id, WordList list);
    /// As if the file had not been read.
    void forget(const ListId& file);
    /// For the start of a game: a list that an earlier one used will be read again.
    void expire_lists();
    /// Says how a file that the history names is to be read, unless it has been read already.
    void set_reading(const ListId& file, const ReadOptions& options);
    ReadOptions reading_of(const ListId& file) const;

    /// A shipped list, else the class's, else the player's own. Letter case does not matter.
    std::optional<ListId> find(const std::string& name) const;

    /// The list as it is played. Throws std::runtime_error if it cannot be read.
    const WordList& list(const ListId& id);

    /// The history keeps no shipped word's example or pronunciation, so this looks them up.
    Entry full_entry(const ListId& id, const Entry& stored);

    /// Null for a player's list that has not been read.
    const std::vector<Entry>* entries_at_hand(const ListId& id);

    /// Empty if the list states none, or has not been read.
    std::string stated_language(const ListId& id) const;

    const ShippedWords& shipped() const { return shipped_; }
    const NamedLists& named() const { return named_; }

private:
    ListId id_of_file(const std::string& path, const ReadOptions& options,
                      const WordList& list) const;
    WordList load(const ListId& id);

    ShippedWords shipped_;
    NamedLists named_;
    std::string unpacker_;
    std::map<ListId, WordList> lists_;
    std::map<ListId, ReadOptions> readings_;
    std::set<ListId> just_read_;
    std::set<ListId> expired_;
};

ListId id_of(const ShippedList& list);
std::vector<ListId> shipped_ids();
/// Null for any other list, and for a shipped one that is reversed.
const ShippedList* find_shipped(const ListId& id);

/// "Average", a list's name, or a file's name without its folder.
std::string title_of(const ListId& id);
/// As the command line would name it: "average", a list's name, or a file's path.
std::string name_of(const ListId& id);

/// Twelve hex digits that are the same for the same words, in any order, case or file.
std::string hash_of_words(const std::vector<Entry>& entries);

} // namespace lexicade
