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
    // The C locale claims ASCII, but most terminals send UTF-8 in it anyway.
    static const bool sends_utf8 = adopt_locale() || is_in_c_locale();
    std::string typed(bytes);
    if (sends_utf8 || is_ascii(typed))
        return typed;
    iconv_t converter = iconv_open("UTF-8", nl_langinfo(CODESET));
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return typed;

    std::string converted(4 * typed.size(), '\0');
    char* in = typed.data();
    char* out = converted.data();
    auto in_left = typed.size();
    auto out_left = converted.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    const bool unfinished = in_left > 0 && errno == EINVAL;
    iconv_close(converter);
    if (unfinished)
        return std::nullopt;
    converted.resize(converted.size() - out_left);
    // What cannot be read must spoil the entry, and not just drop out of it.
    return in_left > 0 ? converted + "\uFFFD" : converted;
}

} // namespace lexicade::os
