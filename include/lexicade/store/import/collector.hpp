#pragma once

#include "lexicade/store/word_list.hpp"

#include <optional>
#include <unordered_map>

namespace lexicade::importing {

/// Keeps the entries that can be played, and reports the rest.
class Collector {
public:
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
    };

    void judge_waiting();
    void judge(Candidate& candidate);
    void skip(const Candidate& candidate, std::string_view reason, std::size_t other_line = 0);

    WordList list_;
    /// The line of each entry, by word_identity.
    std::unordered_map<std::string, std::size_t> lines_;
    std::optional<Candidate> waiting_;
};

} // namespace lexicade::importing
