#include "lexicade/arcade/stats.hpp"

#include "lexicade/arcade/daily.hpp"
#include "lexicade/arcade/schedule.hpp"
#include "lexicade/arcade/tables.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/solver/result.hpp"
#include "lexicade/store/shipped_words.hpp"

#include <map>
#include <unordered_set>

namespace lexicade {
namespace {

struct SameWord {
    std::size_t operator()(std::string_view word) const { return same_word_hash(word); }
    bool operator()(std::string_view one, std::string_view other) const {
        return is_same_word(one, other);
    }
};

struct WordStats {
    int games = 0;
    int best = 0;
    int played = 0;
    int won = 0;
    std::unordered_set<std::string_view, SameWord, SameWord> met;
    int learning = 0;
    int learnt = 0;
};

struct SecretStats {
    int games = 0;
    int wins = 0;
    int streak = 0;
    int best_streak = 0;
    std::array<int, cougars::max_guesses> wins_by_guesses{};
};

using StatsBySource = std::map<std::string_view, WordStats>;

void count_word(WordStats& stats, const WordEvent& event) {
    ++stats.played;
    stats.won += event.outcome == Outcome::won ? 1 : 0;
    stats.met.insert(event.word);
}

void count_games_and_cards(StatsBySource& by_source, const Progress& progress) {
    for (const auto& game : progress.history().games) {
        auto& stats = by_source[game.source];
        ++stats.games;
        stats.best = std::max(stats.best, game.count);
    }
    for (const auto& card : progress.cards()) {
        auto& stats = by_source[card.last_miss.source];
        ++(card.learnt() ? stats.learnt : stats.learning);
    }
}

SecretStats secret_stats(const History& history) {
    SecretStats stats;
    for (const auto& game : history.games) {
        if (!game.source.starts_with(cougars_prefix) && !game.source.starts_with(daily_prefix))
            continue;
        ++stats.games;
        stats.wins += game.won ? 1 : 0;
        stats.streak = game.won ? stats.streak + 1 : 0;
        stats.best_streak = std::max(stats.best_streak, stats.streak);
        if (game.won && game.count >= 1 && game.count <= cougars::max_guesses)
            ++stats.wins_by_guesses[game.count - 1];
    }
    return stats;
}

Row word_stats_row(std::string_view title, const WordStats& stats) {
    using std::to_string;
    const std::string name(title);
    if (stats.played == 0)
        return {{name, "0", "-", "-", "0", "0", "0"}, name + ": no games yet."};
    const auto accuracy = to_string((stats.won * 100LL + stats.played / 2) / stats.played) + '%';
    return {{name, to_string(stats.games), to_string(stats.best), accuracy,
             to_string(stats.met.size()), to_string(stats.learning), to_string(stats.learnt)},
            name + ": " + count_of(stats.games, "game") + ", best " + count_of(stats.best, "mark") +
                ", accuracy " + accuracy + "; " + count_of(length_of(stats.met), "word") +
                " met, " + to_string(stats.learning) + " being learnt, " + to_string(stats.learnt) +
                " learnt."};
}

Table word_stats_table(StatsBySource& by_source) {
    Table table{"VocEnhancer", {{"Level"}}};
    for (const char* title : {"Games", "Best", "Accuracy", "Words met", "Being learnt", "Learnt"})
        table.columns.push_back({title, Column::Align::right});
    for (const auto& level : levels)
        table.rows.push_back(word_stats_row(level.title, by_source[level.name]));
    if (by_source.contains(own_list_source))
        table.rows.push_back(word_stats_row("Own lists", by_source[own_list_source]));
    return table;
}

Chart secret_stats_chart(const SecretStats& stats) {
    Chart chart{"Wins by the guesses they took"};
    for (int guesses = 1; guesses <= cougars::max_guesses; ++guesses) {
        const int wins = stats.wins_by_guesses[guesses - 1];
        chart.bars.push_back({std::to_string(guesses), wins,
                              count_of(wins, "win") + " in " + count_of(guesses, "guess") + '.'});
    }
    return chart;
}

std::string secret_stats_sentence(const SecretStats& stats, const History& history, Date today) {
    if (stats.games == 0)
        return "Cats and Cougars: no games yet.";
    auto sentence = "Cats and Cougars: " + count_of(stats.wins, "win") + " in " +
                    count_of(stats.games, "game") + "; streak " + std::to_string(stats.streak) +
                    ", best " + std::to_string(stats.best_streak) + '.';
    for (int length = cougars::min_length; length <= cougars::max_length; ++length) {
        const auto which =
            length == cougars::default_length ? "" : " at " + count_of(length, "letter");
        if (const int days = daily_streak(history, length, today); days > 0)
            sentence += " Daily streak" + which + ": " + count_of(days, "day") + '.';
    }
    return sentence;
}

} // namespace

Page stats_page(Ledger& ledger, Date today) {
    StatsBySource by_source;
    const Progress progress(
        ledger, [&](const WordEvent& event) { count_word(by_source[event.source], event); });
    count_games_and_cards(by_source, progress);
    const auto& history = progress.history();
    const auto secrets = secret_stats(history);
    Page page{word_stats_table(by_source),
              Text{secret_stats_sentence(secrets, history, today), Tone::strong}};
    if (secrets.wins > 0)
        page.emplace_back(secret_stats_chart(secrets));
    return page;
}

} // namespace lexicade
