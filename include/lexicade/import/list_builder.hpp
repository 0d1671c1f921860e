#pragma once

#include "lexicade/import/word_list.hpp"

#include <set>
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
    explicit ListBuilder(bool need_meaning = false) : need_meaning_(need_meaning) {}

    void add(std::size_t line, Entry entry);
    void skip(std::size_t line, std::string_view text, std::string_view reason);
    /// Sorts the entries by their lines, if they were not read in that order.
    void put_in_order();
    /// Adds to the list's remarks, unless it is there already.
    void remark(const std::string& text);

    WordList list;
    /// Named in notes, when the file has several.
    std::string sheet;
    std::optional<std::string> chosen_parts;
    bool out_of_order = false;
    /// That of the row being read.
    std::optional<Review> review;
    /// Those for which the file itself leaves rows out.
    std::set<std::string> stated_reasons;
    /// The message for a table that lacks a column that the options name.
    std::string missing_column;
    /// The names of the first table's word and clue columns, if it has names.
    std::vector<std::string> first_columns;
    /// How many lines continued the meaning above them.
    long long joined_lines = 0;

private:
    struct Place {
        std::size_t index;
        std::size_t line;
    };
    std::unordered_map<std::string, Place> places_;
    bool need_meaning_;
};

} // namespace lexicade::importing
