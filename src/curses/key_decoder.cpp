#include "lexicade/curses/key_decoder.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace lexicade::curses {
namespace {

constexpr unsigned char escape = 0x1B;
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view paste_end = "\x1b[201~";
constexpr std::size_t max_paste_kept = 1024;
constexpr std::size_t max_sequence_kept = 16;
/// A terminal sends Alt and its key together, so anything later is a key of its own.
constexpr Milliseconds longest_within_alt_key(25);
/// How long a slow link may hold up the rest of a key.
constexpr Milliseconds longest_within_sequence(700);

constexpr unsigned char control(char letter) {
    return static_cast<unsigned char>(letter & 0x1F);
}

constexpr std::array<std::pair<unsigned char, KeyCode>, 12> control_keys{{
    {'\r', KeyCode::enter},
    {'\n', KeyCode::enter},
    {'\t', KeyCode::tab},
    {'\b', KeyCode::backspace},
    {0x7F, KeyCode::backspace},
    {control('A'), KeyCode::home},
    {control('E'), KeyCode::end},
    {control('U'), KeyCode::erase_line},
    {control('W'), KeyCode::erase_word},
    {control('L'), KeyCode::redraw},
    {control('R'), KeyCode::speak},
    {control('D'), KeyCode::end_of_input},
}};

// What terminals commonly send, whether or not their terminfo entry says so.
constexpr std::array<std::pair<std::string_view, KeyCode>, 20> common_sequences{{
    {"OM", KeyCode::enter},    {"OA", KeyCode::up},         {"OB", KeyCode::down},
    {"OC", KeyCode::right},    {"OD", KeyCode::left},       {"[A", KeyCode::up},
    {"[B", KeyCode::down},     {"[C", KeyCode::right},      {"[D", KeyCode::left},
    {"[H", KeyCode::home},     {"OH", KeyCode::home},       {"[1~", KeyCode::home},
    {"[7~", KeyCode::home},    {"[F", KeyCode::end},        {"OF", KeyCode::end},
    {"[4~", KeyCode::end},     {"[8~", KeyCode::end},       {"[3~", KeyCode::erase},
    {"[5~", KeyCode::page_up}, {"[6~", KeyCode::page_down},
}};

/// Only the left button's press and the wheel count, so that one click is one entry.
std::optional<Key> key_of_mouse(int button, int column, int row) {
    constexpr int wheel = 64;
    if (button == wheel || button == wheel + 1)
        return Key{button == wheel ? KeyCode::wheel_up : KeyCode::wheel_down};
    return button == 0 ? std::optional(Key{KeyCode::click, {}, column - 1, row - 1}) : std::nullopt;
}

/// "[<0;10;5M" is a press of button 0 in column 10 and row 5, and a release ends in "m".
std::optional<Key> key_of_report(std::string_view report) {
    const auto numbers = split(report.substr(2, report.size() - 3), ';');
    if (!report.ends_with('M') || numbers.size() != 3)
        return std::nullopt;
    const auto number = [&](std::size_t index) {
        return parse_number<int>(numbers[index]).value_or(-1);
    };
    return key_of_mouse(number(0), number(1), number(2));
}

std::optional<Key> key_of_sequence(std::string_view sequence) {
    if (sequence.starts_with("[<"))
        return key_of_report(sequence);
    for (const auto& known : common_sequences)
        if (known.first == sequence)
            return Key{known.second};
    // In ASCII, the letter that a keypad key sends is 64 above the character on that key.
    if (sequence.size() == 2 && sequence[0] == 'O' && sequence[1] >= 'j' && sequence[1] <= 'y')
        return Key{KeyCode::character, {static_cast<char>(sequence[1] - 64)}};
    return std::nullopt;
}

bool starts_sequence(unsigned char byte) {
    return byte == '[' || byte == 'O';
}

} // namespace

void KeyDecoder::feed_byte(unsigned char byte, Milliseconds clock) {
    // A paste whose end never comes must not swallow the keyboard.
    constexpr Milliseconds longest_lull(1000);
    const auto lull = clock - std::exchange(last_byte_at_, clock);
    if (state_ == State::escape && lull > longest_within_alt_key && !starts_sequence(byte))
        feed_silence();
    if (((state_ == State::paste || state_ == State::old_mouse) && lull > longest_lull) ||
        (state_ == State::after_escape &&
         (lull > longest_within_sequence || !starts_sequence(byte))))
        state_ = State::ground;
    switch (state_) {
    case State::ground:
        return in_ground(byte);
    case State::after_escape:
        return start_sequence(byte, true);
    case State::escape:
        return in_escape(byte);
    case State::sequence:
        return in_sequence(byte);
    case State::string:
        return in_string(byte);
    case State::paste:
        return in_paste(byte);
    case State::old_mouse:
        return in_old_mouse(byte);
    }
}

void KeyDecoder::feed_key(std::optional<KeyCode> code, Milliseconds clock) {
    if (state_ == State::paste)
        return;
    const bool with_alt =
        state_ == State::escape && clock - last_byte_at_ <= longest_within_alt_key;
    if (!with_alt)
        feed_silence();
    state_ = State::ground;
    if (code && !with_alt)
        keys_.push_back({*code});
}

void KeyDecoder::feed_silence() {
    if (state_ == State::escape) {
        keys_.push_back({KeyCode::escape});
        state_ = State::after_escape;
    } else if (state_ == State::sequence) {
        end_sequence();
    } else if (state_ == State::string) {
        state_ = State::ground;
    }
}

std::optional<Milliseconds> KeyDecoder::until_silence(Milliseconds clock,
                                                      Milliseconds escape_delay) const {
    if (state_ != State::escape && state_ != State::sequence && state_ != State::string)
        return std::nullopt;
    // A capital O after an Esc must not be kept waiting.
    auto patience = sequence_is_late_ && sequence_.starts_with('O') ? longest_within_alt_key
                                                                    : longest_within_sequence;
    if (state_ == State::escape)
        patience = escape_delay;
    return std::max(last_byte_at_ + patience - clock, Milliseconds(0));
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
        keys_.push_back({KeyCode::escape});
    } else if (starts_sequence(byte)) {
        start_sequence(byte, false);
    } else if (byte == ']' || byte == 'P' || byte == '_') {
        state_ = State::string;
    } else {
        // An Alt key. The rest of a longer character is dropped as stray bytes.
        state_ = State::ground;
    }
}

void KeyDecoder::start_sequence(unsigned char byte, bool late) {
    state_ = State::sequence;
    sequence_.assign(1, static_cast<char>(byte));
    sequence_is_late_ = late;
}

void KeyDecoder::end_sequence() {
    const auto sequence = std::exchange(sequence_, {});
    const bool late = std::exchange(sequence_is_late_, false);
    state_ = sequence == paste_start ? State::paste : State::ground;
    if (sequence == "[M")
        state_ = State::old_mouse;
    pasted_.clear();
    const auto key = key_of_sequence(sequence);
    if (late && (key || state_ != State::ground || sequence.starts_with("[<")))
        keys_.push_back({KeyCode::escape_taken_back});
    if (key)
        keys_.push_back(*key);
    else if (late && sequence.starts_with('O'))
        for (const char typed : sequence)
            add_text_byte(static_cast<unsigned char>(typed));
}

void KeyDecoder::in_sequence(unsigned char byte) {
    if (byte < ' ' || byte > '~') {
        end_sequence();
        return in_ground(byte);
    }
    if (sequence_.size() < max_sequence_kept)
        sequence_ += static_cast<char>(byte);
    // The Linux console's function keys are Esc [ [ and a letter; rxvt ends some keys with $.
    if ((byte < '@' && byte != '$') || sequence_ == "[[")
        return;
    end_sequence();
}

void KeyDecoder::in_string(unsigned char byte) {
    if (byte == escape)
        state_ = State::escape;
    else if (byte < ' ')
        state_ = State::ground;
}

/// A terminal that lacks the newer reports sends Esc [ M and three numbers, each a byte plus 32.
void KeyDecoder::in_old_mouse(unsigned char byte) {
    sequence_ += static_cast<char>(byte);
    if (sequence_.size() < 3)
        return;
    const auto number = [&](std::size_t index) {
        return static_cast<unsigned char>(sequence_[index]) - 32;
    };
    if (const auto key = key_of_mouse(number(0), number(1), number(2)))
        keys_.push_back(*key);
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
    keys_.push_back({KeyCode::paste, std::exchange(pasted_, {})});
    state_ = State::ground;
}

void KeyDecoder::add_text_byte(unsigned char byte) {
    const bool continues = (byte & 0xC0) == 0x80;
    if (!continues)
        character_.clear();
    character_ += static_cast<char>(byte);
    // The first byte of a UTF-8 character starts with a 1 bit for each of its bytes.
    const int size = std::countl_one(static_cast<unsigned char>(character_.front()));
    if (std::ssize(character_) < std::min(size, 4))
        return;
    auto character = std::exchange(character_, {});
    if (character == " " || (is_utf8(character) && clean_text(character) == character))
        keys_.push_back({KeyCode::character, std::move(character)});
}

} // namespace lexicade::curses
