#include "lexicade/games/vocab/test_controller.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/vocab/clue.hpp"
#include "lexicade/games/vocab/ending.hpp"
#include "lexicade/layout/bars.hpp"

#include <algorithm>

namespace lexicade::vocab {
namespace {

/// An article is part of the answer here, so only the gaps and hyphens among the letters show.
std::vector<Tile> blank_tiles(const Answer& answer) {
    std::vector<Tile> tiles;
    std::vector<Tile> between;
    for (const auto& character : answer.shown()) {
        if (character.is_asked) {
            if (!tiles.empty() && !between.empty() && between.back().text != ")")
                tiles.push_back(between.back());
            between.clear();
            tiles.emplace_back();
        } else if (!character.glyph.is_letter()) {
            between.push_back({Tile::Kind::punctuation, character.glyph.shown});
        }
    }
    return tiles;
}

bool needs_article(const Answer& answer) {
    return std::ranges::any_of(answer.forms(), [](const Answer::Form& form) {
        return form.is_shown && form.needs_article;
    });
}

Table corrections(const std::vector<WordEvent>& played, const std::vector<std::string>& typed) {
    Table table{"Words to learn", {{"You wrote"}, {"Answer"}, {"Meaning", {}, true}}};
    for (std::size_t index = 0; index < played.size(); ++index) {
        const auto& entry = played[index].entry;
        const auto& written = typed[index];
        if (played[index].is_to_learn())
            table.rows.push_back({{written.empty() ? "-" : written, entry.word, entry.clue},
                                  (written.empty() ? "You passed" : "You wrote " + written) +
                                      "; the answer is " + with_full_stop(entry.word)});
    }
    return table;
}

} // namespace

Reply TestController::submit(std::string_view line, Milliseconds time) {
    const auto& entry = deal_[played_.size()];
    const auto judgement = Answer(entry.word).judge(line, Strictness::strict);
    const bool flipped = is_flip(line, judgement.is_right());
    if (line.starts_with('/') && !flipped)
        return refusal("Commands here: flip /help /status /quit");
    if (count_letters(line) == 0)
        return refusal("Type the whole answer, or flip to pass.");

    auto outcome = judgement.is_right() ? Outcome::won : Outcome::missed;
    Text notice = judgement.is_right() ? praise("Right!", {judgement.remark})
                                       : Text{"Not right. " + judgement.remark, Tone::bad};
    if (flipped) {
        outcome = Outcome::flipped;
        notice = {};
    }
    notice.text = trim(notice.text);
    played_.push_back({spec_.list, entry, outcome, outcome == Outcome::missed ? 1 : 0, spec_.game,
                       spec_.options.practice});
    typed_.emplace_back(flipped ? "" : first_characters(line, max_word_characters));
    Reply reply{notice, tell_played_word(played_.back()), {played_.back()}};
    if (played_.size() == deal_.size())
        end(reply, time);
    return reply;
}

Reply TestController::leave(Milliseconds time) {
    Reply reply;
    if (!over_)
        end(reply, time);
    return reply;
}

Board TestController::board(Milliseconds time) const {
    const auto place = std::min(played_.size(), deal_.size() - 1);
    const Answer answer(deal_[place].word);
    AskedWord word{"Word " + std::to_string(place + 1) + " of " + std::to_string(deal_.size()),
                   answer.letters(),
                   blank_tiles(answer),
                   {blanked_clue(deal_[place])}};
    if (needs_article(answer))
        word.prompts.emplace_back("Type it with its article.");
    if (!played_.empty())
        word.played = {played_.back()};
    word.tile_needs = tile_needs_;
    word.has_article = needs_article(answer);
    auto board = word_board(std::move(word), "Type the whole answer. You have one try at each.");
    board.counters = {layout::marks_counter(marks()),
                      {"Wrong", std::to_string(length_of(played_) - marks()), 11},
                      layout::time_counter(time)};
    board.keys = {{{"Enter", "answer"}, {"flip or Tab", "pass"}, {"Esc", "pause"}, {"?", "help"}},
                  {{"Tab", "pass"}, {"Esc", "pause"}, {"?", "help"}}};
    return board;
}

int TestController::marks() const {
    return static_cast<int>(std::ranges::count(played_, Outcome::won, &WordEvent::outcome));
}

void TestController::end(Reply& reply, Milliseconds time) {
    over_ = true;
    const bool finished = played_.size() == deal_.size();
    if (!played_.empty())
        reply.events.emplace_back(
            GameEvent{spec_.game, spec_.list, finished, marks(), spec_.options.practice});
    reply.final_marks = {marks(), time};
    reply.class_result = class_result(spec_, marks(), played_);

    GameOver over{marks() == length_of(deal_) ? Banner{"Perfect!", Tone::good}
                                              : Banner{"Test over"}};
    over.summary = {
        Text{std::to_string(marks()) + " of " + std::to_string(deal_.size()) + " right."}};
    if (auto table = corrections(played_, typed_); !table.rows.empty())
        over.summary.emplace_back(std::move(table));
    over.follow_ups = follow_ups(spec_, next_seed_, played_);
    reply.over = std::move(over);
}

Page test_help_page() {
    return {
        Text{"A test asks each word once, with no letters shown. Type the whole answer, then "
             "Enter. You have one try, and a right answer earns a mark."},
        Text{"Articles and accents count. Letter case and punctuation do not."},
        Glossary{"Also",
                 {
                     {"flip", "pass this word"},
                     {"/status", "marks and time"},
                     {"/quit", "leave; your marks count"},
                 }},
    };
}

} // namespace lexicade::vocab
