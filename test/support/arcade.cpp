#include "support/arcade.hpp"

#include "lexicade/plain/narrator.hpp"

namespace lexicade::test {
namespace {

constexpr const char* shipped_folder = LEXICADE_SOURCE "/words";

} // namespace

Date day(std::string_view text) {
    return parse_date(text).value();
}

OwnList own_list_of(const std::string& text) {
    return {"list.txt", parse_word_list(text)};
}

Arcade::Arcade() : now{Milliseconds(5000), day("2027-03-01")} {}

void Arcade::copy_release_1_0() const {
    const std::string stored = LEXICADE_SOURCE "/test/fixtures/release-1.0/lexicade/";
    home.write("data/history.tsv", read_file(stored + "history.tsv"));
    for (const auto& table : tables_in(stored + "scores"))
        home.write(table_path("scores", table), read_file(table_path(stored + "scores", table)));
}

void Arcade::open_menu() {
    session.emplace(new_sitting(), now);
}

void Arcade::open_vocab(const std::string& list) {
    auto game = open_own_list(new_sitting(), own_list_of(list));
    session.emplace(*sitting, std::move(game), Session::Rounds::until_left, now);
    say("");
}

void Arcade::open_cougars(const CougarsChoice& choice) {
    auto game = lexicade::open_cougars(new_sitting(), choice, now.today);
    session.emplace(*sitting, std::move(game), Session::Rounds::until_left, now);
}

void Arcade::open_review() {
    auto game = lexicade::open_review(new_sitting(), now.today);
    session.emplace(*sitting, std::move(game), Session::Rounds::until_left, now);
    say("");
}

std::string Arcade::say(std::string_view line) {
    const auto before = view();
    session->submit(line, now);
    return plain::tell_warnings(view()) + plain::tell_change(before, view());
}

std::string Arcade::screen() const {
    return plain::tell_warnings(view()) + plain::tell_change({}, view());
}

std::string Arcade::answer() const {
    static const auto answers = [] {
        std::map<std::string, std::string> by_clue;
        for (const auto& level : levels)
            for (const auto& entry : ShippedWords(shipped_folder).level(level))
                by_clue[entry.clue] = entry.word;
        return by_clue;
    }();
    return answers.at(std::get<Spelling>(view().board->detail).clue);
}

std::vector<Score> Arcade::top_ten(const std::string& table) const {
    return ledger().top_ten(table);
}

History Arcade::history() const {
    return ledger().history();
}

Sitting& Arcade::new_sitting() {
    session.reset();
    return sitting.emplace(Sitting{ShippedWords(shipped_folder), ledger(), preferences,
                                   [] { return std::string("login"); }, Random(++starts_)});
}

Ledger Arcade::ledger() const {
    return Ledger({home.path("data"), home.path("scores")});
}

} // namespace lexicade::test
