#include "lexicade/store/catalogue.hpp"

#include "lexicade/core/answer.hpp"
#include "lexicade/core/random.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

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
    if (const auto found = lists_.find(id); found != lists_.end())
        return found->second;
    if (id.is_shipped())
        return lists_[id] = WordList{shipped_.entries(id.name)};
    if (id.kind != ListId::Kind::file)
        throw std::runtime_error("a list from a pipe cannot be read again");
    auto list = read_word_list(id.name);
    shorten_clues(list.entries);
    return lists_[id] = std::move(list);
}

bool Catalogue::has_word(const ListId& id, std::string_view key) {
    const auto is_in = [&](const ListId& searched) {
        auto& keys = answer_keys_[searched];
        if (keys.empty())
            for (const auto& entry : list(searched).entries)
                for (auto& entry_key : answer_keys(entry.word))
                    keys.insert(std::move(entry_key));
        return keys.contains(std::string(key));
    };
    return (lists_.contains(id) && is_in(id)) ||
           std::ranges::any_of(shipped_lists,
                               [&](const ShippedList& shipped) { return is_in(id_of(shipped)); });
}

ListId id_of(const ShippedList& list) {
    return {ListId::Kind::shipped, std::string(list.name)};
}

const ShippedList* find_shipped(const ListId& id) {
    const auto* found = std::ranges::find(shipped_lists, id.name, &ShippedList::name);
    return id.is_shipped() && found != shipped_lists.end() ? found : nullptr;
}

std::string title_of(const ListId& id) {
    if (const auto* shipped = find_shipped(id))
        return std::string(shipped->title);
    if (id.kind == ListId::Kind::piped)
        return "Piped list";
    if (id.kind == ListId::Kind::unrecorded)
        return "Earlier own lists";
    return clean_text(id.name.substr(id.name.rfind('/') + 1));
}

std::string name_of(const ListId& id) {
    return (id.kind == ListId::Kind::piped ? "list-" : "") + clean_text(id.name);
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
