#include "lexicade/store/wordnet.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

namespace lexicade {
namespace {

struct WordClass {
    const char* file;
    const char* label;
};

constexpr std::array<WordClass, 4> word_classes{
    {{"noun", "(n.) "}, {"verb", "(v.) "}, {"adj", "(adj.) "}, {"adv", "(adv.) "}}};

struct RegularEnding {
    std::string_view inflected;
    std::string_view base;
    std::string_view label;
};

constexpr std::array<RegularEnding, 14> regular_endings{{
    {"s", "", ""},
    {"es", "", ""},
    {"ies", "y", ""},
    {"ed", "e", "(v.)"},
    {"ed", "", "(v.)"},
    {"ied", "y", "(v.)"},
    {"ing", "e", "(v.)"},
    {"ing", "", "(v.)"},
    {"er", "e", "(adj.)"},
    {"er", "", "(adj.)"},
    {"ier", "y", "(adj.)"},
    {"est", "e", "(adj.)"},
    {"est", "", "(adj.)"},
    {"iest", "y", "(adj.)"},
}};

/// The first line from that byte on that starts with the word and a space. Empty if there is none.
std::string line_of(const std::filesystem::path& file, std::string_view word, long from = 0) {
    const auto close = [](std::FILE* stream) { std::fclose(stream); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "r"), close);
    if (!stream || std::fseek(stream.get(), from, SEEK_SET) != 0)
        return {};
    const auto start = std::string(word) + ' ';
    // WordNet's longest line has 13,000 bytes.
    for (std::array<char, 32768> line;
         std::fgets(line.data(), line.size(), stream.get()) != nullptr;)
        if (std::string_view(line.data()).starts_with(start))
            return std::string(trim(line.data()));
    return {};
}

std::string as_lemma(std::string_view word) {
    auto lemma = search_key(word);
    std::ranges::replace(lemma, ' ', '_');
    return lemma;
}

/// A gloss is a definition and then any examples, each in quotes. Some are of a synonym.
Entry entry_of(std::string_view word, const WordClass& word_class, std::string_view gloss) {
    const auto parts = split(gloss, '"');
    const auto definition = parts.front().substr(0, parts.front().find_last_not_of(" ;:") + 1);
    Entry entry{std::string(word), word_class.label + clean_text(definition)};
    for (std::size_t part = 1; part < parts.size() && entry.example.empty(); part += 2)
        if (search_key(parts[part]).find(search_key(word)) != std::string::npos)
            entry.example = clean_text(parts[part]);
    return entry;
}

} // namespace

bool WordNet::is_installed() const {
    std::error_code error;
    return std::filesystem::exists(folder_ / "index.noun", error);
}

std::vector<Entry> WordNet::senses_of(std::string_view word) const {
    constexpr std::size_t offset_digits = 8;
    std::vector<Entry> senses;
    for (const auto& word_class : word_classes) {
        const auto file = [&](const char* kind) {
            return (folder_ / kind).concat(word_class.file);
        };
        // A word's line of the index ends with the place of each of its senses in the data.
        const auto index = line_of(file("index."), as_lemma(word));
        for (const auto field : split(index, ' ')) {
            const auto offset = parse_number<long>(field);
            if (field.size() != offset_digits || !offset)
                continue;
            const auto data = line_of(file("data."), field, *offset);
            if (const auto bar = data.find("| "); bar != std::string::npos)
                senses.push_back(
                    entry_of(word, word_class, std::string_view(data).substr(bar + 2)));
        }
    }
    return senses;
}

std::vector<BaseForm> WordNet::base_forms_of(std::string_view word) const {
    std::vector<BaseForm> forms;
    for (const auto& word_class : word_classes) {
        const auto line = line_of((folder_ / word_class.file).concat(".exc"), as_lemma(word));
        if (const auto fields = split(line, ' '); fields.size() > 1) {
            forms.push_back({std::string(fields[1]), word_class.label});
            std::ranges::replace(forms.back().word, '_', ' ');
        }
    }
    const auto lower = to_lower(word);
    for (const auto& ending : regular_endings)
        if (const auto stem = lower.size() - ending.inflected.size();
            lower.ends_with(ending.inflected) && stem > 1)
            forms.push_back({lower.substr(0, stem).append(ending.base), ending.label});
    return forms;
}

} // namespace lexicade
