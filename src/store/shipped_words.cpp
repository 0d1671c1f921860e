#include "lexicade/store/shipped_words.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace lexicade {
namespace {

std::filesystem::path list_file(std::string_view list) {
    return (std::filesystem::path("vocab") / list).concat(".txt");
}

/// The second field of the line that starts with the key.
std::optional<std::string> look_up(const std::string& text, const std::string& key) {
    const auto lines = '\n' + text;
    const auto line = lines.find('\n' + key + '\t');
    if (line == std::string::npos)
        return std::nullopt;
    const auto start = line + key.size() + 2;
    return clean_text(lines.substr(start, lines.find_first_of("\t\n", start) - start));
}

std::runtime_error bad_line(const std::string& path, std::size_t number, const std::string& cause) {
    return std::runtime_error(path + ':' + std::to_string(number) + ": " + cause);
}

} // namespace

std::vector<Entry> ShippedWords::entries(std::string_view list) const {
    const auto text = read(list_file(list));
    const auto sounds = read("vocab/pronunciations.txt");
    std::unordered_map<std::string_view, std::string_view> pronunciations;
    for (const auto line : split(trim(sounds), '\n'))
        pronunciations.emplace(line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1));

    std::vector<Entry> entries;
    for (const auto line : split(trim(text), '\n')) {
        const auto fields = split(line, '\t');
        if (fields.size() != 3 || !is_playable_word(fields[0]))
            throw bad_line(folder_ / list_file(list), entries.size() + 1,
                           "expected a word, a clue and an example, with tabs between");
        entries.push_back({clean_text(fields[0]), clean_text(fields[1]), clean_text(fields[2]),
                           clean_text(pronunciations[fields[0]])});
    }
    return entries;
}

std::optional<std::u32string> ShippedWords::opening(int length) const {
    const auto word = look_up(read("cougars/openings.txt"), std::to_string(length));
    if (!word || length_of(answer_key(*word)) != length)
        return std::nullopt;
    return decode_utf8(answer_key(*word));
}

std::string ShippedWords::meaning_of(const std::string& word) const {
    for (const auto& list : shipped_lists)
        if (const auto clue = look_up(read(list_file(list.name)), word))
            return *clue;
    return look_up(read("cougars/meanings.txt"), word).value_or("");
}

std::string ShippedWords::read(const std::filesystem::path& file) const {
    const auto path = folder_ / file;
    const auto close = [](std::FILE* stream) { std::fclose(stream); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(path.c_str(), "r"), close);
    std::string text;
    std::array<char, 4096> block{};
    while (stream && !std::feof(stream.get()) && !std::ferror(stream.get()))
        text.append(block.data(), std::fread(block.data(), 1, block.size(), stream.get()));
    if (!stream || std::ferror(stream.get()))
        throw std::runtime_error("cannot read " + path.string() + ": " + std::strerror(errno));
    return text;
}

std::vector<std::u32string> ShippedWords::isograms(std::string_view kind, int length) const {
    auto file = std::filesystem::path("cougars") / kind;
    file += '-' + std::to_string(length) + ".txt";
    const auto text = read(file);
    const auto lines = split(trim(text), '\n');
    std::vector<std::u32string> words;
    words.reserve(lines.size());
    for (const auto line : lines) {
        const auto key = answer_key(line);
        words.emplace_back(key.begin(), key.end());
        if (length_of(key) != length || !is_ascii(key))
            throw bad_line(folder_ / file, words.size(),
                           "expected a word of " + count_of(length, "letter"));
    }
    return words;
}

} // namespace lexicade
