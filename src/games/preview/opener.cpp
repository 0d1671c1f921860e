#include "lexicade/games/preview/opener.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/preview/controller.hpp"
#include "lexicade/games/preview/paths.hpp"
#include "lexicade/study/follow.hpp"
#include "lexicade/study/keep.hpp"
#include "lexicade/study/readings.hpp"

#include <utility>

namespace lexicade::preview {
namespace {

constexpr std::string_view preview_id = "preview";
/// The game that follows. The rest of the GameSpec is that game's.
constexpr const char* then_option = "then";
/// A copy of the file is kept by name, and the game is only offered.
constexpr const char* keep_option = "keep";

GameSpec game_after(GameSpec spec, ListId list) {
    spec.game = spec.options.extract(then_option).mapped();
    spec.options.erase(keep_option);
    list.reversed = spec.list.reversed;
    spec.list = std::move(list);
    return spec;
}

Reply play_file(Context& context, const GameSpec& spec, const ReadOptions& options,
                const WordList& words) {
    auto progress = read_progress(context.store);
    context.catalogue.forget(spec.list);
    const auto list = add_file(context.catalogue, progress, spec.list.name, options, words);
    Reply reply{.events = follow_list(progress, context.catalogue, list),
                .next = game_after(spec, list)};
    // The game must not find that it has nothing to ask only once the reading has been kept.
    context.catalogue.list(reply.next->list);
    reply.notice = {describe_kept_reviews(reply.events), Tone::advice};
    return reply;
}

/// Under the file's name, with a number after it if another list has that.
KeptList keep_copy(Context& context, const std::string& path, const WordList& words, Now now) {
    constexpr std::size_t room_for_number = 4;
    const auto stem = clean_text(std::filesystem::path(path).stem().string());
    const std::string name(trim(first_characters(stem, max_list_name_length - room_for_number)));
    for (int number = 1;; ++number) {
        const auto numbered =
            number == 1 ? name : std::string(trim(name + ' ' + std::to_string(number)));
        const auto namesake = context.catalogue.find(numbered);
        if (numbered.empty() || (namesake && namesake->kind != ListId::Kind::named))
            continue;
        try {
            return keep_list(context.catalogue, context.store, {ListId::Kind::named, numbered},
                             false, words, now);
        } catch (const NameTaken&) {
            continue;
        }
    }
}

Reply keep_file(Context& context, const GameSpec& spec, const WordList& words, Now now) {
    context.catalogue.forget(spec.list);
    const auto kept = keep_copy(context, spec.list.name, words, now);
    GameOver over{
        .headline = {kept.was_updated ? "Updated" : "Added", Tone::good},
        .summary = {Text{kept.list.name + ", with " + count_of(length_of(words.entries), "word") +
                             ", is under Lists.",
                         Tone::strong}},
        .question = "Start a lesson on it? (y/n)",
        .follow_ups = {{{"y", "learn it"}, game_after(spec, kept.list)}}};
    for (const auto& sentence : kept.news)
        over.summary.emplace_back(Text{sentence});
    return {.over = std::move(over)};
}

Game open_preview(Context& context, const GameSpec& spec, Now now) {
    const auto file = spec.list.forwards();
    const auto progress = read_progress(context.store, Words::skipped);
    const bool keeps = spec.options.contains(keep_option);
    if (keeps)
        context.catalogue.forget(file);
    context.catalogue.set_reading(file, reading_for(progress, file.name, {}));
    const auto read = [&context, file, keeps](const ReadOptions& options) {
        auto list = context.catalogue.read_file(file.name, options);
        return keeps ? list : context.catalogue.made_playable(std::move(list));
    };
    const auto accept = [&context, spec, keeps, now](const ReadOptions& options,
                                                     const WordList& words) {
        auto reply =
            keeps ? keep_file(context, spec, words, now) : play_file(context, spec, options, words);
        reply.events.emplace_back(ReadingEvent{{ListId::Kind::file, spec.list.name}, options});
        return reply;
    };
    const auto options = context.catalogue.reading_of(file);
    return {.spec = spec,
            .title = title_of(file),
            .controller = std::make_unique<Controller>(
                Controller::Setup{options, keeps ? read(options) : context.catalogue.list(file),
                                  spec.list.reversed, read, accept}),
            .help = help_page(),
            .has_clock = false};
}

} // namespace

GameKind kind() {
    return {preview_id, open_preview};
}

GameSpec before(GameSpec game) {
    game.options.emplace(then_option, std::exchange(game.game, GameId(preview_id)));
    return game;
}

GameSpec before_first_play(Context& context, GameSpec game) {
    if (game.list.kind != ListId::Kind::file ||
        has_been_read(read_progress(context.store, Words::skipped), game.list))
        return game;
    return before(std::move(game));
}

Menu add_file_menu(Context& context, const GameSpec& lesson) {
    const auto home = context.settings.home;
    const auto read = [home, lesson](std::string_view line, Date) -> std::optional<Target> {
        const auto file = file_named(line, home);
        if (!file)
            return std::nullopt;
        auto spec = before(lesson);
        spec.list = {ListId::Kind::file, *file};
        spec.options.emplace(keep_option, "");
        return spec;
    };
    const auto complete = [home](const std::string& typed) { return paths_starting(typed, home); };
    return {.title = "Add a file",
            .page = {Text{"Which file will you add?", Tone::strong},
                     Text{"It may be an Anki deck, a workbook, a Word file or a typed list. Type "
                          "its path, such as ~/Downloads/Spanish.apkg."}},
            .field = Field{"File", "There is no such file.", read, complete}};
}

} // namespace lexicade::preview
