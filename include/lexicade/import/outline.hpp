#pragma once

#include "lexicade/import/rows.hpp"

#include <span>

namespace lexicade::importing {

/// Finds titles and headings, by how their form differs from most of a list's rows. A small first
/// letter counts against being one, but a capital alone never makes one.
class Outline {
public:
    Outline(std::span<const InputRow> rows, const RowSource& source);

    /// The line of the last title above the entries, or else 0.
    std::size_t last_title_line(std::span<const InputRow> rows) const;
    bool is_heading(const InputRow& row) const;
    /// Quizlet does not quote a meaning that has line breaks, and typists wrap long ones.
    bool continues(const InputRow& row, std::string_view meaning) const;

    bool has_meanings() const { return meanings_; }

private:
    bool is_title(const InputRow& row, const InputRow& next) const;

    const RowSource& source_;
    bool meanings_ = false;
    /// So many words lack a meaning that this alone makes no title.
    bool many_bare_words_ = false;
    bool mostly_marked_ = false;
    bool double_spaced_ = false;
    /// The words themselves are such as `Day 1`.
    bool words_name_sections_ = false;
    /// Words in small letters stand in groups, each under a name.
    bool grouped_ = false;
};

} // namespace lexicade::importing
