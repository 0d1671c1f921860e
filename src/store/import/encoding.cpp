#include "lexicade/store/import/encoding.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/file_type.hpp"
#include "lexicade/store/import/lines.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <stdexcept>

namespace lexicade::importing {
namespace {

std::size_t unit_bytes(std::string_view encoding) {
    if (encoding.starts_with("UTF-32"))
        return 4;
    return encoding.starts_with("UTF-16") ? 2 : 1;
}

class Converter {
public:
    explicit Converter(const std::string& encoding)
        : handle_(iconv_open("UTF-8", encoding.c_str())), unit_(unit_bytes(encoding)) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1)
            throw std::runtime_error("this system cannot read " + encoding +
                                     ": save the list as UTF-8");
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    /// What cannot be converted becomes U+FFFD.
    void append(std::string& text, std::string_view bytes) {
        char* input = const_cast<char*>(bytes.data());
        std::size_t left = bytes.size();
        while (left >= unit_) {
            char* output = buffer_.data();
            std::size_t room = buffer_.size();
            const bool failed = iconv(handle_, &input, &left, &output, &room) == nowhere;
            const bool invalid = failed && errno != E2BIG;
            text.append(buffer_.data(), output);
            if (invalid && left >= unit_) {
                text += "\uFFFD";
                input += unit_;
                left -= unit_;
            }
        }
    }

private:
    iconv_t handle_;
    std::size_t unit_;
    std::array<char, 65536> buffer_{};
};

struct Respelling {
    std::string_view from;
    std::string_view to;
};

constexpr std::array<Respelling, 3> line_ends{{{"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}}};

constexpr std::array<Respelling, 9> unseen_characters{{
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\u3000", " "},
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u0085", "\n"},
    {"\u2028", "\n"},
    {"\u2029", "\n"},
    {"\v", "\n"},
}};

/// In place, since nothing is respelt longer.
void respell(std::string& text, const Respelling& change) {
    std::size_t read = text.find(change.from);
    std::size_t write = read;
    if (read == nowhere)
        return;
    while (read < text.size()) {
        read += change.from.size();
        write += change.to.copy(&text[write], change.to.size());
        const auto size = std::min(text.find(change.from, read), text.size()) - read;
        std::char_traits<char>::move(&text[write], &text[read], size);
        read += size;
        write += size;
    }
    text.resize(write);
}

/// As is_utf8, but quick over ASCII.
bool is_all_utf8(std::string_view text) {
    const auto is_high = [](char c) { return (c & 0x80) != 0; };
    for (auto end = text.begin(); end != text.end();) {
        const auto start = std::find_if(end, text.end(), is_high);
        end = std::find_if_not(start, text.end(), is_high);
        if (!is_utf8({start, end}))
            return false;
    }
    return true;
}

/// A list pasted together from two files can have lines in each encoding.
bool is_mostly_utf8(Lines lines) {
    long long lead = 0;
    while (!lines.empty())
        if (const auto line = lines.take(); !is_ascii(line))
            lead += is_utf8(line) ? 1 : -1;
    return lead >= 0;
}

void note_windows_1252(Lines lines, Converter& converter, Notes& notes) {
    while (is_all_utf8(lines.peek()))
        lines.take();
    std::string line;
    converter.append(line, lines.peek().substr(0, 256));
    notes.add(lines.number, "read", line,
              "as Windows-1252; if its letters are wrong, save the list as UTF-8");
}

/// For bytes that are not all UTF-8.
std::string from_windows_1252(std::string_view bytes, Notes& notes) {
    Converter converter("WINDOWS-1252");
    note_windows_1252({bytes}, converter, notes);
    std::string text;
    if (!is_mostly_utf8({bytes})) {
        converter.append(text, bytes);
        return text;
    }
    for (Lines lines{bytes}; !lines.empty(); text += '\n') {
        if (const auto line = lines.take(); is_all_utf8(line))
            text += line;
        else
            converter.append(text, line);
    }
    return text;
}

/// They go before the lines are split, since they hold semicolons and colons of their own.
std::string without_escape_sequences(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto field = text.substr(0, text.find_first_of("\t\n"));
        plain += has(field, "\x1b") ? clean_text(field) : std::string(field);
        plain += text.substr(field.size(), 1);
        text.remove_prefix(std::min(field.size() + 1, text.size()));
    }
    return plain;
}

} // namespace

std::string decode_list(std::string_view bytes, Notes& notes) {
    std::string text;
    if (const auto encoding = wide_encoding(bytes); !encoding.empty())
        Converter(std::string(encoding)).append(text, bytes);
    else
        text = bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0);
    for (const auto& line_end : line_ends)
        respell(text, line_end);
    if (!is_all_utf8(text))
        text = from_windows_1252(text, notes);
    for (const auto& character : unseen_characters)
        respell(text, character);
    if (has(text, "\x1b"))
        text = without_escape_sequences(text);
    if (const auto damage = text.find("\uFFFD"); damage != nowhere) {
        const auto before = std::string_view(text).substr(0, damage);
        notes.add(1 + std::ranges::count(before, '\n'),
                  "found a damaged character here, and perhaps below: save the list as UTF-8");
    }
    return text;
}

} // namespace lexicade::importing
