#include "lexicade/import/separator.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/markup.hpp"
#include "lexicade/import/wording.hpp"

#include <map>

namespace lexicade::importing {
namespace {

/// How far into a line to search: enough for a meaning that stands before its word.
constexpr std::size_t search_bytes = 1000;

/// A run of one punctuation mark, such as `##`, `=>` or `.....`, for `at` past the line's start.
Split run_at(std::string_view line, std::size_t at) {
    const char mark = line[at];
    auto size = std::min(line.find_first_not_of(mark, at), line.size()) - at;
    size += has("-=", mark) && line.substr(at + size).starts_with('>') ? 1 : 0;
    const auto run = line.substr(at, size);
    const char before = line[at - 1];
    const char after = at + size < line.size() ? line[at + size] : ' ';
    const bool spaced = before == ' ' && after == ' ';
    switch (mark) {
    case '-': {
        // `pre- = before` and `Hund, -e - dog` have a better separator to come.
        const auto near = line.substr(at, 10);
        const bool half_spaced = (before == ' ' || after == ' ') && at + size < line.size() &&
                                 !has(near, " - ") && !has(near, " – ") &&
                                 !near.starts_with("- = ") && !near.starts_with("- : ") &&
                                 !line.substr(0, at).ends_with(", ");
        if (size > 1 || spaced || half_spaced)
            return {at, size, "-"};
        // `cloud-облако`
        const auto script = script_of(line.substr(at, 4));
        return script != Script::none && script != script_of(line) ? Split{at, size, "-", true}
                                                                   : Split{};
    }
    case ':':
        if ((has(digits, before) && has(digits, after)) || line.substr(at).starts_with("://"))
            return {};
        return {at, size, run};
    case '=':
        return {at, size, run};
    case '.':
    case '_':
        return size > 3 ? Split{at, size, run.substr(0, 4), true} : Split{};
    case '*':
        return spaced ? Split{at, size, run, true} : Split{};
    default:
        return spaced || size > 1 || has("#@$^", mark) ? Split{at, size, run, true} : Split{};
    }
}

Split punctuation_at(std::string_view line, std::size_t at) {
    const auto rest = line.substr(at);
    if (has("\t,;|", rest[0]))
        return {at, 1, rest.substr(0, 1), rest.starts_with(", ") || rest.starts_with("; ")};
    for (const std::string_view arrow : {"<>", "<->", "<-->", "<=>"})
        if (rest[0] == '<' && rest.starts_with(arrow))
            return {at, arrow.size(), arrow};
    if (at > 0 && has("-:=._*/\\~#@$^+%>", rest[0]) && line[at - 1] != rest[0])
        return run_at(line, at);
    // For speed: in UTF-8, the marks below all start with one of these bytes.
    if (!has("\xE2\xEF", rest[0]))
        return {};
    for (const std::string_view dash : {"–", "—", "−", "→"})
        if (rest.starts_with(dash))
            return {at, rest.starts_with("——") ? 2 * dash.size() : dash.size(), "-"};
    for (const std::string_view wide : {"：", "＝", "｜", "⇒", "↔", "，", "；"})
        if (rest.starts_with(wide))
            return {at, wide.size(), wide, has("，；", wide)};
    return {};
}

/// The size of the brackets, cloze deletion, quoted cell or HTML that starts at `at`, or else 0.
std::size_t enclosed_size(std::string_view line, std::size_t at) {
    const auto rest = line.substr(at);
    std::size_t end = nowhere;
    if (rest[0] == '(' || rest[0] == '[')
        end = rest.substr(0, 200).find(rest[0] == '(' ? ')' : ']');
    else if (rest.starts_with("{{"))
        end = rest.substr(0, 200).find('}');
    else if (rest[0] == '<' && rest.size() > 1 && !has(" -=>", rest[1]))
        end = rest.substr(0, 200).find('>');
    else if (rest[0] == '"' && (at == 0 || has("\t,;|\" ", line[at - 1])))
        end = rest.substr(0, search_bytes).find('"', 1);
    return end == nowhere ? entity_size(rest) : end + 1;
}

/// Calls `stop` with each split outside brackets and quotes, until it returns true.
template <typename Stop>
Split scan_splits(std::string_view line, Stop stop) {
    std::size_t enclosed_end = 0;
    bool in_brackets = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] >= 'a' && line[at] <= 'z')
            continue;
        if (at >= enclosed_end) {
            enclosed_end = at + enclosed_size(line, at);
            in_brackets = has("([", line[at]);
        }
        // A stray bracket in one cell of a CSV file must not hide the next.
        const auto split = punctuation_at(line, at);
        const bool always_splits =
            line[at] == '\t' || (in_brackets && has(",;|", line[at]) && !split.weak);
        if (split && (at >= enclosed_end || always_splits) && stop(split))
            return split;
    }
    return {};
}

/// The space in `cat   a pet`, `shy adj. timid`, `because 555`, `**owl** a bird` or
/// `apple 사과`.
Split find_word_end(std::string_view line) {
    line = line.substr(0, std::min(line.find('\t'), search_bytes));
    const auto bold_end = line.starts_with("**") ? line.find("**", 2) + 2 : 1;
    for (auto at = line.find(' ', bold_end); at < 200; at = line.find(' ', at + 1)) {
        const auto rest = trim(line.substr(at));
        const auto meaning = after_asides(rest, !has(line, "  "));
        if (meaning.empty() || has(",;:=|", line[at - 1]))
            return {};
        // In `shy (adj.): timid`, the colon is the separator.
        if (const auto next = punctuation_at(line, meaning.data() - line.data());
            next && (!next.weak || has(",;", meaning[0])))
            return {};
        const auto script = script_of(rest.substr(0, 4));
        const bool after_bold = at == bold_end && at > 1;
        if (line[at + 1] == ' ' || after_bold || meaning.size() < rest.size() ||
            strip(rest, digits).empty() ||
            (script != Script::none && script != script_of(line) && !has("([", rest[0])))
            return {at, 1, " "};
    }
    return {};
}

/// In `well-known-famous person`, the last hyphen before the first space.
Split find_hyphen(std::string_view line) {
    const auto first = line.find('-', 1);
    return first == nowhere ? Split{} : Split{line.rfind('-', line.find(' ', first)), 1};
}

/// `cat-a pet` and `dog-Hund`, but not `x-ray machine`
bool has_meaning_after_hyphen(std::string_view line) {
    const auto hyphen = find_hyphen(line);
    const auto rest = hyphen ? line.substr(hyphen.at + 1) : "";
    const auto initial = first_characters(rest, 1);
    return (starts_like_meaning(rest) || to_lower(initial) != initial) && !find_strong_split(line);
}

/// Words may have these marks in them, as `and/or` does, but hardly all the words of a list.
Separator mark_of_every_line(const std::vector<std::string_view>& lines) {
    for (const char mark : std::string_view("*_~/\\+>")) {
        const auto parts_in_two = [&](std::string_view line) {
            const auto at = line.find(mark);
            return at > 0 && at < line.size() - 1 && line[at + 1] != mark;
        };
        if (lines.size() > 1 && at_least(90, lines, parts_in_two))
            return {{mark}, true};
    }
    return {};
}

/// A separator scores for each line that has it, and more where it is the likeliest: the first that
/// is not weak, or else the first. Nobody types a tab inside a word or a meaning.
std::size_t points_for(const Split& split, bool likeliest) {
    if (split.separator == "\t")
        return 10;
    if (!likeliest)
        return 2;
    return split.weak ? 3 : 4;
}

/// The first split of each kind, in order.
std::vector<Split> splits_in(std::string_view line) {
    std::vector<Split> splits;
    scan_splits(line.substr(0, search_bytes), [&](const Split& split) {
        // Neither `Animals:` nor the tabs of `cat<TAB>: a pet` part a word from its meaning.
        const auto next = trim(line.substr(split.at + split.size)).substr(0, 2);
        const bool parts_nothing = split.separator == ":"
                                       ? next.empty()
                                       : split.separator == "\t" && (next == ": " || next == "= ");
        if (!parts_nothing && std::ranges::count(splits, split.separator, &Split::separator) == 0)
            splits.push_back(split);
        return false;
    });
    if (const auto space = find_word_end(line))
        splits.insert(std::ranges::lower_bound(splits, space.at, {}, &Split::at), space);
    return splits;
}

/// The most lines that the separator splits into one and the same number of cells.
std::size_t count_even_lines(const std::vector<std::string_view>& lines,
                             std::string_view separator) {
    std::map<std::size_t, std::size_t> lines_by_count;
    std::size_t most = 0;
    for (const auto line : lines) {
        std::size_t count = 0;
        scan_splits(line.substr(0, search_bytes), [&](const Split& split) {
            count += split.separator == separator ? 1 : 0;
            return false;
        });
        most = std::max(most, count == 0 ? 0 : ++lines_by_count[count]);
    }
    return most;
}

bool is_run_of_words(std::string_view line) {
    return std::ranges::count(line, ',') >= std::ptrdiff_t{many_commas} && !has(line, '\t');
}

} // namespace

Split find_split(std::string_view line, const Separator& separator) {
    if (separator.text.empty())
        return {};
    if (separator.literal && separator.text == "-")
        return find_hyphen(line);
    if (separator.literal || separator.text == "\t")
        return {line.find(separator.text), separator.text.size()};
    if (separator.text == " ")
        return find_word_end(line);
    return scan_splits(line, [&](const Split& split) { return split.separator == separator.text; });
}

Split find_strong_split(std::string_view line) {
    return scan_splits(line, [](const Split& split) { return !split.weak && split.at > 0; });
}

Separator guess_separator(const std::vector<std::string_view>& lines) {
    if (at_least(50, lines, has_meaning_after_hyphen))
        return {"-", true};
    if (lines.size() == 1 && is_run_of_words(lines[0]))
        return {","};
    struct SeparatorScore {
        std::size_t lines = 0;
        std::size_t points = 0;
        std::size_t strong = 0;
    };
    std::map<std::string_view, SeparatorScore> scores;
    for (const auto line : lines) {
        const auto splits = splits_in(line);
        const auto strong = std::ranges::find(splits, false, &Split::weak);
        for (const auto& split : splits) {
            auto& score = scores[split.separator];
            const bool likeliest = &split == (strong == splits.end() ? splits.data() : &*strong);
            ++score.lines;
            score.points += points_for(split, likeliest);
            score.strong += split.weak || split.separator == " " ? 0 : 1;
        }
    }
    Separator best;
    std::pair<std::size_t, std::size_t> best_rank;
    for (const auto& [text, score] : scores) {
        const std::pair rank{score.points, score.strong};
        const bool common = score.lines * 2 >= lines.size() || score.strong * 5 >= lines.size();
        if (common && rank > best_rank) {
            best = {std::string(text)};
            best_rank = rank;
        }
    }
    // In `go,went,gone;gehen`, the commas come first but the semicolon makes the columns.
    if (best.text == "," && scores[";"].strong * 10 >= lines.size() * 9 &&
        count_even_lines(lines, ";") > count_even_lines(lines, ","))
        return {";"};
    return best.text.empty() ? mark_of_every_line(lines) : best;
}

Separator given_separator(std::string_view text, const std::vector<std::string_view>& lines) {
    if (text == "tab" || text == "\\t" || text == "\t")
        return {"\t"};
    const Separator usual{trim(text).empty() ? " " : std::string(trim(text))};
    const auto found = std::ranges::count_if(
        lines, [&](std::string_view line) { return bool(find_split(line, usual)); });
    const auto present =
        std::ranges::count_if(lines, [&](std::string_view line) { return has(line, text); });
    return found > 0 && found * 2 >= present ? usual : Separator{std::string(text), true};
}

} // namespace lexicade::importing
