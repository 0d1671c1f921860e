#include "lexicade/core/text.hpp"
#include "lexicade/study/follow.hpp"

#include "support/arcade.hpp"
#include "support/check.hpp"
#include "support/property.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace lexicade::test {
namespace {

/// Each word has two spellings, which share their first three letters. No other two are alike.
constexpr std::array<std::array<const char*, 2>, 8> spellings{{{"receive", "recieve"},
                                                               {"harbour", "harbor"},
                                                               {"friend", "frieend"},
                                                               {"juggle", "jugle"},
                                                               {"weird", "weirdd"},
                                                               {"tomato", "tomatoe"},
                                                               {"skilful", "skillful"},
                                                               {"axolotl", "axoltol"}}};

std::string stem_of(const std::string& word) {
    return word.substr(0, 3);
}

/// A player with two files and two named lists, who does things to them at random.
class ListKeeper {
public:
    explicit ListKeeper(Random& random) : random_(random), has_clues_(random.below(2) == 0) {
        // The real lists would lend clues, and be slow to read at every step.
        for (const auto& list : shipped_lists)
            arcade_.home.write("vocab/" + std::string(list.name) + ".txt", "ox\ta beast\tAn ox.\n");
        arcade_.home.write("vocab/pronunciations.txt", "ox\tɒks\n");
        arcade_.words_folder = arcade_.home.path("");
    }

    void take_a_step() {
        const auto place = random_.below(places);
        const auto other = random_.below(places);
        const auto choice = random_.below(8);
        if (choice < 3 && !lists_[place].empty()) {
            play(place);
        } else if (choice == 3 && !lists_[place].empty() && other != place) {
            // A copy, an add by name or, if the original goes too, a move.
            store(other, lists_[place]);
            if (random_.below(2) == 0)
                store(place, {});
            open(other);
        } else {
            change(place);
        }
    }

    bool no_word_is_known_unanswered() {
        std::set<std::string> answered;
        for_each_event<WordEvent>(arcade_.history(), [&](const WordEvent& word, Date) {
            if (word.outcome == Outcome::won || word.outcome == Outcome::known)
                answered.insert(stem_of(word.entry.word));
        });
        const auto progress = present_progress();
        return std::ranges::all_of(progress.cards(), [&](const Card* card) {
            return !card->known || answered.contains(stem_of(card->entry.word));
        });
    }

    bool no_word_has_two_cards() {
        const auto progress = present_progress();
        std::set<std::pair<ListId, std::string>> seen;
        return std::ranges::all_of(progress.cards(), [&](const Card* card) {
            return seen.emplace(card->list, stem_of(card->entry.word)).second;
        });
    }

    bool putting_back_gives_progress_back() {
        const auto place = random_.below(places);
        const auto original = lists_[place];
        if (original.empty())
            return true;
        const auto before = standing_of(open(place));
        for (auto changes = 1 + random_.below(3); changes > 0; --changes)
            change(place);
        store(place, original);
        return std::ranges::includes(standing_of(open(place)), before);
    }

private:
    static constexpr std::size_t places = 4;
    static bool is_file(std::size_t place) { return place < 2; }
    static std::string name_at(std::size_t place) { return "list" + std::to_string(place); }

    /// Several words share each clue.
    Entry any_entry(std::size_t word) {
        return {spellings.at(word).at(random_.below(2)),
                has_clues_ ? "meaning " + std::to_string(random_.below(2)) : ""};
    }

    /// Removes the list, replaces it, or adds, mends or deletes one word.
    void change(std::size_t place) {
        auto list = lists_[place];
        const auto choice = random_.below(6);
        if (choice < 2 || list.empty()) {
            list.clear();
            for (const auto word : random_.pick(choice == 0 ? 0 : 4, spellings.size()))
                list.push_back(any_entry(word));
        } else {
            const auto entry = any_entry(random_.below(spellings.size()));
            std::erase_if(
                list, [&](const Entry& old) { return stem_of(old.word) == stem_of(entry.word); });
            if (choice > 2)
                list.push_back(entry);
        }
        store(place, list);
        arcade_.open_review();
    }

    void store(std::size_t place, std::vector<Entry> entries) {
        const auto context = arcade_.new_context();
        const ListId named{ListId::Kind::named, name_at(place)};
        if (is_file(place) && entries.empty())
            std::filesystem::remove(arcade_.home.path(name_at(place)));
        else if (is_file(place))
            arcade_.home.write(name_at(place), text_of(entries));
        else if (entries.empty())
            context.catalogue.named().remove(named);
        else
            context.catalogue.named().save(named, {entries});
        lists_[place] = std::move(entries);
    }

    static std::string text_of(const std::vector<Entry>& entries) {
        std::string text;
        for (const auto& entry : entries)
            text += entry.word + (entry.clue.empty() ? "" : '\t' + entry.clue) + '\n';
        return text;
    }

    ListId open(std::size_t place) {
        arcade_.open_menu();
        auto list = is_file(place) ? arcade_.add_list(text_of(lists_[place]), name_at(place))
                                   : ListId{ListId::Kind::named, name_at(place)};
        arcade_.session.emplace(*arcade_.context, arcade_.context->new_spec(learn_id, list),
                                arcade_.mode, arcade_.now);
        return list;
    }

    void play(std::size_t place) {
        arcade_.now.today += std::chrono::days(random_.below(4));
        open(place);
        const auto& list = lists_[place];
        for (int lines = 0; lines < 4 && arcade_.view().screen == Screen::playing; ++lines) {
            const std::array<std::string, 3> choices{"/known", "flip",
                                                     list[random_.below(list.size())].word};
            arcade_.say(choices.at(random_.below(choices.size())));
        }
    }

    Progress present_progress() {
        auto context = arcade_.new_context();
        auto progress = read_progress(context.store);
        follow_lists(progress, context.catalogue);
        return progress;
    }

    std::set<std::string> standing_of(const ListId& list) {
        const auto progress = present_progress();
        std::set<std::string> standing;
        for (const Card* card : progress.cards())
            if (card->list == list)
                standing.insert(join({card->entry.word, card->known ? "known" : "learning",
                                      std::to_string(card->step), format_date(card->since)},
                                     " "));
        return standing;
    }

    Random& random_;
    bool has_clues_;
    Arcade arcade_;
    std::array<std::vector<Entry>, places> lists_;
};

} // namespace

TEST_CASE(
    "however lists are played, edited, moved, added and removed, cards stay with their words") {
    const auto holds = [](Random& random) {
        ListKeeper player(random);
        for (int step = 1; step <= 24; ++step) {
            player.take_a_step();
            if (!player.no_word_is_known_unanswered() || !player.no_word_has_two_cards() ||
                (step % 6 == 0 && !player.putting_back_gives_progress_back()))
                return false;
        }
        return true;
    };
    check_property("cards and lists", holds, 30);
}

} // namespace lexicade::test
