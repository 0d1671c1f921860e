#pragma once

#include "lexicade/games/vocab/puzzle.hpp"

namespace lexicade::vocab {

constexpr int deal_size = 20;
constexpr int miss_limit = 5;

enum class Clues { shown, hidden };

class Controller final : public lexicade::Controller {
public:
    /// There is at least one word, and each has two letters or more.
    Controller(std::vector<Entry> words, Random random, Clues clues);

    Reply submit(std::string_view line) override;
    Reply leave() override;
    void play_again() override;
    Board view() const override;

private:
    std::size_t place() const;
    int count(Outcome outcome) const;
    int wins_in_a_row() const;
    bool over() const;
    Reply finish_word(Outcome outcome);
    Text comment_on(Outcome outcome) const;
    Summary summary() const;

    std::vector<Entry> words_;
    Random random_;
    Clues clues_;
    std::vector<Puzzle> deal_;
    std::vector<PlayedWord> played_;
};

Page help_page();

} // namespace lexicade::vocab
