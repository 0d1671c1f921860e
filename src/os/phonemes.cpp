#include "lexicade/os/phonemes.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lexicade::os {
namespace {

struct Sound {
    std::string_view ipa;
    std::string_view espeak;
};

// In each table, a sound stands before any shorter one that it starts with.
constexpr std::array<Sound, 17> vowels{{
    {"ɜr", "3:"},
    {"aɪ", "aI"},
    {"aʊ", "aU"},
    {"eɪ", "eI"},
    {"oʊ", "oU"},
    {"ɔɪ", "OI"},
    {"ər", "3"},
    {"ə", "@"},
    {"ɪ", "I"},
    {"ɛ", "E"},
    {"æ", "a"},
    {"ɑ", "A:"},
    {"ɔ", "O:"},
    {"ʊ", "U"},
    {"ʌ", "V"},
    {"i", "i:"},
    {"u", "u:"},
}};
constexpr std::array<Sound, 7> consonants{{
    {"tʃ", "tS"},
    {"dʒ", "dZ"},
    {"ʃ", "S"},
    {"ʒ", "Z"},
    {"θ", "T"},
    {"ð", "D"},
    {"ŋ", "N"},
}};
constexpr std::array<Sound, 2> stresses{{{"ˈ", "'"}, {"ˌ", ","}}};
constexpr std::string_view plain_consonants = "bdfghjklmnprstvwz";

template <std::size_t count>
std::string take(std::string_view& ipa, const std::array<Sound, count>& sounds) {
    for (const auto& sound : sounds) {
        if (ipa.starts_with(sound.ipa)) {
            ipa.remove_prefix(sound.ipa.size());
            return std::string(sound.espeak);
        }
    }
    return {};
}

} // namespace

std::string espeak_phonemes(std::string_view ipa) {
    // IPA marks a stress before its syllable, and espeak-ng before its vowel. A word of one
    // syllable has no mark.
    std::string stress = ipa.find(stresses.front().ipa) == std::string_view::npos ? "'" : "";
    std::vector<std::string> phonemes;
    while (!ipa.empty()) {
        if (const auto mark = take(ipa, stresses); !mark.empty()) {
            stress = mark;
        } else if (const auto vowel = take(ipa, vowels); !vowel.empty()) {
            phonemes.push_back(std::exchange(stress, "") + vowel);
        } else if (const auto consonant = take(ipa, consonants); !consonant.empty()) {
            phonemes.push_back(consonant);
        } else if (plain_consonants.find(ipa.front()) != std::string_view::npos) {
            phonemes.emplace_back(ipa.substr(0, 1));
            ipa.remove_prefix(1);
        } else {
            return {};
        }
    }
    return phonemes.empty() ? "" : "[[" + join(phonemes, "|") + "]]";
}

} // namespace lexicade::os
