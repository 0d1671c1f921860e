#include "lexicade/quiz/word_board.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/quiz/capitals.hpp"
#include "lexicade/quiz/puzzle.hpp"

namespace lexicade::quiz {

layout::Trail trail_of(const std::vector<WordEvent>& played, int not_played, const Moment& moment) {
    const bool is_asking = !moment.finished && not_played > 0;
    layout::Trail trail{.is_asking = is_asking, .to_come = not_played - (is_asking ? 1 : 0)};
    for (const auto& word : played)
        trail.played.push_back(word.outcome);
    return trail;
}

layout::TileNeeds tile_needs_of(const std::vector<Entry>& entries) {
    layout::TileNeeds needs;
    for (const auto& entry : entries)
        needs.add(solved_tiles(entry));
    return needs;
}

Board word_board(const AskedWord& word, std::string instructions) {
    const auto& question = word.question;
    using When = Passage::When;
    Board board{.key_lines = {{BoardKey::tab, "/flip"}}};
    board.narration = {
        {When::on_arrival, std::move(instructions)},
        {When::on_arrival_or_change,
         word.place + " has " + count_of(question.letters, "letter") + '.'},
        {When::only_if_asked, layout::pattern_in_words(question.tiles)},
        {When::always, layout::pattern_of(question.tiles)},
        {When::always, join(question.prompts, "\n")},
        {When::always,
         question.tried.empty() ? "" : "You have tried " + join(question.tried, ", ") + '.'},
    };
    return board;
}

Line played_word_line(const WordEvent& word) {
    Span label{word.outcome == Outcome::known ? "Known" : "Won", Style::good};
    if (word.outcome == Outcome::missed)
        label = {"Missed", Style::bad};
    else if (word.outcome == Outcome::flipped || word.outcome == Outcome::left)
        label = {word.outcome == Outcome::flipped ? "Flipped" : "Left", Style::advice};
    return {label,
            {' ' + in_case(word.entry.word, word.capitals), Style::strong},
            {word.entry.clue.empty() ? "" : ": " + word.entry.clue,
             word.is_to_learn() ? Style::normal : Style::faint}};
}

} // namespace lexicade::quiz
