#include "lexicade/plain/narrator.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

namespace lexicade::plain {
namespace {

std::string line(const std::string& text) {
    return text.empty() ? "" : text + '\n';
}

std::string sentence(const std::string& text) {
    return line(text.empty() || text.ends_with('!') ? text : text + '.');
}

struct BlockTeller {
    std::string operator()(const Text& text) const { return line(text.text); }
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

    std::string operator()(const Choices& choices) const {
        std::string told;
        for (const auto& choice : choices)
            told += sentence(choice.key + ": " + choice.label +
                             (choice.detail.empty() ? "" : ". " + choice.detail));
        return told;
    }
};

template <typename Detail>
Detail detail_of(const View& view) {
    const auto* detail = view.board ? std::get_if<Detail>(&view.board->detail) : nullptr;
    return detail == nullptr ? Detail{} : *detail;
}

std::string tell_pattern(const Board& board) {
    std::vector<std::string> tiles;
    tiles.reserve(board.tiles.size());
    for (const auto& tile : board.tiles)
        tiles.push_back(tile.text);
    return line(join(tiles, " "));
}

std::string tell_guesses(const Deduction& deduction, std::size_t first) {
    std::string told;
    for (auto index = first; index < deduction.guesses.size(); ++index) {
        const auto& guess = deduction.guesses[index];
        told += line(to_upper(guess.word) + ": " + guess.result + '.' +
                     (guess.cats == count_letters(guess.word)
                          ? ""
                          : " That leaves " + count_of(guess.words_left, "word") + '.'));
    }
    return told;
}

std::string tell_notes(const std::vector<NotedLetter>& alphabet) {
    const auto noted_as = [&](NotedLetter::Mark mark) {
        std::vector<std::string> letters;
        for (const auto& noted : alphabet)
            if (noted.mark == mark)
                letters.push_back(to_upper(noted.letter));
        return letters.empty() ? "none" : join(letters, ", ");
    };
    return "Letters in: " + noted_as(NotedLetter::Mark::in) +
           ". Letters out: " + noted_as(NotedLetter::Mark::out) + ".\n";
}

std::string tell_spelling(const View& before, const View& now, const Spelling& spelling) {
    const auto& board = *now.board;
    std::string told;
    if (before.screen != Screen::playing)
        told += "Type a letter or the whole word, or flip, /help, /status or /quit.\n";
    if (before.screen != Screen::playing || now.status_asked || before.board->place != board.place)
        told += board.place + " has " + count_of(board.letters, "letter") + ".\n";
    told += tell_pattern(board) + line(spelling.clue);
    if (!spelling.tried.empty())
        told += sentence("You have tried " + join(spelling.tried, ", "));
    return told;
}

std::string tell_deduction(const View& before, const View& now, const Deduction& deduction) {
    const bool afresh = before.screen != Screen::playing || now.status_asked;
    std::string told;
    if (afresh) {
        told += "The secret has " + count_of(now.board->letters, "letter") + ", none twice.\n" +
                tell_pattern(*now.board) +
                "A cat is a right letter in the right place; a cougar is a right letter in the "
                "wrong place.\nType a guess, or /hint, /giveup, /help, /status or /quit.\n";
    }
    if (now.status_asked)
        told += tell_guesses(deduction, 0);
    if (now.status_asked ||
        (!afresh && detail_of<Deduction>(before).alphabet != deduction.alphabet))
        told += tell_notes(deduction.alphabet);
    return told;
}

std::string tell_board(const View& before, const View& now) {
    const auto* spelling = std::get_if<Spelling>(&now.board->detail);
    return spelling != nullptr ? tell_spelling(before, now, *spelling)
                               : tell_deduction(before, now, detail_of<Deduction>(now));
}

std::string tell_last_word(const PlayedWord& word) {
    const auto& entry = word.entry;
    return line((word.outcome == Outcome::flipped ? "Flipped. The word was " : "The word was ") +
                entry.word + (entry.clue.empty() ? "." : ": " + entry.clue));
}

} // namespace

std::string tell_page(const Page& page) {
    std::string told;
    for (const auto& block : page)
        told += std::visit(BlockTeller{}, block);
    return told;
}

std::string tell_change(const View& before, const View& now) {
    auto told =
        tell_guesses(detail_of<Deduction>(now), detail_of<Deduction>(before).guesses.size());
    for (const auto& notice : now.notices)
        if (notice.tone != Tone::warning)
            told += line(notice.text);
    const auto last_word = detail_of<Spelling>(now).last_word;
    if (last_word && last_word != detail_of<Spelling>(before).last_word)
        told += tell_last_word(*last_word);

    if (now.screen == Screen::playing)
        told += tell_board(before, now);
    else if (now.screen != before.screen || now.page != before.page || now.status_asked)
        told += tell_page(now.page);
    if (now.board && (now.screen == Screen::playing || now.status_asked))
        told += line(status_sentence(*now.board, now.seconds));
    return told;
}

std::string prompt_for(const View& view) {
    if (view.screen == Screen::help || view.screen == Screen::report)
        return "Press Enter to go on > ";
    return view.question.empty() ? "> " : view.question + " > ";
}

std::string tell_warnings(const View& view) {
    std::string told;
    for (const auto& notice : view.notices)
        if (notice.tone == Tone::warning)
            told += "lexicade: " + line(notice.text);
    return told;
}

} // namespace lexicade::plain
