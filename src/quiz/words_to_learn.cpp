#include "lexicade/quiz/words_to_learn.hpp"

#include "lexicade/quiz/word_board.hpp"

namespace lexicade::quiz {

void add_last_word(GameOver& over, const WordEvent& last) {
    over.last_move = {Text{.text = layout::text_of(played_word_line(last)), .screen_only = true}};
    if (!last.is_to_learn())
        over.summary += over.last_move;
}

Page words_to_learn(const std::vector<WordEvent>& played) {
    Glossary to_learn{"Words to learn"};
    for (const auto& word : played)
        if (word.is_to_learn())
            to_learn.terms.push_back({word.entry.word, word.entry.clue});
    return to_learn.terms.empty() ? Page{} : Page{to_learn};
}

} // namespace lexicade::quiz
