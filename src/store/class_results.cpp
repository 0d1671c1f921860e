#include "lexicade/store/class_results.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/journal_file.hpp"

#include <algorithm>
#include <map>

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
    const auto named = fields.subspan(3);
    auto& game = games.emplace_back(
        PupilsGame{to_pupil_name(from_field(fields[0])),
                   {.is_test = fields[1] == "test",
                    .marks = *marks,
                    .questions = parse_number<int>(named_field(named, "of")).value_or(0),
                    .reversed = named_field(named, "reversed") == "yes",
                    .dictated = named_field(named, "dictated") == "yes"},
                   date});
    game.result.words.reserve(named.size());
    for (const auto field : named)
        for (const auto start : {right_word, missed_word})
            if (field.starts_with(start))
                game.result.words.push_back(
                    {from_field(field.substr(start.size())), start == missed_word});
    return true;
}

} // namespace

std::string to_pupil_name(std::string_view text) {
    constexpr std::size_t longest_login = 256;
    return std::string(trim(first_characters(clean_text(text), longest_login)));
}

ResultsFile parse_results(std::string text) {
    ResultsFile file;
    file.damaged_lines = read_journal_lines(
        with_plain_line_ends(std::move(text)), results_format,
        [&](Fields fields, Date date) { return add_game(fields, date, file.games); });
    return file;
}

void fill_in_questions(std::vector<PupilsGame>& games, std::optional<ListSize> size) {
    std::map<Date, int> most_asked;
    for (const auto& game : games) {
        auto& most = most_asked[game.date];
        most = std::max({most, game.result.questions, length_of(game.result.words)});
    }
    for (auto& game : games) {
        auto& result = game.result;
        if (!result.is_test || result.questions > 0)
            continue;
        result.questions = size && size->since <= game.date
                               ? std::max(size->entries, length_of(result.words))
                               : most_asked[game.date];
    }
}

void append_result(const std::filesystem::path& path, const PupilsGame& game) {
    std::vector<std::string> fields{to_field(game.pupil), game.result.is_test ? "test" : "game",
                                    std::to_string(game.result.marks)};
    if (game.result.is_test)
        fields.push_back("of=" + std::to_string(game.result.questions));
    if (game.result.reversed)
        fields.emplace_back("reversed=yes");
    if (game.result.dictated)
        fields.emplace_back("dictated=yes");
    for (const auto& word : game.result.words)
        fields.push_back(std::string(word.to_learn ? missed_word : right_word) +
                         to_field(word.word));
    fields.push_back(format_date(game.date));
    append_to_drop_box(path, results_format, join(fields, "\t"));
}

} // namespace lexicade
