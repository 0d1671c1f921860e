// lexicade-unpack turns a deck, a workbook or a document into rows, and HTML into text. It is a
// program of its own so that the game links none of these libraries, and outlives a file that
// breaks one of them.

#include "lexicade/unpack/formats.hpp"
#include "lexicade/unpack/html.hpp"

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <new>

namespace lexicade::unpacking {
namespace {

constexpr std::string_view encoding_task = "--encoding=";

void write_bytes(void* bytes, std::size_t size) {
    std::fwrite(bytes, 1, size, stdout);
}

template <typename Output>
void write_output(int mark, Output output) {
    importing::carry(write_bytes, mark);
    importing::carry(write_bytes, output);
}

std::vector<std::string> texts_of_input() {
    std::vector<std::string> cells;
    std::rewind(stdin);
    importing::carry(
        [](void* bytes, std::size_t size) {
            if (std::fread(bytes, 1, size, stdin) != size)
                throw std::runtime_error("its HTML was cut short");
        },
        cells);
    for (auto& cell : cells)
        cell = text_of_html(cell);
    return cells;
}

bool do_task(std::string_view task) {
    std::string refusal;
    try {
        ByteBudget budget;
        if (task.starts_with(encoding_task))
            write_output(importing::result_mark,
                         read_file(STDIN_FILENO, budget, task.substr(encoding_task.size())));
        else
            write_output(importing::result_mark, texts_of_input());
        return true;
    } catch (const std::bad_alloc&) {
        refusal = "there is not enough memory to unpack it: export a smaller part of it";
    } catch (const std::exception& error) {
        refusal = error.what();
    }
    write_output(importing::refusal_mark, refusal);
    return false;
}

} // namespace
} // namespace lexicade::unpacking

// NOLINTNEXTLINE(bugprone-exception-escape): no refusal is too long to carry.
int main(int count, char** arguments) {
    using namespace lexicade::unpacking;
    const std::string_view task = count == 2 ? arguments[1] : "";
    if ((task != "--html" && !task.starts_with(encoding_task)) || isatty(STDIN_FILENO) != 0 ||
        isatty(STDOUT_FILENO) != 0) {
        std::fputs("lexicade-unpack is run by lexicade; try 'lexicade words FILE'\n", stderr);
        return 2;
    }
    return do_task(task) && std::fflush(stdout) == 0 ? 0 : 1;
}
