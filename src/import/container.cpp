#include "lexicade/import/container.hpp"

#include "lexicade/core/unicode.hpp"
#include "lexicade/import/helper_run.hpp"

namespace lexicade::importing {
namespace {

template <typename Item>
std::vector<Item> result_of(HelperRun run) {
    const Wire wire = [&](void* into, std::size_t size) {
        if (!run.read_exactly(into, size))
            throw std::length_error("the output has stopped");
    };
    try {
        int mark = 0;
        carry(wire, mark);
        if (std::string refusal; mark == refusal_mark) {
            carry(wire, refusal);
            throw std::runtime_error(clean_text(refusal));
        }
        if (mark != result_mark)
            throw std::length_error("the output makes no sense");
        std::vector<Item> items;
        carry(wire, items);
        return items;
    } catch (const std::length_error&) {
        throw std::runtime_error(run.explain_failure());
    } catch (const std::bad_alloc&) {
        throw std::runtime_error("there is not enough memory to hold its rows");
    }
}

} // namespace

void carry(const Wire& wire, RowFacts& facts) {
    const auto each = [&](auto&... fields) { (carry(wire, fields), ...); };
    each(facts.number, facts.groups, facts.left_out, facts.rest_days, facts.last_review);
}

void carry(const Wire& wire, Sheet& sheet) {
    const auto each = [&](auto&... fields) { (carry(wire, fields), ...); };
    each(sheet.name, sheet.column_names, sheet.languages, sheet.shown_columns, sheet.states_word,
         sheet.hidden_columns, sheet.header_row, sheet.anki, sheet.paragraphs, sheet.rows,
         sheet.facts);
}

std::vector<Sheet> unpack(const ReadOptions& options, int descriptor,
                          std::string_view first_bytes) {
    const auto task = "--encoding=" + options.encoding.value_or("");
    return result_of<Sheet>({options.unpacker, task, descriptor, first_bytes});
}

std::vector<std::string> without_html(const std::string& unpacker, std::vector<std::string> cells) {
    std::string input;
    carry([&](void* bytes, std::size_t size) { input.append(static_cast<char*>(bytes), size); },
          cells);
    auto texts = result_of<std::string>({unpacker, "--html", no_descriptor, input});
    texts.resize(cells.size());
    return texts;
}

} // namespace lexicade::importing
