#include "lexicade/games/speech.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/quiz/answer.hpp"

namespace lexicade {
namespace {

constexpr const char* shipped_language = "en-us";

} // namespace

std::string language_of(Catalogue& catalogue, const StudySettings& settings, const ListId& list) {
    if (list.is_shipped())
        return shipped_language;
    // The history may have been edited.
    return language_code(settings.language(list)).value_or(catalogue.stated_language(list));
}

Utterance utterance_of(Catalogue& catalogue, const ListedWord& word, const std::string& language) {
    auto entry = word.entry;
    if (word.list.reversed)
        entry = {.word = std::string(split(entry.clue, ';').front()), .whole = entry.whole};
    Utterance utterance{.language = language.empty() ? shipped_language : language};
    if (word.list.is_shipped())
        utterance.ipa = catalogue.full_entry(word.list.forwards(), entry).pronunciation;
    const quiz::Answer answer(entry);
    for (const auto& character : answer.shown())
        utterance.text += character.glyph.shown;
    // A Japanese voice may know no kanji.
    if (split(language, '-').front() == "ja" && !answer.readings().empty())
        utterance.text = answer.readings().front();
    return utterance;
}

} // namespace lexicade
