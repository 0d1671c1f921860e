#include "lexicade/import/word_list.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/encoding.hpp"
#include "lexicade/import/helper_run.hpp"
#include "lexicade/import/rows.hpp"
#include "lexicade/import/signature.hpp"
#include "lexicade/import/wording.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace lexicade {
namespace importing {
namespace {

class InputFile {
public:
    explicit InputFile(const std::string& path)
        : descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                 : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (descriptor < 0)
            throw std::runtime_error(std::strerror(errno));
    }
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile() { close(descriptor); }

    /// Appends until there are `size` bytes, and returns false if the file ended first.
    bool fill(std::string& bytes, std::size_t size) const {
        std::array<char, 65536> block;
        while (bytes.size() < size) {
            const auto count =
                read(descriptor, block.data(), std::min(block.size(), size - bytes.size()));
            if (count == 0)
                return false;
            if (count > 0)
                bytes.append(block.data(), static_cast<std::size_t>(count));
            else if (errno == EISDIR)
                throw std::runtime_error(
                    "a folder (directory), not a word list: name a file inside it");
            else if (errno != EINTR)
                throw std::runtime_error(std::strerror(errno));
        }
        return true;
    }

    const int descriptor;
};

void refuse_unless_text(std::string_view bytes, const ReadOptions& options) {
    const auto start = bytes.substr(0, signature_bytes);
    refuse_other_formats(start);
    if (!options.encoding && wide_encoding(start).empty())
        refuse_binary(start);
}

/// A few words with no meaning, among many that have one, are as likely to be headings or notes.
void remark_on_bare_words(ListBuilder& builder) {
    const auto& entries = builder.list.entries;
    const auto has_meaning = [](const Entry& entry) { return !entry.clue.empty(); };
    const auto bare = std::ranges::find_if_not(entries, has_meaning);
    if (bare != entries.end() && at_least(60, entries, has_meaning))
        builder.remark(excerpt(bare->word) +
                       " has no meaning (to leave out all such, try --need-meaning)");
}

WordList finished(ListBuilder& builder, const ReadOptions& options) {
    auto& list = builder.list;
    const auto decided = list.reading.value_or(ReadOptions{});
    list.reading = {decided.columns,  decided.separator,    decided.header, builder.chosen_parts,
                    options.encoding, options.need_meaning, options.whole,  options.exact};
    builder.put_in_order();
    for (auto& entry : list.entries)
        entry.whole = options.whole;
    remark_on_bare_words(builder);
    for (const auto& reason : builder.stated_reasons)
        builder.remark(std::to_string(list.skipped_by_reason[reason]) + ' ' + reason);
    if (!builder.missing_column.empty() && list.entries.empty())
        throw std::runtime_error(builder.missing_column);
    if (builder.joined_lines > 0)
        builder.remark(count_of(builder.joined_lines, "line") + " joined to the meaning above");
    if (!list.entries.empty())
        return std::move(list);
    if (list.skipped.empty())
        throw std::runtime_error(
            "the list is empty: it has no words, and a line that starts with # is a comment");
    throw std::runtime_error(
        "the list has no words to play (line " + std::to_string(list.skipped[0].line) + ": " +
        list.skipped[0].text + ")" +
        (list.advice.empty()
             ? ""
             : "; it was read as " + as_flags(*list.reading) + ", so try " + list.advice));
}

WordList read_container(int descriptor, std::string_view start, const ReadOptions& options) {
    ListBuilder builder(options.need_meaning);
    read_sheets(unpack(options, descriptor, start), options, builder);
    return finished(builder, options);
}

} // namespace
} // namespace importing

WordList parse_word_list(std::string_view bytes, const ReadOptions& options) {
    using namespace importing;
    if (is_container(bytes.substr(0, signature_bytes)))
        return read_container(no_descriptor, bytes, options);
    refuse_unless_text(bytes, options);
    ListBuilder builder(options.need_meaning);
    read_text(decode_text(bytes, options.encoding, builder.list.remarks), options, builder);
    return finished(builder, options);
}

WordList read_word_list(const std::string& path, const ReadOptions& options) {
    using namespace importing;
    const auto name = path == "-" ? "standard input" : clean_text(path);
    try {
        const InputFile file(path);
        std::string bytes;
        // A terminal gives the end of its input only once.
        const bool more = file.fill(bytes, signature_bytes);
        if (more && is_container(bytes))
            return read_container(file.descriptor, bytes, options);
        if (more)
            refuse_unless_text(bytes, options);
        if (more && file.fill(bytes, max_list_bytes + 1))
            throw std::runtime_error("too large: a word list may be " +
                                     std::to_string(max_list_bytes >> 20) + " MiB at most");
        return parse_word_list(bytes, options);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(name + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw std::runtime_error(name + ": there is not enough memory to read a list this long");
    }
}

std::string as_flags(const ReadOptions& options) {
    const auto quoted = [](const std::string& text) {
        const auto quote = importing::has(text, '\'') ? '"' : '\'';
        return quote + (text == " " || text == " - " ? text : clean_text(text)) + quote;
    };
    std::string flags;
    if (const auto& text = options.separator)
        flags = " --separator " + (text == "tab" || text == "line" ? *text : quoted(*text));
    if (options.header)
        flags += *options.header ? " --header" : " --no-header";
    if (!options.columns.empty())
        flags += " --columns " + join(options.columns, ",");
    if (const auto& sheet = options.sheet)
        flags += " --sheet " + (count_letters(*sheet) == 0 ? clean_text(*sheet) : quoted(*sheet));
    if (options.encoding)
        flags += " --encoding " + clean_text(*options.encoding);
    flags.append(options.need_meaning ? " --need-meaning" : "")
        .append(options.whole ? " --whole" : "");
    return std::string(trim(flags + (options.exact ? " --exact" : "")));
}

std::string describe_reading(const WordList& list) {
    const auto meanings =
        std::ranges::count_if(list.entries, [](auto& entry) { return !entry.clue.empty(); });
    auto line = count_of(std::ssize(list.entries), "word") + ", " +
                (meanings == 0 ? "none" : std::to_string(meanings)) + " with a meaning";
    if (list.skipped_count > 0)
        line += ", " + count_of(static_cast<long long>(list.skipped_count), "line") + " skipped";
    if (list.not_reversed > 0)
        line += "; " + describe_reversing(list);
    for (const auto& remark : list.remarks)
        line += "; " + remark;
    if (list.reading)
        line +=
            "; read as " + as_flags(*list.reading) + "; if that looks wrong, try " + list.advice;
    return line;
}

WordList reversed(WordList list) {
    importing::ListBuilder builder;
    for (const auto& entry : list.entries) {
        // In `(n.) a pet` or `[kæt] n. 猫`, only the meaning itself is asked for.
        const auto meaning = importing::after_asides(entry.clue, true);
        // Nobody could give a long definition word for word.
        if (is_short_word(meaning))
            builder.add(0,
                        {.word = std::string(meaning), .clue = entry.word, .whole = entry.whole});
        else
            ++list.not_reversed;
    }
    if (builder.list.entries.empty())
        throw std::runtime_error("the list cannot be reversed: no meaning is short enough to type");
    list.entries = std::move(builder.list.entries);
    list.reviews.clear();
    return list;
}

std::string describe_reversing(const WordList& list) {
    if (list.not_reversed == 0)
        return {};
    return "in reverse it leaves out " + count_of(list.not_reversed, "word") +
           " whose meaning is missing or too long to type";
}

} // namespace lexicade
