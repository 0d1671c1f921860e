#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lexicade {

/// What a voice is to say.
struct Utterance {
    std::string text;
    /// As `language_code` gives it.
    std::string language;
    /// For a shipped word, how its card says it: a voice would guess some of them wrongly.
    std::string ipa;

    bool operator==(const Utterance&) const = default;
};

/// macOS always has a voice.
constexpr const char* advice_on_voices = "install espeak-ng";

/// "de_DE" gives "de-de". None unless it is a letter, followed by letters, digits and hyphens, so
/// that it can never be taken for an option or a path.
std::optional<std::string> language_code(std::string_view text);

} // namespace lexicade
