#include "lexicade/core/random.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/core/word.hpp"

#include "support/check.hpp"

#include <cstdint>

namespace lexicade {

TEST_CASE("a number is digits and nothing else") {
    CHECK(parse_number<int>("042") == 42);
    CHECK(parse_number<std::uint64_t>("18446744073709551615") == UINT64_MAX);
    for (const char* text : {"", "-1", "+1", " 1", "1 ", "1x", "1.0", "99999999999"})
        CHECK_FALSE(parse_number<int>(text));
}

TEST_CASE("counts agree with their nouns") {
    CHECK(count_of(0, "cat") == "0 cats");
    CHECK(count_of(1, "cat") == "1 cat");
    CHECK(count_of(2, "guess") == "2 guesses");
}

TEST_CASE("a sentence gets one mark at its end") {
    CHECK(with_full_stop("cat") == "cat.");
    for (const char* ended : {"Yes.", "who?", "Ich glaube …", "はい。", "لماذا؟"})
        CHECK(with_full_stop(ended) == ended);
}

TEST_CASE("case, accents and punctuation are no part of an answer") {
    CHECK(answer_key("Café") == "cafe");
    CHECK(answer_key("cafe\u0301") == "cafe");
    CHECK(answer_key("Straße") == "strasse");
    CHECK(answer_key("Œuvre Łódź") == "oeuvrelodz");
    CHECK(answer_key("МОЛОКО") == "молоко");
    CHECK(answer_key("o’clock") == answer_key("O'Clock"));
    CHECK(count_letters("Straße") == 6);
    CHECK(count_letters("cafe\u0301") == 4);
    CHECK(count_letters("ice cream") == 8);
}

TEST_CASE("cleaned text cannot steer a terminal or split a field") {
    CHECK(clean_text("\x1b[31mred\x1b[0m") == "red");
    CHECK(clean_text("\x1b]0;title\ax\x1b]8;;link\x1b\\y") == "xy");
    CHECK(clean_text(" a\tb\r\nc\u00A0 d ") == "a b c d");
    CHECK(clean_text("a\x07\x7f\xc2\x9b\u200Bz") == "az");
    CHECK(clean_text("caf\xe9") == "caf\uFFFD");
    CHECK(clean_text("Al \"B\", %s/2 Zoë 李雷") == "Al \"B\", %s/2 Zoë 李雷");
}

TEST_CASE("width counts columns") {
    CHECK(display_width("Zoe\u0308") == 3);
    CHECK(display_width("李雷") == 4);
    CHECK(display_width("\u1106\u116E\u11AF") == 2);
}

TEST_CASE("the generator gives SplitMix64's numbers on every machine") {
    Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAF);
    CHECK(random.next() == 0x6E789E6AA1B965F4);
}

} // namespace lexicade
