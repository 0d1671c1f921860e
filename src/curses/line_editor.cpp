#include "lexicade/curses/line_editor.hpp"

#include "lexicade/core/scripts.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"

#include <utility>

namespace lexicade::curses {
namespace {

std::string take_first(std::string& text) {
    std::string first(text.empty() ? "" : graphemes(text).front());
    text.erase(0, first.size());
    return first;
}

std::string take_last(std::string& text) {
    std::string last(text.empty() ? "" : graphemes(text).back());
    text.resize(text.size() - last.size());
    return last;
}

/// A Thai or Indic syllable takes several keys, and a slip in the last should not cost them all.
void erase_last_key(std::string& text) {
    auto last = decode_utf8(take_last(text));
    if (!last.empty() && has_typed_marks(last.front())) {
        last.pop_back();
        text += encode_utf8(last);
    }
}

} // namespace

bool LineEditor::press(const Key& key) {
    switch (key.code) {
    case KeyCode::character:
        insert(key.text);
        break;
    case KeyCode::backspace:
        erase_last_key(before_);
        break;
    case KeyCode::erase:
    case KeyCode::end_of_input:
        take_first(after_);
        break;
    case KeyCode::erase_word:
        before_.erase(before_.find_last_not_of(' ') + 1);
        before_.erase(before_.find_last_of(' ') + 1);
        break;
    case KeyCode::erase_line:
        take();
        break;
    case KeyCode::left:
        after_.insert(0, take_last(before_));
        break;
    case KeyCode::right:
        before_ += take_first(after_);
        break;
    case KeyCode::home:
        after_ = take();
        break;
    case KeyCode::end:
        before_ = take();
        break;
    default:
        return false;
    }
    return true;
}

bool LineEditor::insert(const std::string& text) {
    // Room for the longest word, with an accent typed apart on every letter.
    constexpr std::size_t max_characters = std::size_t{2} * max_word_characters;
    const auto line = before_ + text + after_;
    if (first_characters(line, max_characters) != line)
        return false;
    before_ += text;
    return true;
}

std::string LineEditor::take() {
    return std::exchange(before_, {}) + std::exchange(after_, {});
}

} // namespace lexicade::curses
