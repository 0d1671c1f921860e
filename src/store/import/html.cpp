#include "lexicade/store/import/html.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"

#include <cstdint>

namespace lexicade::importing {
namespace {

constexpr std::string_view sound_tag = "[sound:";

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

/// These two take what starts the HTML, if it is of their kind, and return whether it was.
bool take_entity(std::string_view& html, std::string& text) {
    const auto end = html.substr(0, 12).find(';');
    const char32_t character = end == nowhere ? 0 : entity_character(html.substr(1, end - 1));
    if (character == 0)
        return false;
    append_utf8(text, character);
    html.remove_prefix(end + 1);
    return true;
}

bool take_tag(std::string_view& html, std::string& text) {
    const auto end = html.find_first_of("<>", 1);
    if (end == nowhere || html[end] == '<' || is_blank(html[1]) || is_digit(html[1]))
        return false;
    const auto inside = strip(html.substr(1, end - 1), "/");
    const auto name = to_lower(inside.substr(0, inside.find_first_of(" \n")));
    const bool opens = html[1] != '/';
    html.remove_prefix(end + 1);
    if (opens && is_among(name, " style script rt "))
        html.remove_prefix(std::min(html.find("</"), html.size()));
    if (is_among(name, " br div p li ul ol tr td th hr dd dt h1 h2 h3 h4 blockquote img "))
        text += ' ';
    return true;
}

} // namespace

bool looks_like_html(std::string_view text) {
    constexpr std::string_view signs[] = {"<br>",   "<br/>",   "<br />", "</div>", "</b>",
                                          "</i>",   "</span>", "</u>",   "</p>",   "<img ",
                                          "&nbsp;", "&amp;",   "&quot;", sound_tag};
    return std::ranges::any_of(signs, [&](std::string_view sign) { return has(text, sign); });
}

std::string without_sounds(std::string_view text) {
    std::string silent;
    for (auto start = text.find(sound_tag); start != nowhere; start = text.find(sound_tag)) {
        const auto end = text.find(']', start);
        if (end == nowhere)
            break;
        silent += text.substr(0, start);
        text.remove_prefix(end + 1);
    }
    return silent += text;
}

std::string html_to_text(std::string_view html) {
    const std::string silent = without_sounds(html);
    std::string text;
    for (std::string_view rest = silent; !rest.empty();) {
        if ((rest[0] == '&' && take_entity(rest, text)) || (rest[0] == '<' && take_tag(rest, text)))
            continue;
        text += rest.front();
        rest.remove_prefix(1);
    }
    return text;
}

std::string text_to_html(std::string_view text) {
    std::string html;
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '[' || (html.empty() && (c == '"' || c == '#')))
            html += "&#" + std::to_string(c) + ';';
        else
            html += c;
    }
    return html;
}

} // namespace lexicade::importing
