#pragma once

#include <string>
#include <string_view>

namespace lexicade::unpacking {

/// What a browser would show, with a line for each block. Of the back of an Anki card, only the
/// answer is kept, and a cloze deletion on a card is written as it was in its note.
std::string text_of_html(const std::string& html);

} // namespace lexicade::unpacking
