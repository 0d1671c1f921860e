#include "lexicade/cli/output.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/page_layout.hpp"
#include "lexicade/os/locale.hpp"
#include "lexicade/plain/narrator.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lexicade::cli {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
}

void print_text(std::string_view text) {
    print(os::for_terminal(text));
}

void print_page(const Arguments& arguments, const Page& page) {
    constexpr int width = 80;
    print_text(arguments.has("plain") ? plain::tell_page(page) : layout::page_text(page, width));
}

void complain(std::string_view message) {
    std::fputs(os::for_terminal("lexicade: " + clean_text(message) + '\n').c_str(), stderr);
}

WordList read_list_aloud(const Catalogue& catalogue, const std::string& path,
                         const ReadOptions& options) {
    auto list = catalogue.read_file(path, options);
    for (const auto& note : list.skipped)
        complain(path + ':' + std::to_string(note.line) + ": " + note.text);
    if (const auto rest = static_cast<long long>(list.skipped_count - list.skipped.size());
        rest > 0)
        complain(path + ": skipped " + count_of(rest, "more line") + ", " +
                 std::to_string(list.skipped_count) + " in all");
    return list;
}

} // namespace lexicade::cli
