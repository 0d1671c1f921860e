#include "lexicade/store/catalogue.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <unordered_map>

namespace lexicade {
namespace {

ListId id_of_file(const std::string& path, const std::vector<Entry>& entries) {
    std::error_code error;
    const auto full_path = std::filesystem::canonical(path, error);
    if (path != "-" && std::filesystem::is_regular_file(full_path, error))
        return {ListId::Kind::file, full_path.string()};
    return {ListId::Kind::piped, hash_of_words(entries)};
}

} // namespace

WordList Catalogue::read_file(const std::string& path, ReadOptions options) const {
    options.unpacker = unpacker_;
    return read_word_list(path, options);
}

ListId Catalogue::add(const std::string& path, const ReadOptions& options, WordList list) {
    auto id = id_of_file(path, list.entries);
    readings_.insert_or_assign(id, options);
    lists_.insert_or_assign(id, made_playable(std::move(list)));
    return id;
}

void Catalogue::set_reading(const ListId& file, const ReadOptions& options) {
    readings_.try_emplace(file.forwards(), options);
}

ReadOptions Catalogue::reading_of(const ListId& file) const {
    const auto found = readings_.find(file.forwards());
    return found == readings_.end() ? ReadOptions{} : found->second;
}

std::optional<ListId> Catalogue::find(const std::string& name) const {
    if (const ListId id{ListId::Kind::shipped, to_lower(name)}; find_shipped(id) != nullptr)
        return id;
    if (auto id = named_.find(ListId::Kind::of_class, slug_of(name)))
        return id;
    return named_.find(ListId::Kind::named, slug_of(name));
}

const WordList& Catalogue::list(const ListId& id) {
    if (const auto found = lists_.find(id); found != lists_.end())
        return found->second;
    return lists_.emplace(id, load(id)).first->second;
}

Entry Catalogue::full_entry(const ListId& id, const Entry& stored) {
    if (find_shipped(id) == nullptr)
        return stored;
    const auto& entries = list(id).entries;
    const auto found = std::ranges::find(entries, stored.word, &Entry::word);
    return found == entries.end() ? stored : *found;
}

const std::vector<Entry>* Catalogue::entries_at_hand(const ListId& id) {
    return lists_.contains(id) || find_shipped(id) != nullptr ? &list(id).entries : nullptr;
}

WordList Catalogue::load(const ListId& id) {
    if (id.reversed) {
        auto turned = list(id.forwards());
        turned.entries = reversed_or_refused(turned.entries);
        return turned;
    }
    if (id.is_shipped())
        return {shipped_.entries(id.name)};
    if (id.is_named())
        return made_playable({named_.read(id)});
    if (id.kind == ListId::Kind::file)
        return made_playable(read_file(id.name, reading_of(id)));
    throw std::runtime_error("a list from a pipe cannot be read again");
}

/// A bare word borrows what a shipped list says of it, and a clue that no screen could hold is cut.
WordList Catalogue::made_playable(WordList own) {
    constexpr std::size_t max_clue_characters = 1000;
    std::unordered_map<std::string, const Entry*> shipped_words;
    for (auto& entry : own.entries) {
        if (const auto kept = first_characters(entry.clue, max_clue_characters); kept != entry.clue)
            entry.clue = std::string(kept) + "...";
        if (!entry.clue.empty())
            continue;
        if (shipped_words.empty())
            for (const auto& shipped : shipped_lists)
                for (const auto& lender : list(id_of(shipped)).entries)
                    shipped_words.emplace(lender.word, &lender);
        if (const auto found = shipped_words.find(word_identity(entry.word));
            found != shipped_words.end()) {
            const auto& lender = *found->second;
            entry = {entry.word, lender.clue,
                     entry.example.empty() ? lender.example : entry.example, lender.pronunciation};
        }
    }
    return own;
}

ListId id_of(const ShippedList& list) {
    return {ListId::Kind::shipped, std::string(list.name)};
}

const ShippedList* find_shipped(const ListId& id) {
    const auto* found = std::ranges::find(shipped_lists, id.name, &ShippedList::name);
    return id.is_shipped() && !id.reversed && found != shipped_lists.end() ? found : nullptr;
}

std::string title_of(const ListId& id) {
    if (id.reversed)
        return title_of(id.forwards()) + ", reversed";
    if (const auto* shipped = find_shipped(id))
        return std::string(shipped->title);
    if (id.kind == ListId::Kind::piped)
        return "Piped list";
    if (id.kind == ListId::Kind::unrecorded)
        return "Earlier own lists";
    if (id.kind == ListId::Kind::file)
        return clean_text(std::filesystem::path(id.name).filename().string());
    return clean_text(id.name);
}

std::string name_of(const ListId& id) {
    return (id.kind == ListId::Kind::piped ? "list-" : "") + clean_text(id.name) +
           (id.reversed ? " (reversed)" : "");
}

std::vector<Entry> reversed_or_refused(const std::vector<Entry>& entries) {
    auto turned = reversed(entries);
    if (turned.empty())
        throw std::runtime_error("the list cannot be reversed: no meaning is short enough to type");
    return turned;
}

std::string hash_of_words(const std::vector<Entry>& entries) {
    // The names of stored tables were made from short words alone.
    const auto is_long = [](const Entry& entry) { return is_long_phrase(entry.word); };
    const bool all_long = std::ranges::all_of(entries, is_long);
    std::uint64_t sum = 0;
    for (const auto& entry : entries)
        if (all_long || !is_long(entry))
            sum += stable_hash(table_key(entry.word));
    return hex_digits(sum, 12);
}

} // namespace lexicade
