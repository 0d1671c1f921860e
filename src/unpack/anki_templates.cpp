#include "lexicade/unpack/anki_templates.hpp"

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

} // namespace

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

} // namespace lexicade::unpacking
