#include "lexicade/games/learn/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/games/learn/controller.hpp"
#include "lexicade/games/learn/help.hpp"
#include "lexicade/games/learn/home.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/games/seeded_deal.hpp"
#include "lexicade/study/counts.hpp"
#include "lexicade/study/follow.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade::learn {
namespace {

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

/// One more than there is room for, to tell whether any are left.
std::vector<ListedWord> unseen_words(Catalogue& catalogue, const Progress& progress,
                                     const ListId& list, const GameSpec& spec, Room room) {
    const auto& entries = catalogue.list(list).entries;
    const auto order = order_of_new_words(spec, list, entries.size());
    const int most = std::max(std::min(room.words, room.new_words), 0);
    std::vector<ListedWord> words;
    for (std::size_t place = 0; place < entries.size() && length_of(words) <= most; ++place)
        if (const auto& entry = entries[order.empty() ? place : order[place]];
            progress.card_of(list, entry.word) == nullptr)
            words.push_back({list, entry});
    return words;
}

/// In a fixed order, each word would be a cue for the next.
std::vector<const Card*> shuffled_unless_seeded(std::vector<const Card*> cards,
                                                const GameSpec& spec) {
    if (spec.seeded)
        return cards;
    std::vector<const Card*> shuffled;
    for (const auto index : Random(spec.seed).pick(cards.size(), cards.size()))
        shuffled.push_back(cards[index]);
    return shuffled;
}

std::vector<const Card*> cards_to_ask(const GameSpec& spec, const Progress& progress, Date day) {
    const bool ahead = spec.options.contains(ahead_option);
    std::vector<const Card*> cards;
    if (spec.only_words.empty())
        cards = due_cards(progress, due_from(spec), ahead ? Date::max() : day);
    for (const auto& word : spec.only_words)
        if (const Card* card = progress.card_of(word.list, word.entry.word);
            card != nullptr && card->is_due(day))
            cards.push_back(card);
    cards = shuffled_unless_seeded(std::move(cards), spec);
    if (ahead)
        std::ranges::stable_sort(cards, is_weaker);
    else
        std::ranges::stable_sort(cards, {}, &Card::due_date);
    return cards;
}

Checks cards_to_check(const GameSpec& spec, const Progress& progress, int due, Date day) {
    if (spec.options.contains(ahead_option) || !spec.only_words.empty())
        return {};
    auto checks = checks_on(progress, due_from(spec), day);
    checks.for_exam = shuffled_unless_seeded(std::move(checks.for_exam), spec);
    // A review has no limit, but its checks too wait for a day that has room.
    if (spec.game == review_id)
        checks.routine.resize(
            std::clamp(room_left(progress, day).words - due, 0, length_of(checks.routine)));
    return checks;
}

/// The settings that the lesson's options make, for the list of its new words.
std::vector<Event> settings_in(const GameOptions& options, const std::optional<ListId>& list) {
    std::vector<Event> events;
    const auto count = options.find(new_option);
    if (count != options.end())
        events.emplace_back(set_new_words(parse_new_words(count->second).value()));
    if (!list)
        return events;
    if (const auto date = options.find(by_option); date != options.end())
        events.emplace_back(set_exam(*list, parse_date(date->second)));
    else if (count != options.end())
        events.emplace_back(set_exam(*list, std::nullopt));
    if (options.contains(teach_first_option) || options.contains(ask_first_option))
        events.emplace_back(set_teach_first(*list, options.contains(teach_first_option)));
    return events;
}

layout::TileNeeds tile_needs_of(const std::vector<const Card*>& due, const Checks& checks,
                                const std::vector<ListedWord>& new_words) {
    // Thousands may be due, and a day's worth is enough to settle the size of the tiles.
    constexpr int enough = 50;
    layout::TileNeeds needs;
    for (const auto* cards : {&due, &checks.routine, &checks.for_exam})
        for (int place = 0; place < std::min(length_of(*cards), enough); ++place)
            needs.add(quiz::solved_tiles((*cards)[place]->entry));
    for (int place = 0; place < std::min(length_of(new_words), enough + 1); ++place)
        needs.add(quiz::solved_tiles(new_words[place].entry));
    return needs;
}

std::string when_next_due(const Progress& progress, const std::optional<ListId>& list, Date day) {
    std::optional<Date> next;
    for (const Card* card : progress.cards())
        if (!card->known && (!list || card->list == *list))
            next = std::min(card->due_date(), next.value_or(Date::max()));
    if (!next)
        return "Nothing to review. Words that you miss or flip will come back here, and so will "
               "known ones, for a check.";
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
        opening.notice =
            list_notice(context.catalogue, spec.list, opening.events, !opening.events.empty());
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

/// What a lesson should say of the list of its new words, as it opens.
std::string news_of(const GameSpec& spec, const Progress& progress, const ListCounts& counts,
                    Date day) {
    if (progress.settings().exam(counts.list, day) || spec.options.contains(new_option))
        return (due_from(spec) ? "" : title_of(counts.list) + ". ") +
               describe_pace(progress, counts, day);
    if (counts.unseen == 0)
        return "You have met every word of " + title_of(counts.list) +
               ". The menu's Lists has more.";
    return {};
}

Game open_lesson(Context& context, const GameSpec& spec, Now now) {
    const bool has_new_words = spec.game == learn_id;
    const Date day = now.study_day();
    auto progress = read_progress(context.store);
    Reply opening;
    const auto list = read_lists(context, spec, progress, opening);
    auto choices = settings_in(spec.options, list);
    if (list && has_new_words && list != progress.lesson_list())
        choices.emplace_back(LessonEvent{*list});
    for (const auto& choice : choices)
        progress.add(choice, day);
    add_events(opening, choices);

    const auto due = cards_to_ask(spec, progress, day);
    const auto checks = cards_to_check(spec, progress, length_of(due), day);
    if (!has_new_words && due.empty() && checks.routine.empty() && checks.for_exam.empty()) {
        const auto kept = describe_kept_reviews(opening.events);
        opening.notice = {std::string(trim(kept + ' ' + when_next_due(progress, list, day))),
                          Tone::advice};
        return {.opening = std::move(opening)};
    }
    const bool afresh = spec.options.contains(more_option);
    Room room;
    std::vector<ListedWord> new_words;
    if (list && has_new_words) {
        const auto counts = count_list(progress, context.catalogue, *list, day);
        room = room_for_list(progress, counts, day, afresh);
        new_words = unseen_words(context.catalogue, progress, *list, spec, room);
        if (const auto news = news_of(spec, progress, counts, day); !news.empty())
            opening.notice = {std::string(trim(opening.notice.text + ' ' + news)), Tone::advice};
    } else if (has_new_words) {
        room = afresh ? daily_room(progress) : room_left(progress, day);
    }
    const auto tile_needs = tile_needs_of(due, checks, new_words);
    LessonQueue queue(due, new_words, checks, room, day);

    // A lesson that follows this one must not make its choices again.
    auto lesson = spec;
    for (const char* option : {new_option, by_option, teach_first_option, ask_first_option})
        lesson.options.erase(option);
    auto controller = std::make_unique<Controller>(
        Setup{lesson, std::move(progress), day, has_new_words ? list : std::nullopt, tile_needs,
              context.settings.any_character, dictionary_of(context), full_entries_of(context)},
        std::move(queue));
    auto first = controller->begin();
    opening.over = std::move(first.over);
    opening.dictates = first.dictates;
    return {.spec = lesson,
            .title = (has_new_words ? "Learn" : "Review") + (list ? ", " + title_of(*list) : ""),
            .controller = std::move(controller),
            .help = lesson_help(spec),
            .has_clock = false,
            .on_leaving = "Your progress is saved",
            .opening = std::move(opening)};
}

} // namespace

GameKind lesson_kind() {
    return {.id = learn_id,
            .open = open_lesson,
            .menu_items = home_items,
            .about = about,
            .stats = stats_page,
            .place_today = 3,
            .progress = lesson_progress};
}

GameKind review_kind() {
    return {review_id, open_lesson};
}

} // namespace lexicade::learn
