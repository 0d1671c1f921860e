#include "lexicade/arcade/final_page.hpp"

namespace lexicade {
namespace {

Banner record_banner() {
    return {"New record!", Tone::festive};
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
    const auto otherwise = standing.rank == 0 ? over.headline : Banner{"Top ten!", Tone::good};
    Page page{standing.beat_a_record ? record_banner() : otherwise, standing_text(standing)};
    page += over.last_move;
    page.emplace_back(Text{"Type your name, or press Enter for " + offered_name + '.'});
    return page;
}

Page final_page(const GameOver& over, const std::optional<Standing>& standing) {
    // A single game's marks are its news. A run's are told after the game that ended it.
    const bool marks_first = standing && !standing->of_a_run;
    Page page{marks_first && standing->beat_a_record ? record_banner() : over.headline};
    if (marks_first)
        page.emplace_back(standing_text(*standing));
    page += over.summary;
    if (standing && !marks_first)
        page.emplace_back(standing_text(*standing));
    if (standing && standing->top_ten)
        page.emplace_back(*standing->top_ten);
    return page;
}

Page top_ten_page(const Standing& standing) {
    Page page;
    if (standing.beat_a_record)
        page.emplace_back(record_banner());
    return page += {standing_text(standing), *standing.top_ten};
}

} // namespace lexicade
