#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::quiz {

/// How a Chinese or Japanese word is read, by its pronunciation or as Anki writes it: "残[のこ]す"
/// gives "のこす". IPA is no reading, and a word in another script has none.
std::vector<std::string> readings_of(const Entry& entry);

} // namespace lexicade::quiz
