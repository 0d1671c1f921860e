#include "lexicade/games/learn/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/learn/controller.hpp"
#include "lexicade/games/learn/my_words.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/games/seeded_deal.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>
#include <climits>
#include <stdexcept>

namespace lexicade::learn {
namespace {

constexpr std::string_view my_words_id = "my-words";

/// A shipped list is in alphabetical order, so it is shuffled; a player's list often starts with
/// its most useful words. A seed starts on the words that every release has.
std::vector<std::size_t> order_of_new_words(const GameSpec& spec, const ListId& list,
                                            std::size_t size) {
    if (!list.is_shipped())
        return {};
    const auto first = spec.seeded ? seeded_size(list, size) : size;
    Random random(spec.seed);
    auto order = random.pick(first, first);
    for (const auto index : random.pick(size - first, size - first))
        order.push_back(first + index);
    return order;
}

/// As many as a lesson can take.
std::vector<ListedWord> unseen_words(Catalogue& catalogue, const Progress& progress,
                                     const ListId& list, const GameSpec& spec) {
    const auto& entries = catalogue.list(list).entries;
    const auto order = order_of_new_words(spec, list, entries.size());
    std::vector<ListedWord> words;
    for (std::size_t place = 0; place < entries.size() && length_of(words) <= words_a_day; ++place)
        if (const auto& entry = entries[order.empty() ? place : order[place]];
            progress.card_of(list, entry.word) == nullptr)
            words.push_back({list, entry});
    return words;
}

Load room_for(const GameSpec& spec, const Progress& progress, Date day) {
    if (spec.game == review_id)
        return {INT_MAX, 0};
    const auto load = spec.options.contains(more_option) ? Load{} : load_on(progress, day);
    return {words_a_day - load.words, unknown_words_a_day - load.unknown};
}

std::vector<const Card*> cards_to_ask(const GameSpec& spec, const Progress& progress, Date day) {
    std::vector<const Card*> cards;
    if (spec.only_words.empty())
        cards = due_cards(progress, due_from(spec), day);
    for (const auto& word : spec.only_words)
        if (const Card* card = progress.card_of(word.list, word.entry.word);
            card != nullptr && card->is_due(day))
            cards.push_back(card);
    if (spec.seeded)
        return cards;
    // In a fixed order, each word would be a cue for the next.
    std::vector<const Card*> shuffled;
    for (const auto index : Random(spec.seed).pick(cards.size(), cards.size()))
        shuffled.push_back(cards[index]);
    std::ranges::stable_sort(shuffled, {}, &Card::due_date);
    return shuffled;
}

std::string when_next_due(const Progress& progress, const std::optional<ListId>& list, Date day) {
    std::optional<Date> next;
    for (const Card* card : progress.cards())
        if (!card->known && (!list || card->list == *list))
            next = std::min(card->due_date(), next.value_or(Date::max()));
    if (!next)
        return "Nothing to review. Words that you miss or flip will come back here.";
    return "Nothing is due. The next word is due " + days_from_now((*next - day).count()) +
           ", on " + format_date(*next) + '.';
}

void add_events(Reply& opening, const std::vector<Event>& events) {
    opening.events.insert(opening.events.end(), events.begin(), events.end());
}

/// Reads the lists that the lesson needs, so that their cards follow them. Returns the one that it
/// names or, for its new words, the one that was last learnt from.
std::optional<ListId> read_lists(Context& context, const GameSpec& spec, Progress& progress,
                                 Reply& opening) {
    if (!due_from(spec))
        opening.events = follow_lists(progress, context.catalogue);
    if (spec.named_list()) {
        add_events(opening, follow_list(progress, context.catalogue, spec.list));
        if (!spec.list.is_named() && !spec.list.is_shipped() && !opening.events.empty())
            opening.notice = reading_notice(context.catalogue.list(spec.list));
        return spec.list;
    }
    auto last = spec.game == learn_id ? progress.lesson_list() : std::nullopt;
    try {
        if (last)
            add_events(opening, follow_list(progress, context.catalogue, *last));
        return last;
    } catch (const std::runtime_error& cause) {
        // The list may have gone, and the words that are due must not be held up by that.
        opening.notice = {std::string("No new words today: ") + cause.what() + '.', Tone::advice};
        return std::nullopt;
    }
}

Game open_lesson(Context& context, const GameSpec& spec, Now now) {
    const bool has_new_words = spec.game == learn_id;
    const Date day = now.study_day();
    auto progress = read_progress(context.store);
    Reply opening;
    const auto list = read_lists(context, spec, progress, opening);
    if (list && has_new_words && list != progress.lesson_list())
        opening.events.emplace_back(LessonEvent{*list});

    const auto due = cards_to_ask(spec, progress, day);
    if (due.empty() && !has_new_words) {
        opening.notice = {when_next_due(progress, list, day), Tone::advice};
        return {.opening = std::move(opening)};
    }
    std::vector<ListedWord> new_words;
    if (list && has_new_words) {
        new_words = unseen_words(context.catalogue, progress, *list, spec);
        if (new_words.empty())
            opening.notice = {"You have met every word of " + title_of(*list) +
                                  ". The menu's Lists has more.",
                              Tone::advice};
    }
    layout::TileNeeds tile_needs;
    // Thousands may be due, and a day's worth is enough to settle the size of the tiles.
    for (int place = 0; place < std::min(length_of(due), words_a_day); ++place)
        tile_needs.add(quiz::solved_tiles(due[place]->entry));
    for (const auto& word : new_words)
        tile_needs.add(quiz::solved_tiles(word.entry));
    LessonQueue queue(due, new_words, room_for(spec, progress, day), day);
    auto controller = std::make_unique<Controller>(
        Setup{spec, std::move(progress), day, std::move(queue), has_new_words ? list : std::nullopt,
              tile_needs, context.settings.any_character, dictionary_of(context),
              [&context](const Card& card) {
                  return context.catalogue.full_entry(card.list, card.entry);
              }});
    opening.over = controller->begin().over;
    return {.spec = spec,
            .title = (has_new_words ? "Learn" : "Review") + (list ? ", " + title_of(*list) : ""),
            .controller = std::move(controller),
            .help = help_page(),
            .has_clock = false,
            .on_leaving = "Your progress is saved",
            .opening = std::move(opening)};
}

Game open_my_words(Context& context, const GameSpec& spec, Now now) {
    auto progress = read_progress(context.store);
    Reply opening{.events = follow_lists(progress, context.catalogue)};
    auto learning = progress.cards();
    std::erase_if(learning, [](const Card* card) { return card->known; });
    if (learning.empty()) {
        opening.notice = {"You are learning no words yet. A lesson will find you some.",
                          Tone::advice};
        return {.opening = std::move(opening)};
    }
    std::ranges::stable_sort(learning, {}, &Card::due_date);
    std::vector<Card> cards;
    for (const Card* card : learning)
        cards.emplace_back(*card).entry = context.catalogue.full_entry(card->list, card->entry);
    return {.spec = spec,
            .title = "My words",
            .controller = std::make_unique<MyWords>(spec, std::move(cards), now.study_day(),
                                                    context.settings.any_character),
            .help = my_words_help_page(),
            .has_clock = false,
            .opening = std::move(opening)};
}

Menu first_lesson_menu(const GameSpec& lesson) {
    Menu menu{"Learn", {Text{"Which list will you learn from?", Tone::strong}}};
    for (const auto& list : shipped_lists) {
        auto spec = lesson;
        spec.list = id_of(list);
        spec.options.emplace(due_from_any_list_option, "");
        menu.items.push_back({{std::to_string(menu.items.size() + 1), std::string(list.title),
                               std::string(list.use)},
                              spec});
    }
    return menu;
}

Choice todays_lesson(const Progress& progress, int due, Date day) {
    const auto lesson = [](Task task, std::string detail, std::vector<std::string> briefs) {
        return Choice{"l", "Lesson", std::move(detail), std::move(briefs), task};
    };
    const auto load = load_on(progress, day);
    const int room = words_a_day - load.words;
    const bool new_words = due < room && load.unknown < unknown_words_a_day;
    if (due > 0 && room > 0) {
        const auto words = std::to_string(std::min(due, room)) + " due";
        return lesson(Task::to_do, words + (new_words ? ", then new words" : ""), {words});
    }
    if (!new_words)
        return lesson(Task::done, "Done for today", {"Done"});
    if (!progress.lesson_list())
        return lesson(Task::to_do, "Ten minutes a day", {"Ten minutes", "10 min"});
    const auto counts = count_unread_list(progress, *progress.lesson_list(), day);
    if (counts && counts->unseen == 0)
        return lesson(Task::done, "Every word met", {"Done"});
    return lesson(Task::to_do, "New words", {"To do"});
}

std::vector<MenuItem> menu_items(Context& context, const Overview& overview, Now now) {
    const Date day = now.study_day();
    int learning = 0;
    int due = 0;
    for (const Card* card : overview.progress.cards()) {
        learning += card->known ? 0 : 1;
        due += card->is_due(day) ? 1 : 0;
    }
    Choice review{"r", "Review", due == 0 ? "Nothing due" : count_of(due, "word") + " due"};
    if (!overview.last_played)
        review = {"r", "Review", "Missed words come back here", {"Missed words"}};
    Choice my_words{"w", "My words", std::to_string(learning) + " being learnt"};
    if (learning == 0)
        my_words = {"w", "My words", "None being learnt yet", {"None yet"}};
    return {
        {todays_lesson(overview.progress, due, day),
         lesson_or_choice(overview.history, context.new_spec(learn_id, {}))},
        {review, context.new_spec(review_id, {})},
        {my_words, context.new_spec(my_words_id, {})},
    };
}

Glossary about() {
    return {"Lessons",
            {{"Lesson", "the words that are due, then new ones, with a card for each you miss"},
             {"Review", "only the words that are due"},
             {"My words", "page through the words that you are learning"},
             {"Lists", "every list, your own and your class's too, to learn, play or test"}}};
}

} // namespace

GameKind lesson_kind() {
    return {.id = learn_id,
            .open = open_lesson,
            .menu_items = menu_items,
            .about = about,
            .stats = stats_page,
            .place_today = 3,
            .progress = lesson_progress};
}

GameKind review_kind() {
    return {review_id, open_lesson};
}

GameKind my_words_kind() {
    return {my_words_id, open_my_words};
}

Target lesson_or_choice(const History& history, const GameSpec& lesson) {
    const auto chose_a_list = [](const DatedEvent& dated) {
        return holds_alternative<LessonEvent>(dated.event);
    };
    if (std::ranges::any_of(history, chose_a_list))
        return lesson;
    return [lesson](Context&, Now) { return first_lesson_menu(lesson); };
}

} // namespace lexicade::learn
