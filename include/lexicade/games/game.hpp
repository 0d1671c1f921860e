#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/core/random.hpp"
#include "lexicade/quiz/dictionary.hpp"
#include "lexicade/store/catalogue.hpp"
#include "lexicade/store/store.hpp"
#include "lexicade/study/overview.hpp"

#include <memory>

// What a game is given, and what it gives the arcade.
namespace lexicade {

/// What the player has asked for, on the command line or on a menu.
struct Settings {
    std::optional<std::uint64_t> seed;
    /// Given in advance, so that no game asks.
    std::optional<std::string> name;
    /// Every new game starts with these.
    GameOptions options;
    /// For the lists that are picked from a menu.
    bool reversed = false;
    /// Whether the terminal can show any character, such as phonetic signs and emoji.
    bool any_character = false;
    /// Whether a program that speaks is installed.
    bool has_voice = false;
    /// What ~ stands for in a path.
    std::string home;
};

/// What lasts from the program's start to its end, and is shared by every game in between.
struct Context {
    Catalogue catalogue;
    Store store;
    Settings settings;
    /// A function, because asking the system can be slow.
    std::string (*login_name)();
    Random seeds;
    /// So that a game which is chosen from the menu again can go on from its last.
    std::map<std::pair<GameId, ListId>, GameSpec> last_opened;

    /// A game with the present settings, and a seed of its own unless they give one.
    GameSpec new_spec(std::string_view game, ListId list);
    /// For the teacher. A name typed for a top ten may be a nickname, and change from day to day.
    std::string pupil_name() const { return settings.name ? *settings.name : login_name(); }
};

/// The screen before a game, which also shows the record.
struct Introduction {
    std::string name;
    Page about;
    /// What the player must hear even if the screen is skipped.
    std::vector<Text> notes;
};

/// What a game's moves are saved under, so that any window can resume it.
struct SaveKey {
    ListId list;
    Date day;
    /// Saved with each move, if they are not the usual ones, so that the game can go on under them.
    std::string rules;
};

/// A GameSpec that has been opened.
struct Game {
    /// As it is played: opening it may have shown that it can only be practice.
    GameSpec spec;
    std::string title;
    /// Null if there is nothing to play; `opening` then says why.
    std::unique_ptr<Controller> controller;
    Page help;
    bool has_clock = true;
    /// What the pause screen says that leaving will do.
    std::string on_leaving = "Your marks count";
    /// None if the game enters no table.
    std::optional<std::string> table;
    /// A game without one opens straight on its board.
    std::optional<Introduction> introduction;
    /// What happens before the first entry.
    Reply opening;
    /// What the clock starts from, unless there are moves.
    Milliseconds time_so_far{0};
    /// None if its moves are not saved.
    std::optional<SaveKey> save_key;
    /// The moves made so far, which the arcade plays again to resume the game.
    std::vector<MoveEvent> moves;
    /// Starting the game uses this up. If another window has done so, the game is opened afresh.
    std::optional<TryEvent> one_try;
};

struct Menu;

/// A menu is made afresh whenever what it shows may have changed.
using MenuMaker = std::function<Menu(Context&, Now)>;

struct Quit {};

/// What a choice does: start a game, open a menu, change the settings, add to the history, or end
/// the program.
using Target = std::variant<GameSpec, MenuMaker, Settings, std::vector<Event>, Quit>;

struct MenuItem {
    Choice choice;
    Target target;
    /// Its game has a SaveKey.
    bool resumable = false;
    /// What else finds it, in a menu that narrows.
    std::string keywords;
};

/// One line that a menu asks for. An empty one changes nothing.
struct Field {
    std::string prompt;
    std::string advice_if_refused;
    /// None if the line will not do. Events close the menu, and a game takes its place.
    std::function<std::optional<Target>(std::string_view line, Date day)> read;
    /// For Tab: the lines that the start of one may become.
    std::function<std::vector<std::string>(const std::string& typed)> completions;
};

/// One without items or a field is a report, which is only read.
struct Menu {
    std::string title;
    Page page;
    std::vector<MenuItem> items;
    /// Where the cursor starts, among the choices as they are shown.
    int first_choice = 0;
    /// It may be long, so typing narrows it to the items whose labels hold the text.
    bool narrows = false;
    /// If there are any, its choices are the rows of a table with these titles.
    std::vector<std::string> columns;
    /// A game that it starts comes back to it, and not to the home screen.
    bool stays_open = false;
    std::optional<Field> field;
};

/// A row of the table of games. Any function may be null.
struct GameKind {
    std::string_view id;
    /// Throws std::runtime_error if the words cannot be had.
    Game (*open)(Context&, const GameSpec&, Now);
    /// The card of the home screen that holds its items. With none, they are among the small ones.
    /// An item that has a Task stands in Today instead.
    std::string_view card;
    std::vector<MenuItem> (*menu_items)(Context&, const Overview&, Now);
    /// Its part of the menu's help.
    Glossary (*about)();
    /// Its part of the stats.
    Page (*stats)(Context&, const Overview&, Now);
    /// The tables that are listed first, in this order.
    std::vector<std::string> (*main_tables)();
    /// None if the table is not this game's.
    std::optional<std::string> (*table_title)(Context&, const History&, std::string_view table);
    /// For its card, if it is the first game there.
    Emblem emblem;
    /// Today's items are in the order of this number.
    int place_today = 0;
    /// The bar beneath the cards.
    Drawing (*progress)(const Overview&, Now);
};

/// In the order of the menu.
const std::vector<GameKind>& game_kinds();

Game open_game(Context& context, const GameSpec& spec, Now now);

/// Looks words up in the catalogue, for a controller that may not see it.
quiz::Dictionary dictionary_of(Context& context);

/// Likewise gives a card all that the catalogue has on its word.
std::function<Entry(const Card&)> full_entries_of(Context& context);

/// If the table has a record, that takes the place of the detail: "Record 17 in 83s by Zoë".
Choice with_record(Context& context, const std::string& table, Choice choice);

/// What a game should say of its list as it opens: how a file was read, what the reverse leaves
/// out, and the reviews that came with a deck. `events` are those of following it.
Text list_notice(Catalogue& catalogue, const ListId& list, const std::vector<Event>& events,
                 bool tells_reading);

} // namespace lexicade
