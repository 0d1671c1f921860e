#include "lexicade/unpack/html.hpp"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

namespace lexicade::unpacking {
namespace {

/// Gumbo's time grows with the square of the depth, which this bounds.
constexpr std::ptrdiff_t most_tags = 4000;

constexpr std::array unseen_tags{GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE, GUMBO_TAG_RT,
                                 GUMBO_TAG_RP};
constexpr std::array block_tags{GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_P,          GUMBO_TAG_LI,
                                GUMBO_TAG_TR, GUMBO_TAG_HR,  GUMBO_TAG_DD,         GUMBO_TAG_DT,
                                GUMBO_TAG_H1, GUMBO_TAG_H2,  GUMBO_TAG_H3,         GUMBO_TAG_H4,
                                GUMBO_TAG_H5, GUMBO_TAG_H6,  GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_PRE};
constexpr std::array spaced_tags{GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_IMG};

std::string attribute_of(const GumboElement& element, const char* name) {
    const auto* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute == nullptr ? "" : attribute->value;
}

void append_node(const GumboNode& node, std::string& text);

void append_children(const GumboElement& element, std::string& text) {
    for (unsigned index = 0; index < element.children.length; ++index)
        append_node(*static_cast<const GumboNode*>(element.children.data[index]), text);
}

/// The front of a card has the answer in an attribute, if Anki is recent, and the back as its text.
void append_deletion(const GumboElement& element, std::string& text) {
    auto answer = attribute_of(element, "data-cloze");
    if (answer.empty())
        append_children(element, answer);
    text += answer.starts_with('[') ? "[...]" : "{{c1::" + answer + "}}";
}

void append_node(const GumboNode& node, std::string& text) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
        text += node.v.text.text;
    if (node.type != GUMBO_NODE_ELEMENT)
        return;
    const auto& element = node.v.element;
    const auto is_among = [&](const auto& tags) {
        return std::ranges::count(tags, element.tag) > 0;
    };
    if (is_among(unseen_tags))
        return;
    if (attribute_of(element, "class") == "cloze")
        return append_deletion(element, text);
    if (element.tag == GUMBO_TAG_HR && attribute_of(element, "id") == "answer")
        text.clear();
    // `<ging, gegangen>` is no element that anything knows, and is never closed.
    const std::string_view opening(element.original_tag.data, element.original_tag.length);
    if (element.tag == GUMBO_TAG_UNKNOWN && element.original_end_tag.length == 0 &&
        !opening.ends_with("/>"))
        text += opening;
    const auto* edge = is_among(block_tags) ? "\n" : is_among(spaced_tags) ? " " : "";
    text += edge;
    append_children(element, text);
    text += edge;
}

} // namespace

std::string text_of_html(const std::string& html) {
    if (html.find_first_of("<&") == std::string::npos)
        return html;
    if (std::ranges::count(html, '<') > most_tags)
        throw std::runtime_error("one of its fields has more than " + std::to_string(most_tags) +
                                 " HTML tags, which no word list needs");
    auto options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> document(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    std::string text;
    append_node(*document->root, text);
    return text;
}

} // namespace lexicade::unpacking
