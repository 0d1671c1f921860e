#include "lexicade/unpack/xml.hpp"

#include "lexicade/unpack/refusal.hpp"

#include <expat.h>

#include <exception>
#include <memory>
#include <stdexcept>

namespace lexicade::unpacking {
namespace {

struct XmlTree {
    XML_Parser parser;
    const TakeElement& take;
    /// The elements that have not closed yet, after one that stands for the document.
    std::vector<Element> open{1};
    std::exception_ptr failure;
};

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// An exception may not pass through Expat, which is C, so it is kept until Expat has returned.
template <typename Step>
void change_tree(void* data, const Step& step) {
    auto& tree = *static_cast<XmlTree*>(data);
    try {
        if (!tree.failure)
            step(tree);
    } catch (...) {
        tree.failure = std::current_exception();
        XML_StopParser(tree.parser, XML_FALSE);
    }
}

void open_element(void* data, const char* name, const char** attributes) {
    change_tree(data, [&](XmlTree& tree) {
        if (tree.open.size() > importing::max_nesting)
            refuse_nesting();
        auto& element = tree.open.emplace_back();
        element.name = without_prefix(name);
        for (; *attributes != nullptr; attributes += 2)
            element.attributes.emplace_back(without_prefix(attributes[0]), attributes[1]);
    });
}

void close_element(void* data, const char* /*name*/) {
    change_tree(data, [](XmlTree& tree) {
        auto element = std::move(tree.open.back());
        tree.open.pop_back();
        if (!tree.take || !tree.take(element))
            tree.open.back().children.push_back(std::move(element));
    });
}

void add_characters(void* data, const char* text, int size) {
    change_tree(data, [&](XmlTree& tree) {
        auto& children = tree.open.back().children;
        if (children.empty() || !children.back().name.empty())
            children.emplace_back();
        children.back().text.append(text, static_cast<std::size_t>(size));
    });
}

void refuse_entity(void* data, const char* /*name*/, int /*is_parameter*/, const char* /*value*/,
                   int /*size*/, const char* /*base*/, const char* /*system_id*/,
                   const char* /*public_id*/, const char* /*notation*/) {
    change_tree(data, [](XmlTree&) {
        throw std::runtime_error("it declares an XML entity, which is never loaded: "
                                 "save it again from the program that made it");
    });
}

void collect_elements(const Element& parent, std::string_view name,
                      std::vector<const Element*>& found) {
    for (const auto& child : parent.children)
        if (child.name == name)
            found.push_back(&child);
        else
            collect_elements(child, name, found);
}

} // namespace

std::string_view Element::attribute(std::string_view key) const {
    for (const auto& [attribute_name, value] : attributes)
        if (attribute_name == key)
            return value;
    return {};
}

const Element& Element::child(std::string_view child_name) const {
    static const Element none;
    for (const auto& element : children)
        if (element.name == child_name)
            return element;
    return none;
}

std::string Element::own_text() const {
    std::string whole;
    for (const auto& element : children)
        if (element.name.empty())
            whole += element.text;
    return whole;
}

std::vector<const Element*> Element::find_all(std::string_view wanted) const {
    std::vector<const Element*> found;
    collect_elements(*this, wanted, found);
    return found;
}

Element parse_xml(std::string_view xml, const std::string& part_name, const TakeElement& take,
                  const char* encoding) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(encoding),
                                                                         XML_ParserFree);
    if (!parser)
        throw std::bad_alloc();
    XmlTree tree{parser.get(), take};
    XML_SetUserData(parser.get(), &tree);
    XML_SetElementHandler(parser.get(), open_element, close_element);
    XML_SetCharacterDataHandler(parser.get(), add_characters);
    XML_SetEntityDeclHandler(parser.get(), refuse_entity);

    // Expat copies its input, so it gets pieces; large ones, as it rescans a tag that spans two.
    constexpr std::size_t piece_bytes = std::size_t{16} << 20;
    for (bool last = false; !last;) {
        const auto piece = xml.substr(0, piece_bytes);
        xml.remove_prefix(piece.size());
        last = xml.empty();
        if (XML_Parse(parser.get(), piece.data(), static_cast<int>(piece.size()), last) ==
            XML_STATUS_OK)
            continue;
        if (tree.failure)
            std::rethrow_exception(tree.failure);
        const auto error = XML_GetErrorCode(parser.get());
        if (error == XML_ERROR_NO_MEMORY)
            throw std::bad_alloc();
        if (error == XML_ERROR_UNKNOWN_ENCODING)
            throw std::runtime_error("its XML is in an unknown encoding: save it as UTF-8");
        refuse_damaged("line " + std::to_string(XML_GetCurrentLineNumber(parser.get())) + " of " +
                       part_name + ": " + XML_ErrorString(error));
    }
    auto& roots = tree.open.front().children;
    return roots.empty() ? Element{} : std::move(roots.front());
}

} // namespace lexicade::unpacking
