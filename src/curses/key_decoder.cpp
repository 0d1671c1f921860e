#include "lexicade/curses/key_decoder.hpp"

#include "lexicade/core/unicode.hpp"

#include <array>
#include <utility>

namespace lexicade::curses {
namespace {

constexpr unsigned char escape = 0x1B;
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t max_paste_kept = 1024;
constexpr std::size_t max_sequence_kept = 16;

constexpr unsigned char control(char letter) {
    return static_cast<unsigned char>(letter & 0x1F);
}

constexpr std::array<std::pair<unsigned char, Code>, 11> control_keys{{
    {'\r', Code::enter},
    {'\n', Code::enter},
    {'\t', Code::tab},
    {'\b', Code::backspace},
    {0x7F, Code::backspace},
    {control('A'), Code::home},
    {control('E'), Code::end},
    {control('U'), Code::erase_line},
    {control('W'), Code::erase_word},
    {control('L'), Code::redraw},
    {control('D'), Code::end_of_input},
}};

// What terminals commonly send, whether or not their terminfo entry says so.
constexpr std::array<std::pair<std::string_view, Code>, 15> common_sequences{{
    {"[A", Code::up},
    {"[B", Code::down},
    {"[C", Code::right},
    {"[D", Code::left},
    {"[H", Code::home},
    {"OH", Code::home},
    {"[1~", Code::home},
    {"[7~", Code::home},
    {"[F", Code::end},
    {"OF", Code::end},
    {"[4~", Code::end},
    {"[8~", Code::end},
    {"[3~", Code::erase},
    {"[5~", Code::page_up},
    {"[6~", Code::page_down},
}};

std::size_t character_size(unsigned char first_byte) {
    if (first_byte < 0xC0)
        return 1;
    if (first_byte < 0xE0)
        return 2;
    return first_byte < 0xF0 ? 3 : 4;
}

} // namespace

void KeyDecoder::feed_byte(unsigned char byte, Milliseconds clock) {
    // A paste whose end never comes must not swallow the keyboard.
    constexpr Milliseconds longest_lull(1000);
    if (state_ == State::paste && clock - last_byte_at_ > longest_lull)
        state_ = State::ground;
    last_byte_at_ = clock;
    switch (state_) {
    case State::ground:
        return in_ground(byte);
    case State::escape:
        return in_escape(byte);
    case State::sequence:
        return in_sequence(byte);
    case State::string:
        return in_string(byte);
    case State::paste:
        return in_paste(byte);
    }
}

void KeyDecoder::feed_key(std::optional<Code> code) {
    if (state_ == State::paste)
        return;
    const bool with_alt = state_ == State::escape;
    state_ = State::ground;
    if (code && !with_alt)
        keys_.push_back({*code});
}

void KeyDecoder::feed_silence() {
    if (state_ == State::escape)
        keys_.push_back({Code::escape});
    if (state_ != State::paste)
        state_ = State::ground;
}

std::vector<Key> KeyDecoder::take_keys() {
    return std::exchange(keys_, {});
}

void KeyDecoder::in_ground(unsigned char byte) {
    if (byte >= ' ' && byte != 0x7F)
        return add_text_byte(byte);
    character_.clear();
    if (byte == escape)
        state_ = State::escape;
    for (const auto& known : control_keys)
        if (known.first == byte)
            keys_.push_back({known.second});
}

void KeyDecoder::in_escape(unsigned char byte) {
    if (byte == escape) {
        keys_.push_back({Code::escape});
    } else if (byte == '[' || byte == 'O') {
        state_ = State::sequence;
        sequence_.assign(1, static_cast<char>(byte));
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        state_ = State::string;
    } else {
        // An Alt key. The rest of a longer character is dropped as stray bytes.
        state_ = State::ground;
    }
}

void KeyDecoder::in_sequence(unsigned char byte) {
    if (byte < ' ' || byte > '~') {
        state_ = State::ground;
        return in_ground(byte);
    }
    if (sequence_.size() < max_sequence_kept)
        sequence_ += static_cast<char>(byte);
    // The Linux console's function keys are Esc [ [ and a letter; rxvt ends some keys with $.
    if ((byte < '@' && byte != '$') || sequence_ == "[[")
        return;
    state_ = sequence_ == paste_start ? State::paste : State::ground;
    for (const auto& known : common_sequences)
        if (known.first == sequence_)
            keys_.push_back({known.second});
    sequence_.clear();
    pasted_.clear();
}

void KeyDecoder::in_string(unsigned char byte) {
    if (byte == escape)
        state_ = State::escape;
    else if (byte < ' ')
        state_ = State::ground;
}

void KeyDecoder::in_paste(unsigned char byte) {
    if (byte == escape || sequence_.size() >= paste_end.size())
        sequence_.clear();
    sequence_ += static_cast<char>(byte);
    if (pasted_.size() < max_paste_kept)
        pasted_ += static_cast<char>(byte);
    if (sequence_ != paste_end)
        return;
    if (pasted_.ends_with(paste_end))
        pasted_.resize(pasted_.size() - paste_end.size());
    keys_.push_back({Code::paste, std::exchange(pasted_, {})});
    state_ = State::ground;
}

void KeyDecoder::add_text_byte(unsigned char byte) {
    const bool continues = (byte & 0xC0) == 0x80;
    if (!continues)
        character_.clear();
    character_ += static_cast<char>(byte);
    if (character_.size() < character_size(static_cast<unsigned char>(character_.front())))
        return;
    auto character = std::exchange(character_, {});
    if (character == " " || (is_utf8(character) && clean_text(character) == character))
        keys_.push_back({Code::character, std::move(character)});
}

} // namespace lexicade::curses
