#include "lexicade/quiz/asides.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/spelling.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/word.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

/// Takes "(to)", "[kæt]", "/kæt/" or "adj." from the start of the text, and returns its inside.
std::string_view take_aside(std::string_view& text) {
    constexpr std::string_view openers = "([/";
    constexpr std::string_view closers = ")]/";
    text = trim(text);
    const auto kind = text.empty() ? std::string_view::npos : openers.find(text.front());
    const std::size_t start = kind == std::string_view::npos ? 0 : 1;
    const auto end = text.find(start == 0 ? '.' : closers[kind], 1);
    if (end == std::string_view::npos || (start == 0 && !is_grammar_label(text.substr(0, end))))
        return {};
    const auto inside = text.substr(start, end - start);
    text.remove_prefix(end + 1);
    return inside;
}

bool is_same_run(std::string_view typed, std::string_view written) {
    return answer_key(typed) == answer_key(written) && numbers_in(typed) == numbers_in(written);
}

} // namespace

std::vector<std::string> asides_in(std::string_view clue) {
    std::vector<std::string> asides;
    // The clues of a word that a file gives twice are joined by a semicolon.
    for (auto sense : split(clue, ';')) {
        for (auto aside = take_aside(sense); !aside.empty(); aside = take_aside(sense)) {
            asides.emplace_back(aside);
            if (const auto choices = split(aside, '/'); choices.size() > 1)
                for (const auto choice : choices)
                    asides.emplace_back(trim(choice));
        }
    }
    return asides;
}

std::string_view after_asides(std::string_view clue) {
    auto rest = clue;
    while (!take_aside(rest).empty()) {
    }
    return rest.empty() ? clue : rest;
}

std::string_view without_asides(std::string_view line, const std::vector<std::string>& asides) {
    for (const auto& aside : asides) {
        const auto runs = runs_in(line);
        const auto wanted = runs_in(aside);
        const auto count = length_of(wanted);
        if (count == 0 || count >= length_of(runs))
            continue;
        if (std::equal(runs.end() - count, runs.end(), wanted.begin(), is_same_run))
            line = spanning(runs.front(), runs[runs.size() - wanted.size() - 1]);
        else if (std::equal(runs.begin(), runs.begin() + count, wanted.begin(), is_same_run))
            line = spanning(runs[wanted.size()], runs.back());
    }
    return line;
}

} // namespace lexicade::quiz
