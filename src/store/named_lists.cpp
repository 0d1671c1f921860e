#include "lexicade/store/named_lists.hpp"

#include "lexicade/core/random.hpp"
#include "lexicade/core/speech.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/exporter.hpp"
#include "lexicade/store/journal_file.hpp"
#include "lexicade/store/own_folder.hpp"

#include <algorithm>
#include <stdexcept>

namespace lexicade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view name_line_start = "# lexicade list 1: ";
// These stand last, where release 2.0 takes them for comments.
constexpr std::string_view language_line_start = "\n# language ";
constexpr std::string_view whole_line = "# whole";
constexpr std::string_view class_folder_prefix = "class-";

/// Empty if the folder is. A player with no home must not be given the current folder instead.
fs::path path_inside(const fs::path& folder, const fs::path& name) {
    return folder.empty() ? folder : folder / name;
}

/// Runs `work`, and puts the path in front of the cause if it fails.
template <typename Work>
auto at_path(const fs::path& path, Work work) {
    try {
        return work();
    } catch (const std::runtime_error& cause) {
        throw std::runtime_error(clean_text(path.string()) + ": " + cause.what());
    }
}

/// A folder that cannot be read must not hide the lists in the others.
std::vector<fs::path> names_in(const fs::path& folder) {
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
    for (const char c : search_key(identity)) {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            slug += c;
        else if (!slug.empty() && slug.back() != '-')
            slug += '-';
    }
    if (slug == identity)
        return slug;
    // A name that is its own slug never has two hyphens in a row, so this cannot clash with one.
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
        if (name.string().starts_with(class_folder_prefix))
            add(ListId::Kind::of_class, name.string().substr(class_folder_prefix.size()));
    for (const auto& name : names_in(path_inside(data_folder_, "lists")))
        if (name.extension() == ".tsv")
            add(ListId::Kind::named, name.stem());
    return lists;
}

ListId NamedLists::id_for(ListId::Kind kind, std::string name) const {
    ListId list{kind, std::move(name)};
    if (std::error_code error; kind == ListId::Kind::of_class)
        list.source =
            (fs::weakly_canonical(fs::absolute(scores_folder_, error), error) / "").parent_path();
    return list;
}

std::optional<ListId> NamedLists::find(ListId::Kind kind, const std::string& slug) const {
    constexpr std::size_t longest_first_line = 256;
    const auto path = path_of(kind, slug);
    auto name = name_in(with_plain_line_ends(
        at_path(path, [&] { return read_journal(path, longest_first_line); })));
    if (name.empty() || slug_of(name) != slug)
        return std::nullopt;
    return id_for(kind, std::move(name));
}

WordList NamedLists::read(const ListId& list) const {
    const auto path = path_of(list.kind, slug_of(list.name), list.source);
    const auto text = at_path(path, [&] { return read_journal(path); });
    if (text.empty())
        throw std::runtime_error("the list '" + list.name + "' has been removed");
    const ReadOptions reading{.whole = trim(text).ends_with('\n' + std::string(whole_line))};
    WordList words{at_path(
        path, [&] { return parse_word_list(text.substr(text.find('\n') + 1), reading).entries; })};
    if (const auto line = text.rfind(language_line_start); line != std::string::npos) {
        const auto rest = std::string_view(text).substr(line + language_line_start.size());
        words.language = language_code(trim(rest.substr(0, rest.find('\n')))).value_or("");
    }
    return words;
}

bool NamedLists::was_removed(const ListId& list) const {
    const auto path = path_of(list.kind, slug_of(list.name), list.source);
    std::error_code error;
    return fs::exists(path.parent_path(), error) && !fs::exists(path, error) && !error;
}

void NamedLists::save(const ListId& list, const WordList& words) const {
    const auto path = path_of(list.kind, slug_of(list.name), list.source);
    if (path.empty())
        throw std::runtime_error("HOME is not set to a folder");
    at_path(path, [&] {
        if (list.kind == ListId::Kind::of_class) {
            make_scores_folder(data_folder_, scores_folder_);
            make_folders(path.parent_path(), Privacy::others_read);
            make_drop_box(results_path(list.name), scores_folder_);
        } else {
            make_folders(path.parent_path(), Privacy::owner_only);
        }
        auto text =
            std::string(name_line_start) + list.name + '\n' + format_word_table(words.entries);
        if (!words.language.empty())
            text += std::string(language_line_start.substr(1)) + words.language + '\n';
        if (words.entries.front().whole)
            text += std::string(whole_line) + '\n';
        replace_file(path, text);
    });
}

void NamedLists::remove(const ListId& list) const {
    const auto path = path_of(list.kind, slug_of(list.name), list.source);
    if (std::error_code error; !fs::remove(path, error) && error)
        throw std::runtime_error(clean_text(path.string()) + ": " + error.message());
}

fs::path NamedLists::results_path(std::string_view class_list) const {
    const auto words = path_of(ListId::Kind::of_class, slug_of(class_list));
    return path_inside(words.parent_path(), "results.tsv");
}

bool NamedLists::class_lists_can_be_moved() const {
    return others_can_rename_in(scores_folder_);
}

fs::path NamedLists::path_of(ListId::Kind kind, const std::string& slug,
                             const std::string& class_folder) const {
    if (kind == ListId::Kind::of_class)
        return path_inside(class_folder.empty() ? scores_folder_ : fs::path(class_folder),
                           fs::path(class_folder_prefix).concat(slug) / "words.tsv");
    return path_inside(data_folder_, fs::path("lists") / (slug + ".tsv"));
}

} // namespace lexicade
