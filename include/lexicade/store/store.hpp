#pragma once

#include "lexicade/store/class_results.hpp"
#include "lexicade/store/history.hpp"
#include "lexicade/store/own_folder.hpp"
#include "lexicade/store/scores.hpp"

#include <set>

namespace lexicade {

/// Either is empty if the player has no home to keep it in.
struct Folders {
    std::filesystem::path history;
    std::filesystem::path scores;
};

/// The score tables and the history, as a game needs them: nothing throws, and each trouble becomes
/// a warning, once. Events that cannot be saved wait for the next save, and are read meanwhile as
/// if they had been.
class Store {
public:
    explicit Store(Folders folders) : folders_(std::move(folders)) {}

    std::vector<std::string> tables();
    /// Given a name, the ten best under that name.
    std::vector<Score> top_ten(const std::string& table, std::string_view name = {});
    /// The best score in the table.
    std::optional<Score> record(const std::string& table);
    void read_history(Words words, const OnEvent& on_event);
    /// Without the events of single words, which are too many to keep in memory.
    History history();
    /// In bytes, without reading it.
    std::uintmax_t history_size() const;
    /// The name that the last score was saved under. Empty if there has been none.
    std::string last_name();

    /// Unlike the rest, this throws std::runtime_error if the class has no such list, or its
    /// results are another teacher's.
    std::vector<PupilsGame> class_results(const std::string& list);

    /// Makes the table's file if need be, and returns whether a score could be added to it.
    bool can_save_to(const std::string& table);

    // Each returns whether it could be saved.
    bool add_score(const std::string& table, const Score& score);
    bool remember(const std::vector<Event>& events, Now now);
    bool add_class_result(const std::string& list, const PupilsGame& game);

    /// Tries again to save the events that wait. Returns whether none is left.
    bool save_waiting_events();
    /// Why events are waiting. Empty if none is.
    const std::string& unsaved_cause() const { return unsaved_cause_; }
    /// The warnings of all that would be lost if the program ended now.
    std::vector<std::string> losses() const;

    std::vector<std::string> take_warnings();
    /// Whether a whole file or folder could not be read.
    bool missed_a_file() const { return missed_a_file_; }

private:
    std::filesystem::path history_path() const { return folders_.history / history_file_name; }
    void prepare_scores_folder() const;
    void prepare_history() const;
    std::string unsaved_warning() const;
    void warn(const std::string& warning);
    void warn_lost(const std::string& warning);
    void warn_unread(const std::string& path, const std::exception& cause);
    void warn_damaged(const std::string& path, const std::vector<std::size_t>& lines);

    Folders folders_;
    std::optional<std::string> last_name_;
    History waiting_;
    std::string unsaved_cause_;
    std::vector<std::string> lost_results_;
    std::vector<std::string> warnings_;
    std::set<std::string> warned_;
    bool missed_a_file_ = false;
};

} // namespace lexicade
