#pragma once

#include "lexicade/core/time.hpp"
#include "lexicade/curses/key.hpp"

#include <vector>

namespace lexicade::curses {

/// Makes keys of the bytes that ncurses has no name for: UTF-8, pastes, and sequences missing from
/// terminfo. wget_wch would do the first, but swallows the keys that follow a stray byte.
class KeyDecoder {
public:
    void feed_byte(unsigned char byte, Milliseconds clock);
    /// A key that ncurses recognised; none if it is one that the game has no use for.
    void feed_key(std::optional<Key::Code> code);
    /// Nothing more has come, so an Esc was the key itself and half a sequence is noise.
    void feed_silence();

    std::vector<Key> take_keys();

private:
    enum class State { ground, escape, sequence, string, paste };

    void in_ground(unsigned char byte);
    void in_escape(unsigned char byte);
    void in_sequence(unsigned char byte);
    void in_string(unsigned char byte);
    void in_paste(unsigned char byte);
    void add_text_byte(unsigned char byte);

    State state_ = State::ground;
    std::string character_;
    std::string sequence_;
    std::string pasted_;
    Milliseconds last_byte_at_{0};
    std::vector<Key> keys_;
};

} // namespace lexicade::curses
