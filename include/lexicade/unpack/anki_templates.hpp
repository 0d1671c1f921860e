#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

// What the templates of a note type say about its fields, each of which is known by its place.
namespace lexicade::unpacking {

struct CardTemplate {
    std::string question;
    std::string answer;
};

struct FieldUses {
    /// In the order in which one card shows them. The answer's are those that the question lacks.
    std::vector<std::size_t> question;
    std::vector<std::size_t> answer;
    /// Those that only other cards show.
    std::vector<std::size_t> elsewhere;
    /// What the learner types, or the field that has the deletions.
    std::optional<std::size_t> typed;
    std::set<std::size_t> with_furigana;
    /// For each field, the language in which it is spoken. Empty if none is.
    std::vector<std::string> languages;
};

FieldUses uses_of(const std::vector<std::string>& fields,
                  const std::vector<CardTemplate>& templates, std::size_t card);

/// From the protobuf in which newer collections keep a template.
CardTemplate decode_template(std::string_view config);

} // namespace lexicade::unpacking
