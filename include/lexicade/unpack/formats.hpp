#pragma once

#include "lexicade/unpack/archive.hpp"

#include <vector>

struct json_t;

// A reader for each format. They throw std::runtime_error with words for the player.
namespace lexicade::unpacking {

/// Tells the format of a regular file by its content, and gives the sheets that hold anything.
/// `encoding` is empty unless the player has named one.
std::vector<Sheet> read_file(int descriptor, ByteBudget& budget, std::string_view encoding = {});

/// The two halves of `read_file`, whose sheets may be empty.
std::vector<Sheet> read_archive(const Archive& archive, ByteBudget& budget);
std::vector<Sheet> read_json_or_kvtml(std::string_view bytes, ByteBudget& budget,
                                      std::string_view encoding = {});

/// None if the archive holds no Anki collection.
std::optional<std::vector<Sheet>> read_anki(const Archive& archive, ByteBudget& budget);
/// None unless the value is CrowdAnki's export of a deck.
std::optional<std::vector<Sheet>> read_crowd_anki(json_t* root, ByteBudget& budget);
/// None unless the value is a table that is stored by its columns, or beside their names.
std::optional<Sheet> read_json_columns(json_t* object, ByteBudget& budget);

/// `main_part` is the name of the workbook or document inside the archive.
std::vector<Sheet> read_xlsx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget);
std::vector<Sheet> read_docx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget);

std::vector<Sheet> read_ods(const Archive& archive, ByteBudget& budget);
std::vector<Sheet> read_json(std::string_view text, ByteBudget& budget);
std::vector<Sheet> read_kvtml(std::string_view xml, ByteBudget& budget);

} // namespace lexicade::unpacking
