#include "lexicade/import/exporter.hpp"
#include "lexicade/import/word_list.hpp"

#include "fuzz/require.hpp"

#include <cstdint>
#include <optional>
#include <stdexcept>

namespace lexicade {
namespace {

/// Chosen by the input's size, so that any list serves as a seed. Half of all sizes have none.
ReadOptions options_for(std::size_t size) {
    const ReadOptions choices[] = {{.columns = {"2", "1", "3"}},
                                   {.columns = {"word", "meaning"}},
                                   {.columns = {"all"}},
                                   {.separator = "line"},
                                   {.separator = "-"},
                                   {.separator = " "},
                                   {.header = true},
                                   {.header = false}};
    return size % 2 == 0 ? ReadOptions{} : choices[size / 2 % std::size(choices)];
}

std::optional<WordList> parse_or_refuse(std::string_view bytes) {
    try {
        return parse_word_list(bytes, options_for(bytes.size()));
    } catch (const std::runtime_error& error) {
        require_printable(error.what());
        return std::nullopt;
    }
}

void check_entries(std::vector<Entry> entries) {
    for (const auto& entry : entries) {
        for (const auto* field : {&entry.word, &entry.clue, &entry.example, &entry.pronunciation})
            require_printable(*field);
        require(is_playable_word(entry.word), "every word can be played");
    }
    if (entries.empty())
        return;
    require(parse_word_list(format_word_table(entries)).entries == entries, "a table reads back");
    for (auto& entry : entries)
        entry = {entry.word, entry.clue};
    require(parse_word_list(format_flash_cards(entries)).entries == entries, "cards read back");
}

} // namespace
} // namespace lexicade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace lexicade;
    if (const auto list = parse_or_refuse({reinterpret_cast<const char*>(data), size})) {
        check_entries(list->entries);
        check_entries(reversed(list->entries));
        require_printable(describe_reading(*list));
        for (const auto& note : list->skipped)
            require_printable(note.text);
    }
    return 0;
}
