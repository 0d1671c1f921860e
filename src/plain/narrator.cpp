#include "lexicade/plain/narrator.hpp"

#include "lexicade/core/text.hpp"

#include <span>

namespace lexicade::plain {
namespace {

std::string line(const std::string& text) {
    return text.empty() ? "" : text + '\n';
}

std::string sentence(const std::string& text) {
    return line(text.empty() || text.ends_with('!') ? text : text + '.');
}

struct BlockTeller {
    std::string operator()(const Text& text) const {
        return text.screen_only ? "" : line(text.text);
    }
    std::string operator()(const Banner& banner) const { return sentence(banner.text); }

    std::string operator()(const Glossary& glossary) const {
        auto told = line(glossary.caption + ':');
        for (const auto& term : glossary.terms)
            told += line(term.name + (term.meaning.empty() ? "" : ": " + term.meaning));
        return told;
    }

    std::string operator()(const Table& table) const {
        auto told = table.caption.empty() ? "" : line(table.caption + ':');
        for (const auto& row : table.rows)
            told += line(row.sentence + (row.highlighted ? " That is yours." : ""));
        return told;
    }

    std::string operator()(const Chart& chart) const {
        std::string told;
        for (const auto& bar : chart.bars)
            told += bar.value > 0 ? line(bar.sentence) : "";
        return told;
    }

    std::string operator()(const Drawing& drawing) const {
        return line(join(drawing.sentences, "\n"));
    }

    std::string operator()(const Scorecard& card) const {
        std::string told;
        for (const auto& figure : card.figures)
            told += line(figure.sentence);
        return told;
    }

    /// Every tab is told, and what is in it has a caption of its own.
    std::string operator()(const Tab& /*tab*/) const { return {}; }

    std::string operator()(const Choices& choices) const {
        constexpr int most_told = 50;
        std::string told;
        for (const auto& choice : std::span(choices).first(std::min(length_of(choices), most_told)))
            told += sentence(choice.key + ": " + choice.label +
                             (choice.detail.empty() ? "" : ". " + choice.detail));
        if (const int rest = length_of(choices) - most_told; rest > 0)
            told += line("And " + std::to_string(rest) + " more, which part of a name will find.");
        return told;
    }

    std::string operator()(const HomeScreen& home) const {
        auto told = (*this)(home.logo) + sentence(home.streak) + (*this)(home.progress) +
                    "Today:\n" + (*this)(home.today);
        for (const auto& game : home.games)
            told += line(game.name + ':') + (*this)(game.choices);
        return told + "More:\n" + (*this)(home.others);
    }
};

bool is_told(const View& before, const View& now, std::size_t index) {
    using When = Passage::When;
    const auto& passage = now.board->narration[index];
    if (now.status_asked || passage.when == When::always)
        return true;
    if (passage.when == When::only_if_asked)
        return false;
    if (before.screen != Screen::playing)
        return passage.when != When::on_change;
    const auto& earlier = before.board->narration;
    return passage.when != When::on_arrival &&
           (index >= earlier.size() || earlier[index].text != passage.text);
}

std::string tell_board(const View& before, const View& now) {
    std::string told;
    for (std::size_t index = 0; index < now.board->narration.size(); ++index)
        if (is_told(before, now, index))
            told += line(now.board->narration[index].text);
    return told;
}

} // namespace

std::string tell_page(const Page& page) {
    std::string told;
    for (const auto& block : page)
        told += std::visit(BlockTeller{}, block);
    return told;
}

std::string tell_change(const View& before, const View& now) {
    std::string told;
    for (const auto& notice : now.notices)
        if (notice.tone != Tone::warning)
            told += line(notice.text);
    told += line(now.narration);

    if (now.screen == Screen::playing)
        told += tell_board(before, now);
    else if (now.screen != before.screen || now.page != before.page || now.status_asked)
        told += tell_page(now.page);
    if (now.board && (now.screen == Screen::playing || now.status_asked))
        told += line(status_sentence(*now.board));
    return told;
}

std::string prompt_for(const View& view) {
    if (view.screen == Screen::help || view.screen == Screen::report ||
        (view.screen == Screen::result && view.question.empty()))
        return "Press Enter to go on > ";
    if (view.narrows)
        return "Type a number, or part of a name > ";
    return view.question.empty() ? "> " : view.question + " > ";
}

std::string tell_warnings(const View& view) {
    std::string told;
    for (const auto& notice : view.notices)
        if (notice.tone == Tone::warning)
            told += "lexicade: " + line(notice.text);
    if (view.status_asked && !view.unsaved_cause.empty())
        told += "lexicade: " + line(unsaved_sentence(view));
    return told;
}

} // namespace lexicade::plain
