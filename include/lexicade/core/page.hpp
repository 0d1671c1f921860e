#pragma once

#include "lexicade/core/events.hpp"
#include "lexicade/core/styled_text.hpp"
#include "lexicade/core/time.hpp"

#include <string>
#include <variant>
#include <vector>

// Whatever is read rather than played: menus, help, results, tables.
namespace lexicade {

enum class Tone { normal, strong, festive, good, bad, advice, warning };

struct Text {
    std::string text;
    Tone tone = Tone::normal;
    /// Plain mode has said this already, in other words.
    bool screen_only = false;
    /// A result shows this as figures or as a picture.
    bool plain_only = false;

    bool operator==(const Text&) const = default;
};

/// A few words, in large letters where there is room.
struct Banner {
    std::string text;
    Tone tone = Tone::strong;

    bool operator==(const Banner&) const = default;
};

struct Term {
    std::string name;
    std::string meaning;

    bool operator==(const Term&) const = default;
};

struct Glossary {
    std::string caption;
    std::vector<Term> terms;

    bool operator==(const Glossary&) const = default;
};

struct Column {
    enum class Align { left, right };

    std::string title;
    Align align = Align::left;
    bool optional = false;

    bool operator==(const Column&) const = default;
};

struct Row {
    std::vector<std::string> cells;
    /// The same facts, for reading aloud and for screens too narrow for the columns.
    std::string sentence;
    bool highlighted = false;

    bool operator==(const Row&) const = default;
};

struct Table {
    std::string caption;
    std::vector<Column> columns;
    std::vector<Row> rows;

    bool operator==(const Table&) const = default;
};

struct Bar {
    std::string label;
    int value;
    std::string sentence;

    bool operator==(const Bar&) const = default;
};

struct Chart {
    std::string caption;
    std::vector<Bar> bars;

    bool operator==(const Chart&) const = default;
};

/// A picture that its maker has laid out.
struct Drawing {
    /// From the widest to the narrowest. The first that fits is shown.
    std::vector<Lines> forms;
    /// The same facts, for reading aloud.
    std::vector<std::string> sentences;

    bool operator==(const Drawing&) const = default;
};

/// Whether a choice is one of the things that today holds.
enum class Task { none, to_do, done };

/// "Old record", "12", "Zoë, 95.0s"
struct Figure {
    std::string label;
    std::string value;
    /// Left out in a narrow window.
    std::string detail;
    /// For reading aloud. Empty if the page says it elsewhere.
    std::string sentence;

    bool operator==(const Figure&) const = default;
};

/// How long one word took, and whether it earned a mark.
struct Lap {
    Milliseconds time;
    Outcome outcome;

    bool operator==(const Lap&) const = default;
};

/// How a game went, at a glance. A page that has one is laid out as a result.
struct Scorecard {
    int number = 0;
    /// What the number counts: "marks of 20".
    std::string caption;
    std::vector<Figure> figures;
    std::vector<Lap> laps;

    bool operator==(const Scorecard&) const = default;
};

/// On a result, the blocks from here to the next tab are shown only while this one is chosen.
struct Tab {
    std::string title;
    /// The big letters above give way sooner than that it should scroll.
    bool wanted_whole = false;
    bool chosen = false;

    bool operator==(const Tab&) const = default;
};

/// Submitting the key as a line makes the choice.
struct Choice {
    std::string key;
    std::string label;
    std::string detail;
    /// Ever shorter forms of the detail, for the home screen.
    std::vector<std::string> briefs;
    Task task = Task::none;
    bool shows_key = true;
    /// For a menu that is a table. Plain mode tells the label and the detail.
    std::vector<std::string> cells;

    bool operator==(const Choice&) const = default;
};

using Choices = std::vector<Choice>;

/// A glimpse of a game: a few tiles, and a line about them.
struct Emblem {
    std::string letters;
    std::string motto;

    bool operator==(const Emblem&) const = default;
};

struct GameCard {
    std::string name;
    Emblem emblem;
    Choices choices;

    bool operator==(const GameCard&) const = default;
};

/// The opening menu, which is a whole page.
struct HomeScreen {
    Banner logo;
    /// "5 days in a row", or empty.
    std::string streak;
    Choices today;
    std::vector<GameCard> games;
    Drawing progress;
    Choices others;

    /// From the top of the screen to the bottom.
    Choices choices() const;

    bool operator==(const HomeScreen&) const = default;
};

using Block = std::variant<Text, Banner, Glossary, Table, Chart, Drawing, Choices, HomeScreen,
                           Scorecard, Tab>;
using Page = std::vector<Block>;

/// Null for any other page.
const HomeScreen* home_on(const Page& page);

Page& operator+=(Page& page, const Page& more);

/// Null unless the page is a result.
const Scorecard* scorecard_on(const Page& page);
int count_tabs(const Page& page);
/// Counts from 0.
void choose_tab(Page& page, int tab);

} // namespace lexicade
