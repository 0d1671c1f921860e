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
    Board board{.key_lines = {{BoardKey::tab, "/flip"}}, .word_to_say = question.word_to_say};
    if (!board.word_to_say && !word.played.empty())
        board.word_to_say = {word.played.back().list, word.played.back().entry};
    const auto source = word.list.empty() ? "" : "From " + word.list + ":\n";
    if (!question.meanings.empty()) {
        auto told = source + word.place + " is " + with_full_stop(question.word_to_say->entry.word);
        for (const auto& meaning : question.meanings) {
            board.targets.push_back(std::to_string(board.targets.size() + 1));
            told += '\n' + board.targets.back() + ": " + meaning.text;
        }
        board.narration = {{When::on_arrival, std::move(instructions)}, {When::always, told}};
        return board;
    }
    board.narration = {
        {When::on_arrival, std::move(instructions)},
        {When::on_arrival_or_change,
         source + word.place + " has " + count_of(question.letters, "letter") + '.'},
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
