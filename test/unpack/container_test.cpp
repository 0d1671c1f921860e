#include "support/process.hpp"
#include "unpack/unpacking.hpp"

#include <sys/stat.h>
#include <sys/wait.h>

#include <array>
#include <filesystem>

namespace lexicade::test {
namespace {

using importing::is_container;

/// The message when a shell script stands in for the unpacker.
std::string refusal_with_script(const std::string& script) {
    const Sandbox folder;
    const auto program = folder.write("unpacker", "#!/bin/sh\n" + script + '\n');
    chmod(program.c_str(), 0700);
    return message_from([&] { unpack_path(container_files + "map.json", program); });
}

TEST_CASE("a text list stays one, whatever it starts with") {
    for (const auto* text : {"",
                             "otter\tan animal\n",
                             "[noun] otter\n",
                             "[n] set\n",
                             "[1] otter\n[2] pebble\n",
                             "[1]\n\"otter\"\n",
                             "{der} Hund - dog\n",
                             "{{c1::otter}} swims\n",
                             "[Week 1]\notter\n",
                             "[\"otter\"] an animal\n",
                             "[\"tell\"]: say\n",
                             "[ ] otter\n",
                             "[\notter\n]\n",
                             "[sound:otter.mp3]\totter\n",
                             "<b>otter</b>\tan animal\n",
                             "<kv> a key and a value\n",
                             "\"otter\",\"an animal\"\n",
                             "PK - a penalty kick\n",
                             "[",
                             "{\\"}) {
        CAPTURE(text);
        CHECK_FALSE(is_container(text));
        CHECK_NOTHROW(importing::refuse_other_formats(text));
        CHECK_NOTHROW(importing::refuse_binary(text));
    }
}

TEST_CASE("JSON is told from its start, even if it is damaged or cut short later") {
    for (const auto* text : {"[\"otter\"]", "[\"otter\"]\r\n", "[\r\n [1, null, \"a\\\"b\"],\r\n",
                             "{\"otter\": oops", " [{\"word\":", "[\"a text that goes on"}) {
        CAPTURE(text);
        CHECK(is_container(text));
    }
}

TEST_CASE("formats that cannot be read are named, with advice") {
    const auto refusal = [](const std::string& bytes) {
        CHECK_FALSE(is_container(bytes));
        return message_from([&] {
            importing::refuse_other_formats(bytes);
            importing::refuse_binary(bytes);
        });
    };
    CHECK_SAYS(refusal("%PDF-1.7\n"), "a PDF document, not a text file: copy its words");
    CHECK_SAYS(refusal("\xD0\xCF\x11\xE0\xA1"), "as .docx or .xlsx");
    CHECK_SAYS(refusal("{\\rtf1 otter}"), "RTF");
    CHECK_SAYS(refusal("\x1F\x8B\x08"), "unpack it first");
    CHECK_SAYS(refusal(old_collection("")), "as .apkg");
    CHECK_SAYS(refusal("<!DOCTYPE html>"), "a web page");
    CHECK_SAYS(refusal("<?xml version='1.0'?><words/>"), "an XML document");
    CHECK_SAYS(refusal({"\x89PNG\0\0", 6}), "binary data");
    CHECK_SAYS(refusal(many_of("\xFF\x01\x02z", 50)), "binary data");
    CHECK_SAYS(refusal("ab" + many_of("\x1Fé", 2000)), "nothing was refused");
}

TEST_CASE("a container may come down a pipe") {
    const auto path = container_files + "table.docx";
    const auto bytes = read_file(path);
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    Child writer([&] { return write(ends[1], bytes.data(), bytes.size()) < 0 ? 1 : 0; });
    close(ends[1]);
    CHECK(unpack_descriptor(ends[0]) == unpack_path(path));
}

TEST_CASE("a container may be the rest of a file, or the standard input") {
    const Sandbox folder;
    const auto path = container_files + "new.apkg";
    const auto expected = unpack_path(path);
    const int rest = open(folder.write("rest", "taken" + read_file(path)).c_str(), O_RDONLY);
    lseek(rest, 5, SEEK_SET);
    CHECK(unpack_descriptor(rest) == expected);

    Child reader([&] {
        dup2(open(path.c_str(), O_RDONLY), STDIN_FILENO);
        close(STDOUT_FILENO);
        return unpack_descriptor(STDIN_FILENO) == expected ? 0 : 1;
    });
    CHECK(reader.wait() == 0);
}

/// Moves a zip's directory to `offset`. The hole before it is to a reader what media would be,
/// and takes no room on disk.
std::string spread_zip(const Sandbox& folder, const std::string& zip, std::uint32_t offset) {
    const auto split = zip.find("PK\x01\x02");
    auto directory = zip.substr(split);
    for (std::size_t byte = 0; byte < 4; ++byte)
        directory[directory.size() - 6 + byte] = static_cast<char>(offset >> (8 * byte));
    auto path = folder.write("big.apkg", zip.substr(0, split));
    const int file = open(path.c_str(), O_WRONLY);
    CHECK(pwrite(file, directory.data(), directory.size(), offset) == std::ssize(directory));
    close(file);
    return path;
}

TEST_CASE("a deck of 2 GiB is read within 1 GiB of memory, and a larger one is refused") {
    const Sandbox folder;
    const Cells notes{{"otter", "an animal"}};
    const auto zip = make_zip(new_deck(add_notes(1, notes)));
    CHECK(unpack_path(spread_zip(folder, zip, (2U << 30) - 1000)).at(0).rows == notes);
    CHECK_SAYS(message_from([&] { unpack_path(spread_zip(folder, zip, 2U << 30)); }), "2 GiB");

    const auto json = folder.write("big.json", "{\"otter\": ");
    std::filesystem::resize_file(json, 300 << 20);
    CHECK_SAYS(message_from([&] { unpack_path(json); }), "more than 256 MiB");
}

TEST_CASE("without the unpacker, the message says how to get it") {
    const Sandbox folder;
    const auto missing = folder.path("lexicade-unpack");
    const auto message = message_from([&] { unpack_path(container_files + "old.apkg", missing); });
    CHECK_SAYS(message, missing);
    CHECK_SAYS(message, "make deps");
}

TEST_CASE("the game outlives an unpacker that crashes, runs out of time or talks nonsense") {
    CHECK_SAYS(refusal_with_script("kill -SEGV $$"), "stopped with signal 11");
    CHECK_SAYS(refusal_with_script("kill -XCPU $$"), "more than 20 seconds");
    CHECK_SAYS(refusal_with_script("exec yes"), "stopped with signal");
    CHECK_SAYS(refusal_with_script(R"(printf '\1\0\0\0\1\0\0\0')"), "stopped with status 0");
    CHECK_SAYS(refusal_with_script("exit $(ulimit -t)"), "status 20");
    CHECK(waitpid(-1, nullptr, WNOHANG) <= 0);
}

// The address sanitizer cannot run under a limit on memory.
#ifndef __SANITIZE_ADDRESS__
#ifdef __APPLE__
constexpr bool system_limits_memory = false;
#else
constexpr bool system_limits_memory = true;
#endif
TEST_CASE("the unpacker runs under a limit on memory, and says so when it runs out (not on macOS)" *
          doctest::skip(!system_limits_memory)) {
    CHECK_SAYS(refusal_with_script("exit $(($(ulimit -v) / 1024 / 1024 + 40))"), "status 41");

    const Sandbox folder;
    const auto cramped = folder.write(
        "cramped", "#!/bin/sh\nulimit -v 100000\nexec '" LEXICADE_UNPACKER "' \"$1\"\n");
    chmod(cramped.c_str(), 0700);
    for (const auto& bytes : {"[\"a\"" + many_of(",{}", 1'000'000) + ']',
                              "<kvtml>" + many_of("<a/>", 1'000'000) + "</kvtml>"})
        CHECK_SAYS(message_from([&] { unpack_path(folder.write("many", bytes), cramped); }),
                   "not enough memory");
}
#endif

} // namespace
} // namespace lexicade::test
