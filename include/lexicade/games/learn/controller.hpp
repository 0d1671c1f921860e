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
    Controller(Setup setup, LessonQueue queue);

    /// Deals the first word, or ends the lesson at once if there is none.
    Reply begin();

    Reply submit(std::string_view line, Milliseconds time) override;
    Reply leave(Milliseconds time) override;
    Board board(const Moment& moment) const override;
    Panel draw(const Canvas& canvas, const Moment& moment) const override;
    std::string as_shown(const std::string& typed) const override;

private:
    /// A new word that is `shown` starts with its card, and has not been asked.
    enum class Stage { asking, teaching, shown };

    /// All that an undo puts back.
    struct State {
        LessonQueue queue;
        Random random;
        Stage stage = Stage::asking;
        /// The word's card as it stood when it was dealt; none for a new word.
        std::optional<Card> card;
        std::optional<quiz::Round> round;
        std::vector<WordEvent> played;
        /// Those that need not be asked again, and so may stay in view.
        std::vector<WordEvent> answered;
        int turn = 0;
        LessonResults results;
    };

    struct LastAnswer {
        State before;
        UndoEvent undo;
    };

    Reply copy_card(std::string_view line);
    Reply finish_word(Reply reply);
    void record(const WordEvent& event);
    Reply undo();
    void deal_next(Reply& reply);
    bool dictates() const;
    GameOver game_over(bool finished);
    Board card_board() const;
    Board question_board(const Moment& moment) const;
    quiz::AskedWord asked(const Moment& moment) const;
    std::string place() const;

    Setup setup_;
    State now_;
    /// As it was when the question or the card on screen first appeared.
    State untouched_;
    std::optional<LastAnswer> last_answer_;
    std::string finished_place_;
    bool over_ = false;
};

} // namespace lexicade::learn
