#include "lexicade/store/import/notes.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"

#include <algorithm>

namespace lexicade::importing {

std::string excerpt(std::string_view text) {
    constexpr std::size_t max_characters = 30;
    const std::string clean = clean_text(start_of(trim(text), max_characters * 8));
    const auto characters = graphemes(clean);
    if (characters.size() <= max_characters)
        return '"' + clean + '"';
    const std::string_view start(clean.data(), characters[max_characters].data());
    return '"' + std::string(trim(start)) + "...\"";
}

void Notes::add(std::size_t line, std::string text) {
    if (make_room(line))
        kept_.push_back({line, std::move(text)});
}

void Notes::add(std::size_t line, std::string_view verb, std::string_view text,
                std::string_view rest) {
    if (make_room(line))
        kept_.push_back({line, join({std::string(verb), excerpt(text), std::string(rest)}, " ")});
}

std::vector<ListNote> Notes::in_line_order() const {
    auto notes = kept_;
    std::ranges::stable_sort(notes, {}, &ListNote::line);
    if (unsaid_ > 0)
        notes.push_back({first_unsaid_line_, "left out " + count_of(unsaid_, "more note") +
                                                 " on how lines were read, from here on"});
    return notes;
}

bool Notes::make_room(std::size_t line) {
    if (kept_.size() < max_list_readings)
        return true;
    if (unsaid_++ == 0)
        first_unsaid_line_ = line;
    return false;
}

} // namespace lexicade::importing
