#include "lexicade/import/markup.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

namespace lexicade::importing {
namespace {

std::string without_stretches(std::string_view text, std::string_view opening,
                              std::string_view closing) {
    std::string kept;
    for (auto start = text.find(opening); start != nowhere; start = text.find(opening)) {
        const auto end = text.find(closing, start);
        if (end == nowhere)
            break;
        kept += text.substr(0, start);
        text.remove_prefix(end + closing.size());
    }
    return kept += text;
}

} // namespace

bool looks_like_html(std::string_view text) {
    constexpr std::string_view signs[] = {"<br>",  "<br/>",   "<br />", "</div>",  "</b>",
                                          "</i>",  "</u>",    "</p>",   "</span>", "</font>",
                                          "<img ", "</ruby>", "</em>",  "</a>",    "</strong>"};
    const auto lower = text.find_first_of("<&") == nowhere ? "" : to_lower(text);
    for (auto at = lower.find('&'); at != nowhere; at = lower.find('&', at + 1))
        if (entity_size(std::string_view(lower).substr(at)) > 0)
            return true;
    return std::ranges::any_of(signs, [&](std::string_view sign) { return has(lower, sign); });
}

std::size_t entity_size(std::string_view text) {
    const auto end = text.starts_with('&') ? text.substr(0, 12).find(';') : nowhere;
    if (end == nowhere || has(text.substr(0, end), ' '))
        return 0;
    // `rock&roll;Rock` has none.
    const auto name = text.substr(1, end - 1);
    const bool names_a_letter = is_among(
        name.substr(std::min<std::size_t>(name.size(), 1)),
        " acute grave uml circ tilde cedil ring slash caron zlig elig squo dquo aquo dash ");
    const bool is_common =
        is_among(name, " amp nbsp lt gt quot apos hellip iquest iexcl rarr alpha beta ");
    return names_a_letter || is_common || (name.size() > 1 && name[0] == '#') ? end + 1 : 0;
}

std::string without_sounds(std::string_view field) {
    return without_stretches(without_stretches(field, "[sound:", "]"), "[anki:tts", "[/anki:tts]");
}

std::string as_one_line(std::string_view field) {
    std::string lines(field);
    std::ranges::replace(lines, '\v', '\n');
    std::string text;
    for (const auto line : split(lines, '\n'))
        if (const auto clean = clean_text(line); !clean.empty())
            text += (text.empty()                                      ? ""
                     : has(",;:/", text.back()) || ends_sentence(text) ? " "
                                                                       : "; ") +
                    clean;
    return text;
}

} // namespace lexicade::importing
