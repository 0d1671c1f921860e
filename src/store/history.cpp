#include "lexicade/store/history.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/scores.hpp"

#include <algorithm>
#include <array>

namespace lexicade {
namespace {

constexpr JournalFormat history_format{"history", 1,
                                       "word, game or name, then its fields and date"};

// In the order of Outcome. A word that the player left on the screen is not recorded.
constexpr std::array<std::string_view, 3> outcome_names{"won", "missed", "flipped"};

bool is_playable(std::string_view field) {
    // Two plain letters at the start settle it for nearly every word, without the cost of cleaning.
    const auto start = field.substr(0, min_word_letters);
    return (is_ascii(field) && count_letters(start) == min_word_letters) ||
           count_letters(from_field(field)) >= min_word_letters;
}

bool add_word(Fields fields, Date date, const OnWord& on_word) {
    const auto* outcome = std::ranges::find(outcome_names, fields[2]);
    if (outcome == outcome_names.end())
        return false;
    const WordEvent event{fields[1], static_cast<Outcome>(outcome - outcome_names.begin()), date,
                          fields[3], fields[4]};
    // Review will deal this word again, and the file may have been edited.
    if (event.outcome != Outcome::won && !is_playable(event.word))
        return false;
    if (on_word)
        on_word(event);
    return true;
}

bool add_game(Fields fields, Date date, History& history) {
    const auto count = parse_number<int>(fields[3]);
    if (!count || (fields[2] != "won" && fields[2] != "lost"))
        return false;
    history.games.push_back({fields[1], fields[2] == "won", *count, date});
    return true;
}

bool add_event(Fields fields, Date date, History& history, const OnWord& on_word) {
    if (fields[0] == "word" && fields.size() == 5)
        return add_word(fields, date, on_word);
    if (fields[0] == "game" && fields.size() == 4)
        return add_game(fields, date, history);
    if (fields[0] != "name" || fields.size() != 2)
        return false;
    history.last_name = to_name(from_field(fields[1]));
    return true;
}

} // namespace

Entry WordEvent::entry() const {
    return {from_field(word), from_field(clue)};
}

History parse_history(std::string text, const OnWord& on_word) {
    History history{std::make_unique<std::string>(with_plain_line_ends(std::move(text)))};
    history.damaged_lines =
        read_records(*history.text, history_format, [&](Fields fields, Date date) {
            return add_event(fields, date, history, on_word);
        });
    return history;
}

std::string word_record(std::string_view source, const PlayedWord& word, Date date) {
    // Only a word that will come back needs its clue.
    const auto clue = word.outcome == Outcome::won ? "" : to_field(word.entry.clue);
    return join({"word", std::string(source),
                 std::string(outcome_names.at(static_cast<std::size_t>(word.outcome))),
                 to_field(word.entry.word), clue, format_date(date)},
                "\t");
}

std::string game_record(const GameEvent& game) {
    return join({"game", std::string(game.source), game.won ? "won" : "lost",
                 std::to_string(game.count), format_date(game.date)},
                "\t");
}

std::string name_record(std::string_view name, Date date) {
    return join({"name", to_field(name), format_date(date)}, "\t");
}

void append_history(const std::string& path, const std::string& record) {
    // A line is added for every word, while the clock runs: no waiting for the disk.
    append_record(path, history_format, record, Sync::no);
}

} // namespace lexicade
