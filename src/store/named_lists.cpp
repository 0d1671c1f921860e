#include "lexicade/store/named_lists.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/word_list.hpp"
#include "lexicade/store/journal_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace lexicade {
namespace {

constexpr std::string_view name_line_start = "# lexicade list 1: ";
constexpr std::string_view class_folder_prefix = "class-";
constexpr std::string_view own_list_suffix = ".tsv";

/// Runs `work`, and puts the path in front of the cause if it fails.
template <typename Work>
auto at_path(const std::string& path, Work work) {
    try {
        return work();
    } catch (const std::runtime_error& cause) {
        throw std::runtime_error(clean_text(path) + ": " + cause.what());
    }
}

/// A folder that cannot be read must not hide the lists in the others.
std::vector<std::string> names_in(const std::string& folder) {
    try {
        return files_in(folder);
    } catch (const std::runtime_error&) {
        return {};
    }
}

/// Empty unless the text starts with a list's name.
std::string name_in(std::string_view text) {
    if (!text.starts_with(name_line_start))
        return {};
    text.remove_prefix(name_line_start.size());
    return clean_text(text.substr(0, text.find('\n')));
}

} // namespace

std::string slug_of(std::string_view name) {
    const auto identity = word_identity(name);
    std::string slug;
    for (const char c : fold(identity)) {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            slug += c;
        else if (!slug.empty() && slug.back() != '-')
            slug += '-';
    }
    if (slug == identity)
        return slug;
    // The two hyphens keep it apart from any name that is its own slug.
    slug = slug.substr(0, std::min(slug.find_last_not_of('-') + 1, max_list_name_length));
    return slug + "--" + hex_digits(stable_hash(identity), 8);
}

std::vector<ListId> NamedLists::all() const {
    std::vector<ListId> lists;
    const auto add = [&](ListId::Kind kind, const std::string& slug) {
        try {
            if (auto list = find(kind, slug))
                lists.push_back(std::move(*list));
        } catch (const std::runtime_error&) {
            // In a shared folder anyone can make a file, and it must not hide the other lists.
        }
    };
    for (const auto& name : names_in(scores_folder_))
        if (name.starts_with(class_folder_prefix))
            add(ListId::Kind::of_class, name.substr(class_folder_prefix.size()));
    const auto own_folder = data_folder_.empty() ? "" : data_folder_ + "/lists";
    for (const auto& name : names_in(own_folder))
        if (name.ends_with(own_list_suffix))
            add(ListId::Kind::named, name.substr(0, name.size() - own_list_suffix.size()));
    return lists;
}

std::optional<ListId> NamedLists::find(ListId::Kind kind, const std::string& slug) const {
    constexpr std::size_t longest_first_line = 256;
    const auto path = path_of(kind, slug);
    auto name = name_in(with_plain_line_ends(
        at_path(path, [&] { return read_journal(path, longest_first_line); })));
    if (name.empty() || slug_of(name) != slug)
        return std::nullopt;
    return ListId{kind, std::move(name)};
}

std::vector<Entry> NamedLists::read(const ListId& list) const {
    const auto path = path_of(list.kind, slug_of(list.name));
    const auto text = at_path(path, [&] { return read_journal(path); });
    if (text.empty())
        throw std::runtime_error("the list '" + list.name + "' has been removed");
    return at_path(path, [&] { return parse_word_list(text.substr(text.find('\n') + 1)).entries; });
}

void NamedLists::save(const ListId& list, const std::vector<Entry>& entries) const {
    const bool for_class = list.kind == ListId::Kind::of_class;
    if ((for_class ? scores_folder_ : data_folder_).empty())
        throw std::runtime_error("HOME is not set to a folder");
    const auto path = path_of(list.kind, slug_of(list.name));
    at_path(path, [&] {
        if (for_class)
            prepare_class_folder(list.name);
        else
            make_folders(data_folder_ + "/lists", Privacy::owner_only);
        replace_file(path,
                     std::string(name_line_start) + list.name + '\n' + format_word_table(entries));
    });
}

void NamedLists::remove(const ListId& list) const {
    const auto path = path_of(list.kind, slug_of(list.name));
    if (unlink(path.c_str()) != 0)
        throw std::runtime_error(clean_text(path) + ": " + std::strerror(errno));
}

std::string NamedLists::results_path(std::string_view class_list) const {
    return scores_folder_ + '/' + std::string(class_folder_prefix) + slug_of(class_list) +
           "/results.tsv";
}

bool NamedLists::class_lists_can_be_moved() const {
    return others_can_rename_in(scores_folder_);
}

std::string NamedLists::path_of(ListId::Kind kind, const std::string& slug) const {
    if (kind == ListId::Kind::of_class)
        return scores_folder_ + '/' + std::string(class_folder_prefix) + slug + "/words.tsv";
    return data_folder_ + "/lists/" + slug + std::string(own_list_suffix);
}

void NamedLists::prepare_class_folder(const std::string& name) const {
    const auto results = results_path(name);
    make_folders(scores_folder_, Privacy::like_parent);
    make_folders(results.substr(0, results.rfind('/')), Privacy::others_read);
    make_drop_box(results, scores_folder_);
}

} // namespace lexicade
