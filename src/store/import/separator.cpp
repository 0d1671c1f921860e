#include "lexicade/store/import/separator.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/import/lines.hpp"
#include "lexicade/store/import/typed.hpp"

#include <array>

namespace lexicade::importing {
namespace {

/// Enough for a meaning that stands before its word.
constexpr std::size_t search_bytes = 1000;

Split dash_at(std::string_view line, std::size_t at) {
    const auto rest = line.substr(at);
    for (const std::string_view dash : {"-->", "->", "---", "--", "–", "—", "−", "→"})
        if (rest.starts_with(dash))
            return {Separator::dash, at, dash.size()};
    if (!rest.starts_with('-') || at == 0)
        return {};
    const bool space_before = is_blank(line[at - 1]);
    const bool space_after = rest.size() == 1 ? space_before : is_blank(rest[1]);
    // `pre- - before` and `Hund, -e - dog` have a better dash to come.
    const auto near = rest.substr(0, 10);
    const bool lopsided = space_before != space_after && !has(near, " - ") && !has(near, " – ");
    if ((space_before && space_after) || lopsided)
        return {Separator::dash, at, 1};
    return {};
}

Split space_at(std::string_view line, std::size_t at) {
    const auto rest = line.substr(at + 1);
    if (at == 0 || rest.empty() || line[at - 1] == ' ')
        return {};
    const auto next = trim(rest);
    const auto grammar = leading_part_of_speech(next);
    const auto after = trim(next.substr(grammar.size()));
    if (after.empty() || has(":=,;|-", after.substr(0, 1)) || dash_at(after, 0))
        return {};
    if (!grammar.empty())
        return {Separator::grammar, at, 0};
    return rest[0] == ' ' ? Split{Separator::gap, at, 1} : Split{};
}

/// `rain........water from clouds`
Split leader_at(std::string_view line, std::size_t at) {
    const auto end = line.find_first_not_of('.', at);
    return at > 0 && end != nowhere && end - at > 3 ? Split{Separator::dash, at, end - at}
                                                    : Split{};
}

Split separator_at(std::string_view line, std::size_t at) {
    const auto rest = line.substr(at);
    switch (rest[0]) {
    case '\t':
        return {Separator::tab, at, 1};
    case ',':
        return {Separator::comma, at, 1};
    case ';':
        return {Separator::semicolon, at, 1};
    case '|':
        return {Separator::bar, at, 1};
    case '=':
        return {Separator::equals, at, rest.starts_with("=>") ? 2U : 1U};
    case ':':
        if (at > 0 && rest.size() > 1 && is_digit(line[at - 1]) && is_digit(rest[1]))
            return {};
        return {Separator::colon, at, rest.starts_with("::") ? 2U : 1U};
    case '\xEF':
        return rest.starts_with("：") || rest.starts_with("，") ? Split{Separator::colon, at, 3}
                                                                : Split{};
    case '~':
        return at > 0 && line.substr(at - 1).starts_with(" ~ ") ? Split{Separator::dash, at, 1}
                                                                : Split{};
    case '.':
        return leader_at(line, at);
    case ' ':
        return space_at(line, at);
    case '-':
    case '\xE2':
        return dash_at(line, at);
    default:
        return {};
    }
}

/// The position of the last character of the bracket or quotation at `at`, or else `at`.
std::size_t end_of_enclosed(std::string_view line, std::size_t at) {
    std::size_t end = nowhere;
    if (line[at] == '(')
        end = line.substr(0, at + 40).find(')', at);
    else if (line[at] == '"')
        end = line.find('"', at + 1);
    return end == nowhere ? at : end;
}

template <typename Predicate>
Split find_first(std::string_view line, Predicate is_wanted) {
    line = line.substr(0, search_bytes);
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] >= 'a' && line[at] <= 'z')
            continue;
        if (const auto split = separator_at(line, at); split && is_wanted(split.separator))
            return split;
        at = end_of_enclosed(line, at);
    }
    return {};
}

/// `cat (a pet)`, `cat / chat`, `cat /kat/ a pet`
Split find_aside(std::string_view line) {
    const auto at = std::min({line.find(" ("), line.find(" ["), line.find(" /")});
    if (at == nowhere || is_part_of_speech(line.substr(at)))
        return {};
    return {Separator::aside, at, line.substr(at).starts_with(" / ") ? 3U : 1U};
}

/// In `well-known-famous person`, the last hyphen before the first space.
Split find_hyphen(std::string_view line) {
    const auto first = line.find('-', 1);
    if (first == nowhere)
        return {};
    return {Separator::hyphen, line.rfind('-', line.find(' ', first)), 1};
}

} // namespace

char delimiter_of(Separator separator) {
    return separator <= Separator::bar ? "\t,;|"[static_cast<int>(separator)] : '\0';
}

std::string_view name_of(Separator separator) {
    constexpr std::array names{"tab",    "comma",       "semicolon",      "bar", "dash",
                               "colon",  "equals sign", "part of speech", "gap", "bracket or slash",
                               "hyphen", "end"};
    return names.at(static_cast<std::size_t>(separator));
}

Split find_any_separator(std::string_view line) {
    return find_first(line, [](Separator) { return true; });
}

Split find_separator(std::string_view line, Separator wanted) {
    if (wanted == Separator::none)
        return {};
    if (wanted == Separator::aside)
        return find_aside(line);
    if (wanted == Separator::hyphen)
        return find_hyphen(line);
    return find_first(line, [&](Separator found) { return found == wanted; });
}

} // namespace lexicade::importing
