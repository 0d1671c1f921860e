#pragma once

#include "lexicade/core/speech.hpp"
#include "lexicade/store/catalogue.hpp"
#include "lexicade/study/settings.hpp"

// How a word of a list is spoken.
namespace lexicade {

/// The one that the player named, else the one that the list states. Empty if there is neither.
std::string language_of(Catalogue& catalogue, const StudySettings& settings, const ListId& list);

/// It is always the list's own word that is spoken, even where its meaning is to be typed. With
/// no language, the voice is English.
Utterance utterance_of(Catalogue& catalogue, const ListedWord& word, const std::string& language);

} // namespace lexicade
