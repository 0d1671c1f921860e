#include "lexicade/arcade/final_page.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade {
namespace {

bool is_tab(const Block& block) {
    return holds_alternative<Tab>(block);
}

Banner record_banner() {
    return {"New record!", Tone::festive};
}

std::string time_of(const Score& score) {
    return format_thousandths(score.time.count(), 1) + 's';
}

Figure own_best_figure(const Score& score, const Score& earlier) {
    if (rank_of(score, {earlier}) == 0)
        return {"Your best", std::to_string(score.marks),
                "this game, up from " + std::to_string(earlier.marks),
                "That beats your own best of " + describe(earlier) + '.'};
    return {"Your best", std::to_string(earlier.marks), "in " + time_of(earlier),
            "Your own best is " + describe(earlier) + '.'};
}

Scorecard with_standing(Scorecard card, const Standing& standing) {
    const bool beaten = standing.beat_a_record();
    if (const auto& record = standing.record)
        card.figures.push_back({beaten ? "Old record" : "Record", std::to_string(record->marks),
                                record->name + ", " + time_of(*record),
                                std::string(beaten ? "The old record was " : "The record is ") +
                                    describe(*record) + ", by " + with_full_stop(record->name)});
    if (standing.rank < table_size && !beaten)
        card.figures.push_back({"Place", std::to_string(standing.rank + 1),
                                standing.record ? "in the top ten" : "the first score"});
    if (standing.own_best)
        card.figures.push_back(own_best_figure(standing.score, *standing.own_best));
    return card;
}

/// The headline, and a single game's marks.
Page page_head(const Banner& headline, const GameOver& over, const Standing& standing) {
    auto marks = standing_text(standing);
    marks.plain_only = over.scorecard.has_value();
    Page page{standing.beat_a_record() ? record_banner() : headline, marks};
    if (over.scorecard)
        page.emplace_back(with_standing(*over.scorecard, standing));
    return page;
}

} // namespace

Text standing_text(const Standing& standing) {
    const auto earned = (standing.of_a_run ? "Your run earned " : "") + describe(standing.score);
    if (standing.rank == 0)
        return {earned + ": a new record!", Tone::good};
    if (standing.rank < table_size)
        return {earned + ": number " + std::to_string(standing.rank + 1) + " in the top ten!",
                Tone::good};
    return {earned + '.', Tone::strong};
}

Page name_page(const Standing& standing, const GameOver& over, const std::string& offered_name) {
    auto page = page_head(standing.rank == 0 ? over.headline : Banner{"Top ten!", Tone::good}, over,
                          standing);
    page.emplace_back(
        Text{"Type your name, or press Enter for " + offered_name + '.', Tone::advice});
    return page += over.last_move;
}

Page final_page(const GameOver& over, const std::optional<Standing>& standing) {
    // A single game's marks are its news. A run's are told after the game that ended it.
    const bool marks_first = standing && !standing->of_a_run;
    auto page = marks_first ? page_head(over.headline, over, *standing) : Page{over.headline};
    if (over.scorecard && !marks_first)
        page.emplace_back(*over.scorecard);
    page += over.summary;
    if (standing && !marks_first)
        page.insert(std::ranges::find_if(page, is_tab), standing_text(*standing));
    if (standing && standing->top_ten) {
        if (over.scorecard)
            page.emplace_back(Tab{"Top ten"});
        page.emplace_back(*standing->top_ten);
    }
    return page;
}

Page top_ten_page(const Standing& standing) {
    Page page;
    if (standing.beat_a_record())
        page.emplace_back(record_banner());
    return page += {standing_text(standing), *standing.top_ten};
}

} // namespace lexicade
