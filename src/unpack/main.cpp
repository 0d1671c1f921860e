// lexicade-unpack turns a deck, a workbook or a document into rows. It is a program of its own so
// that the game links none of these libraries, and outlives a file that breaks one of them.

#include "lexicade/unpack/formats.hpp"

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <new>

namespace lexicade::unpacking {
namespace {

using importing::Unpacked;

void write_item(Unpacked item, std::string_view text = "") {
    const auto size = static_cast<std::uint32_t>(text.size());
    std::putchar(static_cast<char>(item));
    std::fwrite(&size, sizeof size, 1, stdout);
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void write_sheet(const Sheet& sheet) {
    write_item(Unpacked::sheet, sheet.name);
    if (sheet.html)
        write_item(Unpacked::html);
    if (sheet.paragraphs)
        write_item(Unpacked::paragraphs);
    for (const auto& name : sheet.column_names)
        write_item(Unpacked::column_name, name);
    for (const auto& language : sheet.languages)
        write_item(Unpacked::language, language);
    for (const auto& row : sheet.rows) {
        write_item(Unpacked::row);
        for (const auto& cell : row)
            write_item(Unpacked::cell, cell);
    }
}

bool unpack_standard_input() {
    try {
        ByteBudget budget;
        for (const auto& sheet : read_file(STDIN_FILENO, budget))
            write_sheet(sheet);
        write_item(Unpacked::end);
        return true;
    } catch (const std::bad_alloc&) {
        write_item(Unpacked::refusal,
                   "there is not enough memory to unpack it: export a smaller part of it");
    } catch (const std::exception& error) {
        write_item(Unpacked::refusal, error.what());
    }
    return false;
}

} // namespace
} // namespace lexicade::unpacking

int main(int count, char** /*arguments*/) {
    if (count > 1 || isatty(STDIN_FILENO) != 0 || isatty(STDOUT_FILENO) != 0) {
        std::fputs("lexicade-unpack is run by lexicade; try 'lexicade words FILE'\n", stderr);
        return 2;
    }
    return lexicade::unpacking::unpack_standard_input() && std::fflush(stdout) == 0 ? 0 : 1;
}
