#include "lexicade/store/import/file.hpp"

#include "lexicade/store/import/file_type.hpp"
#include "lexicade/store/word_list.hpp"

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <stdexcept>

namespace lexicade::importing {
namespace {

void refuse_if_too_large(std::size_t size) {
    if (size > max_list_bytes)
        throw std::runtime_error("too large: a word list may be " +
                                 std::to_string(max_list_bytes >> 20) + " MiB at most");
}

std::string_view read_block(std::FILE* file, std::string& buffer, std::size_t size) {
    buffer.resize(size);
    const auto count = std::fread(buffer.data(), 1, size, file);
    if (std::ferror(file) != 0)
        throw std::runtime_error(std::strerror(errno));
    return {buffer.data(), count};
}

} // namespace

std::string read_list_bytes(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
    struct stat status {};
    if (!file || fstat(fileno(file.get()), &status) != 0)
        throw std::runtime_error(std::strerror(errno));
    if (S_ISDIR(status.st_mode))
        throw std::runtime_error("a folder (directory), not a word list: name a file inside it");

    std::string buffer;
    std::string bytes(read_block(file.get(), buffer, first_block_bytes));
    // Room that is never filled costs no memory, whereas a string that grows is held twice.
    const auto expected =
        S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : max_list_bytes;
    refuse_documents(bytes, path);
    refuse_if_too_large(expected);
    refuse_binary(bytes);

    bytes.reserve(expected);
    while (std::feof(file.get()) == 0) {
        const auto block = read_block(file.get(), buffer, std::size_t{64} << 10);
        refuse_if_too_large(bytes.size() + block.size());
        bytes += block;
    }
    return bytes;
}

} // namespace lexicade::importing
