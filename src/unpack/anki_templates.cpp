#include "lexicade/unpack/anki_templates.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>
#include <array>

namespace lexicade::unpacking {
namespace {

/// One of the ways in which a template has a field spoken.
struct SpeechTag {
    std::string_view start;
    std::string_view before_language;
};

constexpr std::array<SpeechTag, 3> speech_tags{{
    {"{{tts", " "},
    {"[anki:tts", "lang="},
    {"<tts", "voice="},
}};

/// What follows the first `mark`. Empty if there is none.
std::string_view after(std::string_view text, std::string_view mark) {
    const auto found = text.find(mark);
    return found == std::string_view::npos ? "" : text.substr(found + mark.size());
}

std::vector<std::string> spoken_languages(std::string_view templates,
                                          const std::vector<std::string>& fields) {
    constexpr std::size_t longest_tag = 500;
    std::vector<std::string> languages;
    for (const auto& tag : speech_tags) {
        for (auto rest = after(templates, tag.start); !rest.empty();
             rest = after(rest, tag.start)) {
            // The field is the last name before the first braces that close.
            auto text = rest.substr(0, longest_tag);
            text = text.substr(0, text.find("}}"));
            const auto field = std::ranges::find(fields, text.substr(text.find_last_of(":{") + 1));
            auto language = after(text, tag.before_language);
            language.remove_prefix(language.starts_with('"') || language.starts_with('\'') ? 1 : 0);
            if (field == fields.end())
                continue;
            languages.resize(fields.size());
            languages[field - fields.begin()] =
                language.substr(0, language.find_first_of(" :]>\"'"));
        }
    }
    return languages;
}

/// Adds the fields that one side of a card shows, and that nothing before it has.
void note_uses(std::string_view side, const std::vector<std::string>& fields,
               std::vector<std::size_t>& shown, FieldUses& uses) {
    for (auto rest = after(side, "{{"); !rest.empty(); rest = after(rest, "{{")) {
        constexpr std::size_t longest_use = 500;
        // A condition, as in {{#Field}}, has the name of no field.
        const auto use = rest.substr(0, longest_use);
        auto filters = split(use.substr(0, use.find("}}")), ':');
        const auto field = static_cast<std::size_t>(
            std::ranges::find(fields, trim(filters.back())) - fields.begin());
        filters.pop_back();
        const auto has = [&](std::string_view filter) {
            return std::ranges::count(filters, filter, trim) > 0;
        };
        if (field == fields.size())
            continue;
        if (&shown == &uses.question && (has("type") || (has("cloze") && !uses.typed)))
            uses.typed = field;
        if (has("furigana") || has("kanji") || has("kana"))
            uses.with_furigana.insert(field);
        if (std::ranges::none_of(
                std::array{&uses.question, &uses.answer, &uses.elsewhere},
                [&](auto* known) { return std::ranges::count(*known, field) > 0; }))
            (has("hint") ? uses.elsewhere : shown).push_back(field);
    }
}

std::uint64_t take_varint(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (int shift = 0; !bytes.empty() && shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            break;
    }
    return number;
}

} // namespace

FieldUses uses_of(const std::vector<std::string>& fields,
                  const std::vector<CardTemplate>& templates, std::size_t card) {
    FieldUses uses;
    if (templates.empty())
        return uses;
    const auto& asked = templates[card < templates.size() ? card : 0];
    note_uses(asked.question, fields, uses.question, uses);
    note_uses(asked.answer, fields, uses.answer, uses);
    std::string all;
    for (const auto& other : templates)
        all += other.question + other.answer;
    note_uses(all, fields, uses.elsewhere, uses);
    uses.languages = spoken_languages(all, fields);
    return uses;
}

CardTemplate decode_template(std::string_view config) {
    // Each value follows a key, which is its field's number times 8, plus its kind.
    constexpr std::uint64_t varint = 0;
    constexpr std::uint64_t sized = 2;
    CardTemplate card;
    while (!config.empty()) {
        const auto key = take_varint(config);
        if (key % 8 != varint && key % 8 != sized)
            break;
        const auto number = take_varint(config);
        const auto value = config.substr(0, key % 8 == sized ? number : 0);
        config.remove_prefix(value.size());
        if (key / 8 == 1 || key / 8 == 2)
            (key / 8 == 1 ? card.question : card.answer) = value;
    }
    return card;
}

} // namespace lexicade::unpacking
