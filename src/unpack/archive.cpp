#include "lexicade/unpack/archive.hpp"

#include "lexicade/unpack/refusal.hpp"

#include <unistd.h>
#include <zip.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>
#include <stdexcept>

namespace lexicade::unpacking {
namespace {

[[noreturn]] void refuse_zip(int code, const std::string& what) {
    if (code == ZIP_ER_MEMORY)
        throw std::bad_alloc();
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP)
        refuse_password();
    if (code == ZIP_ER_COMPNOTSUPP)
        throw std::runtime_error("it is compressed in an unusual way: save it again");
    refuse_damaged(what);
}

std::optional<std::string> read_part(zip_t* zip, const std::string& name, ByteBudget& budget) {
    zip_stat_t stated{};
    // Office ignores the case of names, but an exact search is faster, so it comes first.
    if (zip_stat(zip, name.c_str(), 0, &stated) != 0 &&
        zip_stat(zip, name.c_str(), ZIP_FL_NOCASE, &stated) != 0)
        return std::nullopt;
    budget.count_unpacked(stated.size);

    const auto unreadable = name + " cannot be unpacked";
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip, stated.index, 0), zip_fclose);
    if (!file)
        refuse_zip(zip_error_code_zip(zip_get_error(zip)), unreadable);
    std::string bytes(stated.size, '\0');
    char extra = 0;
    // Only a read past the end checks the checksum, and shows that the stated size was true.
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &extra, 1) != 0)
        refuse_zip(zip_error_code_zip(zip_file_get_error(file.get())), unreadable);
    return bytes;
}

} // namespace

Archive open_zip(int descriptor, ByteBudget& budget) {
    int code = 0;
    // The library closes what it is given, unless it fails.
    const int copy = dup(descriptor);
    zip_t* opened = zip_fdopen(copy, 0, &code);
    if (opened == nullptr) {
        close(copy);
        refuse_zip(code, "a zip archive that is cut short or has no list of its parts");
    }
    return [zip = std::shared_ptr<zip_t>(opened, zip_discard), &budget](const std::string& name) {
        return read_part(zip.get(), name, budget);
    };
}

std::string required_part(const Archive& archive, const std::string& name) {
    auto bytes = archive(name);
    if (!bytes)
        refuse_damaged(name.substr(0, 100) + " is missing");
    return std::move(*bytes);
}

std::string decompress_zstd(std::string_view bytes, ByteBudget& budget) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                          ZSTD_freeDCtx);
    if (!context)
        throw std::bad_alloc();
    // Anki states no size, so it is found out a block at a time.
    std::string whole;
    std::string block(ZSTD_DStreamOutSize(), '\0');
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    for (;;) {
        ZSTD_outBuffer output{block.data(), block.size(), 0};
        const auto to_come = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_getErrorCode(to_come) == ZSTD_error_memory_allocation)
            throw std::bad_alloc();
        if (ZSTD_isError(to_come) != 0)
            refuse_damaged("its notes cannot be unpacked");
        budget.count_unpacked(output.pos);
        whole.append(block, 0, output.pos);
        if (input.pos == input.size && to_come == 0)
            return whole;
        if (input.pos == input.size && output.pos == 0)
            refuse_damaged("its notes are cut short");
    }
}

} // namespace lexicade::unpacking
