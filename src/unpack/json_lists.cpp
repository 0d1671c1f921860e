#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/json.hpp"

#include <jansson.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace lexicade::unpacking {
namespace {

using Members = std::vector<Member>;

/// An object with more members than this is a dictionary, where "words" may be one of the words.
constexpr std::size_t max_wrapper_members = 20;
/// A word has fewer meanings than this on average, and a topic has more words.
constexpr std::size_t min_topic_words = 5;

std::size_t size_of(const json_t* value) {
    return json_array_size(value) + json_object_size(value);
}

json_t* first_of(json_t* value) {
    return json_is_array(value) ? json_array_get(value, 0)
                                : json_object_iter_value(json_object_iter(value));
}

/// The lists under a key such as "words", unless the object is itself an entry.
Members named_lists(json_t* object) {
    constexpr std::array<std::string_view, 14> names{
        "words", "vocabulary", "vocab",    "terms",  "cards",    "flashcards", "wordList",
        "mots",  "palabras",   "palavras", "parole", "vokabeln", "woorden",    "entries"};
    if (json_object_size(object) == 0 || json_object_size(object) > max_wrapper_members ||
        json_is_string(json_object_get(object, "word")))
        return {};
    auto lists = members_of(object);
    std::erase_if(lists, [&](const Member& member) {
        return size_of(member.value) == 0 || std::ranges::find(names, member.key) == names.end();
    });
    return lists;
}

/// Whether the members are objects with much the same keys, which are then the names of columns.
bool share_keys(const Members& members) {
    std::set<std::string_view> distinct;
    std::size_t total = 0;
    for (const auto& member : members)
        if (json_is_object(member.value))
            for (const auto& field : members_of(member.value)) {
                distinct.insert(field.key);
                ++total;
            }
    return total > 0 && distinct.size() * 3 <= total * 2;
}

/// Whether an object holds lists, as {"title": "Week 1", "list": [...]} and {"animals": [...],
/// "food": [...]} do, rather than being one, as {"otter": ["an animal", "its fur"]} is.
bool holds_lists(const Members& members, const Members& filled) {
    if (std::ranges::all_of(filled, [](auto& member) { return json_is_object(member.value); }) &&
        share_keys(filled))
        return false;
    std::size_t total = 0;
    bool has_table = false;
    for (const auto& member : filled) {
        total += size_of(member.value);
        has_table |= json_is_object(member.value) || size_of(first_of(member.value)) > 0;
    }
    if (members.size() <= max_wrapper_members)
        return has_table || members.size() == 1 || total >= min_topic_words * filled.size();
    return total / members.size() >= std::max(min_topic_words, members.size() / 20);
}

/// The length of the longest list of objects or pairs within a value, at any depth.
std::size_t longest_table(json_t* value) {
    if (size_of(value) == 0)
        return 0;
    auto longest = size_of(first_of(value)) > 0 ? json_array_size(value) : 0;
    for (const auto& member : members_of(value))
        longest = std::max(longest, longest_table(member.value));
    return longest;
}

/// Whether the members are groups of entries, under whatever keys. An entry may hold a table of its
/// senses too, but a short one.
bool are_groups(const Members& members) {
    std::size_t total = 0;
    for (const auto& member : members) {
        for (const char* key : {"word", "term", "headword", "lemma", "kanji", "hanzi", "meaning"})
            if (json_is_string(json_object_get(member.value, key)))
                return false;
        total += longest_table(member.value);
    }
    return total >= members.size() * std::max(min_topic_words, members.size() / 20);
}

/// The lists inside a value. None if the value is itself the list.
Members lists_inside(json_t* value) {
    if (auto named = named_lists(value); !named.empty())
        return named;
    const auto members = members_of(value);
    auto filled = members;
    std::erase_if(filled, [](const Member& member) { return size_of(member.value) == 0; });

    auto groups = filled;
    std::erase_if(groups, [](const Member& member) { return named_lists(member.value).empty(); });
    if (groups.size() * 2 > filled.size())
        return groups;
    if (filled.empty())
        return {};
    if (json_is_array(value) || !holds_lists(members, filled))
        return are_groups(filled) ? filled : Members{};

    // What is not shaped like the longest list is its tags, its author and the like.
    json_t* longest = std::ranges::max(filled, {}, [](auto& list) {
                          return std::pair(size_of(first_of(list.value)) > 0, size_of(list.value));
                      }).value;
    std::erase_if(filled, [&](const Member& member) {
        return json_typeof(member.value) != json_typeof(longest) ||
               (size_of(first_of(member.value)) > 0) != (size_of(first_of(longest)) > 0);
    });
    return filled;
}

/// Makes a row of each member of a list: its key if it has one, and then its fields.
class JsonSheet {
public:
    JsonSheet(std::string name, ByteBudget& budget)
        : sheet_{.name = std::move(name)}, budget_(budget) {}

    Sheet read(json_t* list) && {
        const auto members = members_of(list);
        const bool named = share_keys(members) || (members.size() == 1 && json_is_array(list) &&
                                                   json_is_object(members.front().value));
        if (named && json_is_object(list))
            sheet_.column_names.emplace_back("key");
        for (const auto& member : members) {
            if (json_is_object(list)) {
                cells_[0] = member.key;
                named ? add_fields(member.value, "") : add_joined(member.value, 1);
                end_row();
            } else if (named) {
                add_fields(member.value, "");
                end_row();
            } else {
                add_unnamed(member.value);
            }
        }
        sheet_.paragraphs = json_is_array(list) && std::ranges::all_of(members, [](auto& member) {
                                return size_of(member.value) == 0;
                            });
        return std::move(sheet_);
    }

private:
    void add_joined(json_t* value, std::size_t column) {
        append_piece(cells_[column], "; ", text_of(value));
        for (const auto& member : members_of(value))
            add_joined(member.value, column);
    }

    /// An inner object's fields are columns too, and the items of an inner list share their cell.
    void add_fields(json_t* value, const std::string& path) {
        if (const auto text = text_of(value); !is_blank(text))
            append_piece(cells_[column_at(path)], "; ", text);
        for (const auto& member : members_of(value))
            add_fields(member.value, path.empty() || member.key.empty()
                                         ? path + std::string(member.key)
                                         : path + '.' + std::string(member.key));
    }

    /// A pair such as ["otter", "an animal"], a small map, or a single text.
    void add_unnamed(json_t* value) {
        if (json_is_object(value)) {
            for (const auto& member : members_of(value)) {
                cells_[0] = member.key;
                add_joined(member.value, 1);
                end_row();
            }
            return;
        }
        cells_[0] = text_of(value);
        for (std::size_t column = 0; column < json_array_size(value); ++column)
            add_joined(json_array_get(value, column), column);
        end_row();
    }

    /// "senses.meaning" is named "meaning", unless that name is taken. "examples.translation" keeps
    /// its whole name, or it would pass for the word's translation.
    std::size_t column_at(const std::string& path) {
        const auto found = columns_.emplace(path, sheet_.column_names.size());
        if (found.second) {
            const auto key = path.substr(path.rfind('.') + 1);
            const bool of_example = path.find("example") < path.size() - key.size();
            sheet_.column_names.push_back(!of_example && names_.insert(key).second ? key : path);
        }
        return found.first->second;
    }

    void end_row() {
        for (const auto& [column, text] : cells_)
            budget_.set_cell(sheet_, row_, column, text);
        cells_.clear();
        ++row_;
    }

    Sheet sheet_;
    ByteBudget& budget_;
    std::map<std::string, std::size_t> columns_;
    std::set<std::string> names_;
    std::map<std::size_t, std::string> cells_;
    std::size_t row_ = 0;
};

/// A group's own title, or else the key that it stands under.
std::string name_of_group(const Member& group) {
    for (const char* key : {"title", "name", "category", "topic", "id"})
        if (const auto* title = json_object_get(group.value, key); json_is_string(title))
            return text_of(title);
    return std::string(group.key);
}

void add_json_sheets(const Member& group, std::vector<Sheet>& sheets, ByteBudget& budget) {
    if (auto table = read_json_columns(group.value, budget)) {
        table->name = group.key;
        return sheets.push_back(std::move(*table));
    }
    const auto lists = lists_inside(group.value);
    if (lists.empty())
        sheets.push_back(JsonSheet(std::string(group.key), budget).read(group.value));
    const auto name = lists.size() == 1 ? name_of_group(group) : "";
    for (const auto& list : lists)
        add_json_sheets({name.empty() ? list.key : name, list.value}, sheets, budget);
}

} // namespace

std::vector<Sheet> read_json(std::string_view text, ByteBudget& budget) {
    const auto root = parse_json(text);
    if (auto deck = read_crowd_anki(root.get(), budget))
        return std::move(*deck);
    std::vector<Sheet> sheets;
    add_json_sheets({"", root.get()}, sheets, budget);
    return sheets;
}

} // namespace lexicade::unpacking
