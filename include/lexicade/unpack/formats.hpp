#pragma once

#include "lexicade/unpack/archive.hpp"

#include <vector>

// A reader for each format. They throw std::runtime_error with words for the player.
namespace lexicade::unpacking {

/// Tells the format of a regular file by its content, and gives the sheets that hold anything.
std::vector<Sheet> read_file(int descriptor, ByteBudget& budget);

/// The two halves of `read_file`, whose sheets may be empty.
std::vector<Sheet> read_archive(const Archive& archive, ByteBudget& budget);
std::vector<Sheet> read_json_or_kvtml(std::string_view text, ByteBudget& budget);

/// None if the archive holds no Anki collection.
std::optional<std::vector<Sheet>> read_anki(const Archive& archive, ByteBudget& budget);

/// `main_part` is the name of the workbook or document inside the archive.
std::vector<Sheet> read_xlsx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget);
std::vector<Sheet> read_docx(const Archive& archive, const std::string& main_part,
                             ByteBudget& budget);

std::vector<Sheet> read_ods(const Archive& archive, ByteBudget& budget);
std::vector<Sheet> read_json(std::string_view text, ByteBudget& budget);
std::vector<Sheet> read_kvtml(std::string_view xml, ByteBudget& budget);

} // namespace lexicade::unpacking
