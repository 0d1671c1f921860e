#include "lexicade/quiz/round.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/clue.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using Result = Attempt::Result;
using Limit = Manner::Limit;

Attempt refused(std::string reason) {
    return {Result::free, refusal(std::move(reason))};
}

bool is_joiner(const std::string& character) {
    constexpr std::u32string_view joiners = U" \u3000-'‐‑–‘’ʼʻ";
    return joiners.find(first_code_point(character)) != std::u32string_view::npos;
}

/// `flip` passes a word, unless it is the answer.
bool is_flip(std::string_view line, const Judgement& judgement) {
    const auto command = to_lower(line);
    return command == "/flip" || (command == "flip" && !judgement.is_right());
}

std::string tell_word(const WordEvent& word) {
    const auto& entry = word.entry;
    return (word.outcome == Outcome::flipped ? "Flipped. The word was " : "The word was ") +
           (entry.clue.empty() ? with_full_stop(entry.word) : entry.word + ": " + entry.clue);
}

} // namespace

Round::Round(const GameSpec& spec, ListedWord word, Manner manner, Random& random)
    : manner_(manner), event_{.list = std::move(word.list),
                              .entry = std::move(word.entry),
                              .game = spec.game,
                              .practice = spec.practice},
      answer_(event_.entry.word), puzzle_(answer_, manner.strictness) {
    puzzle_.give(event_.entry.clue.empty() ? Help::two_fifths : manner.help, random);
    chances_.value = chances_.limit = puzzle_.blanks() + spare_chances;
}

Attempt Round::submit(std::string_view line, Dictionary& dictionary) {
    const auto judgement = answer_.judge(line, manner_.strictness);
    if (is_flip(line, judgement))
        return {Result::flipped, finish(Outcome::flipped)};
    if (is_command(line))
        return refused("Commands here: " + std::string(manner_.commands));
    if (judgement.is_right()) {
        spend_chance(line);
        puzzle_.fill_all(Tile::Kind::found);
        return settle(Result::won, {judgement.remark, Tone::advice});
    }
    if (manner_.limit == Limit::one_try && count_letters(line) > 0)
        return settle(Result::wrong,
                      {std::string(trim("Not right. " + judgement.remark)), Tone::bad});
    if (auto objection = objection_to(line))
        return refused(std::move(*objection));
    if (count_letters(line) == 1 && answer_.letters() > 1)
        return try_letter(spell(line).front());
    return try_wrong_word(line, judgement, dictionary);
}

Attempt Round::copy(std::string_view line) const {
    const auto judgement = answer_.judge(line);
    if (line.empty() || is_flip(line, judgement))
        return {Result::flipped};
    if (is_command(line))
        return refused("Commands here: " + std::string(manner_.commands));
    if (!judgement.is_right())
        return refused("Not quite. Copy it from the card, or press Enter to go on.");
    return {Result::won, {{judgement.remark, Tone::advice}}};
}

Reply Round::finish(Outcome outcome) {
    event_.outcome = outcome;
    auto whole = *this;
    whole.puzzle_.fill_all(Tile::Kind::revealed);
    Reply reply{.narration = tell_word(event_), .finished = FinishedWord{whole.question(), event_}};
    // A word that was only looked at says nothing of the player.
    if (outcome != Outcome::left || event_.is_to_learn())
        reply.events.emplace_back(event_);
    return reply;
}

Question Round::question() const {
    const auto& entry = event_.entry;
    Question question{.tiles = puzzle_.tiles(),
                      .letters = answer_.letters(),
                      .tried = tried_,
                      .has_article = !leading_article(entry.word).empty()};
    const auto example = manner_.prompt == Manner::Prompt::example ? gapped_example(entry) : "";
    question.prompts = {example};
    if (manner_.prompt != Manner::Prompt::none && (example.empty() || event_.wrong_entries > 0))
        question.prompts.push_back(blanked_clue(entry));
    if (manner_.strictness == Strictness::strict && answer_.needs_article()) {
        question.prompts.emplace_back("Type it with its article.");
        question.has_article = true;
    }
    std::erase(question.prompts, "");
    return question;
}

bool Round::is_command(std::string_view line) const {
    return line.starts_with('/') && line != event_.entry.word;
}

/// Why an entry that is not the answer costs nothing, if it is not even a try at it.
std::optional<std::string> Round::objection_to(std::string_view line) const {
    const auto typed = spell(line);
    const int letters = count_letters(line);
    if (!manner_.takes_letters && letters < std::min(answer_.letters(), 2))
        return "Type the whole answer, or flip to pass.";
    if (line.empty())
        return "Type a letter or the whole word.";
    const auto belongs = [&](const Glyph& glyph) {
        return glyph.is_letter() || is_joiner(glyph.shown) ||
               event_.entry.word.find(glyph.shown) != std::string::npos;
    };
    if ((letters < 2 && length_of(typed) > letters) || !std::ranges::all_of(typed, belongs))
        return "Use letters only.";
    const auto key = answer_key(line);
    if (std::ranges::any_of(tried_, [&](const auto& tried) { return answer_key(tried) == key; }))
        return "You have tried that already.";
    return std::nullopt;
}

bool Round::has_length_of(std::string_view word) const {
    // "Straße" has six letters, and "strasse" is its length too.
    const auto key_length = [](std::string_view text) {
        return graphemes(answer_key(text)).size();
    };
    return std::ranges::any_of(answer_.forms(), [&](const Answer::Form& form) {
        return form.is_shown && (count_letters(word) == count_letters(form.word) ||
                                 key_length(word) == key_length(form.word));
    });
}

Attempt Round::try_letter(const Glyph& letter) {
    const int filled = puzzle_.fill(letter);
    const auto name = to_upper(letter.shown);
    if (filled == 0 && puzzle_.has(letter))
        return refused("Every " + name + " is already shown.");
    spend_chance(letter.shown);
    if (filled == 0)
        return settle(Result::wrong, {"There is no " + name + '.', Tone::bad});
    if (puzzle_.blanks() == 0)
        return settle(Result::won, {});
    return settle(Result::right_letter,
                  {name + " fills " + count_of(filled, "blank") + '.', Tone::good});
}

Attempt Round::try_wrong_word(std::string_view line, const Judgement& judgement,
                              Dictionary& dictionary) {
    const auto remark = judgement.remark.empty() ? "" : ' ' + judgement.remark;
    if (judgement.verdict != Judgement::Verdict::wrong_article) {
        const auto word = answer_.without_article(line);
        if (!has_length_of(word))
            return refused("The word has " + count_of(answer_.letters(), "letter") + ", not " +
                           std::to_string(count_letters(word)) + '.');
        if (!spared_a_listed_word_ && puzzle_.fits(word) &&
            dictionary.has_word(event_.list, answer_key(word))) {
            spared_a_listed_word_ = true;
            tried_.push_back(to_lower(line));
            return refused(to_upper(line) + " fits, but it is another word." + remark);
        }
    }
    spend_chance(line);
    return settle(Result::wrong, {"It is not " + to_upper(line) + '.' + remark, Tone::bad});
}

void Round::spend_chance(std::string_view line) {
    tried_.push_back(to_lower(line));
    --chances_.value;
}

/// Ends the round if an entry that counted has won the word, or was the last allowed.
Attempt Round::settle(Result result, Text notice) {
    event_.wrong_entries += result == Result::wrong ? 1 : 0;
    const bool at_limit = manner_.limit == Limit::one_try ||
                          (manner_.limit == Limit::chances && chances_.value == 0) ||
                          (manner_.limit == Limit::two_wrong_entries &&
                           event_.wrong_entries == wrong_entries_to_learn);
    Attempt attempt{result};
    if (result == Result::won)
        attempt.reply = finish(Outcome::won);
    else if (at_limit)
        attempt = {Result::missed, finish(Outcome::missed)};
    attempt.reply.notice = std::move(notice);
    return attempt;
}

Text praise(const std::string& words, const Text& remark) {
    return remark.text.empty() ? Text{words, Tone::good}
                               : Text{words + ' ' + remark.text, Tone::advice};
}

} // namespace lexicade::quiz
