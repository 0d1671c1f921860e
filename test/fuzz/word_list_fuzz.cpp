#include "lexicade/import/markup.hpp"
#include "lexicade/import/signature.hpp"
#include "lexicade/import/word_list.hpp"
#include "lexicade/store/exporter.hpp"

#include "fuzz/require.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>

namespace lexicade {
namespace {

/// Chosen by the input's size, so that any list serves as a seed. Half of all sizes have none.
ReadOptions options_for(std::size_t size) {
    const ReadOptions choices[] = {{.columns = {"2", "1", "3"}},
                                   {.columns = {"word", "meaning"}},
                                   {.columns = {"all"}},
                                   {.columns = {"1+2", "3"}},
                                   {.sheet = "a"},
                                   {.exact = true},
                                   {.separator = "line"},
                                   {.separator = "-"},
                                   {.separator = " "},
                                   {.header = true},
                                   {.header = false}};
    return size % 2 == 0 ? ReadOptions{} : choices[size / 2 % std::size(choices)];
}

std::optional<WordList> or_refused(const std::function<WordList()>& read) {
    try {
        return read();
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
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // HTML and containers would start the helper, which has a fuzzer of its own.
    if (importing::is_container(bytes) || importing::looks_like_html(bytes))
        return 0;
    if (const auto list = or_refused([&] { return parse_word_list(bytes, options_for(size)); })) {
        check_entries(list->entries);
        require_printable(describe_reading(*list));
        for (const auto& note : list->skipped)
            require_printable(note.text);
        if (const auto turned = or_refused([&] { return reversed(*list); }))
            check_entries(turned->entries);
    }
    return 0;
}
