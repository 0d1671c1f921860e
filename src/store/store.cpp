#include "lexicade/store/store.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/named_lists.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace lexicade {
namespace {

constexpr const char* no_home_cause = "HOME is not set to a folder";

/// None if the list has been removed, or cannot be read.
std::optional<ListSize> size_of_class_list(const NamedLists& lists, const std::string& name) {
    try {
        const auto entries = lists.read({ListId::Kind::of_class, name}).entries;
        if (const auto since =
                unchanged_since(lists.results_path(name).replace_filename("words.tsv")))
            return ListSize{length_of(entries), *since};
    } catch (const std::runtime_error&) {
        // Its results outlast it.
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> Store::tables() {
    try {
        return tables_in(folders_.scores);
    } catch (const std::runtime_error& cause) {
        warn_unread(folders_.scores, cause);
        return {};
    }
}

std::vector<Score> Store::top_ten(const std::string& table, std::string_view name) {
    if (folders_.scores.empty())
        return {};
    const auto path = table_path(folders_.scores, table);
    try {
        auto scores = parse_scores(read_journal(path), name);
        warn_damaged(path, scores.damaged_lines);
        return std::move(scores.top_ten);
    } catch (const std::runtime_error& cause) {
        warn_unread(path, cause);
        return {};
    }
}

std::optional<Score> Store::record(const std::string& table) {
    const auto scores = top_ten(table);
    return scores.empty() ? std::nullopt : std::optional(scores.front());
}

void Store::read_history(Words words, const OnEvent& on_event) {
    try {
        if (!folders_.history.empty())
            warn_damaged(history_path(),
                         parse_history(read_journal(history_path()), words, on_event));
    } catch (const std::runtime_error& cause) {
        warn_unread(history_path(), cause);
    }
    // By way of their lines, so that they read the same now as once they are saved.
    for (const auto& dated : waiting_)
        parse_history(format_event(dated), words, on_event);
}

History Store::history() {
    History events;
    read_history(Words::skipped, [&](DatedEvent&& dated) { events.push_back(std::move(dated)); });
    return events;
}

std::uintmax_t Store::history_size() const {
    std::error_code error;
    const auto size = std::filesystem::file_size(history_path(), error);
    return error || folders_.history.empty() ? 0 : size;
}

std::string Store::last_name() {
    if (!last_name_)
        last_name_ = last_name_in(history());
    return *last_name_;
}

std::vector<PupilsGame> Store::class_results(const std::string& list) {
    const NamedLists lists({}, folders_.scores);
    const auto path = lists.results_path(list);
    if (std::error_code error; !std::filesystem::exists(path, error))
        throw std::runtime_error("the class has no list called '" + list + "' in " +
                                 folders_.scores.string());
    try {
        auto file = parse_results(read_journal(path));
        warn_damaged(path, file.damaged_lines);
        fill_in_questions(file.games, size_of_class_list(lists, list));
        return std::move(file.games);
    } catch (const std::runtime_error& cause) {
        throw std::runtime_error("cannot read the results in " + path.string() + ": " +
                                 cause.what());
    }
}

bool Store::add_class_result(const std::string& list, const PupilsGame& game) {
    const auto path = NamedLists({}, folders_.scores).results_path(list);
    try {
        append_result(path, game);
        return true;
    } catch (const std::runtime_error& cause) {
        warn_lost(std::string("Could not save the result for your teacher: ") + cause.what() +
                  " (" + path.string() + ')');
        return false;
    }
}

bool Store::can_save_to(const std::string& table) {
    try {
        prepare_scores_folder();
        prepare_table(table_path(folders_.scores, table));
        return true;
    } catch (const std::runtime_error&) {
        // The save itself will say why.
        return false;
    }
}

bool Store::add_score(const std::string& table, const Score& score) {
    const auto path = table_path(folders_.scores, table);
    try {
        prepare_scores_folder();
        append_score(path, score);
        return true;
    } catch (const std::runtime_error& cause) {
        warn_lost("Could not save " + describe(score) + ": " + cause.what() +
                  (folders_.scores.empty() ? "" : " (" + path.string() + ')'));
        return false;
    }
}

bool Store::remember(const std::vector<Event>& events, Now now) {
    if (events.empty())
        return true;
    for (const auto& event : events) {
        waiting_.push_back(
            {event, holds_alternative<WordEvent>(event) ? now.study_day() : now.today});
        if (const auto* used = std::get_if<NameEvent>(&event))
            last_name_ = used->name;
    }
    return save_waiting_events();
}

bool Store::save_waiting_events() {
    if (waiting_.empty())
        return true;
    std::string cause;
    try {
        prepare_history();
        append_history(history_path(), waiting_);
        waiting_.clear();
    } catch (const WriteFailure& failure) {
        const auto saved = std::min(failure.whole_lines, waiting_.size());
        waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(saved));
        cause = failure.what();
    } catch (const std::runtime_error& failure) {
        cause = failure.what();
    }
    if (waiting_.empty()) {
        // If the trouble comes back, it is news again.
        if (!unsaved_cause_.empty())
            warned_.erase(unsaved_warning());
        unsaved_cause_.clear();
        return true;
    }
    unsaved_cause_ = clean_text(cause);
    warn(unsaved_warning());
    return false;
}

std::vector<std::string> Store::losses() const {
    auto losses = lost_results_;
    if (!waiting_.empty())
        losses.push_back(clean_text(unsaved_warning()));
    return losses;
}

std::vector<std::string> Store::take_warnings() {
    return std::exchange(warnings_, {});
}

void Store::prepare_scores_folder() const {
    if (folders_.scores.empty())
        throw std::runtime_error(no_home_cause);
    make_scores_folder(folders_.history, folders_.scores);
}

void Store::prepare_history() const {
    if (folders_.history.empty())
        throw std::runtime_error(no_home_cause);
    make_folders(folders_.history, Privacy::owner_only);
    make_private_file(history_path());
}

std::string Store::unsaved_warning() const {
    return "Could not save your history: " + unsaved_cause_ +
           (folders_.history.empty() ? "" : " (" + history_path().string() + ')');
}

void Store::warn_lost(const std::string& warning) {
    if (!warned_.contains(warning))
        lost_results_.push_back(clean_text(warning));
    warn(warning);
}

void Store::warn(const std::string& warning) {
    if (warned_.insert(warning).second)
        warnings_.push_back(clean_text(warning));
}

void Store::warn_unread(const std::string& path, const std::exception& cause) {
    missed_a_file_ = true;
    warn("Could not read " + path + ": " + cause.what());
}

void Store::warn_damaged(const std::string& path, const std::vector<std::size_t>& lines) {
    constexpr std::size_t most_named = 10;
    if (lines.empty())
        return;
    std::vector<std::string> numbers;
    for (std::size_t i = 0; i < std::min(lines.size(), most_named); ++i)
        numbers.push_back(std::to_string(lines[i]));
    const auto rest = lines.size() - numbers.size();
    warn(std::string("Skipped damaged ") + (lines.size() == 1 ? "line " : "lines ") +
         join(numbers, ", ") + (rest > 0 ? " and " + std::to_string(rest) + " more" : "") + " of " +
         path);
}

} // namespace lexicade
