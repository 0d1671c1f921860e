#include "lexicade/store/class_results.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/scores.hpp"

namespace lexicade {
namespace {

constexpr JournalFormat results_format{"results", 1, "pupil, game or test, marks, each word, date"};

// Each word is a field that starts with one of these.
constexpr std::string_view right_word = "right=";
constexpr std::string_view missed_word = "missed=";

bool add_game(Fields fields, Date date, std::vector<PupilsGame>& games) {
    const auto marks = fields.size() < 3 ? std::nullopt : parse_number<int>(fields[2]);
    if (!marks || fields[0].empty())
        return false;
    auto& game = games.emplace_back(
        PupilsGame{to_name(from_field(fields[0])), {fields[1] == "test", *marks}, date});
    game.result.words.reserve(fields.size() - 3);
    for (const auto field : fields.subspan(3))
        for (const auto start : {right_word, missed_word})
            if (field.starts_with(start))
                game.result.words.push_back(
                    {from_field(field.substr(start.size())), start == missed_word});
    return true;
}

} // namespace

ResultsFile parse_results(std::string text) {
    ResultsFile file;
    file.damaged_lines = read_journal_lines(
        with_plain_line_ends(std::move(text)), results_format,
        [&](Fields fields, Date date) { return add_game(fields, date, file.games); });
    return file;
}

void append_result(const std::filesystem::path& path, const PupilsGame& game) {
    std::vector<std::string> fields{to_field(game.pupil), game.result.is_test ? "test" : "game",
                                    std::to_string(game.result.marks)};
    for (const auto& word : game.result.words)
        fields.push_back(std::string(word.to_learn ? missed_word : right_word) +
                         to_field(word.word));
    fields.push_back(format_date(game.date));
    append_to_drop_box(path, results_format, join(fields, "\t"));
}

} // namespace lexicade
