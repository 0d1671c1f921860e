#include "lexicade/import/markup.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

#include <cstdint>

namespace lexicade::importing {
namespace {

/// Each deletion repeats the whole sentence, so their number must be bounded.
constexpr std::size_t max_deletions = 20;

/// The names of U+00A0 to U+00FF, in order.
constexpr std::string_view latin1_names =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc uuml yacute thorn yuml";

constexpr std::string_view other_names = "amp lt gt quot apos lsquo rsquo ldquo rdquo bdquo ndash "
                                         "mdash hellip bull euro trade rarr larr OElig oelig ensp "
                                         "emsp thinsp";
constexpr std::u32string_view other_characters = U"&<>\"'‘’“”„–—…•€™→←Œœ   ";

/// Zero if the name is unknown.
char32_t entity_character(std::string_view name) {
    if (name.starts_with("#x") || name.starts_with("#X")) {
        std::uint32_t value = 0;
        const char* end = name.data() + name.size();
        return std::from_chars(name.data() + 2, end, value, 16).ptr == end ? value : 0;
    }
    if (name.starts_with('#'))
        return parse_number<std::uint32_t>(name.substr(1)).value_or(0);
    static const auto others = split(other_names, ' ');
    static const auto latin1 = split(latin1_names, ' ');
    if (const auto found = std::ranges::find(others, name); found != others.end())
        return other_characters[found - others.begin()];
    const auto found = std::ranges::find(latin1, name);
    return found == latin1.end() ? 0 : static_cast<char32_t>(0xA0 + (found - latin1.begin()));
}

/// Takes the tag that starts the HTML, if there is one.
bool take_tag(std::string_view& html, std::string& text) {
    const auto end = html.starts_with('<') ? html.find_first_of("<>", 1) : nowhere;
    if (end == nowhere || html[end] == '<' || html[1] == ' ' || has(digits, html[1]))
        return false;
    const auto inside = strip(html.substr(1, end - 1), "/");
    const auto name = to_lower(inside.substr(0, inside.find_first_of(" \n")));
    const bool opens = html[1] != '/';
    html.remove_prefix(end + 1);
    if (opens && is_among(name, " style script rt rp "))
        html.remove_prefix(std::min(html.find("</"), html.size()));
    if (name == "hr" && has(to_lower(inside), "answer"))
        text.clear();
    if (is_among(name, " br div p li ul ol tr td th hr dd dt h1 h2 h3 h4 blockquote img "))
        text += ' ';
    return true;
}

std::string without_sounds(std::string_view text) {
    std::string silent;
    for (auto start = text.find("[sound:"); start != nowhere; start = text.find("[sound:")) {
        const auto end = text.find(']', start);
        if (end == nowhere)
            break;
        silent += text.substr(0, start);
        text.remove_prefix(end + 1);
    }
    return silent += text;
}

/// Fills in the deletions, but leaves a gap for `hidden`. Returns their answers too.
std::string with_gap(std::string_view text, std::string_view hidden,
                     std::vector<std::string>& answers) {
    std::string filled;
    for (auto start = text.find("{{c"); start != nowhere; start = text.find("{{c")) {
        const auto number_end = text.find_first_not_of(digits, start + 3);
        const auto end = text.find("}}", start);
        if (end == nowhere || text.substr(number_end, 2) != "::")
            break;
        const auto inside = text.substr(number_end + 2, end - number_end - 2);
        const auto answer = inside.substr(0, inside.find("::"));
        filled.append(text.substr(0, start)).append(answer == hidden ? "___" : answer);
        if (answer == hidden && answer.size() < inside.size())
            filled.append(" (").append(inside.substr(answer.size() + 2)).append(")");
        if (answers.size() < max_deletions && std::ranges::count(answers, answer) == 0)
            answers.emplace_back(answer);
        text.remove_prefix(end + 2);
    }
    return filled += text;
}

} // namespace

bool looks_like_html(std::string_view text) {
    constexpr std::string_view signs[] = {
        "<br>",    "<br/>",   "<br />",  "</div>", "</b>",     "</i>",  "</u>",
        "</p>",    "</span>", "</font>", "<img ",  "&nbsp;",   "&amp;", "&quot;",
        "[sound:", "</ruby>", "</em>",   "</a>",   "</strong>"};
    const auto lower = text.find_first_of("<&[") == nowhere ? "" : to_lower(text);
    return std::ranges::any_of(signs, [&](std::string_view sign) { return has(lower, sign); });
}

std::size_t entity_size(std::string_view text) {
    const auto end = text.starts_with('&') ? text.substr(0, 12).find(';') : nowhere;
    return end != nowhere && entity_character(text.substr(1, end - 1)) != 0 ? end + 1 : 0;
}

std::string plain_text(std::string_view field, bool html) {
    const auto silent = without_sounds(field);
    if (!html)
        return clean_text(silent);
    std::string text;
    for (std::string_view rest = silent; !rest.empty();) {
        if (const auto size = entity_size(rest); size > 0) {
            append_utf8(text, entity_character(rest.substr(1, size - 2)));
            rest.remove_prefix(size);
        } else if (!take_tag(rest, text)) {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    return clean_text(text);
}

std::vector<Entry> cloze_entries(std::string_view text) {
    if (!has(text, "{{c"))
        return {};
    std::vector<std::string> answers;
    with_gap(text, {}, answers);
    std::vector<Entry> entries;
    for (const auto& answer : std::vector(answers))
        entries.push_back({clean_text(answer), clean_text(with_gap(text, answer, answers))});
    return entries;
}

void fill_in_cloze(std::string& text) {
    std::vector<std::string> answers;
    if (has(text, "{{c"))
        text = clean_text(with_gap(text, {}, answers));
}

} // namespace lexicade::importing
