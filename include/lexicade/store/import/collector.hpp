#pragma once

#include "lexicade/store/word_list.hpp"

#include <cstdint>

namespace lexicade::importing {

/// Keeps the entries that can be played, and reports the rest.
class Collector {
public:
    explicit Collector(std::size_t expected_count);

    /// The entry can be changed through the reference until the next is added.
    Entry& add(std::size_t line, Entry&& entry);

    /// `text` must outlive the collector.
    void skip_wordless(std::size_t line, std::string_view text);

    WordList finish();

private:
    struct Candidate {
        std::size_t line;
        Entry entry;
        std::string_view wordless_text;
        std::uint32_t hash = 0;
    };

    /// A place in a hash table with open addressing: a node for each word would cost more than
    /// all the rest of the reading.
    struct Slot {
        std::uint32_t hash = 0;
        /// The entry's index plus one, or 0 if the slot is free.
        std::uint32_t number = 0;
    };

    void judge_waiting();
    void judge(Candidate& candidate);
    void skip(const Candidate& candidate, std::string_view reason, std::size_t other_line = 0);
    std::size_t home_of(std::uint32_t hash) const;
    Slot& slot_for(std::uint32_t hash, std::string_view word);
    void grow();

    WordList list_;
    std::vector<std::uint32_t> lines_;
    std::vector<Slot> slots_;
    std::vector<Candidate> waiting_;
};

} // namespace lexicade::importing
