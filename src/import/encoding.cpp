#include "lexicade/import/encoding.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

#include <iconv.h>
#if __has_include(<uchardet.h>)
#include <uchardet.h>
#endif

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
    return text;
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

template <typename Change>
std::string with_each_field(std::string_view text, Change change) {
    std::string changed;
    while (!text.empty()) {
        const auto field = text.substr(0, text.find_first_of("\t\n"));
        changed.append(change(field)).append(text.substr(field.size(), 1));
        text.remove_prefix(std::min(field.size() + 1, text.size()));
    }
    return changed;
}

/// Empty in a build without uchardet.
std::string detected_encoding([[maybe_unused]] std::string_view bytes) {
#if __has_include(<uchardet.h>)
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
#else
    return {};
#endif
}

/// Cyrillic words are all high bytes, and Polish ones would have ³, ¹ or ¿ after a letter.
std::string european_encoding(std::string_view bytes) {
    std::size_t high = 0;
    std::size_t in_runs = 0;
    std::size_t polish = 0;
    for (std::size_t at = 2; at < bytes.size(); ++at) {
        high += is_ascii(bytes.substr(at, 1)) ? 0 : 1;
        in_runs += (bytes[at - 2] & bytes[at - 1] & bytes[at] & 0xC0) == 0xC0 ? 1 : 0;
        polish += has("\xB3\xB9\xBF", bytes[at]) && (bytes[at - 1] & 0xE0) == 0x60 ? 1 : 0;
    }
    return in_runs * 3 > high   ? "Windows-1251"
           : polish * 10 > high ? "Windows-1250"
                                : "Windows-1252";
}

/// For text that is not UTF-8. The detector is believed only if it has enough letters to go by and
/// names an encoding in common use, which is then read as Windows extends it.
std::string guess_encoding(std::string_view bytes) {
    constexpr std::pair<std::string_view, std::string_view> common[] = {
        {"WINDOWS-1250", "Windows-1250"},
        {"ISO-8859-2", "Windows-1250"},
        {"ISO-8859-9", "Windows-1254"},
        {"WINDOWS-1253", "Windows-1253"},
        {"ISO-8859-7", "Windows-1253"},
        {"WINDOWS-1255", "Windows-1255"},
        {"WINDOWS-1256", "Windows-1256"},
        {"GB18030", "GB18030"},
        {"BIG5", "Big5"},
        {"SHIFT_JIS", "CP932"},
        {"EUC-JP", "EUC-JP"},
        {"UHC", "CP949"},
        {"EUC-KR", "CP949"}};
    constexpr std::ptrdiff_t enough_letters = 8;
    const auto sample = bytes.substr(0, 65536);
    if (std::ranges::count_if(sample, [](char c) { return (c & 0x80) != 0; }) >= enough_letters) {
        const auto detected = detected_encoding(sample);
        for (const auto& [name, encoding] : common)
            if (name == detected)
                return std::string(encoding);
    }
    return european_encoding(bytes);
}

std::string from_old_encoding(std::string_view text, std::vector<std::string>& remarks) {
    std::size_t old_fields = 0;
    std::size_t utf8_fields = 0;
    const auto old_text = with_each_field(text, [&](std::string_view field) {
        const bool old = !is_utf8(field);
        old_fields += old ? 1 : 0;
        utf8_fields += old || is_ascii(field) ? 0 : 1;
        return old || is_ascii(field) ? field : "";
    });
    const auto encoding = guess_encoding(old_text);
    remarks.push_back("taken for " + encoding + " (if letters are wrong, try --encoding)");
    // A list that was pasted together can have lines in UTF-8 too, but a few words look so by
    // chance: Czech `déšť` does.
    if (utf8_fields * 5 < old_fields)
        return to_utf8(text, encoding);
    return with_each_field(text, [&](std::string_view field) {
        return is_utf8(field) ? std::string(field) : to_utf8(field, encoding);
    });
}

/// Alphabets have low code points, so in UTF-16 every other byte of their text is below 0x20.
bool is_unmarked_utf16(std::string_view block, std::size_t high_byte) {
    std::size_t small = 0;
    for (std::size_t at = 0; at + 1 < block.size(); at += 2) {
        const auto high = static_cast<unsigned char>(block[at + high_byte]);
        if (high == 0 && static_cast<unsigned char>(block[at + 1 - high_byte]) < '\t')
            return false;
        small += high < ' ' && high != '\n' ? 1 : 0;
    }
    return has(block, '\0') && small * 3 > block.size();
}

} // namespace

std::string_view wide_encoding(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xFF\xFE\0\0"sv))
        return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv))
        return "UTF-32BE";
    const auto block = bytes.substr(0, 4096);
    if (bytes.starts_with("\xFE\xFF"))
        return "UTF-16BE";
    if (bytes.starts_with("\xFF\xFE") || is_unmarked_utf16(block, 1))
        return "UTF-16LE";
    return is_unmarked_utf16(block, 0) ? "UTF-16BE" : "";
}

std::string decode_text(std::string_view bytes, const std::optional<std::string>& given,
                        std::vector<std::string>& remarks) {
    const auto known = given.value_or(std::string(wide_encoding(bytes)));
    auto text = known.empty() ? std::string(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0))
                              : to_utf8(bytes, known);
    for (const auto* line_end : {"\r\r\n", "\r\n", "\r", "\v"})
        replace_all(text, line_end, "\n");
    if (!is_utf8(text)) {
        text = from_old_encoding(text, remarks);
    } else if (has(text, "\uFFFD")) {
        remarks.emplace_back("some characters are damaged");
    }
    for (const auto* line_end : {"\u0085", "\u2028", "\u2029"})
        replace_all(text, line_end, "\n");
    for (const auto* space : {"\u00A0", "\u202F", "\u3000"})
        replace_all(text, space, " ");
    // Text taken from a PDF starts each page with a form feed.
    replace_all(text, "\n\f", "\n");
    for (const auto* invisible : {"\uFEFF", "\u200B"})
        replace_all(text, invisible, "");
    // Escape sequences hold semicolons and colons, so they must go before lines are split.
    if (has(text, '\x1b'))
        return with_each_field(text, [](std::string_view field) {
            return has(field, '\x1b') ? clean_text(field) : std::string(field);
        });
    return text;
}

} // namespace lexicade::importing
