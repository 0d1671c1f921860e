#include "lexicade/import/encoding.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

#include <iconv.h>
#include <uchardet.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <stdexcept>

namespace lexicade::importing {
namespace {

/// What cannot be converted becomes U+FFFD.
std::string to_utf8(std::string_view bytes, const std::string& encoding) {
    const auto handle = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1)
        throw std::runtime_error("this system has no encoding called '" + clean_text(encoding) +
                                 "' (iconv -l lists those it has): try saving the file as UTF-8");
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> owner(handle,
                                                                                  iconv_close);
    const auto name = to_upper(encoding);
    const std::size_t unit = has(name, "UTF-32") ? 4 : has(name, "UTF-16") ? 2 : 1;
    std::string text;
    std::array<char, 4096> buffer{};
    char* input = const_cast<char*>(bytes.data());
    for (auto left = bytes.size(); left >= unit;) {
        char* output = buffer.data();
        auto room = buffer.size();
        const bool bad = iconv(handle, &input, &left, &output, &room) == nowhere && errno != E2BIG;
        text.append(buffer.data(), output);
        if (bad && left >= unit) {
            text += "\uFFFD";
            input += unit;
            left -= unit;
        }
    }
    // In Hebrew, iconv holds the last letter back in case a vowel point follows it.
    char* output = buffer.data();
    auto room = buffer.size();
    iconv(handle, nullptr, nullptr, &output, &room);
    return text.append(buffer.data(), output);
}

std::string detected_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    if (name.empty())
        throw std::runtime_error("its encoding cannot be told: name it with --encoding, such as "
                                 "--encoding Windows-1252, or save the file as UTF-8");
    // Latin-1 and Latin-2 have nothing to show for these bytes, where Windows has letters and
    // dashes.
    const bool is_windows = std::ranges::any_of(bytes, [](char c) { return (c & 0xE0) == 0x80; });
    if (name == "ISO-8859-2" && is_windows)
        return "WINDOWS-1250";
    return name == "ISO-8859-1" ? "WINDOWS-1252" : name;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    std::string replaced;
    std::size_t done = 0;
    for (auto at = text.find(from); at != nowhere; at = text.find(from, done)) {
        replaced.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    if (done > 0)
        text = std::move(replaced.append(text, done));
}

/// Escape sequences hold semicolons and colons, so they must go before lines are split.
std::string without_escapes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto field = text.substr(0, text.find_first_of("\t\n"));
        plain += has(field, '\x1b') ? clean_text(field) : field;
        plain += text.substr(field.size(), 1);
        text.remove_prefix(std::min(field.size() + 1, text.size()));
    }
    return plain;
}

} // namespace

std::string_view wide_encoding(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    if (bytes.starts_with("\xFE\xFF"))
        return "UTF-16BE";
    return bytes.starts_with("\xFF\xFE") ? "UTF-16LE" : "";
}

std::string as_utf8(std::string_view bytes, const std::optional<std::string>& given,
                    std::vector<std::string>& remarks) {
    auto encoding = given.value_or(std::string(wide_encoding(bytes)));
    if (encoding.empty() && !is_utf8(bytes)) {
        encoding = detected_encoding(bytes);
        remarks.push_back("taken for " + encoding + " (if letters are wrong, try --encoding)");
    }
    return encoding.empty() ? std::string(bytes) : to_utf8(bytes, encoding);
}

std::string decode_text(std::string_view bytes, const std::optional<std::string>& given,
                        std::vector<std::string>& remarks) {
    auto text = as_utf8(bytes, given, remarks);
    if (has(text, "\uFFFD"))
        remarks.emplace_back("some characters are damaged");
    for (const auto* line_end : {"\r\r\n", "\r\n", "\r"})
        replace_all(text, line_end, "\n");
    for (const auto* soft_end : {"\u0085", "\u2028", "\u2029"})
        replace_all(text, soft_end, "\v");
    for (const auto* space : {"\u00A0", "\u202F", "\u3000"})
        replace_all(text, space, " ");
    // Text taken from a PDF starts each page with a form feed.
    replace_all(text, "\n\f", "\n");
    for (const auto* invisible : {"\uFEFF", "\u200B"})
        replace_all(text, invisible, "");
    if (has(text, '\x1b'))
        return without_escapes(text);
    return text;
}

} // namespace lexicade::importing
