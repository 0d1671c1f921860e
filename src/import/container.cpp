#include "lexicade/import/container.hpp"

#include "lexicade/core/unicode.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>

namespace lexicade::importing {
namespace {

struct OtherFormat {
    std::string_view signature;
    std::string_view name;
    std::string_view advice;
};

constexpr std::string_view advice_to_export = "export the list as plain text (.txt) or CSV (.csv)";
constexpr std::string_view advice_to_copy = "copy its words into a plain text (.txt) file";
constexpr std::string_view advice_to_unpack = "unpack it first";

constexpr std::array other_formats{
    OtherFormat{"\xD0\xCF\x11\xE0", "an old Word or Excel file (.doc, .xls) or one with a password",
                "save it with File > Save As, as .docx or .xlsx, without a password"},
    OtherFormat{"{\\rtf", "a rich text (RTF) document",
                "save it with File > Save As, as .docx or plain text (.txt)"},
    OtherFormat{"%PDF-", "a PDF document", advice_to_copy},
    OtherFormat{"\x1F\x8B", "a compressed (gzip) binary file", advice_to_unpack},
    OtherFormat{"7z\xBC\xAF", "a compressed (7z) binary file", advice_to_unpack},
    OtherFormat{"Rar!\x1A", "a compressed (RAR) binary file", advice_to_unpack},
    OtherFormat{{"SQLite format 3\0", 16},
                "a database",
                "if it is Anki's, export the deck with File > Export, as .apkg"},
    OtherFormat{"<!DOCTYPE ", "a web page (HTML)", advice_to_copy},
    OtherFormat{"<!doctype ", "a web page (HTML)", advice_to_copy},
    OtherFormat{"<html", "a web page (HTML)", advice_to_copy},
    OtherFormat{"<?xml ", "an XML document", advice_to_export},
};

[[noreturn]] void refuse_format(std::string_view name, std::string_view advice) {
    throw std::runtime_error(std::string(name) + ", not a text file: " + std::string(advice));
}

/// What follows a UTF-8 byte-order mark and white space.
std::string_view first_content(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    return bytes.substr(std::min(bytes.find_first_not_of(" \t\r\n"), bytes.size()));
}

std::size_t json_closing_quote(std::string_view text, std::size_t opening) {
    auto at = opening + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at;
}

/// A text list soon has a bare word, as "[noun] otter" and "{der} Hund" do. JSON has none, and
/// reaches a quoted key or the end of a line with a string. Damage after that is for the parser
/// to report.
bool starts_as_json(std::string_view text) {
    if (!text.starts_with('[') && !text.starts_with('{'))
        return false;
    // What numbers, true, false and null are made of, and what may stand between values.
    constexpr std::string_view bare = "0123456789+-.Eaeflnrstu, \t\r\n";
    int depth = 0;
    bool has_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (has_string && (byte == '\n' || (byte == ':' && depth > 0)))
            return true;
        if (byte == '[' || byte == '{') {
            ++depth;
        } else if (byte == ']' || byte == '}') {
            --depth;
        } else if (byte == '"' && depth > 0) {
            at = json_closing_quote(text, at);
            has_string = true;
        } else if ((depth > 0 ? bare : " \r").find(byte) == std::string_view::npos) {
            return false;
        }
    }
    return has_string || depth > static_cast<int>(max_nesting);
}

bool starts_as_kvtml(std::string_view text) {
    const bool is_xml =
        text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<kvtml");
    return is_xml && text.find("<kvtml") != std::string_view::npos;
}

using OwnedStream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail_to_unpack(const std::string& step) {
    throw std::runtime_error("cannot " + step + ": " + std::strerror(errno));
}

void refuse_huge_container(std::uint64_t size) {
    if (size > max_container_bytes)
        throw std::runtime_error("too large: a deck, workbook or document may be " +
                                 std::to_string(max_container_bytes >> 30) + " GiB at most");
}

/// A zip archive is read from its end, so what comes down a pipe has to be kept in a file.
OwnedStream copy_to_temporary_file(int descriptor, std::string_view first_bytes) {
    const char* variable = std::getenv("TMPDIR");
    const std::filesystem::path folder =
        variable != nullptr && *variable != '\0' ? variable : "/tmp";
    const auto step = "keep a copy of the input in " + clean_text(folder.string());
    auto path = (folder / "lexicade-XXXXXX").string();
    const int created = mkstemp(path.data());
    OwnedStream copy(created < 0 ? nullptr : fdopen(created, "w+b"), std::fclose);
    if (!copy)
        fail_to_unpack(step);
    unlink(path.c_str());

    std::string buffer(std::size_t{64} << 10, '\0');
    std::uint64_t total = 0;
    for (auto block = first_bytes; !block.empty();) {
        total += block.size();
        refuse_huge_container(total);
        if (std::fwrite(block.data(), 1, block.size(), copy.get()) != block.size())
            fail_to_unpack(step);
        ssize_t size = 0;
        while ((size = read(descriptor, buffer.data(), buffer.size())) < 0)
            if (errno != EINTR)
                fail_to_unpack("read it");
        block = {buffer.data(), static_cast<std::size_t>(size)};
    }
    if (std::fflush(copy.get()) != 0)
        fail_to_unpack(step);
    return copy;
}

// The address sanitizer reserves terabytes of address space, which no limit could allow.
#if defined(__SANITIZE_ADDRESS__)
#define LEXICADE_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LEXICADE_ADDRESS_SANITIZER
#endif
#endif

void lower_resource_limit(int resource, rlim_t most) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0 && limit.rlim_cur > most) {
        limit.rlim_cur = most;
        setrlimit(resource, &limit);
    }
}

/// The shell's status for a program that cannot be started, and the loader's for a missing library.
constexpr int unpacker_not_started = 127;

[[noreturn]] void become_unpacker(const std::string& unpacker, int input, int output) {
    // The game blocks and ignores signals, and those settings would be inherited.
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGXCPU, SIG_DFL);
    std::signal(SIGPIPE, SIG_DFL);

    lower_resource_limit(RLIMIT_CORE, 0);
    lower_resource_limit(RLIMIT_CPU, max_unpacker_seconds);
#ifndef LEXICADE_ADDRESS_SANITIZER
    lower_resource_limit(RLIMIT_AS, max_unpacker_memory);
#endif
    // If the game began with a standard stream closed, either may have that stream's number.
    input = fcntl(input, F_DUPFD, 3);
    output = fcntl(output, F_DUPFD, 3);
    if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0)
        execl(unpacker.c_str(), unpacker.c_str(), static_cast<char*>(nullptr));
    _exit(unpacker_not_started);
}

/// A run of lexicade-unpack, which is ended and waited for however the reading ends.
class UnpackerRun {
public:
    UnpackerRun(const std::string& unpacker, int input) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            fail_to_unpack("start lexicade-unpack");
        output_.reset(fdopen(ends[0], "rb"));
        id_ = output_ ? fork() : -1;
        if (id_ == 0) {
            close(ends[0]);
            become_unpacker(unpacker, input, ends[1]);
        }
        close(ends[1]);
        if (id_ < 0)
            fail_to_unpack("start lexicade-unpack");
    }
    UnpackerRun(const UnpackerRun&) = delete;
    UnpackerRun& operator=(const UnpackerRun&) = delete;
    ~UnpackerRun() { wait(); }

    /// None if the output stops first.
    std::optional<Unpacked> read_item(std::string& text) {
        std::array<char, 1 + sizeof(std::uint32_t)> head{};
        if (!read_exactly(head.data(), head.size()))
            return std::nullopt;
        std::uint32_t size = 0;
        std::memcpy(&size, &head[1], sizeof size);
        if (size > max_unpacked_bytes)
            return std::nullopt;
        text.resize(size);
        if (!read_exactly(text.data(), size))
            return std::nullopt;
        return static_cast<Unpacked>(head[0]);
    }

    /// Its status, as waitpid gives it. Closing the pipe ends a program that has more to write.
    int wait() {
        output_.reset();
        int status = 0;
        while (id_ > 0 && waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        id_ = -1;
        return status;
    }

private:
    bool read_exactly(char* into, std::size_t size) {
        for (std::size_t done = 0; done < size;) {
            std::clearerr(output_.get());
            done += std::fread(into + done, 1, size - done, output_.get());
            if (done < size && (std::ferror(output_.get()) == 0 || errno != EINTR))
                return false;
        }
        return true;
    }

    OwnedStream output_{nullptr, std::fclose};
    pid_t id_ = -1;
};

/// False if the item makes no sense at this place.
bool add_unpacked_item(std::vector<Sheet>& sheets, Unpacked item, const std::string& text) {
    if (item == Unpacked::sheet) {
        sheets.push_back({.name = text});
        return true;
    }
    if (sheets.empty())
        return false;
    auto& sheet = sheets.back();
    if (item == Unpacked::html)
        sheet.html = true;
    else if (item == Unpacked::paragraphs)
        sheet.paragraphs = true;
    else if (item == Unpacked::column_name)
        sheet.column_names.push_back(text);
    else if (item == Unpacked::row)
        sheet.rows.emplace_back();
    else if (item == Unpacked::cell && !sheet.rows.empty())
        sheet.rows.back().push_back(text);
    else
        return false;
    return true;
}

std::string why_unpacker_stopped(const std::string& unpacker, int status) {
    if (WIFEXITED(status) && WEXITSTATUS(status) == unpacker_not_started)
        return "reading this kind of file needs " + clean_text(unpacker) +
               ", which is missing or cannot start. It is built where libzip, Expat, Jansson, "
               "SQLite and zstd are installed: run 'make deps' and build again, or " +
               std::string(advice_to_export);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
        return "it takes more than " + std::to_string(max_unpacker_seconds) +
               " seconds to unpack: " + std::string(advice_to_export);
    const auto how = WIFSIGNALED(status) ? "signal " + std::to_string(WTERMSIG(status))
                                         : "status " + std::to_string(WEXITSTATUS(status));
    return "it may be damaged, for lexicade-unpack stopped with " + how + ": " +
           std::string(advice_to_export);
}

std::vector<Sheet> run_unpacker(const std::string& unpacker, int file) {
    UnpackerRun run(unpacker, file);
    std::vector<Sheet> sheets;
    std::string text;
    while (const auto item = run.read_item(text)) {
        if (item == Unpacked::refusal)
            throw std::runtime_error(clean_text(text));
        if (item == Unpacked::end && !sheets.empty())
            return sheets;
        if (!add_unpacked_item(sheets, *item, text))
            break;
    }
    throw std::runtime_error(why_unpacker_stopped(unpacker, run.wait()));
}

} // namespace

bool is_container(std::string_view first_bytes) {
    const auto text = first_content(first_bytes.substr(0, signature_bytes));
    return first_bytes.starts_with("PK\x03\x04") || starts_as_json(text) || starts_as_kvtml(text);
}

void refuse_other_formats(std::string_view first_bytes) {
    for (const auto& format : other_formats)
        if (first_content(first_bytes).starts_with(format.signature))
            refuse_format(format.name, format.advice);
}

void refuse_binary(std::string_view first_bytes) {
    const auto block = first_bytes.substr(0, signature_bytes);
    const auto controls = std::ranges::count_if(block, [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r') && byte != 0x1B;
    });
    // A full block may end inside a character.
    auto whole = block;
    for (int cut = 0; cut < 3 && block.size() == signature_bytes && !is_utf8(whole); ++cut)
        whole.remove_suffix(1);
    // One byte in ten of random data is a control character.
    if (block.find('\0') != std::string_view::npos ||
        (controls > 2 && controls * 20 > std::ssize(block) && !is_utf8(whole)))
        refuse_format("binary data", advice_to_export);
}

std::vector<Sheet> unpack(const std::string& unpacker, int descriptor,
                          std::string_view first_bytes) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0)
        fail_to_unpack("read it");
    // Standard input may be a file of which another program has taken the start.
    const bool is_whole_file =
        S_ISREG(status.st_mode) &&
        lseek(descriptor, 0, SEEK_CUR) == static_cast<off_t>(first_bytes.size());
    try {
        if (is_whole_file) {
            refuse_huge_container(static_cast<std::uint64_t>(status.st_size));
            return run_unpacker(unpacker, descriptor);
        }
        const auto copy = copy_to_temporary_file(descriptor, first_bytes);
        return run_unpacker(unpacker, fileno(copy.get()));
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("there is not enough memory to hold its rows");
    }
}

} // namespace lexicade::importing
