#include "lexicade/core/text.hpp"
#include "lexicade/unpack/cell_text.hpp"
#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/xml.hpp"

#include <map>

namespace lexicade::unpacking {
namespace {

using LanguageId = std::uint32_t;

struct Translation {
    std::string text;
    std::string comment;
    std::string example;
    std::string pronunciation;
};

struct KvtmlEntry {
    std::map<LanguageId, Translation> translations;
    /// In version 2 its own id, and in version 1 that of its lesson.
    std::string id;
    bool switched_off;
};

LanguageId language_id(const Element& element) {
    return parse_number<LanguageId>(element.attribute("id")).value_or(0);
}

/// Version 1 has an "o" for the original, and then a "t" for each translation.
KvtmlEntry read_old_entry(const Element& element) {
    KvtmlEntry entry{{}, std::string(element.attribute("m")), element.attribute("i") == "1"};
    LanguageId language = 0;
    for (const auto& child : element.children)
        if (child.name == "o" || child.name == "t")
            entry.translations[language++] = {child.own_text(), std::string(child.attribute("r")),
                                              std::string(child.attribute("x")),
                                              std::string(child.attribute("p"))};
    return entry;
}

KvtmlEntry read_new_entry(const Element& element) {
    KvtmlEntry entry{{},
                     std::string(element.attribute("id")),
                     element.child("deactivated").own_text() == "true"};
    for (const auto* translation : element.find_all("translation")) {
        const auto text = [&](const char* name) { return translation->child(name).own_text(); };
        entry.translations[language_id(*translation)] = {text("text"), text("comment"),
                                                         text("example"), text("pronunciation")};
    }
    return entry;
}

using Lessons = std::map<std::string, std::string, std::less<>>;

/// Notes each entry's lesson, as "Unit 2::Food", under its id.
void read_lessons(const Element& parent, const std::string& above, Lessons& lessons,
                  ByteBudget& budget) {
    for (const auto* lesson : parent.find_all("container")) {
        const auto name = above + lesson->child("name").own_text();
        for (const auto& child : lesson->children) {
            budget.count_unpacked(name.size());
            if (child.name == "entry")
                lessons.emplace(child.attribute("id"), name);
        }
        read_lessons(*lesson, name + "::", lessons, budget);
    }
}

/// A column for each language that has any text, in the order of their ids.
std::map<LanguageId, std::size_t> language_columns(const std::vector<KvtmlEntry>& entries) {
    std::map<LanguageId, std::size_t> columns;
    for (const auto& entry : entries)
        for (const auto& [language, translation] : entry.translations)
            if (!is_blank(translation.text))
                columns[language];
    std::size_t next = 0;
    for (auto& [language, column] : columns)
        column = next++;
    return columns;
}

void fill_row(Sheet& sheet, std::size_t row, const KvtmlEntry& entry,
              const std::map<LanguageId, std::size_t>& columns, ByteBudget& budget) {
    for (const auto& [language, translation] : entry.translations) {
        const auto column = columns.find(language);
        if (column == columns.end())
            continue;
        budget.set_cell(sheet, row, column->second, translation.text);
        if (column == columns.begin()) {
            budget.set_cell(sheet, row, columns.size(), translation.comment);
            budget.set_cell(sheet, row, columns.size() + 1, translation.example);
            budget.set_cell(sheet, row, columns.size() + 2, translation.pronunciation);
        }
    }
}

} // namespace

std::vector<Sheet> read_kvtml(std::string_view xml, ByteBudget& budget) {
    std::map<LanguageId, std::string> language_names;
    std::map<LanguageId, std::string> locales;
    std::vector<KvtmlEntry> entries;
    const auto root = parse_xml(
        xml, "the XML",
        [&](const Element& element) {
            if (element.name == "identifier") {
                language_names[language_id(element)] = element.child("name").own_text();
                locales[language_id(element)] = element.child("locale").own_text();
                return true;
            }
            // A lesson lists its entries by id, in elements of the same name that are empty.
            if (element.name == "entry" && !element.child("translation").name.empty())
                entries.push_back(read_new_entry(element));
            else if (element.name == "e")
                entries.push_back(read_old_entry(element));
            else
                return false;
            return true;
        },
        "UTF-8");
    Lessons lessons;
    read_lessons(root.child("lessons"), "", lessons, budget);
    for (const auto* lesson : root.child("lesson").find_all("desc"))
        lessons.emplace(lesson->attribute("no"), lesson->own_text());

    const auto columns = language_columns(entries);
    Sheet sheet{.name = root.child("information").child("title").own_text()};
    if (sheet.name.empty())
        sheet.name = root.attribute("title");
    // With one language, as in KHangMan and Kanagram, the comment is the clue.
    const bool one_language = columns.size() == 1;
    for (const auto& [language, column] : columns) {
        const auto& name = language_names[language];
        const auto* role = column == 0 ? "word" : "meaning";
        sheet.column_names.emplace_back(column < 2 && (one_language || name.empty()) ? role : name);
        sheet.languages.push_back(locales[language]);
    }
    sheet.column_names.emplace_back(one_language ? "meaning" : "comment");
    sheet.column_names.insert(sheet.column_names.end(), {"example", "pronunciation"});

    for (std::size_t row = 0; row < entries.size(); ++row) {
        const auto& entry = entries[row];
        budget.set_facts(
            sheet, row,
            {.groups = {lessons[entry.id]}, .left_out = entry.switched_off ? "switched off" : ""});
        fill_row(sheet, row, entry, columns, budget);
    }
    std::vector<Sheet> sheets;
    sheets.push_back(std::move(sheet));
    return sheets;
}

} // namespace lexicade::unpacking
