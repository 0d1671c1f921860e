#include "support/arcade.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/duel/opener.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/vocab/opener.hpp"
#include "lexicade/plain/narrator.hpp"

#include <stdexcept>

namespace lexicade::test {

Date day(std::string_view text) {
    return parse_date(text).value();
}

Arcade::Arcade() : words_folder(LEXICADE_SOURCE "/words"), now{Milliseconds(5000), usual_date} {}

void Arcade::copy_release_1_0() const {
    const std::string stored = LEXICADE_SOURCE "/test/fixtures/release-1.0/lexicade/";
    home.write("data/history.tsv", read_file(stored + "history.tsv"));
    for (const auto& table : tables_in(stored + "scores"))
        home.write(table_path("scores", table), read_file(table_path(stored + "scores", table)));
}

void Arcade::open_menu() {
    session.emplace(restart(), mode, now);
}

void Arcade::open_vocab(const std::string& list, const std::string& file) {
    restart();
    session.emplace(*context, context->new_spec(vocab::game_id, add_list(list, file)), mode, now);
    say("");
}

void Arcade::open_cougars(int length, std::optional<Date> daily) {
    const auto spec = cougars::new_spec(restart(), length, daily);
    session.emplace(*context, spec, mode, now);
}

void Arcade::open_cougars_on(const std::string& list, int length, std::optional<Date> daily) {
    auto spec = cougars::new_spec(restart(), length, daily);
    spec.list = add_list(list);
    session.emplace(*context, spec, mode, now);
}

void Arcade::open_review() {
    restart();
    session.emplace(*context, context->new_spec(review_id, {}), mode, now);
}

void Arcade::open_duel(std::string_view against, int length) {
    auto& fresh = restart();
    session.emplace(fresh, cougars::duel::new_spec(fresh, length, against), mode, now);
}

void Arcade::open_lesson(const std::string& list) {
    restart();
    session.emplace(*context, context->new_spec(learn_id, add_list(list)), mode, now);
}

std::string Arcade::say(std::string_view line) {
    const auto before = view();
    session->submit(line, now);
    return plain::tell_warnings(view()) + plain::tell_change(before, view());
}

std::string Arcade::screen() const {
    return plain::tell_warnings(view()) + plain::tell_change({}, view());
}

layout::Frame Arcade::frame(Area area, const std::string& typed, layout::PagePlace place) const {
    const auto shown = view();
    const bool playing = shown.screen == Screen::playing;
    return layout::frame_for(
        shown, playing ? session->draw(layout::canvas_for(shown, area, typed), now) : Panel{},
        place, area);
}

ListId Arcade::add_list(const std::string& list, const std::string& file) {
    return context->catalogue.add(home.write(file, list), {},
                                  parse_word_list(list, {.unpacker = LEXICADE_UNPACKER}));
}

Entry Arcade::dealt() const {
    static const auto by_clue = [&] {
        std::map<std::string, Entry> entries;
        for (const auto& level : shipped_lists)
            for (const auto& entry : ShippedWords(words_folder).entries(level.name))
                entries[entry.clue] = entry;
        return entries;
    }();
    const auto board = view().board.value();
    for (const auto& passage : board.narration)
        for (const auto line : split(passage.text, '\n'))
            if (const auto found = by_clue.find(std::string(line)); found != by_clue.end())
                return found->second;
    throw std::runtime_error("no shipped clue is on the board");
}

std::vector<Score> Arcade::top_ten(const std::string& table) const {
    return store().top_ten(table);
}

History Arcade::history() const {
    return whole_history(read_file(home.path("data/history.tsv"))).history;
}

Context Arcade::new_context() {
    return {Catalogue(ShippedWords(words_folder),
                      NamedLists(home.path("data"), home.path("scores")), LEXICADE_UNPACKER),
            store(), settings, [] { return std::string("login"); }, Random(++starts_)};
}

Context& Arcade::restart() {
    session.reset();
    return context.emplace(new_context());
}

Store Arcade::store() const {
    return Store({home.path("data"), home.path("scores")});
}

} // namespace lexicade::test
