#include "lexicade/quiz/round.hpp"

#include "lexicade/core/scripts.hpp"
#include "lexicade/core/spelling.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/quiz/capitals.hpp"
#include "lexicade/quiz/clue.hpp"
#include "lexicade/quiz/meanings.hpp"
#include "lexicade/quiz/typing.hpp"

#include <algorithm>

namespace lexicade::quiz {
namespace {

using Result = Attempt::Result;
using Limit = Manner::Limit;

Attempt refused(std::string reason) {
    return {Result::free, refusal(std::move(reason))};
}

bool is_punctuation(char32_t character) {
    constexpr std::u32string_view marks = U" \u3000-'‐‑–‘’ʼʻ´`ˈ\".,;:!?¿¡/()。、？！،؟";
    return marks.find(character) != std::u32string_view::npos;
}

/// `flip` passes a word, unless it is the answer.
bool is_flip(std::string_view line, const Judgement& judgement) {
    const auto command = to_lower(line);
    return command == "/flip" || (command == "flip" && !judgement.is_right());
}

Effect::Kind effect_of(Outcome outcome) {
    if (outcome == Outcome::won || outcome == Outcome::known)
        return Effect::Kind::sweep;
    if (outcome == Outcome::missed)
        return Effect::Kind::reveal;
    return Effect::Kind::turn;
}

std::string tell_word(const WordEvent& word) {
    const auto& entry = word.entry;
    return (word.outcome == Outcome::flipped ? "Flipped. The word was " : "The word was ") +
           (entry.clue.empty() ? with_full_stop(entry.word) : entry.word + ": " + entry.clue);
}

} // namespace

Round::Round(const GameSpec& spec, const ListedWord& word, Manner manner, Random& random,
             Dictionary& dictionary)
    : manner_(manner), event_{.list = word.list,
                              .entry = word.entry,
                              .game = spec.game,
                              .practice = spec.practice,
                              .capitals = dictionary.shows_in_capitals(word)},
      answer_(event_.entry), puzzle_(answer_, manner.strictness, event_.capitals) {
    const bool needs_letters = event_.entry.clue.empty() && !manner.is_spoken;
    puzzle_.give(needs_letters ? Help::two_fifths : manner.help, random);
    chances_.value = chances_.limit = puzzle_.blanks() + spare_chances;
    if (manner.offers_meanings)
        offer_meanings(dictionary, random);
}

Attempt Round::submit(std::string_view line, const Dictionary& dictionary) {
    const auto judgement =
        meanings_.empty() ? verdict_on(line, manner_.strictness, dictionary) : Judgement{};
    if (is_flip(line, judgement))
        return {Result::flipped, finish(Outcome::flipped)};
    if (is_command(line))
        return refused("Commands here: " + std::string(manner_.commands));
    if (!meanings_.empty())
        return try_meaning(line);
    if (judgement.is_right()) {
        spend_chance(line);
        puzzle_.fill_all(Tile::Kind::found);
        return settle(Result::won, {judgement.remark, Tone::advice});
    }
    if (is_in_foreign_script(line, dictionary))
        return refused("This list does not use that script. Check your keyboard's layout.");
    if (is_test() && count_letters(line) > 0)
        return settle(Result::wrong,
                      {std::string(trim("Not right. " + judgement.remark)), Tone::bad});
    if (auto objection = objection_to(line))
        return refused(std::move(*objection));
    const bool is_letter = count_letters(line) == 1 && answer_.letters() > 1;
    if (!(is_letter && puzzle_.has(spell(line).front())) && is_playable_word(line) &&
        dictionary.has_synonym(listed(), line, Strictness::lenient)) {
        note_tried(line);
        return refused(named(line) + " means that too, but this is another word.");
    }
    return is_letter ? try_letter(spell(line).front())
                     : try_wrong_word(line, judgement, dictionary);
}

Attempt Round::copy(std::string_view line, const Dictionary& dictionary) const {
    const auto judgement = verdict_on(line, Strictness::lenient, dictionary);
    if (line.empty() || is_flip(line, judgement))
        return {Result::flipped};
    if (is_command(line))
        return refused("Commands here: " + std::string(manner_.commands));
    if (!judgement.is_right())
        return refused("Not quite. Copy it from the card, or press Enter to go on.");
    return {Result::won,
            {.notice = {judgement.remark, Tone::advice},
             .effect = {.kind = Effect::Kind::sweep, .lingers = !judgement.remark.empty()},
             .finished = FinishedWord{.event = event_, .on_card = true}}};
}

Reply Round::finish(Outcome outcome) {
    event_.outcome = outcome;
    puzzle_.fill_all(Tile::Kind::revealed);
    if (!meanings_.empty())
        meanings_[right_meaning_].mark = Meaning::Mark::right;
    Reply reply{.narration = tell_word(event_),
                .effect = {.kind = effect_of(outcome), .lingers = event_.is_to_learn()},
                .finished = FinishedWord{question(), event_, chances_}};
    // A word that was only looked at says nothing of the player.
    if (outcome != Outcome::left || event_.is_to_learn())
        reply.events.emplace_back(event_);
    return reply;
}

std::string Round::as_shown(const std::string& typed) const {
    const auto filled = fill_blanks(question(), typed);
    const auto as_typed = judge(answer_, typed);
    if (!filled || !meanings_.empty() || as_typed.is_right() ||
        (manner_.takes_letters && count_letters(typed) == 1))
        return typed;
    // The missing letters may happen to look like the start of the word, or to spell "flip".
    const bool is_shown = filled->is_shown && !is_flip(typed, as_typed);
    return is_shown || judge(answer_, filled->word).is_right() ? filled->word : typed;
}

Question Round::question() const {
    const auto& entry = event_.entry;
    Question question{.tiles = puzzle_.tiles(),
                      .letters = answer_.letters(),
                      .tried = tried_,
                      .has_article = answer_.has_article(),
                      .meanings = meanings_};
    if (manner_.is_spoken || !meanings_.empty())
        question.word_to_say = listed();
    if (!meanings_.empty())
        return question;
    const auto example = manner_.prompt == Manner::Prompt::example ? gapped_example(entry) : "";
    question.prompts = {example};
    const bool went_wrong = event_.wrong_entries > 0 || used_free_try_;
    if (manner_.prompt != Manner::Prompt::none && (example.empty() || went_wrong))
        question.prompts.push_back(blanked_clue(entry));
    if (manner_.strictness == Strictness::strict && answer_.needs_article())
        question.prompts.emplace_back("Type it with its article.");
    std::erase(question.prompts, "");
    return question;
}

/// The judge's verdict, with what the rest of the list has to say.
Judgement Round::verdict_on(std::string_view line, Strictness strictness,
                            const Dictionary& dictionary) const {
    auto judgement = judge(answer_, line, strictness);
    const auto is_other_word = [&](const std::string& slip) {
        return dictionary.has_other_spelt(listed(), slip);
    };
    if (std::ranges::any_of(judgement.slips, is_other_word))
        judgement = misspelt(line);
    if (judgement.is_right())
        return judgement;
    if (!is_test())
        return better_of(std::move(judgement), judge_reading(answer_, line));
    if (dictionary.has_synonym(listed(), line, strictness))
        return {Judgement::Verdict::right,
                "The list also has " + with_full_stop(answer_.written())};
    return judgement;
}

bool Round::is_command(std::string_view line) const {
    const auto& word = event_.entry.word;
    return line.starts_with('/') && !(word.starts_with('/') && judge(answer_, line).is_right());
}

bool Round::is_in_foreign_script(std::string_view line, const Dictionary& dictionary) const {
    const bool may_be_reading =
        !is_test() && is_playable_word(line) && Scripts(join(answer_.readings(), " ")).cover(line);
    return !may_be_reading && !dictionary.uses_scripts_of(listed(), line);
}

/// Why an entry that is not the answer costs nothing, if it is not even a try at it.
std::optional<std::string> Round::objection_to(std::string_view line) const {
    const auto typed = spell(line);
    const int letters = count_letters(line);
    if (!manner_.takes_letters && letters < std::min(answer_.letters(), 2))
        return "Type the whole answer, or flip for the next word.";
    if (line.empty())
        return "Type a letter or the whole word.";
    const bool has_number = !numbers_in(event_.entry.word + join(answer_.readings(), " ")).empty();
    const auto belongs = [&](const Glyph& glyph) {
        const char32_t character = first_code_point(glyph.shown);
        return glyph.is_letter() || is_punctuation(character) ||
               (digit_value(character) && has_number) ||
               event_.entry.word.find(glyph.shown) != std::string::npos;
    };
    if ((letters < 2 && length_of(typed) > letters) || !std::ranges::all_of(typed, belongs))
        return "Use letters only.";
    const auto is_repeat = [&](const std::string& tried) {
        return answer_key(tried) == answer_key(line) && numbers_in(tried) == numbers_in(line);
    };
    if (std::ranges::any_of(tried_, is_repeat))
        return "You have tried that already.";
    return std::nullopt;
}

bool Round::has_length_of(std::string_view word) const {
    // "Straße" has six letters, and "strasse" is its length too.
    const auto key_length = [](std::string_view text) {
        return graphemes(answer_key(text)).size();
    };
    const auto is_as_long = [&](std::string_view own) {
        return count_letters(word) == count_letters(own) || key_length(word) == key_length(own);
    };
    const auto is_shown_as_long = [&](const Answer::Form& form) {
        return form.is_shown() && is_as_long(form.word);
    };
    const auto is_read_as_long = [&](const std::string& reading) {
        return Scripts(reading).cover(word) && is_as_long(reading);
    };
    return std::ranges::any_of(answer_.forms(), is_shown_as_long) ||
           std::ranges::any_of(answer_.readings(), is_read_as_long);
}

/// An entry as a message has it: capitals or quotes set it off from the sentence.
std::string Round::named(std::string_view entry) const {
    const auto name = in_case(entry, event_.capitals);
    return event_.capitals || to_upper(name) == to_lower(name) ? name : '"' + name + '"';
}

void Round::offer_meanings(const Dictionary& dictionary, Random& random) {
    auto entries = dictionary.decoys_for(listed(), random);
    if (entries.empty())
        return;
    right_meaning_ = random.below(meanings_offered);
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(right_meaning_), &event_.entry);
    for (const Entry* entry : entries)
        meanings_.push_back({offered_meaning(*entry)});
    puzzle_ = Puzzle(answer_, Strictness::lenient, event_.capitals);
    puzzle_.fill_all(Tile::Kind::given);
}

Attempt Round::try_meaning(std::string_view line) {
    const auto number = parse_number<std::size_t>(line).value_or(0);
    if (number < 1 || number > meanings_.size())
        return refused("Type a number from 1 to " + std::to_string(meanings_.size()) + '.');
    event_.proof = Proof::picked;
    if (number - 1 == right_meaning_) {
        puzzle_ = Puzzle(answer_, Strictness::lenient, event_.capitals);
        puzzle_.fill_all(Tile::Kind::found);
        return settle(Result::won, {});
    }
    meanings_[number - 1].mark = Meaning::Mark::wrongly_picked;
    Attempt attempt{Result::missed, finish(Outcome::missed)};
    attempt.reply.notice = {"You picked another meaning.", Tone::bad};
    return attempt;
}

Attempt Round::try_letter(const Glyph& letter) {
    const auto places = puzzle_.fill(letter);
    const int filled = length_of(places);
    const auto name = named(letter.shown);
    if (filled == 0 && puzzle_.has(letter))
        return refused("Every " + name + " is already shown.");
    spend_chance(letter.shown);
    if (filled == 0)
        return settle(Result::wrong, {"There is no " + name + '.', Tone::bad},
                      {Effect::Kind::shake});
    // A first entry that leaves no blank is all the missing letters, and no guess.
    if (puzzle_.blanks() > 0 || tried_.size() > 1)
        event_.proof = Proof::guessed;
    if (puzzle_.blanks() == 0)
        return settle(Result::won, {});
    return settle(Result::right_letter,
                  {name + " fills " + count_of(filled, "blank") + '.', Tone::good},
                  {Effect::Kind::landing, places});
}

Attempt Round::try_wrong_word(std::string_view line, const Judgement& judgement,
                              const Dictionary& dictionary) {
    const auto remark = judgement.remark.empty() ? "" : ' ' + judgement.remark;
    const bool is_the_word = judgement.verdict < Judgement::Verdict::one_letter_off;
    const auto word = answer_.without_article(line);
    if (!is_the_word && !has_length_of(word)) {
        const auto fault = "The word has " + count_of(answer_.letters(), "letter") + ", not " +
                           std::to_string(count_letters(word)) + '.' + remark;
        return manner_.has_free_try && remark.empty() ? use_free_try(line, fault, true)
                                                      : refused(fault);
    }
    // Once two of der, die and das have been tried, the third takes no knowing.
    if (judgement.verdict == Judgement::Verdict::wrong_article && word != line &&
        ++wrong_articles_ > 1)
        event_.proof = Proof::guessed;
    const auto fault = with_full_stop("It is not " + named(line)) + remark;
    if (manner_.has_free_try)
        return use_free_try(line, is_the_word ? judgement.remark : fault, !is_the_word);
    if ((!is_the_word || judgement.verdict == Judgement::Verdict::wrong_accent) &&
        !spared_a_listed_word_ && puzzle_.fits(word) && dictionary.has_other_word(listed(), word)) {
        spared_a_listed_word_ = true;
        note_tried(line);
        return refused(named(line) + " fits, but it is another word." + remark);
    }
    spend_chance(line);
    return settle(Result::wrong, {fault, Tone::bad},
                  {.kind = Effect::Kind::shake, .entry = std::string(line)});
}

Attempt Round::use_free_try(std::string_view line, const std::string& fault, bool gives_letter) {
    manner_.has_free_try = false;
    used_free_try_ = true;
    note_tried(line);
    const bool gave_it = gives_letter && puzzle_.give_first_letter();
    return refused(fault + (gave_it ? " Here is the first letter." : " Try again."));
}

void Round::note_tried(std::string_view line) {
    tried_.push_back(event_.capitals ? to_lower(line) : std::string(line));
}

void Round::spend_chance(std::string_view line) {
    note_tried(line);
    --chances_.value;
}

/// Ends the round if an entry that counted has won the word, or was the last allowed.
Attempt Round::settle(Result result, Text notice, Effect effect) {
    event_.wrong_entries += result == Result::wrong ? 1 : 0;
    const bool at_limit =
        is_test() || (manner_.limit == Limit::chances && chances_.value == 0) ||
        (manner_.limit == Limit::recall && event_.wrong_entries == wrong_entries_to_learn);
    Attempt attempt{result, {.effect = std::move(effect)}};
    if (result == Result::won && manner_.limit == Limit::recall && event_.proof == Proof::guessed) {
        attempt = {Result::missed, finish(Outcome::missed)};
        notice = {"Yes, but by guessing, so it will come back.", Tone::advice};
    } else if (result == Result::won)
        attempt.reply = finish(Outcome::won);
    else if (at_limit)
        attempt = {Result::missed, finish(Outcome::missed)};
    // A remark on the spelling needs time to be read.
    attempt.reply.effect.lingers |= result == Result::won && !notice.text.empty();
    attempt.reply.notice = std::move(notice);
    return attempt;
}

Text praise(const std::string& words, const Text& remark) {
    return remark.text.empty() ? Text{words, Tone::good}
                               : Text{words + ' ' + remark.text, Tone::advice};
}

} // namespace lexicade::quiz
