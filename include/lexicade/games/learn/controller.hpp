#pragma once

#include "lexicade/games/learn/summary.hpp"
#include "lexicade/quiz/round.hpp"
#include "lexicade/quiz/word_board.hpp"
#include "lexicade/study/lesson.hpp"

namespace lexicade::learn {

struct Setup {
    GameSpec spec;
    Progress progress;
    Date day;
    LessonQueue queue;
    /// The list of the new words, if the lesson has any.
    std::optional<ListId> new_words_from;
    layout::TileNeeds tile_needs;
    bool shows_pronunciation;
    quiz::Dictionary dictionary;
    /// Gives a card all that the catalogue has on its word.
    std::function<Entry(const Card&)> entry_of;
};

/// A lesson: each word is asked, and one that proves unknown is taught and asked again.
class Controller final : public lexicade::Controller {
public:
    explicit Controller(Setup setup);

    /// Deals the first word, or ends the lesson at once if there is none.
    Reply begin();

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(const Moment& moment) const override;
    Panel draw(const Canvas& canvas, const Moment& moment) const override;
    std::string as_shown(const std::string& typed) const override;

private:
    enum class Stage { asking, teaching };

    Reply copy_card(std::string_view line);
    Reply finish_word(Reply reply);
    void deal_next(Reply& reply);
    GameOver game_over(bool finished);
    quiz::AskedWord asked(const Moment& moment) const;
    std::string place() const;

    Setup setup_;
    Random random_;
    Stage stage_ = Stage::asking;
    bool over_ = false;
    /// The word's card as it stood when it was dealt; none for a new word.
    std::optional<Card> card_;
    std::optional<quiz::Round> round_;
    std::vector<WordEvent> played_;
    /// Those that need not be asked again, and so may stay in view.
    std::vector<WordEvent> answered_;
    int turn_ = 0;
    std::string finished_place_;
    LessonResults results_;
};

Page help_page();

} // namespace lexicade::learn
