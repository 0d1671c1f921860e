#include "lexicade/store/catalogue.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/unicode.hpp"

#include <filesystem>

namespace lexicade {
namespace {

/// FNV-1a, then mixed so that a sum of several is as good a hash as one. Tables on disk are named
/// by it, so it must never change.
std::uint64_t word_hash(std::string_view key) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : key)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return Random(hash).next();
}

/// No screen could hold a longer clue.
void shorten_clues(std::vector<Entry>& entries) {
    constexpr std::size_t max_clue_characters = 1000;
    for (auto& entry : entries)
        if (const auto kept = first_characters(entry.clue, max_clue_characters); kept != entry.clue)
            entry.clue = std::string(kept) + "...";
}

ListId id_of_file(const std::string& path, const std::vector<Entry>& entries) {
    std::error_code error;
    const auto full_path = std::filesystem::canonical(path, error);
    if (!error && std::filesystem::is_regular_file(full_path, error))
        return {ListId::Kind::file, full_path.string()};
    return {ListId::Kind::piped, hash_of_words(entries)};
}

} // namespace

ListId Catalogue::add(const std::string& path, WordList list) {
    shorten_clues(list.entries);
    auto id = id_of_file(path, list.entries);
    lists_.insert_or_assign(id, std::move(list));
    return id;
}

const WordList& Catalogue::list(const ListId& id) {
    if (id.is_shipped() && !lists_.contains(id))
        lists_.emplace(id, WordList{shipped_.entries(id.name)});
    return lists_.at(id);
}

ListId level_list(const Level& level) {
    return {ListId::Kind::shipped, std::string(level.name)};
}

std::string hash_of_words(const std::vector<Entry>& entries) {
    std::uint64_t sum = 0;
    for (const auto& entry : entries)
        sum += word_hash(table_key(entry.word));
    std::string digits;
    for (int shift = 60; shift >= 16; shift -= 4)
        digits += "0123456789abcdef"[(sum >> shift) & 0xF];
    return digits;
}

} // namespace lexicade
