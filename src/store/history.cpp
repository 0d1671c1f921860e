#include "lexicade/store/history.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/scores.hpp"

#include <algorithm>
#include <array>

namespace lexicade {
namespace {

constexpr JournalFormat history_format{"history", 2, "the kind of event, then its fields and date"};

// In the order of Outcome.
constexpr std::array<std::string_view, 6> outcome_names{"won",  "missed", "flipped",
                                                        "left", "known",  "dropped"};
// In the order of Proof.
constexpr std::array<std::string_view, 3> proof_names{"", "guess", "pick"};
// In the order of ListId::Kind.
constexpr std::array<std::string_view, 6> list_prefixes{
    "", "named:", "class:", "file:", "piped:", ""};
constexpr std::string_view reversed_prefix = "reversed:";
constexpr std::string_view source_prefix = "from:";
constexpr std::size_t word_hash_digits = 8;

std::string format_list(const ListId& list) {
    std::string field(list.reversed ? reversed_prefix : "");
    if (!list.source.empty()) {
        field += source_prefix;
        for (const char c : to_exact_field(list.source))
            field += c == ':' ? "%3A" : std::string(1, c);
        field += ':';
    }
    return field.append(list_prefixes.at(static_cast<std::size_t>(list.kind))) +
           to_exact_field(list.name);
}

/// None for a kind of list that this release does not know.
std::optional<ListId> parse_list(std::string_view field) {
    if (field == "own" || field == "review")
        return ListId{ListId::Kind::unrecorded, std::string(field)};
    const bool reversed = field.starts_with(reversed_prefix);
    field.remove_prefix(reversed ? reversed_prefix.size() : 0);
    std::string_view source;
    if (field.starts_with(source_prefix)) {
        field.remove_prefix(source_prefix.size());
        source = field.substr(0, field.find(':'));
        field.remove_prefix(std::min(source.size() + 1, field.size()));
    }
    const auto name_start = field.find(':') + 1;
    const auto* prefix = std::ranges::find(list_prefixes, field.substr(0, name_start));
    if (prefix == list_prefixes.end())
        return std::nullopt;
    return ListId{static_cast<ListId::Kind>(prefix - list_prefixes.begin()),
                  from_exact_field(field.substr(name_start)), reversed, from_exact_field(source)};
}

template <typename Enum, std::size_t count>
std::string name_among(const std::array<std::string_view, count>& names, Enum value) {
    return std::string(names.at(static_cast<std::size_t>(value)));
}

template <typename Enum, std::size_t count>
std::optional<Enum> value_among(const std::array<std::string_view, count>& names,
                                std::string_view name) {
    const auto* found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - names.begin()));
}

std::string format_hashes(const WordHashes& hashes) {
    std::string field;
    for (const std::uint64_t hash : hashes)
        field += hex_digits(hash << 32, word_hash_digits);
    return field;
}

WordHashes parse_hashes(std::string_view field) {
    WordHashes hashes;
    for (; field.size() >= word_hash_digits; field.remove_prefix(word_hash_digits))
        std::from_chars(field.data(), field.data() + word_hash_digits, hashes.emplace_back(), 16);
    std::ranges::sort(hashes);
    return hashes;
}

/// The fields of a line being written: the fixed ones, then name=value for those that are set.
class EventWriter {
public:
    std::vector<std::string> operator()(const WordEvent& word) {
        // A shipped word's clue is in the catalogue, but a card must outlive a player's file.
        const bool keeps_clue = word.is_to_learn() || !word.list.is_shipped() || word.list.reversed;
        fields_ = {"word", format_list(word.list), name_among(outcome_names, word.outcome),
                   to_field(word.entry.word), keeps_clue ? to_field(word.entry.clue) : ""};
        add("game", word.game);
        add("wrong", word.wrong_entries > 0 ? std::to_string(word.wrong_entries) : "");
        add("practice", word.practice ? "yes" : "");
        add("by", name_among(proof_names, word.proof));
        add_details(word.list, word.entry);
        return fields_;
    }

    std::vector<std::string> operator()(const UndoEvent& undo) {
        return {"undo", format_list(undo.list), name_among(outcome_names, undo.outcome),
                to_field(undo.word)};
    }

    std::vector<std::string> operator()(const CardEvent& card) {
        fields_ = {"card",
                   format_list(card.list),
                   std::to_string(card.rest_days),
                   format_date(card.since),
                   to_field(card.entry.word),
                   to_field(card.entry.clue)};
        add_details(card.list, card.entry);
        return fields_;
    }

    std::vector<std::string> operator()(const ReadingEvent& accepted) {
        fields_ = {"reading", format_list(accepted.file)};
        add_reading(accepted.reading);
        return fields_;
    }

    std::vector<std::string> operator()(const FollowEvent& follow) {
        fields_ = {"follow",
                   format_list(follow.old_list),
                   to_field(follow.old_word),
                   format_list(follow.list),
                   to_field(follow.entry.word),
                   to_field(follow.entry.clue)};
        add_details(follow.list, follow.entry);
        return fields_;
    }

    std::vector<std::string> operator()(const TakeoverEvent& takeover) {
        return {"takeover", format_list(takeover.old_list), format_list(takeover.list)};
    }

    std::vector<std::string> operator()(const ListEvent& list) {
        fields_ = {"list", format_list(list.list), std::to_string(list.words)};
        add("hash", list.hash);
        add_reading(list.reading);
        add("removed", list.removed ? "yes" : "");
        add("came", format_hashes(list.came));
        add("went", format_hashes(list.went));
        return fields_;
    }

    std::vector<std::string> operator()(const LessonEvent& lesson) {
        return {"lesson", format_list(lesson.list)};
    }

    std::vector<std::string> operator()(const GameEvent& game) {
        fields_ = {"game", format_list(game.list), game.won ? "won" : "lost",
                   std::to_string(game.count)};
        add("game", game.game);
        add("practice", game.practice ? "yes" : "");
        add("daily", game.daily ? format_date(*game.daily) : "");
        add("helped", game.helped ? "yes" : "");
        add("against", game.against);
        add("drawn", game.drawn ? "yes" : "");
        return fields_;
    }

    std::vector<std::string> operator()(const MoveEvent& move) {
        fields_ = {"move", format_list(move.list), std::to_string(move.time.count()),
                   to_field(move.line)};
        add("daily", format_date(move.daily));
        add("rules", move.rules);
        return fields_;
    }

    std::vector<std::string> operator()(const TryEvent& tried) {
        fields_ = {"try", tried.game, format_date(tried.daily)};
        for (const auto& [name, value] : tried.figures)
            add(name, std::to_string(value));
        return fields_;
    }

    std::vector<std::string> operator()(const NameEvent& name) {
        return {"name", to_field(name.name)};
    }

    std::vector<std::string> operator()(const SettingEvent& setting) {
        fields_ = {"setting", setting.name, to_field(setting.value)};
        add("list", setting.list ? format_list(*setting.list) : "");
        return fields_;
    }

private:
    void add(const std::string& name, const std::string& value) {
        if (!value.empty())
            fields_.push_back(name + '=' + value);
    }

    void add_reading(const ReadOptions& reading) {
        add("columns", to_exact_field(join(reading.columns, ",")));
        add("separator", to_exact_field(reading.separator.value_or("")));
        if (reading.header)
            add("header", *reading.header ? "yes" : "no");
        add("sheet", to_exact_field(reading.sheet.value_or("")));
        add("encoding", to_exact_field(reading.encoding.value_or("")));
        add("need-meaning", reading.need_meaning ? "yes" : "");
        add("whole", reading.whole ? "yes" : "");
        add("exact", reading.exact ? "yes" : "");
    }

    void add_details(const ListId& list, const Entry& entry) {
        if (list.is_shipped())
            return;
        add("example", to_field(entry.example));
        add("pronunciation", to_field(entry.pronunciation));
        add("whole", entry.whole ? "yes" : "");
    }

    std::vector<std::string> fields_;
};

Entry read_entry(Fields fields, Fields named) {
    return {from_field(fields[0]), from_field(fields[1]), from_field(named_field(named, "example")),
            from_field(named_field(named, "pronunciation")), named_field(named, "whole") == "yes"};
}

std::optional<Event> read_word(ListId list, Fields fields, Fields named, Date /*date*/) {
    const auto outcome = value_among<Outcome>(outcome_names, fields[2]);
    if (!outcome)
        return std::nullopt;
    WordEvent word{
        std::move(list),
        read_entry(fields.subspan(3), named),
        *outcome,
        parse_number<int>(named_field(named, "wrong")).value_or(0),
        from_field(named_field(named, "game")),
        named_field(named, "practice") == "yes",
        value_among<Proof>(proof_names, named_field(named, "by")).value_or(Proof::recalled)};
    // Format 1 names no game: it had only one with words.
    if (word.game.empty())
        word.game = word.list.name == "review" ? "review" : "vocab";
    // The word may be dealt again, and the file may have been edited.
    if (!is_playable_word(word.entry.word))
        return std::nullopt;
    return word;
}

std::optional<Event> read_undo(ListId list, Fields fields, Fields /*named*/, Date /*date*/) {
    const auto outcome = value_among<Outcome>(outcome_names, fields[2]);
    if (!outcome)
        return std::nullopt;
    return UndoEvent{std::move(list), from_field(fields[3]), *outcome};
}

std::optional<Event> read_card(ListId list, Fields fields, Fields named, Date /*date*/) {
    const auto rest = parse_number<int>(fields[2]);
    const auto since = parse_date(fields[3]);
    auto entry = read_entry(fields.subspan(4), named);
    if (!rest || !since || !is_playable_word(entry.word))
        return std::nullopt;
    return CardEvent{std::move(list), std::move(entry), *rest, *since};
}

std::optional<Event> read_follow(ListId old_list, Fields fields, Fields named, Date /*date*/) {
    auto list = parse_list(fields[3]);
    auto entry = read_entry(fields.subspan(4), named);
    if (!list || !is_playable_word(entry.word))
        return std::nullopt;
    return FollowEvent{std::move(old_list), from_field(fields[2]), std::move(*list),
                       std::move(entry)};
}

std::optional<Event> read_takeover(ListId old_list, Fields fields, Fields /*named*/,
                                   Date /*date*/) {
    auto list = parse_list(fields[2]);
    if (!list)
        return std::nullopt;
    return TakeoverEvent{std::move(old_list), std::move(*list)};
}

ReadOptions read_reading(Fields named) {
    const auto option = [&](std::string_view name) {
        const auto field = named_field(named, name);
        return field.empty() ? std::nullopt : std::optional(from_exact_field(field));
    };
    ReadOptions reading{.separator = option("separator"),
                        .sheet = option("sheet"),
                        .encoding = option("encoding"),
                        .need_meaning = option("need-meaning") == "yes",
                        .whole = option("whole") == "yes",
                        .exact = option("exact") == "yes"};
    if (const auto columns = option("columns"))
        for (const auto column : split(*columns, ','))
            if (reading.columns.size() < 3)
                reading.columns.emplace_back(column);
    if (const auto header = option("header"))
        reading.header = header == "yes";
    return reading;
}

std::optional<Event> read_accepted(ListId file, Fields /*fields*/, Fields named, Date /*date*/) {
    return ReadingEvent{std::move(file), read_reading(named)};
}

std::optional<Event> read_list(ListId list, Fields fields, Fields named, Date /*date*/) {
    const auto words = parse_number<int>(fields[2]);
    if (!words)
        return std::nullopt;
    return ListEvent{std::move(list),
                     *words,
                     from_field(named_field(named, "hash")),
                     read_reading(named),
                     parse_hashes(named_field(named, "came")),
                     parse_hashes(named_field(named, "went")),
                     named_field(named, "removed") == "yes"};
}

std::optional<Event> read_lesson(ListId list, Fields /*fields*/, Fields /*named*/, Date /*date*/) {
    return LessonEvent{std::move(list)};
}

/// Format 1 told the game, and the first try at a daily word, by the name in the list's place.
void complete_format_1_game(GameEvent& game, Date date) {
    constexpr std::string_view daily_prefix = "daily-";
    if (game.list.name.starts_with(daily_prefix)) {
        game.list.name.replace(0, daily_prefix.size(), "cougars-");
        game.daily = date;
    }
    if (game.list.name.starts_with("cougars-"))
        game.game = "cougars";
    else
        game.game = game.list.name == "review" ? "review" : "vocab";
}

std::optional<Event> read_game(ListId list, Fields fields, Fields named, Date date) {
    const auto count = parse_number<int>(fields[3]);
    if (!count || (fields[2] != "won" && fields[2] != "lost"))
        return std::nullopt;
    GameEvent game{from_field(named_field(named, "game")),
                   std::move(list),
                   fields[2] == "won",
                   *count,
                   named_field(named, "practice") == "yes",
                   parse_date(named_field(named, "daily")),
                   named_field(named, "helped") == "yes",
                   from_field(named_field(named, "against")),
                   named_field(named, "drawn") == "yes"};
    if (game.game.empty())
        complete_format_1_game(game, date);
    return game;
}

std::optional<Event> read_move(ListId list, Fields fields, Fields named, Date /*date*/) {
    const auto daily = parse_date(named_field(named, "daily"));
    const auto time = parse_number<int>(fields[2]);
    if (!daily || !time)
        return std::nullopt;
    return MoveEvent{std::move(list), *daily, from_field(fields[3]), Milliseconds(*time),
                     from_field(named_field(named, "rules"))};
}

bool read_try(Fields fields, Date date, const OnEvent& on_event) {
    const auto daily = fields.size() < 3 ? std::nullopt : parse_date(fields[2]);
    if (!daily)
        return false;
    TryEvent tried{from_field(fields[1]), *daily};
    for (const auto field : fields.subspan(3)) {
        const auto equals = field.find('=');
        if (const auto value = parse_number<int>(field.substr(equals + 1)))
            tried.figures.emplace(field.substr(0, equals), *value);
    }
    on_event({std::move(tried), date});
    return true;
}

/// A kind of line whose second field is a list.
struct EventReader {
    std::string_view kind;
    std::size_t fixed_fields;
    std::optional<Event> (*read)(ListId, Fields fixed, Fields named, Date);
};

constexpr std::array<EventReader, 10> event_readers{{
    {"word", 5, read_word},
    {"undo", 4, read_undo},
    {"card", 6, read_card},
    {"reading", 2, read_accepted},
    {"follow", 6, read_follow},
    {"takeover", 3, read_takeover},
    {"list", 3, read_list},
    {"lesson", 2, read_lesson},
    {"game", 4, read_game},
    {"move", 4, read_move},
}};

/// False if the line is damaged. One that a later release may have written is not.
bool read_event(Fields fields, Date date, const OnEvent& on_event) {
    if (fields[0] == "name" && fields.size() >= 2) {
        on_event({NameEvent{to_name(from_field(fields[1]))}, date});
        return true;
    }
    if (fields[0] == "setting" && fields.size() >= 3) {
        const auto of_list = named_field(fields.subspan(3), "list");
        auto list = of_list.empty() ? std::nullopt : parse_list(of_list);
        if (list || of_list.empty())
            on_event({SettingEvent{from_field(fields[1]), from_field(fields[2]), std::move(list)},
                      date});
        return true;
    }
    if (fields[0] == "try")
        return read_try(fields, date, on_event);
    const auto* reader = std::ranges::find(event_readers, fields[0], &EventReader::kind);
    if (reader == event_readers.end())
        return fields[0] != "name" && fields[0] != "setting";
    if (fields.size() < reader->fixed_fields)
        return false;
    auto list = parse_list(fields[1]);
    if (!list)
        return true;
    auto event = reader->read(std::move(*list), fields, fields.subspan(reader->fixed_fields), date);
    if (event)
        on_event({std::move(*event), date});
    return event.has_value();
}

} // namespace

std::vector<std::size_t> parse_history(std::string text, Words words, const OnEvent& on_event) {
    return read_journal_lines(with_plain_line_ends(std::move(text)), history_format,
                              [&](Fields fields, Date date) {
                                  return (words == Words::skipped && fields[0] == "word") ||
                                         read_event(fields, date, on_event);
                              });
}

std::string format_event(const DatedEvent& dated) {
    return join(std::visit(EventWriter(), dated.event), "\t") + '\t' + format_date(dated.date);
}

void append_history(const std::string& path, const History& events) {
    std::vector<std::string> lines;
    lines.reserve(events.size());
    for (const auto& event : events)
        lines.push_back(format_event(event));
    // A line is added for every word, while the clock runs: no waiting for the disk.
    append_to_journal(path, history_format, join(lines, "\n"), Sync::no);
}

std::vector<GameEvent> real_games(const History& history, std::string_view game) {
    std::vector<GameEvent> games;
    for_each_event<GameEvent>(history, [&](const GameEvent& played, Date) {
        if (played.game == game && !played.practice)
            games.push_back(played);
    });
    return games;
}

std::string last_name_in(const History& history) {
    std::string name;
    for_each_event<NameEvent>(history, [&](const NameEvent& used, Date) { name = used.name; });
    return name;
}

std::string setting_in(const History& history, std::string_view name) {
    std::string value;
    for_each_event<SettingEvent>(history, [&](const SettingEvent& setting, Date) {
        if (setting.name == name)
            value = setting.value;
    });
    return value;
}

SavedGame saved_game(const History& history, const ListId& list, Date daily) {
    SavedGame saved;
    for_each_event<MoveEvent>(history, [&](const MoveEvent& move, Date date) {
        if (move.daily != daily || move.list != list)
            return;
        saved.moves.push_back(move);
        saved.played_ahead = saved.played_ahead || date < daily;
    });
    for_each_event<GameEvent>(history, [&](const GameEvent& game, Date) {
        if (!saved.result && game.daily == daily && game.list == list)
            saved.result = game;
    });
    return saved;
}

std::optional<TryEvent> saved_try(const History& history, std::string_view game, Date daily) {
    std::optional<TryEvent> saved;
    for_each_event<TryEvent>(history, [&](const TryEvent& tried, Date) {
        if (tried.game != game || tried.daily != daily)
            return;
        if (saved)
            saved->figures.insert(tried.figures.begin(), tried.figures.end());
        else
            saved = tried;
    });
    return saved;
}

} // namespace lexicade
