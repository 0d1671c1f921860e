#include "lexicade/unpack/docx_text.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/unpack/relationships.hpp"

#include <map>
#include <utility>

namespace lexicade::unpacking {
namespace {

struct WordStyle {
    bool is_heading = false;
    std::optional<int> level;
};

using WordStyles = std::map<std::string, WordStyle, std::less<>>;

/// From 0. None if the paragraph has no bullet or automatic number.
std::optional<int> list_level(const Element& numbering) {
    if (numbering.name.empty() || numbering.child("numId").attribute("val") == "0")
        return std::nullopt;
    return parse_number<std::uint8_t>(numbering.child("ilvl").attribute("val")).value_or(0);
}

/// A style's id is in the writer's language, but the name of a built-in one is always English.
WordStyles read_styles(const Archive& archive, const std::string& part) {
    WordStyles styles;
    const auto root = parse_xml(archive(part).value_or("<none/>"), part);
    for (const auto* element : root.find_all("style")) {
        auto& style = styles[std::string(element->attribute("styleId"))];
        const auto name = element->child("name").attribute("val");
        for (const auto* start : {"heading ", "Heading ", "Title", "Subtitle", "toc "})
            style.is_heading = style.is_heading || name.starts_with(start);
        style.level = list_level(element->child("pPr").child("numPr"));
        // "List Bullet 2" is a list of its own, and only looks like a second level.
        if (style.level && name.starts_with("List "))
            style.level = parse_number<int>(name.substr(name.size() - 1)).value_or(1) - 1;
    }
    return styles;
}

/// Hidden, struck and deleted text, placeholders, readings above Japanese, formatting, and the
/// second copy of a text box.
bool is_unseen(const Element& element) {
    const auto& name = element.name;
    if (name == "r")
        for (const char* effect : {"vanish", "strike", "dstrike"})
            if (is_switched_on(element.child("rPr").child(effect)))
                return true;
    return name == "tabs" || name == "del" || name == "moveFrom" || name == "rt" ||
           name == "Fallback" ||
           (name == "sdt" && is_switched_on(element.child("sdtPr").child("showingPlcHdr")));
}

/// Word stores a typed --> as a character of the font Wingdings.
std::string with_symbols(std::string_view text) {
    constexpr std::u32string_view arrows = U"\uF0E0\uF0E8\uF0AE\uF0DE\uF0F0\uF0F3\uF0AB\uF0DB";
    std::string shown;
    for (const char32_t character : decode_utf8(text))
        if (arrows.find(character) == std::u32string_view::npos)
            append_utf8(shown, character);
        else
            shown += " → ";
    return shown;
}

std::string symbol_of(const Element& symbol) {
    const auto digits = symbol.attribute("char");
    std::uint16_t code = ' ';
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    const auto shown =
        with_symbols(encode_utf8(std::u32string(1, code < 0x100 ? code | 0xF000 : code)));
    return shown.starts_with(' ') ? shown : " ";
}

/// The field EQ \o\ad(\s\up 9(た),食) prints た above 食.
std::string_view base_of_furigana(std::string_view field) {
    const auto start = field.rfind("),");
    if (!trim(field).starts_with("EQ") || start == std::string_view::npos)
        return {};
    return field.substr(start + 2, field.rfind(')') - start - 2);
}

/// `field` gathers the code of the field that is open, which may be spread over several runs.
void flatten_into(Element& element, Element& flat, std::string& field) {
    for (auto& child : element.children)
        if (child.name == "t")
            flat.text += with_symbols(child.own_text());
        else if (child.name == "sym")
            flat.text += symbol_of(child);
        else if (child.name == "instrText")
            field += child.own_text();
        else if (child.name == "fldChar")
            flat.text += base_of_furigana(std::exchange(field, {}));
        else if (child.name == "tab" || child.name == "ptab")
            flat.text += '\t';
        else if (child.name == "br" || child.name == "cr")
            flat.text += '\n';
        else if (child.name == "noBreakHyphen")
            flat.text += '-';
        else if (child.name == "tbl")
            flat.children.push_back(std::move(child));
        else if (child.name == "p" || child.name == "heading")
            flat.text += '\n' + child.text + '\n';
        else
            flatten_into(child, flat, field);
}

/// The runs take far more memory than their text.
Element flattened(Element& paragraph, const WordStyles& styles) {
    const auto& format = paragraph.child("pPr");
    const auto found = styles.find(format.child("pStyle").attribute("val"));
    auto style = found == styles.end() ? WordStyle{} : found->second;
    if (const auto& numbering = format.child("numPr"); !numbering.name.empty())
        style.level = list_level(numbering);
    Element flat{.name = style.is_heading ? "heading" : "p"};
    if (style.level && !style.is_heading)
        flat.attributes = {{"level", std::to_string(*style.level)}};
    std::string field;
    flatten_into(paragraph, flat, field);
    return flat;
}

} // namespace

bool is_switched_on(const Element& setting) {
    const auto value = setting.attribute("val");
    return !setting.name.empty() && value != "0" && value != "false" && value != "off";
}

Element read_word_document(const Archive& archive, const std::string& main_part) {
    const auto styles =
        read_styles(archive, read_relationships(archive, main_part).by_type["styles"]);
    return parse_xml(required_part(archive, main_part), main_part, [&](Element& element) {
        if (element.name == "p")
            element = flattened(element, styles);
        return is_unseen(element);
    });
}

} // namespace lexicade::unpacking
