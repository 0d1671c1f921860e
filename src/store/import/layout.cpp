#include "lexicade/store/import/layout.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/import/html.hpp"
#include "lexicade/store/import/typed.hpp"

#include <array>

namespace lexicade::importing {
namespace {

struct Tally {
    /// Lines in which this separator comes first.
    std::size_t first = 0;
    /// Those of them in which a space follows it, as in prose.
    std::size_t spaced = 0;
    /// Lines in which it follows such a comma.
    std::size_t after_comma = 0;
    std::size_t marked = 0;
    std::size_t line = 0;
    std::string_view example;
};

/// Each line votes for the first separator in it, so those inside a meaning have no say.
struct Votes {
    std::array<Tally, static_cast<std::size_t>(Separator::none) + 1> tallies;
    std::size_t lines = 0;
    std::size_t marked = 0;
    /// Lines of prose right below a word or two with no separator.
    std::size_t below_a_word = 0;
    bool after_word = false;

    Tally& operator[](Separator kind) { return tallies.at(static_cast<std::size_t>(kind)); }
};

constexpr std::array strong_separators{Separator::dash, Separator::colon, Separator::equals,
                                       Separator::bar, Separator::semicolon};

bool is_spaced(std::string_view line, const Split& split) {
    return line.substr(split.at + split.size).starts_with(' ');
}

/// As in `decline-to become less or weaker; also, to refuse`.
bool is_deep_in_prose(std::string_view line, const Split& split) {
    return (split.separator == Separator::comma || split.separator == Separator::semicolon) &&
           is_spaced(line, split) && count_words(line.substr(0, split.at)) > 3;
}

Split ballot_of(std::string_view line) {
    if (const auto tab = line.find('\t'); tab != nowhere && !line.starts_with('"'))
        return {Separator::tab, tab, 1};
    if (const auto split = find_any_separator(line); split && !is_deep_in_prose(line, split))
        return line.substr(split.at) == ":" ? Split{} : split;
    if (const auto aside = find_separator(line, Separator::aside))
        return aside;
    const auto hyphen = find_separator(line, Separator::hyphen);
    return hyphen && count_words(line.substr(hyphen.at)) > 1 ? hyphen : Split{};
}

void vote(Votes& votes, std::string_view line, std::size_t number) {
    ++votes.lines;
    const auto marker = marker_size(line, true);
    votes.marked += marker > 0 ? 1 : 0;
    line.remove_prefix(marker);
    const auto split = ballot_of(line);
    const auto words = count_words(line);
    votes.below_a_word += votes.after_word && words > 3 ? 1 : 0;
    votes.after_word = !split && words < 3;
    auto& tally = votes[split.separator];
    tally.marked += marker > 0 ? 1 : 0;
    if (tally.first++ == 0) {
        tally.line = number;
        tally.example = line;
    }
    if (!split || !is_spaced(line, split))
        return;
    ++tally.spaced;
    if (split.separator == Separator::comma)
        for (const auto rival : strong_separators)
            if (const auto later = find_separator(line, rival))
                votes[rival].after_comma +=
                    rival != Separator::semicolon || !is_spaced(line, later) ? 1 : 0;
}

/// A title has no vote: `Week 12: food` says nothing of the lines below it.
bool is_voter(std::string_view line, const Votes& votes) {
    if (line.empty() || is_comment(line) || is_rule(line) || is_form_field(line))
        return false;
    if (votes.lines >= sample_size || has(line, "\t"))
        return true;
    const auto split = find_any_separator(line);
    const auto start = split ? line.substr(0, split.at) : line;
    const bool table_row = delimiter_of(split.separator) != 0 && !is_spaced(line, split);
    return table_row || !(votes.lines == 0 ? names_a_list(start) : names_a_section(start));
}

/// Reads on past any number of bare words, in case the meanings start late.
Votes count_votes(Lines lines) {
    Votes votes;
    while (!lines.empty() && votes.lines - votes[Separator::none].first < 5 * sample_size) {
        const auto number = lines.number;
        auto line = trim(lines.take());
        if (is_simple_word(line) && votes.lines >= sample_size) {
            ++votes.lines;
            ++votes[Separator::none].first;
            continue;
        }
        if (votes.lines < sample_size)
            line = trim(line.substr(label_size(line)));
        if (is_voter(line, votes))
            vote(votes, line, number);
    }
    return votes;
}

/// Some separators are at home in a phrase too, and count only if most lines have them.
bool is_convincing(Separator separator, const Tally& tally, std::size_t lines) {
    const bool common = tally.first * 2 >= lines;
    const bool spaced = tally.spaced * 2 > tally.first;
    switch (separator) {
    case Separator::comma:
        return common || !spaced;
    case Separator::colon:
    case Separator::equals:
        return common || spaced;
    case Separator::gap:
    case Separator::aside:
        return common && tally.first > 1;
    case Separator::hyphen:
        return tally.first * 3 >= lines * 2 && tally.first > 2;
    default:
        return true;
    }
}

Separator elect(Votes& votes) {
    auto winner = Separator::none;
    std::size_t most = 0;
    for (std::size_t index = 0; index + 1 < votes.tallies.size(); ++index) {
        const auto separator = static_cast<Separator>(index);
        const auto& tally = votes[separator];
        if (tally.first > most && is_convincing(separator, tally, votes.lines)) {
            winner = separator;
            most = tally.first;
        }
    }
    // Tabs are seldom there by chance, and Quizlet's meanings can fill more lines than its words.
    const auto tabs = votes[Separator::tab].first;
    return tabs > 1 && tabs * 3 >= most ? Separator::tab : winner;
}

/// A word, and then its meaning on a line of its own.
bool alternates(const Votes& votes) {
    return votes.below_a_word > 1 && votes.below_a_word * 3 > votes.lines;
}

bool is_prose(Separator separator, const Tally& tally) {
    return (separator == Separator::comma || separator == Separator::semicolon) &&
           tally.spaced == tally.first;
}

Separator choose_separator(Votes& votes, Notes& notes) {
    const auto winner = elect(votes);
    const auto& commas = votes[Separator::comma];
    if (alternates(votes) && (winner == Separator::none || is_prose(winner, votes[winner])))
        return Separator::none;
    if (winner == Separator::hyphen || winner == Separator::aside)
        notes.add(votes[winner].line, "split", votes[winner].example,
                  "and the lines like it at a " + std::string(name_of(winner)));
    if (winner == Separator::none && commas.first > 0)
        notes.add(commas.line, "did not split", commas.example,
                  "at its comma, as most lines have none");
    if (winner != Separator::comma)
        return winner;
    // `go, went, gone - aller`
    for (const auto rival : strong_separators) {
        if (votes[rival].after_comma == commas.first) {
            notes.add(commas.line, "split", commas.example,
                      "at its " + std::string(name_of(rival)) + ", not at its comma");
            return rival;
        }
    }
    return winner;
}

} // namespace

Layout choose_layout(Lines lines, const Preamble& preamble, Notes& notes) {
    auto votes = count_votes(lines);
    Layout layout{.marked = votes.marked * 2 > votes.lines, .anki = preamble.anki};
    if (preamble.delimiter) {
        layout.delimiter = *preamble.delimiter;
    } else {
        layout.separator = choose_separator(votes, notes);
        layout.delimiter = delimiter_of(layout.separator);
    }
    if (const auto& tabbed = votes[Separator::tab]; layout.delimiter == '\t' && tabbed.first > 1)
        layout.marked = tabbed.marked * 2 > tabbed.first;
    const bool may_be_anki = layout.anki || layout.delimiter == '\t';
    layout.html = preamble.html ? *preamble.html : may_be_anki && looks_like_html(lines.rest);
    if (layout.html && !preamble.html)
        notes.add(lines.number,
                  "took the list for HTML, as Anki exports it, and left out the tags");
    return layout;
}

} // namespace lexicade::importing
