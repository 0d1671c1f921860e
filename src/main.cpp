#include "lexicade/cli/commands.hpp"
#include "lexicade/os/places.hpp"

int main(int argc, char** argv) {
    lexicade::os::fill_closed_streams();
    lexicade::os::find_program(argc > 0 ? argv[0] : "");
    return lexicade::cli::run({argv + (argc > 0 ? 1 : 0), argv + argc});
}
