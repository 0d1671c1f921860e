#include "lexicade/layout/home.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/layout/cards.hpp"
#include "lexicade/layout/font.hpp"
#include "lexicade/layout/tiles.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace lexicade::layout {
namespace {

/// Until the history is read, nothing is known of today, nor of where the cursor will start.
bool is_outline(const HomeScreen& home) {
    return std::ranges::all_of(home.today, [](auto& choice) { return choice.task == Task::none; });
}

struct HomePart {
    Lines lines;
    /// Parts of rank 0 are always there. The others are added while they fit, the lowest first.
    int rank = 0;
};

using HomeParts = std::vector<HomePart>;

HomePart blank_row(int rank) {
    return {Lines(1), rank};
}

int rows_up_to(const HomeParts& parts, int rank) {
    int rows = 0;
    for (const auto& part : parts)
        rows += part.rank <= rank ? length_of(part.lines) : 0;
    return rows;
}

Lines stacked(const HomeParts& parts, int rows) {
    int rank = std::ranges::max(parts, {}, &HomePart::rank).rank;
    while (rank > 0 && rows_up_to(parts, rank) > rows)
        --rank;
    Lines lines;
    for (const auto& part : parts)
        if (part.rank <= rank)
            lines += part.lines;
    return lines;
}

Lines with_margins(const Lines& lines) {
    auto spaced = indented(lines, 2);
    spaced.emplace(spaced.begin());
    spaced.emplace_back();
    return spaced;
}

Lines double_spaced(const Lines& lines) {
    Lines spaced;
    for (const auto& line : lines)
        spaced += {line, Line{}};
    return spaced;
}

Lines emblem_lines(const Emblem& emblem, int width) {
    Line letters;
    for (const char letter : emblem.letters)
        letters.push_back({{letter}, letter == '_' ? Style::faint : Style::strong});
    auto lines = centred_as_block(boxed_letters(letters, Style::frame), width);
    lines += centred_paragraph({{emblem.motto}}, width);
    lines.emplace_back();
    return lines;
}

struct HomeDrawer {
    const HomeScreen& home;
    std::string_view cursor;
    int width;

    /// How much of today is left, in the colour of its card.
    Span tasks_left() const {
        if (is_outline(home))
            return {};
        const auto left = std::ranges::count(home.today, Task::to_do, &Choice::task);
        return left == 0 ? Span{"All done", Style::good}
                         : Span{std::to_string(left) + " to do", Style::advice};
    }

    Line today_heading(int columns) const {
        const auto left = tasks_left();
        return card_heading({"Today", left.style}, left, left.style, columns);
    }

    /// The small choices have no room for details, so the selected one's is shown apart.
    std::string caption() const {
        const auto choice = std::ranges::find(home.others, cursor, &Choice::key);
        return choice == home.others.end() ? "" : choice->detail;
    }

    Lines progress() const {
        for (const auto& form : home.progress.forms)
            if (width_of(form) <= width)
                return centred_as_block(form, width);
        return {};
    }

    /// A card with a row to spare puts its first choice's detail there, and can be narrower.
    Lines game_cards(bool roomy) const {
        std::size_t most = 0;
        for (const auto& game : home.games)
            most = std::max(most, game.choices.size());
        const auto share = [&](const GameCard& game) {
            return game.choices.size() < most && !roomy ? 4 : 5;
        };
        int shares = 0;
        for (const auto& game : home.games)
            shares += share(game);

        const int gap = roomy ? 2 : 1;
        int columns_left = width - gap * (length_of(home.games) - 1);
        Lines cards;
        for (const auto& game : home.games) {
            const int columns = columns_left * share(game) / std::max(shares, 1);
            columns_left -= columns;
            shares -= share(game);
            const auto heading =
                card_heading({game.name, Style::title}, {}, Style::faint, columns - 4);
            const auto lines = card_contents(game, roomy, most, columns - 2);
            cards = side_by_side(cards, card_box(heading, lines, Style::faint),
                                 cards.empty() ? 0 : gap);
        }
        return cards;
    }

    Lines card_contents(const GameCard& game, bool roomy, std::size_t rows, int columns) const {
        columns -= roomy ? 4 : 0;
        auto lines = choice_rows(game.choices, cursor, columns);
        if (roomy) {
            lines = double_spaced(lines);
        } else if (game.choices.size() < rows) {
            lines = choice_columns({game.choices.front()}, cursor, columns - 1);
            for (const auto& choice : std::span(game.choices).subspan(1))
                lines += choice_rows({choice}, cursor, columns);
        }
        lines.resize(roomy ? 2 * rows - 1 : rows);
        if (!roomy)
            return lines;
        auto emblem = emblem_lines(game.emblem, columns);
        return with_margins(emblem += lines);
    }

    HomeParts roomy() const {
        const auto columns = [&](const Choices& choices) {
            return with_margins(choice_columns(choices, cursor, width - 4));
        };
        const auto more = card_heading({"More", Style::title}, {}, Style::faint, width - 4);
        const auto bar = progress();
        return {{card_box(today_heading(width - 4), columns(home.today), tasks_left().style)},
                blank_row(3),
                {game_cards(true)},
                blank_row(2),
                {bar},
                {Lines(bar.size()), 2},
                {card_box(more, columns(home.others), Style::faint)}};
    }

    HomeParts boxed() const {
        const auto today = choice_columns(home.today, cursor, width - 2);
        const auto bar = progress();
        return {{card_box(today_heading(width - 4), today, tasks_left().style)},
                blank_row(7),
                {game_cards(false)},
                blank_row(bar.empty() ? 2 : 6),
                {bar},
                {Lines(bar.size()), 2},
                {choice_buttons(home.others, cursor, width)},
                {each_centred({{{caption(), Style::faint}}}, width), 1}};
    }

    /// With no boxes, and one game above another.
    HomeParts ruled(bool names_today, bool names_games) const {
        const auto rule = [&](const std::string& name, const std::string& note = "") {
            return HomePart{{card_heading({name, Style::title}, {note}, Style::faint, width)}};
        };
        HomeParts parts{{names_today ? Lines{today_heading(width)} : Lines{}},
                        {choice_columns(home.today, cursor, width)}};
        for (const auto& game : home.games) {
            if (names_games || &game == home.games.data())
                parts.insert(parts.end(), {blank_row(5), rule(names_games ? game.name : "Games")});
            parts.push_back({choice_rows(game.choices, cursor, width)});
        }
        const auto bar = progress();
        parts.insert(parts.end(), {{Lines(bar.size()), 6},
                                   {bar},
                                   blank_row(5),
                                   rule("More", caption()),
                                   {choice_buttons(home.others, cursor, width)}});
        return parts;
    }
};

/// For a terminal that has no half blocks. Each tile has the colour of its big letter.
Lines logo_tiles(const Banner& logo) {
    auto letters = big_text(logo, FontSize::large).front();
    for (std::size_t place = 0; place < letters.size(); ++place)
        letters[place].text = to_upper(logo.text.substr(place, 1));
    return boxed_letters(letters, Style::faint);
}

/// The biggest that does not crowd the cards, if any.
Lines logo_lines(const Banner& logo, Area room) {
    constexpr int rows_for_large = 9;
    auto lines = big_text(logo, FontSize::large);
    if (room.rows < rows_for_large || width_of(lines) > room.columns)
        lines = room.unicode ? big_text(logo, FontSize::medium) : logo_tiles(logo);
    const bool fits = length_of(lines) < room.rows && width_of(lines) <= room.columns;
    return fits ? centred_as_block(lines, room.columns) : Lines{};
}

Lines under_logo(const Banner& logo, HomeParts parts, Area area) {
    const auto lines =
        logo_lines(logo, {area.columns, area.rows - rows_up_to(parts, 0), area.unicode});
    if (!lines.empty())
        parts.insert(parts.begin(), {blank_row(4), {lines}, blank_row(2), blank_row(8)});
    return stacked(parts, area.rows);
}

} // namespace

HomeLines home_lines(const HomeScreen& home, std::string_view cursor, Area area) {
    struct Form {
        int least_width;
        int most_width;
        HomeParts (*parts)(const HomeDrawer&);
        /// Rows that are better spent on the logo than on this form.
        int spare_rows = 0;
        bool names_today = true;
    };
    constexpr std::array<Form, 5> forms{{
        {110, 128, [](const HomeDrawer& drawer) { return drawer.roomy(); }, 6},
        {74, 100, [](const HomeDrawer& drawer) { return drawer.boxed(); }},
        {0, 72, [](const HomeDrawer& drawer) { return drawer.ruled(true, true); }},
        {0, 72, [](const HomeDrawer& drawer) { return drawer.ruled(false, true); }, 0, false},
        {0, 72, [](const HomeDrawer& drawer) { return drawer.ruled(false, false); }, 0, false},
    }};
    for (const auto& form : forms) {
        if (area.columns < form.least_width)
            continue;
        const int width = std::min(area.columns, form.most_width);
        auto parts = form.parts({home, is_outline(home) ? "" : cursor, width});
        if (rows_up_to(parts, 0) + form.spare_rows <= area.rows || &form == &forms.back())
            return {
                indented(under_logo(home.logo, std::move(parts), {width, area.rows, area.unicode}),
                         (area.columns - width) / 2),
                form.names_today};
    }
    return {};
}

} // namespace lexicade::layout
