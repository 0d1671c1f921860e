#pragma once

#include "lexicade/arcade/session.hpp"
#include "lexicade/layout/screen.hpp"

#include "support/history.hpp"
#include "support/sandbox.hpp"

namespace lexicade::test {

Date day(std::string_view text);

/// Sessions in this process, over one temporary home, with a clock that the test moves.
class Arcade {
public:
    Arcade();

    /// Fills the home with what release 1.0 stored over three weeks of play.
    void copy_release_1_0() const;

    /// Each starts the program anew. A list is given as the text of its file.
    void open_menu();
    void open_vocab(const std::string& list, const std::string& file = "list.txt");
    void open_cougars(int length, std::optional<Date> daily = std::nullopt);
    void open_cougars_on(const std::string& list, int length = 4,
                         std::optional<Date> daily = std::nullopt);
    void open_duel(std::string_view against, int length = 4);
    void open_lesson(const std::string& list);
    void open_review();

    /// Submits a line, and returns what plain mode would say to it.
    std::string say(std::string_view line);
    /// All that plain mode would say of the present screen.
    std::string screen() const;
    View view() const { return session->view(now); }
    layout::Frame frame(Area area, const std::string& typed = "",
                        layout::PagePlace place = {}) const;
    void wait(int milliseconds) { now.clock += Milliseconds(milliseconds); }

    /// Writes the list into the home, and reads it into the catalogue.
    ListId add_list(const std::string& list, const std::string& file = "list.txt");
    /// The shipped word whose clue is on the board.
    Entry dealt() const;
    std::string answer() const { return dealt().word; }
    std::vector<Score> top_ten(const std::string& table) const;
    History history() const;
    /// What another window of the same player would be given.
    Context new_context();

    Sandbox home;
    std::string words_folder;
    Settings settings;
    SessionMode mode;
    Now now;
    std::optional<Context> context;
    std::optional<Session> session;

private:
    Context& restart();
    Store store() const;

    std::uint64_t starts_ = 0;
};

} // namespace lexicade::test
