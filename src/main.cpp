#include "lexicade/cli/commands.hpp"

#include <algorithm>

int main(int argc, char** argv) {
    return lexicade::cli::run({argv + std::min(argc, 1), argv + argc});
}
