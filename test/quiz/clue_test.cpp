#include "lexicade/quiz/clue.hpp"

#include "support/cases.hpp"

namespace lexicade::quiz {

TEST_CASE("clues are blanked as cases/clues.txt says") {
    for (const auto& row : test::read_cases("quiz/cases/clues.txt"))
        CHECK(blanked_clue({row.at(0), row.at(1)}) == row.at(2));
}

TEST_CASE("an example has a gap for its answer, or is of no use") {
    CHECK(gapped_example({"der Hund, -e", "dog", "Der Hund schläft."}) == "Der ___ schläft.");
    CHECK(gapped_example({"walk", "", "We walked home."}) == "We ___ home.");
    CHECK(gapped_example({"go", "to go", "We went home."}).empty());
    CHECK(gapped_example({"der Hund", "dog", "Der Hund."}).empty());
    CHECK(gapped_example({"go", "to go"}).empty());
}

} // namespace lexicade::quiz
