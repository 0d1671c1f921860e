#include "lexicade/os/locale.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/os/places.hpp"

#include <iconv.h>
#include <langinfo.h>

#include <cerrno>
#include <clocale>
#include <cstdint>

namespace lexicade::os {
namespace {

bool is_in_c_locale() {
    const std::string_view name = std::setlocale(LC_CTYPE, nullptr);
    return name == "C" || name == "POSIX";
}

/// The C locale claims ASCII, but most terminals use UTF-8 in it anyway.
bool speaks_utf8() {
    static const bool is_utf8 = adopt_locale() || is_in_c_locale();
    return is_utf8;
}

/// As much as could be converted, and the errno that stopped it, or 0.
std::pair<std::string, int> convert(std::string_view text, const std::string& from,
                                    const std::string& to) {
    std::string input(text);
    iconv_t converter = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return {input, 0};
    std::string converted(4 * input.size(), '\0');
    char* in = input.data();
    char* out = converted.data();
    auto in_left = input.size();
    auto out_left = converted.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    const int error = in_left > 0 ? errno : 0;
    iconv_close(converter);
    converted.resize(converted.size() - out_left);
    return {converted, error};
}

} // namespace

bool adopt_locale() {
    // Over ssh the player's locale is often not installed, and it is nearly always a UTF-8 one.
    for (const char* name : {"", "C.UTF-8", "en_US.UTF-8"})
        if (std::setlocale(LC_CTYPE, name) != nullptr)
            break;
    return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

bool terminal_shows_any_character() {
    return adopt_locale() && variable("TERM") != "linux";
}

std::optional<std::string> typed_as_utf8(std::string_view bytes) {
    if (is_ascii(bytes) || speaks_utf8())
        return std::string(bytes);
    const auto [converted, error] = convert(bytes, nl_langinfo(CODESET), "UTF-8");
    if (error == EINVAL)
        return std::nullopt;
    // What cannot be read must spoil the entry, and not just drop out of it.
    return error == 0 ? converted : converted + "\uFFFD";
}

std::string for_terminal(std::string_view text) {
    if (is_ascii(text) || speaks_utf8())
        return std::string(text);
    return convert(text, "UTF-8", nl_langinfo(CODESET) + std::string("//TRANSLIT")).first;
}

} // namespace lexicade::os
