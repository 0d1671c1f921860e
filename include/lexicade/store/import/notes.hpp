#pragma once

#include "lexicade/store/word_list.hpp"

namespace lexicade::importing {

/// The start of the text, cleaned and in quotation marks.
std::string excerpt(std::string_view text);

/// How a file was read, for its owner. Past a screenful the notes are only counted.
class Notes {
public:
    void add(std::size_t line, std::string text);

    /// Says `verb "excerpt" rest`.
    void add(std::size_t line, std::string_view verb, std::string_view text, std::string_view rest);

    std::vector<ListNote> in_line_order() const;

private:
    bool make_room(std::size_t line);

    std::vector<ListNote> kept_;
    long long unsaid_ = 0;
    std::size_t first_unsaid_line_ = 0;
};

} // namespace lexicade::importing
