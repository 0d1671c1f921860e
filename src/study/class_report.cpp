#include "lexicade/study/class_report.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace lexicade {
namespace {

void add_try(std::optional<Tries>& tries, const ClassResult& result) {
    if (!tries) {
        tries = Tries{.first_marks = result.marks, .best_marks = result.marks};
        for (const auto& word : result.words)
            if (word.to_learn)
                tries->first_missed.push_back(word.word);
    }
    tries->best_marks = std::max(tries->best_marks, result.marks);
    if (result.is_test && !tries->first_test)
        tries->first_test = TestMark{result.marks, result.questions, result.dictated};
}

/// An empty table, for rows that start with those columns and go on with `tries_row`'s.
Table tries_table(std::string caption, std::vector<Column> columns) {
    for (const char* title : {"First try", "Best", "Test"})
        columns.push_back({title, Column::Align::right});
    return {std::move(caption), std::move(columns)};
}

Row tries_row(Row row, const std::optional<Tries>& tries) {
    if (!tries) {
        row.cells.insert(row.cells.end(), {"-", "-", "-"});
        row.sentence += "no marks.";
        return row;
    }
    const auto& test = tries->first_test;
    const auto best = std::to_string(tries->best_marks);
    const auto mark = test
                          ? std::to_string(test->marks) + " of " + std::to_string(test->questions) +
                                (test->dictated ? ", dictated" : "")
                          : "-";
    row.cells.insert(row.cells.end(), {std::to_string(tries->first_marks), best, mark});
    row.sentence += count_of(tries->first_marks, "mark") + " at first try, best " + best +
                    (test ? ". Test: " + mark + '.' : ". No test.");
    return row;
}

Table pupils_table(const std::string& list, const std::vector<PupilSummary>& pupils) {
    auto table = tries_table(list + ": " + count_of(length_of(pupils), "pupil"),
                             {{"Name"}, {"Games", Column::Align::right}});
    for (const auto& pupil : pupils)
        table.rows.push_back(tries_row({{pupil.name, std::to_string(pupil.games)},
                                        pupil.name + ": " + count_of(pupil.games, "game") + ", "},
                                       pupil.forwards));
    return table;
}

Table reversed_table(const std::string& list, const std::vector<PupilSummary>& pupils) {
    auto table = tries_table(list + ", reversed", {{"Name"}});
    for (const auto& pupil : pupils)
        if (pupil.reversed)
            table.rows.push_back(tries_row({{pupil.name}, pupil.name + ": "}, pupil.reversed));
    return table;
}

/// A pupil counts once for a word, so that one who plays all evening does not fill the chart.
Chart missed_words_chart(const std::vector<PupilsGame>& games) {
    constexpr std::size_t most_bars = 15;
    std::unordered_map<std::string, std::unordered_set<std::string>> pupils_by_word;
    for (const auto& game : games)
        for (const auto& word : game.result.words)
            if (word.to_learn)
                pupils_by_word[word.word].insert(game.pupil);

    Chart chart{"Words missed most, and by how many pupils"};
    for (const auto& [word, pupils] : pupils_by_word)
        chart.bars.push_back(
            {word, length_of(pupils),
             count_of(length_of(pupils), "pupil") + " missed " + with_full_stop(word)});
    std::ranges::sort(chart.bars, [](const Bar& one, const Bar& other) {
        return one.value != other.value ? one.value > other.value : one.label < other.label;
    });
    chart.bars.resize(std::min(chart.bars.size(), most_bars));
    return chart;
}

} // namespace

std::vector<PupilSummary> sum_up_pupils(const std::vector<PupilsGame>& games) {
    std::map<std::string, PupilSummary> by_name;
    for (const auto& game : games) {
        auto& pupil = by_name[word_identity(game.pupil)];
        if (pupil.games++ == 0)
            pupil.name = game.pupil;
        if (const auto& result = game.result; !result.words.empty() || result.marks > 0)
            add_try(result.reversed ? pupil.reversed : pupil.forwards, result);
    }
    std::vector<PupilSummary> pupils;
    pupils.reserve(by_name.size());
    for (auto& named : by_name)
        pupils.push_back(std::move(named.second));
    return pupils;
}

Page class_report(const std::string& list, const std::vector<PupilsGame>& games) {
    if (games.empty())
        return {Text{"Nobody has played " + list + " yet."}};
    const auto pupils = sum_up_pupils(games);
    Page page{pupils_table(list, pupils)};
    if (auto table = reversed_table(list, pupils); !table.rows.empty())
        page.emplace_back(std::move(table));
    if (auto chart = missed_words_chart(games); !chart.bars.empty())
        page.emplace_back(std::move(chart));
    return page;
}

} // namespace lexicade
