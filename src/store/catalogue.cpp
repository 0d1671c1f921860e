#include "lexicade/store/catalogue.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <unordered_map>

namespace lexicade {
namespace {

/// "column 3", "sheet 2"
std::string place_in_file(const WordList& list) {
    auto column = "column " + std::to_string(list.table.roles[0] + 1);
    if (!list.reading || !list.reading->sheet)
        return column;
    return "sheet " + to_lower(*list.reading->sheet) +
           (list.table.roles[0] == 0 ? "" : ", " + column);
}

bool ask_for_same_words(const ReadOptions& one, const ReadOptions& other) {
    const auto word_column = [](const ReadOptions& options) {
        return options.columns.empty() ? "" : options.columns.front();
    };
    return one.sheet == other.sheet && word_column(one) == word_column(other);
}

std::string source_of_file(const ListId& id) {
    return id.kind != ListId::Kind::file || id.source.empty() ? ""
                                                              : " (" + clean_text(id.source) + ')';
}

} // namespace

WordList Catalogue::read_file(const std::string& path, ReadOptions options) const {
    options.unpacker = unpacker_;
    return read_word_list(path, options);
}

ListId Catalogue::add(const std::string& path, const ReadOptions& options, WordList list) {
    auto id = id_of_file(path, options, list);
    readings_.insert_or_assign(id, options);
    put(id, std::move(list));
    return id;
}

void Catalogue::put(const ListId& id, WordList list) {
    lists_.insert_or_assign(id, made_playable(std::move(list)));
    lists_.erase(id.turned());
    expired_.erase(id);
    just_read_.insert(id);
}

void Catalogue::forget(const ListId& file) {
    readings_.erase(file.forwards());
    lists_.erase(file);
    lists_.erase(file.turned());
}

void Catalogue::expire_lists() {
    for (const auto& read : lists_)
        if (!read.first.is_shipped() && !just_read_.contains(read.first))
            expired_.insert(read.first);
    just_read_.clear();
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
    const auto found = lists_.find(id);
    if (found == lists_.end())
        return lists_.emplace(id, load(id)).first->second;
    try {
        if (expired_.erase(id) > 0)
            found->second = load(id);
    } catch (const std::runtime_error&) {
        // A pipe, or a file that has gone in the middle of a sitting, can still be played again.
    }
    return found->second;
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

std::string Catalogue::stated_language(const ListId& id) const {
    const auto found = lists_.find(id.forwards());
    return found == lists_.end() ? "" : found->second.language;
}

ListId Catalogue::id_of_file(const std::string& path, const ReadOptions& options,
                             const WordList& list) const {
    std::error_code error;
    ListId id{ListId::Kind::file, std::filesystem::canonical(path, error)};
    if (path == "-" || !std::filesystem::is_regular_file(id.name, error))
        return {ListId::Kind::piped, hash_of_words(list.entries)};
    auto earlier = readings_;
    std::erase_if(earlier, [&](const auto& read) {
        return read.first.kind != id.kind || read.first.name != id.name;
    });
    for (const auto& read : earlier)
        if (ask_for_same_words(read.second, options))
            return read.first;
    // A column or a sheet may be asked for by its name, by its number, or not at all.
    for (const auto& read : earlier) {
        try {
            if (place_in_file(read_file(id.name, read.second)) == place_in_file(list))
                return read.first;
        } catch (const std::runtime_error&) {
            // The file has that sheet or column no more.
        }
    }
    if (!earlier.empty())
        id.source = place_in_file(list);
    return id;
}

WordList Catalogue::load(const ListId& id) {
    if (id.reversed)
        return reversed(list(id.forwards()));
    if (id.is_shipped())
        return {shipped_.entries(id.name)};
    if (id.is_named())
        return made_playable(named_.read(id));
    if (id.kind == ListId::Kind::file)
        return made_playable(read_file(id.name, reading_of(id)));
    throw std::runtime_error("a list from a pipe cannot be read again");
}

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
                     entry.example.empty() ? lender.example : entry.example, lender.pronunciation,
                     entry.whole};
        }
    }
    return own;
}

ListId id_of(const ShippedList& list) {
    return {ListId::Kind::shipped, std::string(list.name)};
}

std::vector<ListId> shipped_ids() {
    std::vector<ListId> lists(shipped_lists.size());
    std::ranges::transform(shipped_lists, lists.begin(), id_of);
    return lists;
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
        return clean_text(std::filesystem::path(id.name).filename().string()) + source_of_file(id);
    return clean_text(id.name);
}

std::string name_of(const ListId& id) {
    return (id.kind == ListId::Kind::piped ? "list-" : "") + clean_text(id.name) +
           source_of_file(id) + (id.reversed ? " (reversed)" : "");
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
