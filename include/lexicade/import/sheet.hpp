#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

// What lexicade-unpack makes of a file, and how that crosses the pipe.
namespace lexicade::importing {

/// The parts that are read, once unpacked; and, separately, the memory that the sheets take.
constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 20;
/// Of XML elements, or of JSON's lists and objects.
constexpr std::size_t max_nesting = 100;

/// What a deck or a lesson file says of one row.
struct RowFacts {
    /// Its place in the author's order, among the rows of all sheets.
    std::size_t number = 0;
    /// Its deck or lesson, as "German::Unit 2", and then its tags.
    std::vector<std::string> groups;
    /// Why it is not to be played, if it is not.
    std::string left_out;
    /// For how many days Anki rests it, since which day from 1970. Below 0 if it is new.
    int rest_days = -1;
    int last_review = 0;

    bool operator==(const RowFacts&) const = default;
};

/// A worksheet, a table, a list in JSON, or the notes of one Anki note type.
/// Its text is as the file has it: it may hold line breaks, control characters and bad UTF-8.
struct Sheet {
    std::string name;
    /// Empty unless the format names its columns. A worksheet's header is just one of its rows.
    std::vector<std::string> column_names;
    /// Of each column, as the file writes it, if it states any.
    std::vector<std::string> languages;
    /// If there are any, a deck's cards show only these, and ask by the first two.
    std::vector<std::size_t> shown_columns;
    /// The first of those is what the learner types.
    bool states_word = false;
    std::vector<std::size_t> hidden_columns;
    /// From 1, if the file declares one.
    std::size_t header_row = 0;
    /// The cells are Anki's fields, without their HTML.
    bool anki = false;
    /// Each row is one line of text, to be split as a text file is.
    bool paragraphs = false;
    /// A row ends at its last filled cell. Empty rows and cells before that keep their places, so
    /// that a worksheet's B3 is rows[2][1].
    std::vector<std::vector<std::string>> rows;
    /// For as many of the first rows as have any.
    std::vector<RowFacts> facts;

    bool operator==(const Sheet&) const = default;
};

// The helper's output starts with one of these, and goes on with its result or its reason.
constexpr int result_mark = 1;
constexpr int refusal_mark = 2;

/// Writes those bytes, or reads into them. So each `carry` serves both ends of the pipe.
using Wire = std::function<void(void* bytes, std::size_t size)>;

template <std::integral Number>
void carry(const Wire& wire, Number& number) {
    auto wide = static_cast<std::int32_t>(number);
    wire(&wide, sizeof wide);
    number = static_cast<Number>(wide);
}

inline void carry(const Wire& wire, std::string& text) {
    auto size = text.size();
    carry(wire, size);
    if (size > max_unpacked_bytes)
        throw std::length_error("no text is so long");
    text.resize(size);
    wire(text.data(), size);
}

template <typename Item>
void carry(const Wire& wire, std::vector<Item>& items) {
    auto size = items.size();
    carry(wire, size);
    for (std::size_t index = 0; index < size; ++index)
        carry(wire, index < items.size() ? items[index] : items.emplace_back());
}

void carry(const Wire& wire, RowFacts& facts);
void carry(const Wire& wire, Sheet& sheet);

} // namespace lexicade::importing
