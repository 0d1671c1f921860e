#include "lexicade/games/preview/screen.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/preview/changes.hpp"
#include "lexicade/layout/sections.hpp"
#include "lexicade/layout/tiles.hpp"
#include "lexicade/quiz/clue.hpp"
#include "lexicade/quiz/puzzle.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade::preview {
namespace {

using namespace layout;

constexpr std::array role_names{"Word", "Meaning", "Example"};
constexpr int gap_between_cells = 2;

struct ShownColumn {
    std::size_t index;
    /// Past the last if it has none.
    std::size_t role;
    int width;
};

std::string title_of(const ShownColumn& column) {
    return std::to_string(column.index + 1) +
           (column.role < role_names.size() ? std::string(" ") + role_names.at(column.role) : "");
}

std::string cell_at(const std::vector<std::string>& cells, std::size_t index) {
    return index < cells.size() ? std::string(first_characters(cells[index], 200)) : "";
}

/// Those that have a role, and as many others as there is room for. The widest give way.
std::vector<ShownColumn> shown_columns(const TableStart& table, int width) {
    constexpr int narrowest = 12;
    std::vector<ShownColumn> columns;
    for (std::size_t index = 0; index < count_columns(table); ++index) {
        const auto role =
            static_cast<std::size_t>(std::ranges::find(table.roles, index) - table.roles.begin());
        ShownColumn column{index, role, 0};
        for (const auto& cells : table.rows)
            column.width = std::max(column.width, display_width(cell_at(cells, index)));
        if (column.width == 0 && role == role_names.size())
            continue;
        column.width = std::min(width, std::max({column.width, length_of(title_of(column)),
                                                 display_width(cell_at(table.names, index))}));
        columns.push_back(column);
    }
    std::ranges::stable_sort(columns, {}, &ShownColumn::role);
    const auto needed = [&](int most) {
        return std::accumulate(columns.begin(), columns.end(), -gap_between_cells,
                               [most](int sum, const ShownColumn& column) {
                                   return sum + std::min(column.width, most) + gap_between_cells;
                               });
    };
    while (needed(narrowest) > width)
        columns.pop_back();
    const auto claim = [](const ShownColumn& column) {
        return column.width * (column.role < role_names.size() ? 2 : 3);
    };
    while (needed(width) > width)
        --std::ranges::max_element(columns, {}, claim)->width;
    std::ranges::sort(columns, {}, &ShownColumn::index);
    return columns;
}

Lines table_lines(const TableStart& table, int width, int rows) {
    const auto columns = shown_columns(table, width);
    const auto line_of = [&](auto text_of_column, Style with_role) {
        Line line;
        for (const auto& column : columns) {
            const Line cell{{text_of_column(column),
                             column.role < role_names.size() ? with_role : Style::faint}};
            line = line + Line{spaces(line.empty() ? 0 : gap_between_cells)} +
                   clickable(padded(clipped(cell, column.width), column.width),
                             column.index < 9 ? std::to_string(column.index + 1) : "");
        }
        return line;
    };
    Lines lines{line_of(title_of, Style::title)};
    if (!table.names.empty() && rows > 4)
        lines.push_back(line_of([&](auto& column) { return cell_at(table.names, column.index); },
                                Style::faint));
    for (const auto& cells : table.rows)
        if (length_of(lines) < rows)
            lines.push_back(
                line_of([&](auto& column) { return cell_at(cells, column.index); }, Style::normal));
    lines.resize(rows);
    return centred_as_block(lines, width);
}

/// For plain mode: `Column 1 (German), the word, has "Hund" and "Katze".`
std::string columns_in_words(const TableStart& table) {
    constexpr std::size_t rows_told = 2;
    std::vector<std::string> sentences;
    for (const auto& column : shown_columns(table, 200)) {
        auto sentence = "Column " + std::to_string(column.index + 1);
        if (const auto name = cell_at(table.names, column.index); !name.empty())
            sentence += " (" + name + ')';
        if (column.role < role_names.size())
            sentence += ", the " + to_lower(role_names.at(column.role)) + ',';
        std::vector<std::string> cells;
        for (const auto& row : table.rows)
            if (const auto cell = cell_at(row, column.index);
                !cell.empty() && cells.size() < rows_told)
                cells.push_back('"' + std::string(first_characters(cell, 40)) + '"');
        sentences.push_back(
            sentence + (cells.empty() ? " starts empty." : " has " + join(cells, " and ") + '.'));
    }
    return join(sentences, " ");
}

struct SampleQuestion {
    std::string pattern;
    std::string clue;
    std::string answer;
};

SampleQuestion sample_question(const WordList& list, bool reversed) {
    auto entry = list.entries.front();
    if (reversed && is_playable_word(entry.clue))
        std::swap(entry.word, entry.clue);
    quiz::Puzzle puzzle(quiz::Answer(entry), quiz::Strictness::lenient, false);
    Random random(0);
    puzzle.give(quiz::Help::two_fifths, random);
    return {pattern_of(puzzle.tiles()),
            entry.clue.empty() ? "(no meaning)" : quiz::blanked_clue(entry), entry.word};
}

/// "a title (1), a duplicate (3)"
std::string left_out_of(const WordList& list) {
    std::vector<std::string> reasons;
    for (const auto& [reason, count] : list.skipped_by_reason)
        reasons.push_back(reason + " (" + std::to_string(count) + ')');
    return reasons.empty() ? "" : "Left out: " + join(reasons, ", ") + '.';
}

/// Without the options that they advise, which have keys here.
std::string remarks_on(const WordList& list) {
    std::vector<std::string> remarks;
    for (const auto& remark : list.remarks)
        if (!list.skipped_by_reason.contains(remark.substr(remark.find(' ') + 1)))
            remarks.push_back(
                remark.substr(0, remark.ends_with(')') ? remark.rfind(" (") : remark.size()));
    if (list.repeats > 0)
        remarks.push_back("meanings joined from " + count_of(list.repeats, "more row"));
    if (!list.reviews.empty())
        remarks.push_back("Anki has reviews of " + count_of(length_of(list.reviews), "word"));
    return remarks.empty() ? "" : "Note: " + join(remarks, "; ") + '.';
}

std::string chosen_part(const WordList& list) {
    const auto& sheet = list.reading->sheet;
    if (!sheet)
        return "all " + count_of(length_of(list.parts), "part");
    const auto index = parse_number<std::size_t>(*sheet).value_or(0) - 1;
    const auto name =
        index < list.parts.size() && !list.parts[index].empty() ? list.parts[index] : *sheet;
    // Of a subdeck, the last part says the most.
    const auto last = name.substr(name.rfind(':') + 1);
    const std::string start(first_characters(last, 24));
    return "only " + start + (start == last ? "" : "...");
}

std::vector<KeyHint> settings_of(const WordList& list) {
    const auto& reading = *list.reading;
    std::vector<KeyHint> settings;
    // A deck names its columns itself.
    if (reading.header == true || list.table.names.empty())
        settings.push_back({"h", reading.header == true ? "header" : "no header"});
    if (reading.separator || count_columns(list.table) < 2)
        settings.push_back({"p", reading.separator
                                     ? as_flags({.separator = reading.separator}).substr(2)
                                     : "no separator"});
    if (!list.parts.empty())
        settings.push_back({"t", chosen_part(list)});
    settings.push_back({"e", reading.encoding.value_or("encoding")});
    if (reading.need_meaning || std::ranges::count(list.entries, "", &Entry::clue) > 0)
        settings.push_back({"n", reading.need_meaning ? "meaning needed" : "bare words kept"});
    settings.push_back({"a", reading.exact ? "exact" : "tidied"});
    return settings;
}

Lines settings_lines(const WordList& list, int width) {
    Lines lines(1);
    for (const auto& setting : settings_of(list)) {
        const auto item =
            clickable({{setting.key, Style::key}, {' ' + setting.action}}, setting.key);
        if (width_of(lines.back() + item) + gap_between_cells > width)
            lines.emplace_back();
        lines.back() =
            lines.back() + Line{spaces(lines.back().empty() ? 0 : gap_between_cells)} + item;
    }
    return each_centred(lines, width);
}

} // namespace

Board board_of(const WordList& list, bool reversed) {
    const auto bare = std::ranges::count(list.entries, "", &Entry::clue);
    const auto question = sample_question(list, reversed);
    std::vector<std::string> settings;
    for (const auto& setting : settings_of(list))
        settings.push_back(setting.key + ": " + setting.action);
    using When = Passage::When;
    return {.counters = {{"Words", std::to_string(list.entries.size()), 12},
                         {"No meaning", std::to_string(bare), 15},
                         {"Left out", std::to_string(list.skipped_count), 11}},
            .keys = {{{"Enter", "accept"},
                      {"s", "swap"},
                      {"w", "word"},
                      {"m", "meaning"},
                      {"x", "example"},
                      {"Esc", "back"},
                      {"?", "help"}},
                     {{"Enter", "accept"}, {"s", "swap"}, {"w m x"}, {"?", "help"}}},
            .takes_single_keys = true,
            .narration = {
                {When::on_arrival,
                 "Press Enter to accept this reading, or type s to swap word and meaning, or w, m "
                 "or x to move the word, meaning or example to another column."},
                {When::always, columns_in_words(list.table)},
                {When::always, "The first question is \"" + question.clue +
                                   "\", and its answer is " + with_full_stop(question.answer)},
                {When::always, left_out_of(list)},
                {When::always, remarks_on(list)},
                {When::always, "These letters change the rest. " + join(settings, "; ") + '.'}}};
}

Panel panel_of(const WordList& list, bool reversed, const Canvas& canvas) {
    const int width = canvas.area.columns;
    const bool roomy = canvas.area.rows >= 14;
    const auto question = sample_question(list, reversed);
    const auto labelled = [&](const char* label, const std::string& text) {
        return clipped({{label, Style::faint}, {text, Style::strong}}, width);
    };
    Lines asked{labelled("You will see  ", question.clue),
                labelled("and type      ", question.answer)};
    if (roomy)
        asked.insert(asked.begin() + 1, labelled("with          ", question.pattern));
    auto news = canvas.notices;
    for (const auto& text : {left_out_of(list), remarks_on(list)})
        if (!text.empty())
            news += centred_paragraph({{text, Style::advice}}, width);

    Sections below;
    add_gap(below, roomy ? 1 : 0);
    below.push_back({centred_as_block(asked, width)});
    add_gap(below, roomy ? 1 : 0);
    add_steady(below, {first_rows(news, roomy ? 3 : 2, width), Need::useful, 1}, roomy ? 3 : 0);
    below.push_back({settings_lines(list, width)});
    constexpr int fewest_table_rows = 2;
    const auto rest = squeezed(below, {width, canvas.area.rows - fewest_table_rows});
    Lines lines(roomy ? 1 : 0);
    lines += table_lines(list.table, width, canvas.area.rows - length_of(rest) - length_of(lines));
    return {"Is this right?", lines += rest};
}

Page help_page() {
    return {Text{"This is how your file is read. Press Enter if the word and its meaning are the "
                 "right way round. The reading is remembered for the file."},
            Glossary{"Keys",
                     {{"s", "swap the word and the meaning"},
                      {"w, m, x", "move the word, the meaning or the example to the next column"},
                      {"1 to 9", "take the meaning from that column"},
                      {"h", "say whether the first row is a header"},
                      {"p", "try the next separator"},
                      {"t", "read only the next sheet, subdeck or lesson"},
                      {"e", "try the next encoding, if letters are wrong"},
                      {"n", "leave out or keep the words that have no meaning"},
                      {"a", "read cells exactly as they stand, or tidy them"}}}};
}

} // namespace lexicade::preview
