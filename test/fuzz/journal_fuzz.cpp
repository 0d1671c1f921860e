#include "lexicade/arcade/tables.hpp"
#include "lexicade/games/vocab/controller.hpp"
#include "lexicade/layout/page_layout.hpp"

#include "fuzz/require.hpp"

#include <cstdint>
#include <stdexcept>

namespace lexicade {
namespace {

void check_scores(const std::string& text) {
    const auto top_ten = parse_scores(text).top_ten;
    require(top_ten.size() <= table_size, "a top ten has ten at most");
    for (const auto& score : top_ten) {
        require_printable(score.name);
        require(score.marks > 0, "zero marks is no record");
    }
    layout::page_text({top_ten_table("beginner", top_ten)}, 40);
    require(parse_scores(text + "\n2147483647\t0\tAl\t2027-01-01\n").top_ten.at(0).marks ==
                INT32_MAX,
            "whatever came before, the next result is read");
}

void check_history(const std::string& text) {
    const auto history = parse_history(text, [](const WordEvent& event) {
        if (event.outcome == Outcome::won)
            return;
        const auto entry = event.entry();
        require_printable(entry.word);
        require_printable(entry.clue);
        require(vocab::Controller({entry}, Random(1), vocab::Clues::shown).view().letters >= 2,
                "a word to review can be played");
    });
    require_printable(history.last_name);
}

} // namespace
} // namespace lexicade

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    for (const auto check : {lexicade::check_scores, lexicade::check_history}) {
        try {
            check(text);
        } catch (const std::runtime_error& refusal) {
            lexicade::require_printable(refusal.what());
        }
    }
    return 0;
}
