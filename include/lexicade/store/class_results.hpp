#pragma once

#include "lexicade/core/events.hpp"

#include <filesystem>
#include <optional>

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

/// Unlike a name in a score table, it holds any login whole.
std::string to_pupil_name(std::string_view text);

ResultsFile parse_results(std::string text);

/// How many entries a list has had, from that day on.
struct ListSize {
    int entries;
    Date since;
};

/// Release 2.0 did not record how many questions a test had. Gives each such test the size of the
/// list, if that is known for its day, and else the most that anyone was asked on that day.
void fill_in_questions(std::vector<PupilsGame>& games, std::optional<ListSize> size);

void append_result(const std::filesystem::path& path, const PupilsGame& game);

} // namespace lexicade
