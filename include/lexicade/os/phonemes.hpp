#pragma once

#include <string>
#include <string_view>

namespace lexicade::os {

/// The IPA of a shipped word in espeak-ng's notation, for its American voice: "glʌt" gives
/// "[[g|l|'V|t]]". Empty if it has a sign that no shipped word has.
std::string espeak_phonemes(std::string_view ipa);

} // namespace lexicade::os
