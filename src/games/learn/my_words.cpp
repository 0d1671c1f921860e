#include "lexicade/games/learn/my_words.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/card_browser.hpp"
#include "lexicade/quiz/asides.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>

namespace lexicade::learn {
namespace {

constexpr const char* no_words_yet = "You are learning no words yet. A lesson will find you some.";

/// The words being learnt before the known ones, and in each part those missed most often.
std::vector<const Card*> hardest_first(const Progress& progress) {
    auto cards = progress.cards();
    std::ranges::stable_sort(cards, is_weaker);
    std::ranges::stable_sort(
        cards, {}, [](const Card* card) { return std::pair(card->known, -card->times_missed); });
    return cards;
}

Choice row_of(const Card& card, const Entry& entry, std::size_t number, Date day) {
    const auto step = std::to_string(card.step) + '/' + std::to_string(step_count);
    const auto due = card.is_due(day) ? "now" : count_of((card.due_date() - day).count(), "day");
    return {.key = std::to_string(number),
            .label = entry.word,
            .detail = standing_of(card, day),
            .cells = {entry.word, std::string(quiz::after_asides(entry.clue)),
                      card.known ? "known" : step, std::to_string(card.times_missed),
                      card.known ? "" : due, title_of(card.list)}};
}

Game open_cards(Context& context, const GameSpec& spec, Now now) {
    auto progress = read_progress(context.store);
    Reply opening{.events = follow_lists(progress, context.catalogue)};
    if (progress.cards().empty()) {
        opening.notice = {no_words_yet, Tone::advice};
        return {.opening = std::move(opening)};
    }
    std::vector<ListedWord> order;
    for (const Card* card : hardest_first(progress))
        order.push_back({card->list, card->entry});
    return {.spec = spec,
            .title = "My words",
            .controller = std::make_unique<CardBrowser>(
                CardBrowser::Setup{spec, std::move(progress), std::move(order), now.study_day(),
                                   context.settings.any_character, full_entries_of(context)}),
            .help = card_browser_help(),
            .has_clock = false,
            .opening = std::move(opening)};
}

} // namespace

Menu my_words_menu(Context& context, Now now) {
    auto progress = read_progress(context.store);
    follow_lists(progress, context.catalogue);
    Menu menu{.title = "My words",
              .narrows = true,
              .columns = {"Word", "Meaning", "Step", "Missed", "Due", "List"},
              .stays_open = true};
    for (const Card* card : hardest_first(progress)) {
        const auto entry = context.catalogue.full_entry(card->list, card->entry);
        menu.items.push_back(
            {.choice = row_of(*card, entry, menu.items.size() + 1, now.study_day()),
             .target =
                 GameSpec{.game = GameId(my_words_id), .only_words = {{card->list, card->entry}}},
             .keywords = entry.clue + ' ' + title_of(card->list)});
    }
    if (menu.items.empty())
        return {menu.title, {Text{no_words_yet}}};
    if (progress.lists_with_cards().size() == 1)
        menu.columns.pop_back();
    return menu;
}

GameKind my_words_kind() {
    return {my_words_id, open_cards};
}

} // namespace lexicade::learn
