// Times the unpacking of 5,000 and 50,000 entries in each format, from opening the file to holding
// its rows. Fails if the smaller takes over 300 ms, or the larger twelve times the time or memory.

#include "support/process.hpp"
#include "unpack/making.hpp"

#include <sys/resource.h>

#include <chrono>
#include <cstdio>

namespace lexicade::test {
namespace {

Cells make_entries(int count) {
    Cells entries;
    for (int number = 0; number < count; ++number)
        entries.push_back({"word" + std::to_string(number),
                           "a meaning of the usual length, number " + std::to_string(number * 7)});
    return entries;
}

/// Each entry as `start`, its word, `middle`, its meaning and `end`.
std::string wrap_each(const Cells& entries, const char* start, const char* middle,
                      const char* end) {
    std::string text;
    for (const auto& entry : entries)
        text += start + entry[0] + middle + entry[1] + end;
    return text;
}

std::string make_workbook(const Cells& entries) {
    std::string rows;
    for (std::size_t row = 0; row < entries.size(); ++row) {
        const auto number = std::to_string(row + 1);
        rows += "<row r='" + number + "' spans='1:2'>";
        for (std::size_t column = 0; column < 2; ++column)
            rows += std::string("<c r='") + "AB"[column] + number + "' s='1' t='s'><v>" +
                    std::to_string(row * 2 + column) + "</v></c>";
        rows += "</row>";
    }
    return make_zip(
        workbook_of(rows, wrap_each(entries, "<si><t>", "</t></si><si><t>", "</t></si>")));
}

std::string make_file(std::string_view format, const Cells& entries) {
    if (format == "old.apkg")
        return make_zip(old_deck(add_notes(1, entries)));
    if (format == "new.apkg")
        return make_zip(new_deck(add_notes(1, entries)));
    if (format == "xlsx")
        return make_workbook(entries);
    if (format == "ods")
        return make_zip(
            spreadsheet_of(wrap_each(entries, "<table:table-row><table:table-cell><text:p>",
                                     "</text:p></table:table-cell><table:table-cell><text:p>",
                                     "</text:p></table:table-cell></table:table-row>")));
    if (format == "docx")
        return make_zip(document_of("<w:tbl>" +
                                    wrap_each(entries, "<w:tr><w:tc><w:p><w:r><w:t>",
                                              "</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>",
                                              "</w:t></w:r></w:p></w:tc></w:tr>") +
                                    "</w:tbl>"));
    if (format == "json") {
        auto json = '[' + wrap_each(entries, R"({"word":")", R"(","meaning":")", R"("},)");
        json.back() = ']';
        return json;
    }
    return "<kvtml>" +
           wrap_each(entries, "<entry><translation id='0'><text>",
                     "</text></translation><translation id='1'><text>",
                     "</text></translation></entry>") +
           "</kvtml>";
}

struct Cost {
    double milliseconds = 1e9;
    /// The peaks of the reader and the unpacker together. The unit is KiB, but bytes on macOS.
    long memory = 0;
};

/// The best of five runs. To be called in a fresh process, since a peak of memory never falls.
Cost measure(const std::string& path, int count) {
    Cost cost;
    for (int run = 0; run < 5; ++run) {
        const auto start = std::chrono::steady_clock::now();
        const auto sheets = unpack_path(path);
        const std::chrono::duration<double, std::milli> time =
            std::chrono::steady_clock::now() - start;
        if (std::ssize(sheets.at(0).rows) != count)
            throw std::runtime_error("rows were lost");
        cost.milliseconds = std::min(cost.milliseconds, time.count());
    }
    for (const int who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        cost.memory += usage.ru_maxrss;
    }
    return cost;
}

Cost cost_of(const char* format, int count) {
    const Sandbox folder;
    const auto path = folder.path("list");
    Child maker([&] { return folder.write(path, make_file(format, make_entries(count))).empty(); });
    if (maker.wait() != 0)
        throw std::runtime_error("cannot make the file");
    Child reader([&] {
        const auto cost = measure(path, count);
        folder.write("milliseconds", std::to_string(cost.milliseconds));
        folder.write("memory", std::to_string(cost.memory));
        return 0;
    });
    if (reader.wait() != 0)
        throw std::runtime_error("cannot read the file");
    return {std::stod(read_file(folder.path("milliseconds"))),
            std::stol(read_file(folder.path("memory")))};
}

bool report_costs() {
    bool within = true;
    std::printf("%-9s %18s %18s %13s\n", "", "5,000 entries", "50,000 entries", "ratios");
    for (const char* format : {"old.apkg", "new.apkg", "xlsx", "ods", "docx", "json", "kvtml"}) {
        const auto small = cost_of(format, 5'000);
        const auto large = cost_of(format, 50'000);
        const double time = large.milliseconds / small.milliseconds;
        const double memory = static_cast<double>(large.memory) / static_cast<double>(small.memory);
        std::printf("%-9s %4.0f ms %6ld KiB %4.0f ms %6ld KiB %6.1f %6.1f\n", format,
                    small.milliseconds, small.memory, large.milliseconds, large.memory, time,
                    memory);
        within = within && small.milliseconds <= 300 && time <= 12 && memory <= 12;
    }
    return within;
}

} // namespace
} // namespace lexicade::test

int main() {
    try {
        return lexicade::test::report_costs() ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "unpack_bench: %s\n", error.what());
        return 1;
    }
}
