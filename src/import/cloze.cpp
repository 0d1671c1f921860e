#include "lexicade/import/cloze.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

#include <utility>

namespace lexicade::importing {
namespace {

constexpr int max_cloze_depth = 10;
/// Each card repeats the whole sentence, so their number must be bounded.
constexpr std::size_t max_cloze_cards = 20;

struct ClozeReader {
    std::string_view rest;
    /// The deletions of this number become gaps.
    std::string_view hidden;
    std::vector<std::string_view> numbers;
    std::vector<std::string> answers;

    /// Up to the hint or the end of the deletion that is open, if one is.
    std::string read(int depth = 0) {
        std::string text;
        while (!rest.empty() &&
               (depth == 0 || !(rest.starts_with("}}") || rest.starts_with("::")))) {
            const auto end =
                rest.starts_with("{{c") ? rest.find_first_not_of("0123456789,", 3) : nowhere;
            if (end == nowhere || end == 3 || rest.substr(end, 2) != "::" ||
                depth == max_cloze_depth) {
                text += rest.front();
                rest.remove_prefix(1);
            } else {
                text += read_deletion(end, depth);
            }
        }
        return text;
    }

    std::string read_deletion(std::size_t numbers_end, int depth) {
        const auto own = split(rest.substr(3, numbers_end - 3), ',');
        for (const auto number : own)
            if (numbers.size() < max_cloze_cards && std::ranges::count(numbers, number) == 0)
                numbers.push_back(number);
        rest.remove_prefix(numbers_end + 2);
        const bool is_gap = !hidden.empty() && std::ranges::count(own, hidden) > 0;
        const auto outer = std::exchange(hidden, is_gap ? "" : hidden);
        auto answer = read(depth + 1);
        hidden = outer;
        const auto hint = rest.substr(0, rest.find("}}"));
        rest.remove_prefix(std::min(hint.size() + 2, rest.size()));
        if (!is_gap)
            return answer;
        if (answers.size() < max_cloze_cards && std::ranges::count(answers, answer) == 0)
            answers.push_back(answer);
        return hint.size() > 2 ? "___ (" + std::string(hint.substr(2)) + ')' : "___";
    }
};

} // namespace

std::vector<Entry> cloze_entries(std::string_view text) {
    ClozeReader whole{has(text, "{{c") ? text : ""};
    whole.read();
    std::vector<Entry> entries;
    for (const auto number : whole.numbers) {
        ClozeReader card{text, number};
        const auto sentence = clean_text(card.read());
        if (Entry entry{clean_text(join(card.answers, " ")), sentence};
            std::ranges::count(entries, entry) == 0)
            entries.push_back(std::move(entry));
    }
    return entries;
}

std::string cloze_filled_in(std::string_view text) {
    return has(text, "{{c") ? clean_text(ClozeReader{text}.read()) : std::string(text);
}

} // namespace lexicade::importing
