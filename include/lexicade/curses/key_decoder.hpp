#pragma once

#include "lexicade/core/time.hpp"
#include "lexicade/curses/key.hpp"

#include <vector>

namespace lexicade::curses {

/// Makes keys of the bytes that ncurses has no name for: UTF-8, pastes, the mouse, and sequences
/// missing from terminfo. wget_wch would do the first, but swallows the keys that follow a stray
/// byte.
class KeyDecoder {
public:
    /// The keypad sends Esc O and one of these: for * + , - . / and the digits, and for Enter.
    static constexpr std::string_view keypad_letters = "jklmnopqrstuvwxyM";

    void feed_byte(unsigned char byte, Milliseconds clock);
    /// For a key that ncurses recognised. `code` is empty if the game has no use for it.
    void feed_key(std::optional<KeyCode> code, Milliseconds clock);
    /// Nothing more has come, so an Esc was the key itself and half a sequence is noise.
    void feed_silence();

    /// How long until `feed_silence` is due, if a key is unfinished.
    std::optional<Milliseconds> until_silence(Milliseconds clock, Milliseconds escape_delay) const;

    /// The bytes that come now are numbers, whatever the encoding.
    bool is_in_mouse_report() const { return state_ == State::old_mouse; }

    std::vector<Key> take_keys();

private:
    /// `after_escape` follows an Esc that was taken for the key, in case the rest comes late.
    enum class State { ground, escape, after_escape, sequence, string, paste, old_mouse };

    void in_ground(unsigned char byte);
    void in_escape(unsigned char byte);
    void start_sequence(unsigned char byte, bool late);
    void end_sequence();
    void in_sequence(unsigned char byte);
    void in_string(unsigned char byte);
    void in_old_mouse(unsigned char byte);
    void in_paste(unsigned char byte);
    void add_text_byte(unsigned char byte);

    State state_ = State::ground;
    std::string character_;
    std::string sequence_;
    bool sequence_is_late_ = false;
    std::string pasted_;
    Milliseconds last_byte_at_{0};
    std::vector<Key> keys_;
};

} // namespace lexicade::curses
