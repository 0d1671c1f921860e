#include "lexicade/import/declarations.hpp"

#include "lexicade/core/unicode.hpp"

namespace lexicade::importing {
namespace {

void declare_separator(std::string_view name, std::string_view written, RowSource& source) {
    const auto names = split("tab comma semicolon pipe colon space", ' ');
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index < std::ssize(names))
        source.separator = "\t,;|: "[index];
    else if (name.size() < 2)
        source.separator = strip(written, " \"").substr(0, 1);
}

/// Reads one of Anki's `#key:value` lines or Excel's `sep=;`, and returns whether it was one.
bool read_declaration(std::string_view line, RowSource& source, Declarations& declared) {
    const bool excel = to_lower(strip(line, "\"").substr(0, 4)) == "sep=";
    const auto colon = line.find(excel ? '=' : ':');
    if (!excel && (!line.starts_with('#') || colon == nowhere))
        return false;
    const auto key = excel ? "separator" : to_lower(line.substr(1, colon - 1));
    // A spreadsheet that has saved the file has padded these lines too.
    const auto value = to_lower(strip(line.substr(colon + 1), " \t,;\""));
    if (key == "separator") {
        declare_separator(value, line.substr(colon + 1), source);
    } else if (key == "html") {
        source.html = value == "true";
    } else if (key == "verbatim") {
        source.verbatim = value == "true";
    } else if (key == "columns") {
        declared.column_names = line.substr(colon + 1);
    } else if (const auto column = parse_number<std::size_t>(value);
               key.ends_with(" column") && column) {
        source.ignored_columns.push_back(*column - 1);
        if (key != "guid column")
            (key == "deck column"   ? declared.deck_column
             : key == "tags column" ? declared.tags_column
                                    : declared.note_type_column) = *column - 1;
    } else if (!is_among(key, " deck notetype tags ") && key != "if matches") {
        return false;
    }
    source.anki = source.exported = source.anki || !excel;
    return true;
}

} // namespace

Declarations take_declarations(LineCursor& lines, RowSource& source) {
    Declarations declared;
    if (lines.rest.starts_with(word_table_header)) {
        declared.column_names = lines.take();
        source = {.separator = "\t", .html = false, .exported = true, .verbatim = true};
    } else if (lines.rest.starts_with("tags:") && !has(lines.peek(), '\t') &&
               has(lines.rest, '\t')) {
        lines.take(); // Older Anki's tags for every note
    } else if (lines.peek() == "---") {
        lines.skip_block("---"); // Markdown's front matter
    }
    for (LineCursor ahead = lines;
         !ahead.rest.empty() && ahead.number < sample_size && !source.verbatim;) {
        const auto line = ahead.take();
        if (read_declaration(line, source, declared))
            lines = ahead;
        else if (!trim(line).empty() && !is_comment(line))
            break;
    }
    return declared;
}

void sort_notes(RowSource& source, const Declarations& declared, const ReadOptions& options,
                ListBuilder& builder) {
    if (declared.note_type_column == nowhere && declared.deck_column == nowhere && !options.sheet)
        return;
    std::vector<InputRow> rows;
    std::set<std::string> decks;
    for (auto row = source.next(); row; row = source.next()) {
        std::vector<std::string> groups{
            *decks.insert(clean_text(row->at(declared.deck_column))).first};
        for (const auto tag : split(row->at(declared.tags_column), ' '))
            groups.emplace_back(tag);
        if (!options.sheet || is_in_chosen_group(groups, *options.sheet))
            rows.push_back(std::move(*row));
    }
    if (options.sheet && rows.empty())
        throw std::runtime_error(source.anki ? "it has no deck or tag " + excerpt(*options.sheet)
                                             : "a text file has no sheets: leave out --sheet");
    const auto type_of = [&](const InputRow& row) { return row.at(declared.note_type_column); };
    std::ranges::stable_sort(rows, {}, type_of);
    for (std::size_t index = 1; index < rows.size(); ++index)
        rows[index].starts_table = type_of(rows[index]) != type_of(rows[index - 1]);
    source.next = one_by_one(std::move(rows));
    builder.out_of_order = true;
    builder.chosen_parts = options.sheet;
    if (decks.size() > 1)
        builder.list.parts = {decks.begin(), decks.end()};
}

} // namespace lexicade::importing
