#include "lexicade/core/unicode.hpp"
#include "lexicade/import/cloze.hpp"
#include "lexicade/import/markup.hpp"
#include "lexicade/import/plan.hpp"
#include "lexicade/import/wording.hpp"

#include <utility>

namespace lexicade::importing {
namespace {

constexpr std::size_t max_sample_cells = 100'000;

/// `Total,,12`, which a spreadsheet puts at the foot of a table.
bool is_total(const InputRow& row) {
    const auto texts = std::ranges::count_if(
        row.cells, [](auto& cell) { return script_of(cell) != Script::none; });
    return texts == 1 && row.filled() > 1 && is_among(row.first(), " Total Totals TOTAL ");
}

/// Turns the rows of one table into entries. It holds each back until it has seen the next, which
/// may continue its meaning.
class TableReader {
public:
    TableReader(const Plan& plan, ListBuilder& builder) : plan_(plan), builder_(builder) {}

    void read(InputRow row) {
        if (!plan_.columns)
            return builder_.skip(
                row.line, row.first(),
                *builder_.stated_reasons.insert("in tables without those columns").first);
        const bool heading = plan_.skips_headings && plan_.outline.is_heading(row);
        const auto clue = plan_.columns->clue;
        if (held_ && !heading && !plan_.source.exported &&
            plan_.outline.continues(row, held_->at(clue))) {
            held_->cells[clue] += (row.marked ? "; " : " ") + row.cells[0];
            ++builder_.joined_lines;
            return;
        }
        add_held_row();
        if (row.cells == plan_.header.cells)
            return;
        if (row.line <= plan_.last_title_line)
            builder_.skip(row.line, row.first(), "a title");
        else if (is_second_header(row))
            builder_.skip(row.line, row.first(), "a second header");
        else if (heading)
            builder_.skip(row.line, row.first(), "a heading");
        else
            held_ = std::move(row);
    }

    void finish() {
        if (held_ && plan_.has_header() && plan_.skips_headings && is_total(*held_))
            builder_.skip(held_->line, held_->first(), "a row of totals");
        else
            add_held_row();
    }

private:
    /// Such as `English,Egyptian Arabic` just below `english,arabic`.
    bool is_second_header(const InputRow& row) const {
        const auto& header = plan_.header;
        const auto ends_in_name = [](const std::string& cell, const std::string& name) {
            return (' ' + to_lower(trim(cell))).ends_with(' ' + to_lower(trim(name)));
        };
        return row.line == header.line + 1 && !header.is_lone() &&
               std::ranges::equal(row.cells, header.cells, ends_in_name);
    }

    void add_held_row() {
        if (held_ && plan_.source.word_grid)
            add_each_cell(*held_);
        else if (held_)
            add_each_table(*held_);
        held_.reset();
    }

    void add_each_cell(const InputRow& row) {
        for (const auto& cell : row.cells) {
            auto word = trim(cell);
            word.remove_prefix(marker_size(word, false));
            // The last word of a sentence: `cat, dog, and fox.`
            if (&cell == &row.cells.back() && !word.empty()) {
                word.remove_prefix(word.starts_with("and ") ? 4 : 0);
                word.remove_suffix(word.find('.') == word.size() - 1 ? 1 : 0);
            }
            Entry entry{plan_.text_of(word)};
            tidy_word(entry);
            if (!entry.word.empty())
                builder_.add(row.line, std::move(entry));
        }
    }

    void add_each_table(const InputRow& row) {
        if (plan_.tables_beside.empty())
            return add_entries(row, 0);
        // The tables may differ in length, and each may repeat its header.
        const auto add_if_filled = [&](std::size_t offset) {
            const auto word = plan_.columns->word + offset;
            const auto clue = plan_.columns->clue + offset;
            if (row.at(word) != plan_.header.at(word) || row.at(clue) != plan_.header.at(clue))
                if (!row.at(word).empty() || !row.at(clue).empty())
                    add_entries(row, offset);
        };
        add_if_filled(0);
        std::ranges::for_each(plan_.tables_beside, add_if_filled);
    }

    void add_entries(const InputRow& row, std::size_t offset) {
        const auto& columns = *plan_.columns;
        const auto field = [&](std::size_t column, const std::vector<std::size_t>& joined = {}) {
            auto text = column == nowhere ? "" : plan_.text_of(row.at(column + offset));
            for (const auto more : joined)
                text = clean_text(join({text, plan_.text_of(row.at(more))}, " "));
            return text;
        };
        Entry entry{field(columns.word, columns.joined[0]), field(columns.clue, columns.joined[1]),
                    field(columns.example, columns.joined[2]), field(columns.pronunciation)};
        builder_.review = row.review;
        if (plan_.source.verbatim)
            return builder_.add(row.line, std::move(entry));
        for (const auto column : columns.other_clues)
            if (entry.clue.empty() && plan_.tables_beside.empty())
                entry.clue = field(column);
        if (entry.clue == entry.pronunciation && !entry.word.empty())
            entry.pronunciation.clear();
        if (entry.word.empty() && columns.kana != nowhere) {
            if (columns.kana != columns.pronunciation)
                entry.word = field(columns.kana);
            if (entry.word.empty())
                std::swap(entry.word, entry.pronunciation);
        }
        // An exported card has its gap on the front, and the whole sentence on the back.
        if (has(entry.word, "[...]") && has(entry.clue, "{{c"))
            entry.word = std::exchange(entry.clue, "");
        entry.clue = cloze_filled_in(entry.clue);
        entry.example = cloze_filled_in(entry.example);
        if (const auto cards = cloze_entries(entry.word); !cards.empty()) {
            if (const auto sentence = cloze_filled_in(entry.word); entry.clue.starts_with(sentence))
                entry.clue = strip(entry.clue.substr(sentence.size()), "; ");
            for (const auto& card : cards)
                builder_.add(row.line, {card.word, clean_text(card.clue + ' ' + entry.clue)});
            return;
        }
        if (!plan_.source.anki) {
            tidy_word(entry);
            tidy_clue(entry.clue);
        }
        builder_.add(row.line, std::move(entry));
    }

    const Plan& plan_;
    ListBuilder& builder_;
    std::optional<InputRow> held_;
};

/// The helper is run once, for all the rest of the rows.
void take_out_html(std::vector<InputRow>& sample, std::optional<InputRow>& next, RowSource& source,
                   const std::string& unpacker) {
    std::vector<InputRow> rest;
    for (; next; next = source.next())
        rest.push_back(std::move(*next));
    std::vector<std::string*> marked;
    std::vector<std::string> cells;
    for (auto* rows : {&sample, &rest})
        for (auto& row : *rows)
            for (auto& cell : row.cells)
                if ((cell = without_sounds(cell)).find_first_of("<&") != nowhere)
                    cells.push_back(std::move(*marked.emplace_back(&cell)));
    if (!cells.empty())
        cells = without_html(unpacker, std::move(cells));
    for (std::size_t index = 0; index < marked.size(); ++index)
        *marked[index] = std::move(cells[index]);
    source.html = false;
    source.keeps_sounds = true;
    source.next = one_by_one(std::move(rest));
    next = source.next();
}

} // namespace

std::function<std::optional<InputRow>()> one_by_one(std::vector<InputRow> rows) {
    return [rows = std::move(rows), index = std::size_t{0}]() mutable {
        return index < rows.size() ? std::optional(std::move(rows[index++])) : std::nullopt;
    };
}

void read_rows(RowSource source, const ReadOptions& options, ListBuilder& builder) {
    source.keeps_sounds = options.exact;
    // Markdown may have several tables, each with a plan of its own.
    for (auto row = source.next(); row;) {
        std::vector<InputRow> sample;
        std::size_t cells = 0;
        do {
            cells += row->cells.size();
            sample.push_back(std::move(*row));
            row = source.next();
        } while (row && !row->starts_table && sample.size() < sample_size &&
                 cells < max_sample_cells);

        const auto has_html = [](auto& early) {
            return std::ranges::any_of(early.cells, looks_like_html);
        };
        if (source.html.value_or(!options.exact && std::ranges::any_of(sample, has_html)))
            take_out_html(sample, row, source, options.unpacker);
        const auto plan = make_plan(source, sample, options, builder);
        TableReader table(plan, builder);
        for (auto& early : sample)
            table.read(std::move(early));
        for (; row && !row->starts_table; row = source.next())
            table.read(std::move(*row));
        table.finish();
    }
}

} // namespace lexicade::importing
