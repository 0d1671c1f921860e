#pragma once

#include "lexicade/layout/line.hpp"

// The parts of a page, each flush left and no wider than `width`.
namespace lexicade::layout {

Lines glossary_lines(const Glossary& glossary, int width);
Lines chart_lines(const Chart& chart, int width);
Lines choice_lines(const Choices& choices, int selected, int width);
Lines table_lines(const Table& table, int width);

/// In two halves side by side, if that fits.
Lines folded_table_lines(const Table& table, int width);

} // namespace lexicade::layout
