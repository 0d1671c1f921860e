#include "lexicade/core/unicode.hpp"
#include "lexicade/store/word_list.hpp"

#include "fuzz/require.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>

namespace lexicade {
namespace {

std::optional<WordList> parse_or_refuse(std::string_view bytes) {
    try {
        return parse_word_list(bytes);
    } catch (const std::runtime_error& error) {
        require_printable(error.what());
        return std::nullopt;
    }
}

void check_list(const WordList& list) {
    for (const auto& entry : list.entries) {
        require_printable(entry.word);
        require_printable(entry.clue);
        require(count_letters(entry.word) >= min_word_letters, "a word has letters enough");
        require(graphemes(entry.word).size() <= max_word_characters, "no word is too long");
    }
    for (const auto* notes : {&list.readings, &list.skipped})
        for (const auto& note : *notes)
            require_printable(note.text);
    require(list.readings.size() <= max_list_readings + 1, "readings are few");
    require(parse_word_list(format_word_list(list.entries)).entries == list.entries,
            "what is printed reads back");
}

} // namespace
} // namespace lexicade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto list = lexicade::parse_or_refuse({reinterpret_cast<const char*>(data), size}))
        lexicade::check_list(*list);
    return 0;
}
