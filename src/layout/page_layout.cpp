#include "lexicade/layout/page_layout.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/layout/blocks.hpp"
#include "lexicade/layout/font.hpp"
#include "lexicade/layout/result.hpp"

#include <array>
#include <optional>

namespace lexicade::layout {
namespace {

struct Density {
    /// With no font, a banner is not drawn, and the panel's heading stands in for it.
    std::optional<FontSize> font;
    bool gaps;
    bool folded_tables;
};

// From the roomiest to the tightest.
constexpr std::array<Density, 7> densities{{
    {FontSize::large, true, false},
    {FontSize::medium, true, false},
    {FontSize::medium, true, true},
    {FontSize::medium, false, true},
    {std::nullopt, true, false},
    {std::nullopt, true, true},
    {std::nullopt, false, true},
}};
constexpr Density scrolling{std::nullopt, true, false};
/// More than this cannot be told apart with no gaps, so they scroll instead.
constexpr std::size_t few_blocks = 4;

struct BlockDrawer {
    Density density;
    int selected;
    int width;

    Lines operator()(const Text& text) const {
        return paragraph({{text.text, style_for(text.tone)}}, width);
    }
    Lines operator()(const Banner& banner) const {
        return density.font ? big_text(banner, *density.font) : Lines{};
    }
    Lines operator()(const Table& table) const {
        return density.folded_tables ? folded_table_lines(table, width) : table_lines(table, width);
    }
    Lines operator()(const Glossary& glossary) const { return glossary_lines(glossary, width); }
    Lines operator()(const Chart& chart) const { return chart_lines(chart, width); }
    Lines operator()(const Drawing& drawing) const {
        for (const auto& form : drawing.forms)
            if (width_of(form) <= width)
                return form;
        auto lines = drawing.forms.back();
        for (auto& line : lines)
            line = clipped(line, width);
        return lines;
    }
    Lines operator()(const Choices& choices) const {
        return choice_lines(choices, selected, width);
    }
    Lines operator()(const HomeScreen& home) const { return (*this)(home.choices()); }
    // A result draws these two itself.
    Lines operator()(const Scorecard& /*card*/) const { return {}; }
    Lines operator()(const Tab& /*tab*/) const { return {}; }
};

bool gap_before(const Page& page, std::size_t index) {
    return !holds_alternative<Text>(page[index]) || !holds_alternative<Text>(page[index - 1]) ||
           page.size() <= few_blocks;
}

Lines centred_page(const Page& page, const BlockDrawer& drawer) {
    // Blocks of one kind share a left edge.
    std::array<int, std::variant_size_v<Block>> widths{};
    std::vector<Lines> blocks;
    for (const auto& block : page) {
        blocks.push_back(std::visit(drawer, block));
        widths[block.index()] = std::max(widths[block.index()], width_of(blocks.back()));
    }
    Lines lines;
    for (std::size_t index = 0; index < page.size(); ++index) {
        if (!lines.empty() && drawer.density.gaps && gap_before(page, index))
            lines.emplace_back();
        auto& block = blocks[index];
        lines += holds_alternative<Text>(page[index])
                     ? each_centred(std::move(block), drawer.width)
                     : indented(std::move(block), (drawer.width - widths[page[index].index()]) / 2);
    }
    return lines;
}

} // namespace

Lines page_lines(const Page& page, int selected, Area area) {
    if (scorecard_on(page) != nullptr)
        return result_lines(page, area);
    for (const auto& density : densities) {
        if (density.font == FontSize::medium && !area.unicode)
            continue;
        if (!density.gaps && page.size() > few_blocks)
            continue;
        auto lines = centred_page(page, {density, selected, area.columns});
        if (length_of(lines) <= area.rows && width_of(lines) <= area.columns)
            return lines;
    }
    // Gaps would push a menu's choices out of view.
    const bool is_menu = !page.empty() && holds_alternative<Choices>(page.back());
    return centred_page(page, {is_menu ? densities.back() : scrolling, selected, area.columns});
}

Lines block_lines(const Block& block, int width) {
    return std::visit(BlockDrawer{scrolling, -1, width}, block);
}

std::string page_text(const Page& page, int width) {
    std::vector<std::string> blocks;
    for (const auto& block : page) {
        auto& text = blocks.emplace_back();
        for (const auto& line : block_lines(block, width)) {
            const auto row = text_of(line);
            text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
        }
    }
    return join(blocks, "\n");
}

} // namespace lexicade::layout
