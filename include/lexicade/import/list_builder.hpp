#pragma once

#include "lexicade/import/word_list.hpp"

#include <string>
#include <string_view>
#include <unordered_map>

namespace lexicade::importing {

/// The text's start in quotation marks, fit for a message.
std::string excerpt(std::string_view text);

/// `1 "Word", 2 "Meaning"`
std::string numbered(const std::vector<std::string>& names);

/// Gathers entries into a list. It skips what cannot be played, and joins the meanings of a word
/// that comes twice.
class ListBuilder {
public:
    void add(std::size_t line, Entry entry);
    void skip(std::size_t line, std::string_view text, std::string_view reason);

    WordList list;
    /// Named in notes, when the file has several.
    std::string sheet;
    /// Why a table was passed over: it lacks a column that the options name.
    std::string complaint;

private:
    struct Place {
        std::size_t index;
        std::size_t line;
    };
    std::unordered_map<std::string, Place> places_;
};

} // namespace lexicade::importing
