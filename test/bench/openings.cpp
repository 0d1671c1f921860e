// Prints words/cougars/openings.txt. Run it whenever the word lists or the solver change.

#include "lexicade/games/cougars/solver/solver.hpp"

#include "games/cougars/solver/yardstick.hpp"

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace lexicade::cougars;
    if (argc != 2) {
        std::fputs("usage: openings WORDS_FOLDER\n", stderr);
        return 2;
    }
    for (int length = min_length; length <= max_length; ++length) {
        const auto opening = best_opening(yardstick::shipped(argv[1], "secrets", length),
                                          yardstick::advisable(argv[1], length));
        std::printf("%d\t%s\n", length, lexicade::encode_utf8(opening).c_str());
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "openings: %s\n", error.what());
    return 1;
}
