#pragma once

#include "lexicade/arcade/session.hpp"

#include "support/sandbox.hpp"

namespace lexicade::test {

Date day(std::string_view text);
OwnList own_list_of(const std::string& text);

/// Sessions in this process, over one temporary home, with a clock that the test moves.
class Arcade {
public:
    Arcade();

    /// Fills the home with what release 1.0 stored over three weeks of play.
    void copy_release_1_0() const;

    /// Each starts the program anew.
    void open_menu();
    void open_vocab(const std::string& list);
    void open_cougars(const CougarsChoice& choice);
    void open_review();

    /// Submits a line, and returns what plain mode would say to it.
    std::string say(std::string_view line);
    /// All that plain mode would say of the present screen.
    std::string screen() const;
    View view() const { return session->view(now); }
    void wait(int milliseconds) { now.clock += Milliseconds(milliseconds); }

    /// The answer to the clue on the board, from the shipped levels.
    std::string answer() const;
    std::vector<Score> top_ten(const std::string& table) const;
    History history() const;

    Sandbox home;
    Preferences preferences;
    Now now;
    std::optional<Sitting> sitting;
    std::optional<Session> session;

private:
    Sitting& new_sitting();
    Ledger ledger() const;

    std::uint64_t starts_ = 0;
};

} // namespace lexicade::test
