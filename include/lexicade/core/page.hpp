#pragma once

#include "lexicade/core/styled_text.hpp"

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

/// Submitting the key as a line makes the choice.
struct Choice {
    std::string key;
    std::string label;
    std::string detail;
    /// Neighbours of one group are shown together, under its name.
    std::string group;

    bool operator==(const Choice&) const = default;
};

using Choices = std::vector<Choice>;
using Block = std::variant<Text, Banner, Glossary, Table, Chart, Drawing, Choices>;
using Page = std::vector<Block>;

Page& operator+=(Page& page, const Page& more);

} // namespace lexicade
