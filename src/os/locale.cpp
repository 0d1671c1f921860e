#include "lexicade/os/locale.hpp"

#include "lexicade/core/unicode.hpp"

#include <iconv.h>
#include <langinfo.h>

#include <cerrno>
#include <clocale>
#include <cstdint>
#include <cstdlib>

namespace lexicade::os {
namespace {

std::string locale_name() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"})
        if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
            return value;
    return "C";
}

bool is_named_utf8(const std::string& name) {
    const auto lower = to_lower(name);
    return lower.find("utf-8") != std::string::npos || lower.find("utf8") != std::string::npos;
}

/// Empty for UTF-8, and for the C locale, in which most terminals send UTF-8 anyway.
std::string older_encoding() {
    const auto name = locale_name();
    if (name == "C" || name == "POSIX" || is_named_utf8(name))
        return {};
    if (std::setlocale(LC_CTYPE, "") != nullptr)
        return is_named_utf8(nl_langinfo(CODESET)) ? "" : nl_langinfo(CODESET);
    // The locale is not installed, but a name such as "fr_FR.ISO-8859-1" still tells.
    const auto dot = name.find('.');
    return dot == std::string::npos ? "" : name.substr(dot + 1, name.find('@') - dot - 1);
}

} // namespace

bool adopt_locale() {
    // Over ssh, the locale that is asked for is often not installed.
    if (std::setlocale(LC_CTYPE, "") == nullptr && is_named_utf8(locale_name()))
        for (const char* stand_in : {"C.UTF-8", "en_US.UTF-8"})
            if (std::setlocale(LC_CTYPE, stand_in) != nullptr)
                break;
    return is_named_utf8(nl_langinfo(CODESET));
}

bool terminal_shows_any_character() {
    const char* terminal = std::getenv("TERM");
    return is_named_utf8(locale_name()) &&
           (terminal == nullptr || std::string_view(terminal) != "linux");
}

std::optional<std::string> typed_as_utf8(std::string_view bytes) {
    std::string typed(bytes);
    if (is_ascii(typed))
        return typed;
    static const auto encoding = older_encoding();
    iconv_t converter = encoding.empty() ? nullptr : iconv_open("UTF-8", encoding.c_str());
    if (converter == nullptr || reinterpret_cast<std::intptr_t>(converter) == -1)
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
