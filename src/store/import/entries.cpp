#include "lexicade/store/import/entries.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/import/collector.hpp"
#include "lexicade/store/import/doubts.hpp"
#include "lexicade/store/import/header.hpp"
#include "lexicade/store/import/roles.hpp"
#include "lexicade/store/import/runs.hpp"
#include "lexicade/store/import/tidy.hpp"
#include "lexicade/store/import/typed.hpp"

#include <bitset>
#include <utility>

namespace lexicade::importing {
namespace {

/// All that is settled from the first rows.
struct Plan {
    std::optional<Row> header;
    /// Between the words of a line, if lines have several.
    char run_delimiter = 0;
    Surroundings around;
};

std::vector<Cell> declared_names(const Preamble& preamble, const Layout& layout) {
    Row row;
    RowReader({preamble.column_names}, layout).next(row);
    return row.cells;
}

Plan make_plan(const RowReader& reader, const Preamble& preamble, const Layout& layout,
               Notes& notes) {
    const auto sample = sample_rows(reader);
    std::span<const Row> rows = sample;
    Plan plan{.around = {.layout = layout}};
    if (const auto index = layout.anki ? nowhere : find_header(rows, notes); index != nowhere) {
        plan.header = rows[index];
        rows = rows.subspan(index + 1);
    }
    if (!layout.anki && (!plan.header || plan.header->count_filled() == 1))
        plan.run_delimiter = find_run_delimiter(rows, layout, notes);
    if (plan.run_delimiter == 0) {
        const auto names = plan.header ? plan.header->cells : declared_names(preamble, layout);
        plan.around.columns = choose_columns(names, rows, layout, preamble, notes);
    }
    plan.around.habits = habits_of(rows, layout, plan.around.columns);

    return plan;
}

/// Without the empty cells that pad it.
std::string_view shown(const Row& row) {
    return row.count_filled() == 1 && row.cells.size() > 1 ? row.first_filled() : row.text;
}

class EntryReader {
public:
    EntryReader(Plan plan, const Preamble& preamble, Notes& notes)
        : plan_(std::move(plan)), notes_(notes) {
        for (const auto column : preamble.bookkeeping_columns)
            if (column < max_columns)
                accounted_for_.set(column);
    }

    void read(Row& row, const Row* next) {
        if (row.simple && !row.after_blank && follows_bare_word()) {
            above_ = &collector_.add(row.line, {std::string(row.text)});
            return;
        }
        if (std::exchange(after_heading_, false) && is_rule(row.text))
            return;
        if (read_header(row))
            return;
        auto& around = plan_.around;
        around.next = next;
        around.above = above_;
        const bool labelled_run = plan_.run_delimiter != 0 && label_size(row.text) > 0;
        switch (labelled_run && !row.comment ? Role::entry : role_of(row, around)) {
        case Role::title:
            around.after_title = true;
            return set_aside(row, "for a title");
        case Role::heading:
            return set_aside(row, "for a heading");
        case Role::comment:
            return set_aside(row, "for a heading or a comment");
        case Role::spill:
            extend_clue(*above_, text_of({row.text.substr(around.habits.meanings_below
                                                              ? marker_size(row.text, row.marked)
                                                              : 0)},
                                         around.layout));
            return notes_.add(row.line, "joined", row.text, "to the meaning above");
        case Role::entry_or_title:
            notes_.add(row.line, "took", shown(row), "for a word, though it could be a title");
            break;
        case Role::entry_or_spill:
            notes_.add(row.line, "took", row.text,
                       "for a word, though it could end the meaning above");
            break;
        case Role::entry:
            break;
        }
        around.at_top = false;
        if (plan_.run_delimiter != 0)
            add_run(row);
        else
            add_entry(row);
    }

    WordList finish() {
        auto list = collector_.finish();
        doubts_.report(notes_, list.entries.size());
        return list;
    }

private:
    /// If so, a simple word in the next line can only be another.
    bool follows_bare_word() const {
        const auto& around = plan_.around;
        return above_ != nullptr && above_->clue.empty() && around.columns.word == 0 &&
               !around.habits.marked && !around.habits.meanings_below;
    }

    /// The header, what is above it, and its repeats at the top of later pages.
    bool read_header(const Row& row) {
        if (!plan_.header || row.comment)
            return false;
        const bool repeated = row.cells.size() > 1 && row.text == plan_.header->text;
        if (row.line > plan_.header->line && !repeated)
            return false;
        set_aside(row, row.line < plan_.header->line ? "for a title" : "for a header");
        plan_.around.at_top = false;
        return true;
    }

    void set_aside(const Row& row, std::string_view as_what) {
        notes_.add(row.line, "took", shown(row), as_what);
        above_ = nullptr;
        after_heading_ = true;
    }

    void add_run(const Row& row) {
        auto run = row.text.substr(row.marked ? marker_size(row.text, true) : 0);
        if (const auto size = label_size(run); size > 0) {
            notes_.add(row.line, "took", run.substr(0, size), "for a heading");
            run.remove_prefix(size);
        }
        // Taken from the lines, not the cells, of which a row holds only so many.
        while (!run.empty()) {
            if (const auto cell = take_from_run(run, plan_.run_delimiter); !cell.empty()) {
                Entry entry{text_of(cell, plan_.around.layout)};
                tidy_entry(entry);
                collector_.add(row.line, std::move(entry));
            }
        }
    }

    void add_entry(Row& row) {
        const auto& columns = plan_.around.columns;
        const auto& layout = plan_.around.layout;
        fit_to_columns(row, columns);
        if (!row.doubt.empty())
            notes_.add(row.line, "read", row.text, row.doubt);
        Entry entry;
        if (columns.word < row.cells.size())
            entry.word = text_of(row.cells[columns.word], layout);
        if (entry.word.empty()) {
            above_ = nullptr;
            return collector_.skip_wordless(row.line, row.text);
        }
        if (columns.clue < row.cells.size())
            entry.clue = text_of(row.cells[columns.clue], layout);
        if (!layout.anki)
            tidy_entry(entry);
        if (!plan_.around.habits.meanings_below)
            doubts_.weigh(row.line, entry);
        note_unused_columns(row);
        above_ = &collector_.add(row.line, std::move(entry));
    }

    void note_unused_columns(const Row& row) {
        const auto& columns = plan_.around.columns;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (column == columns.word || column == columns.clue || accounted_for_[column] ||
                row.cells[column].empty())
                continue;
            accounted_for_.set(column);
            notes_.add(row.line, "left out column " + std::to_string(column + 1) +
                                     ", which begins with " + excerpt(row.at(column)));
        }
    }

    Plan plan_;
    Collector collector_;
    Doubts doubts_;
    Notes& notes_;
    Entry* above_ = nullptr;
    bool after_heading_ = false;
    std::bitset<max_columns> accounted_for_;
};

} // namespace

WordList read_entries(Lines lines, const Preamble& preamble, const Layout& layout, Notes& notes) {
    RowReader rows(lines, layout);
    auto plan = make_plan(rows, preamble, layout, notes);
    EntryReader reader(std::move(plan), preamble, notes);
    Row row;
    Row next;
    for (bool more = rows.next(row); more; std::swap(row, next)) {
        more = rows.next(next);
        reader.read(row, more ? &next : nullptr);
    }
    return reader.finish();
}

} // namespace lexicade::importing
