#include "lexicade/core/view.hpp"

namespace lexicade {

std::string status_sentence(const Board& board, int seconds) {
    auto sentence =
        "Marks " + std::to_string(board.marks) + ", Chances " + std::to_string(board.chances.value);
    if (board.missed)
        sentence += ", Missed " + std::to_string(board.missed->value) + '/' +
                    std::to_string(board.missed->limit);
    return sentence + ", Time " + std::to_string(seconds) + "s.";
}

} // namespace lexicade
