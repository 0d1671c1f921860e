#pragma once

#include "lexicade/core/events.hpp"

#include <filesystem>

// What a teacher is told: a line for each game or test on one of the class's lists.
namespace lexicade {

struct PupilsGame {
    std::string pupil;
    ClassResult result;
    Date date;
};

struct ResultsFile {
    std::vector<PupilsGame> games;
    std::vector<std::size_t> damaged_lines;
};

ResultsFile parse_results(std::string text);
void append_result(const std::filesystem::path& path, const PupilsGame& game);

} // namespace lexicade
