#include "lexicade/games/vocab/ending.hpp"

#include "lexicade/games/vocab/word_panel.hpp"
#include "lexicade/study/progress.hpp"

namespace lexicade::vocab {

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

std::vector<FollowUp> follow_ups(const GameSpec& spec, std::uint64_t next_seed,
                                 const std::vector<WordEvent>& played) {
    auto again = spec;
    again.seed = next_seed;
    GameSpec practice{.game = std::string(review_id), .options = spec.options, .seed = next_seed};
    for (const auto& word : played)
        if (word.is_to_learn())
            practice.only_words.push_back({word.list, word.entry});

    std::vector<FollowUp> offered{{{"y", "play again"}, std::move(again)}};
    if (!practice.only_words.empty())
        offered.push_back({{"p", "practise"}, std::move(practice)});
    return offered;
}

std::optional<ClassResult> class_result(const GameSpec& spec, int marks,
                                        const std::vector<WordEvent>& played) {
    if (spec.list.kind != ListId::Kind::of_class)
        return std::nullopt;
    ClassResult result{spec.options.test, marks};
    for (const auto& word : played)
        if (word.outcome != Outcome::left || word.is_to_learn())
            result.words.push_back(
                {spec.list.reversed ? word.entry.clue : word.entry.word, word.is_to_learn()});
    return result;
}

} // namespace lexicade::vocab
