#include "lexicade/study/class_report.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace lexicade {
namespace {

Table pupils_table(const std::string& list, const std::vector<PupilSummary>& pupils) {
    using Align = Column::Align;
    Table table{
        list + ": " + count_of(length_of(pupils), "pupil"),
        {{"Name"}, {"Games", Align::right}, {"First try", Align::right}, {"Best", Align::right}}};
    for (const auto& pupil : pupils)
        table.rows.push_back({{pupil.name, std::to_string(pupil.games),
                               std::to_string(pupil.first_marks), std::to_string(pupil.best_marks)},
                              pupil.name + ": " + count_of(pupil.games, "game") + ", " +
                                  count_of(pupil.first_marks, "mark") + " at first try, best " +
                                  std::to_string(pupil.best_marks) + '.'});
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
        if (pupil.games++ == 0) {
            pupil.name = game.pupil;
            pupil.first_marks = game.result.marks;
            for (const auto& word : game.result.words)
                if (word.to_learn)
                    pupil.first_missed.push_back(word.word);
        }
        pupil.best_marks = std::max(pupil.best_marks, game.result.marks);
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
    Page page{pupils_table(list, sum_up_pupils(games))};
    if (auto chart = missed_words_chart(games); !chart.bars.empty())
        page.emplace_back(std::move(chart));
    return page;
}

} // namespace lexicade
