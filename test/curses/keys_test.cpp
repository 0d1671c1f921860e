#include "lexicade/curses/key_decoder.hpp"
#include "lexicade/curses/line_editor.hpp"

#include "support/check.hpp"

namespace lexicade::curses {
namespace {

using Keys = std::vector<Key>;

/// The bursts come that far apart, with silence after each.
Keys decode(std::initializer_list<std::string_view> bursts, int pause_ms = 100) {
    KeyDecoder decoder;
    Milliseconds clock(0);
    for (const auto burst : bursts) {
        for (const char byte : burst)
            decoder.feed_byte(static_cast<unsigned char>(byte), clock);
        decoder.feed_silence();
        clock += Milliseconds(pause_ms);
    }
    return decoder.take_keys();
}

Key typed(const char* character) {
    return {KeyCode::character, character};
}

} // namespace

TEST_CASE("noise is no key, and leaves the next key alone") {
    for (const std::string noise :
         {"\x1b[15~", "\x1b[1;5C", "\x1bOP", "\x1b[[A", "\x1b[23$", "\x1b[?1;2c", "\x1bx", "\x1bé",
          "\x1b\r", "\x1b]11;rgb:0/0/0\a", "\x1bP>|x\x1b\\", "\xe9", "\xe2\x82", "\xff", "\x80",
          "\xc2\x9b", "\x02", "\x1b[201~"}) {
        CAPTURE(noise);
        CHECK(decode({noise + 'a'}) == Keys{typed("a")});
    }
    for (const char* half : {"\x1b[", "\x1bO", "\x1b]", "\x1b[1;"})
        CHECK(decode({half, "a"}) == Keys{typed("a")});
}

TEST_CASE("Esc is a key only when nothing follows it") {
    CHECK(decode({"\x1b", "a"}) == Keys{{KeyCode::escape}, typed("a")});
    CHECK(decode({"\x1b\x1b"}) == Keys{{KeyCode::escape}, {KeyCode::escape}});
}

TEST_CASE("the rest of a key that comes after its Esc was given up on takes that Esc back") {
    CHECK(decode({"\x1b", "[A"}) ==
          Keys{{KeyCode::escape}, {KeyCode::escape_taken_back}, {KeyCode::up}});
    CHECK(decode({"\x1b", "O", "a"}) == Keys{{KeyCode::escape}, typed("O"), typed("a")});
    CHECK(decode({"\x1b", "OA"}, 2000) == Keys{{KeyCode::escape}, typed("O"), typed("A")});
}

TEST_CASE("of the mouse, only the left button's press and the wheel are keys") {
    const Key click{KeyCode::click, "", 249, 4};
    CHECK(decode({"\x1b[<0;250;5M\x1b[<0;250;5m\x1b[<2;1;1M\x1b[<M"}) == Keys{click});
    CHECK(decode({"\x1b[<64;1;1M\x1b[<65;1;1M"}) ==
          Keys{{KeyCode::wheel_up}, {KeyCode::wheel_down}});
    CHECK(decode({"\x1b[M \xe9", "%\x1b[M#!!a"}) == Keys{{KeyCode::click, "", 200, 4}, typed("a")});
    CHECK(decode({"\x1b", "[<0;1;1m"}) == Keys{{KeyCode::escape}, {KeyCode::escape_taken_back}});
}

TEST_CASE("a character or a paste may arrive in pieces") {
    CHECK(decode({"\xc3", "\xab"}) == Keys{typed("ë")});
    CHECK(decode({"\x1b[200~one\r\x1b", "two\x1b[2", "01~a"}) ==
          Keys{{KeyCode::paste, "one\r\x1btwo"}, typed("a")});
}

TEST_CASE("a paste that never ends gives the keyboard back") {
    CHECK(decode({"\x1b[200~lost", "a"}, 2000) == Keys{typed("a")});
}

TEST_CASE("the editor moves by whole characters, and has a limit") {
    LineEditor editor;
    editor.insert("Zoe\u0308李");
    editor.press({KeyCode::left});
    editor.press({KeyCode::backspace});
    CHECK(editor.before_cursor() == "Zo");
    CHECK(editor.after_cursor() == "李");
    CHECK_FALSE(editor.insert(std::string(158, 'a')));
    CHECK(editor.take() == "Zo李");
}

TEST_CASE("Backspace takes one Thai or Indic mark, and any other character whole") {
    const auto after_backspace = [](const char* text) {
        LineEditor editor;
        editor.insert(text);
        editor.press({KeyCode::backspace});
        return editor.text();
    };
    CHECK(after_backspace("ที่") == "ที");
    CHECK(after_backspace("น้ำ") == "น้");
    CHECK(after_backspace("माँ") == "मा");
    CHECK(after_backspace("काम") == "का");
    CHECK(after_backspace("\u1106\u116E\u11AF").empty());
    CHECK(after_backspace("").empty());
}

} // namespace lexicade::curses
