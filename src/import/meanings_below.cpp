#include "lexicade/import/meanings_below.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/wording.hpp"

#include <map>
#include <set>
#include <utility>

namespace lexicade::importing {
namespace {

/// Goes by the wording, since a phrase to be learnt may be as long as any meaning.
bool reads_as_meaning(std::string_view line) {
    return count_words(line) > 2 && (line.ends_with('.') || has(line, ", ") ||
                                     !is_short_word(line) || starts_like_meaning(line));
}

/// A pronunciation or a part of speech, between a word and its meaning.
bool is_aside(std::string_view line) {
    if (line.size() > 2 && line.front() == '/')
        return line.back() == '/';
    // `[Animals]` is a heading.
    return !line.empty() && after_asides(line, false).empty() &&
           (is_part_of_speech(line) || (!is_ascii(line) && starts_small(line)));
}

bool is_aside_line(const InputRow& line) {
    return is_aside(line.at(0));
}

/// Whether about every other line is an aside, which leaves no lines for meanings.
bool has_asides_alone(const std::vector<InputRow>& lines) {
    return at_least(40, lines, is_aside_line);
}

/// Whether about every third line is an aside that stands just below a word.
bool has_asides_between(const std::vector<InputRow>& lines) {
    std::vector<bool> below_word;
    for (std::size_t at = 1; at < lines.size(); ++at)
        below_word.push_back(is_aside_line(lines[at]) && !is_aside_line(lines[at - 1]) &&
                             !find_strong_split(lines[at - 1].at(0)));
    return lines.size() > 4 && at_least(28, below_word, std::identity{}) &&
           !has_asides_alone(lines);
}

/// Too long to be a word. With a comma after its first word, it might be a word and its meaning.
bool is_long_sentence(std::string_view line) {
    return !is_short_word(line) && has(".?!", strip(' ' + std::string(line), ")").back()) &&
           !has(line.substr(0, line.find(' ')), ',');
}

/// Whether a line before this one had the same label, such as `Example:`. It adds to `labels`.
bool repeats_label(std::string_view line, const Split& split, std::set<std::string_view>& labels) {
    return split && !labels.insert(line.substr(0, split.at)).second;
}

std::size_t count_repeated_labels(const std::vector<std::string_view>& lines) {
    std::set<std::string_view> labels;
    return std::ranges::count_if(
        lines, [&](auto line) { return repeats_label(line, find_strong_split(line), labels); });
}

/// Whether each paragraph is a word with several lines about it, rather than a heading with its
/// entries. Such lines are long sentences, or start with a label that recurs: `Example:`.
bool has_long_entries(const std::vector<InputRow>& lines) {
    std::set<std::string_view> labels;
    std::vector<bool> starts_with_word;
    std::vector<bool> explains;
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        const auto line = lines[at].at(0);
        const auto split = find_strong_split(line);
        const bool labelled = repeats_label(line, split, labels);
        const bool is_entry = (split && !labelled) || find_split(line, {" "});
        if (at == 0 || lines[at].after_blank) {
            starts_with_word.push_back(!split && !is_entry && !lines[at + 1].after_blank);
            continue;
        }
        explains.push_back(labelled || (!is_entry && is_long_sentence(line)));
        if (is_entry && (at == 1 || lines[at - 1].after_blank))
            starts_with_word.back() = false;
    }
    return starts_with_word.size() > 2 && at_least(66, starts_with_word, std::identity{}) &&
           at_least(25, explains, std::identity{});
}

} // namespace

Below find_meanings_below(const std::vector<InputRow>& lines, bool given) {
    std::size_t indented = 0;
    std::size_t paragraphs = 0;
    std::size_t sentences = 0;
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        const auto word = lines[at].at(0);
        if (!given &&
            (reads_as_meaning(word) || find_strong_split(word) || find_split(word, {" "})))
            continue;
        indented += !lines[at].indented && lines[at + 1].indented ? 1 : 0;
        paragraphs += (at == 0 || lines[at].after_blank) && !lines[at + 1].after_blank ? 1 : 0;
        const auto next = lines[at + 1].at(0);
        // A word's meaning may be a single word, if it is in another script.
        const bool translates = at % 2 == 0 && script_of(word) != Script::none &&
                                script_of(next) != Script::none &&
                                script_of(next) != script_of(word);
        const bool defines = starts_with_aside(next) && !starts_with_aside(word);
        sentences += reads_as_meaning(next) || translates || defines ? 1 : 0;
    }
    // It takes two lines in five, or one in five with --separator line.
    const auto enough = std::max<std::size_t>(2, (lines.size() * (given ? 1 : 2) + 4) / 5);
    if (indented >= enough)
        return Below::indented;
    if ((paragraphs >= enough && (given || paragraphs > 2 || sentences > 0)) ||
        has_long_entries(lines))
        return Below::rest_of_paragraph;
    return given || sentences >= enough || has_asides_between(lines) ? Below::next_line : Below::no;
}

std::function<std::optional<InputRow>()> paired_rows(Splitter splitter, Below below,
                                                     const std::vector<InputRow>& lines) {
    const bool double_spaced = at_least(70, lines, [](auto& row) { return row.after_blank; });
    const auto ends_in_colon = [](const InputRow& row) { return row.at(0).ends_with(':'); };
    // `Animals:` is a heading, unless many of the words end in a colon.
    const bool words_have_colons = at_least(30, lines, ends_in_colon);
    const bool asides_alone = has_asides_alone(lines);
    auto next = splitter.next_row();
    return [=]() mutable {
        const auto is_meaning_of = [&](const InputRow& word) {
            if (below != Below::next_line)
                return below == Below::indented ? next->indented : !next->after_blank;
            const bool lacks_meaning =
                word.cells.size() == 1 || (!asides_alone && is_aside(word.at(1)));
            return lacks_meaning && (double_spaced || !next->after_blank) &&
                   !names_a_list(word.at(0)) && (words_have_colons || !ends_in_colon(word));
        };
        auto row = std::exchange(next, splitter.next_row());
        for (; next && is_meaning_of(*row); next = splitter.next_row()) {
            row->cells.resize(2);
            row->cells[1] += ' ' + next->cells[0];
        }
        return row;
    };
}

std::optional<Unfolded> unfold_headings(std::string_view text, bool given) {
    std::map<std::size_t, std::vector<std::string_view>> by_level;
    std::size_t count = 0;
    std::vector<std::string_view> other_lines;
    for (LineCursor lines{text}; !lines.rest.empty() && count < sample_size;) {
        const auto line = trim(lines.take());
        if (script_of(line) == Script::none)
            continue;
        ++count;
        if (line.starts_with('#') && is_comment(line))
            by_level[line.find_first_not_of('#')].push_back(line);
        else
            other_lines.push_back(line);
    }
    if (by_level.empty())
        return std::nullopt;
    const auto& [level, headings] = *std::ranges::max_element(
        by_level, {}, [](const auto& entry) { return entry.second.size(); });
    const auto percent = headings.size() * 100 / std::max<std::size_t>(count, 1);
    const bool alone = percent >= 90;
    // Topics have capitals and several lines each, and a single # may start a comment.
    // Labels that recur, such as `Meaning:`, are no entries of a topic.
    const bool like_words =
        at_least(66, headings, starts_small) || count_repeated_labels(other_lines) * 3 > count;
    const bool above_meanings =
        given ? percent >= 10 : level > 1 && percent >= (like_words ? 15 : 40);
    if (headings.size() < 3 || !(alone || above_meanings))
        return std::nullopt;

    Unfolded unfolded{{}, alone ? Below::no : Below::indented};
    for (LineCursor lines{text}; !lines.rest.empty(); unfolded.text += '\n') {
        const auto line = trim(lines.take());
        const bool is_word = line.find_first_not_of('#') == level;
        unfolded.text.append(is_word ? "" : " ").append(trim(line.substr(is_word ? level : 0)));
    }
    return unfolded;
}

} // namespace lexicade::importing
