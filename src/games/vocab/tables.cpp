#include "lexicade/games/vocab/tables.hpp"

#include "lexicade/games/vocab/options.hpp"

#include <stdexcept>

namespace lexicade::vocab {
namespace {

constexpr std::string_view file_prefix = "list-";
constexpr std::string_view named_prefix = "named-";
constexpr std::string_view class_prefix = "class-";

/// The ways of playing a list that have tables of their own. They stand after the list's part of a
/// table's name, in this order.
struct Variant {
    std::string_view suffix;
    std::string_view title;
};
constexpr Variant reversed_list{"-reversed", ", reversed"};
constexpr Variant no_clues{"-no-clues", ", no clues"};
constexpr Variant test{"-test", ", test"};
constexpr Variant dictation{"-listen", ", dictation"};

/// Ends a list's name, which might itself end in "-test".
constexpr std::string_view name_end = "-list";

std::optional<std::string> named_list_title(Context& context, std::string_view table) {
    if (!table.ends_with(name_end))
        return std::nullopt;
    table.remove_suffix(name_end.size());
    const bool of_class = table.starts_with(class_prefix);
    if (!of_class && !table.starts_with(named_prefix))
        return std::nullopt;
    const std::string slug(table.substr((of_class ? class_prefix : named_prefix).size()));
    try {
        if (const auto list = context.catalogue.named().find(
                of_class ? ListId::Kind::of_class : ListId::Kind::named, slug))
            return list->name;
    } catch (const std::runtime_error&) {
        // The slug is near enough to the name of a list that cannot be read.
    }
    return slug.substr(0, slug.find("--"));
}

std::string file_title(const History& history, std::string_view hash) {
    auto title = "Own list " + std::string(hash);
    for_each_event<ListEvent>(history, [&](const ListEvent& read, Date) {
        if (read.hash == hash && read.list.kind == ListId::Kind::file)
            title = title_of(read.list.forwards());
    });
    return title;
}

} // namespace

std::string level_label(std::size_t level) {
    return "Level " + std::to_string(level + 1) + " - " +
           std::string(shipped_lists.at(level).title);
}

std::string table_of(Catalogue& catalogue, const GameSpec& spec) {
    const auto& list = spec.list;
    std::string table;
    if (list.is_shipped())
        table = list.name;
    else if (list.is_named())
        table = std::string(list.kind == ListId::Kind::of_class ? class_prefix : named_prefix) +
                slug_of(list.name) + std::string(name_end);
    else
        table = std::string(file_prefix) + hash_of_words(catalogue.list(list.forwards()).entries);
    if (list.reversed)
        table += reversed_list.suffix;
    if (is_test(spec))
        table += test.suffix;
    else if (spec.options.contains(no_clues_option))
        table += no_clues.suffix;
    if (is_dictation(spec))
        table += dictation.suffix;
    return table;
}

std::optional<std::string> table_title(Context& context, const History& history,
                                       std::string_view table) {
    for (const auto& variant : {dictation, test, no_clues, reversed_list}) {
        if (!table.ends_with(variant.suffix))
            continue;
        const auto title =
            table_title(context, history, table.substr(0, table.size() - variant.suffix.size()));
        return title ? std::optional(*title + std::string(variant.title)) : std::nullopt;
    }
    for (std::size_t index = 0; index < shipped_lists.size(); ++index)
        if (table == shipped_lists[index].name)
            return index < level_count ? level_label(index)
                                       : std::string(shipped_lists[index].title);
    if (table.starts_with(file_prefix))
        return file_title(history, table.substr(file_prefix.size()));
    return named_list_title(context, table);
}

std::vector<std::string> level_tables() {
    std::vector<std::string> tables;
    for (std::size_t level = 0; level < level_count; ++level)
        tables.emplace_back(shipped_lists.at(level).name);
    return tables;
}

} // namespace lexicade::vocab
