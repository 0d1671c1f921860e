#pragma once

#include "lexicade/core/controller.hpp"
#include "lexicade/quiz/dictionary.hpp"
#include "lexicade/quiz/puzzle.hpp"

namespace lexicade::quiz {

constexpr int spare_chances = 5;

/// How a game wants a word to be asked.
struct Manner {
    /// An example is followed by the clue after a wrong entry.
    enum class Prompt { clue, example, none };
    /// What makes the word a miss. `one_try` is a test, where a word of any length is that try.
    enum class Limit { chances, two_wrong_entries, one_try, none };

    /// A word with no clue always has Help::two_fifths, since there is nothing else to go by.
    Help help = Help::two_fifths;
    Prompt prompt = Prompt::clue;
    Limit limit = Limit::chances;
    Strictness strictness = Strictness::lenient;
    bool takes_letters = true;
    /// Listed when an unknown one is typed.
    std::string_view commands = "flip /help /status /quit";
};

struct Attempt {
    enum class Result { free, right_letter, wrong, won, missed, flipped };

    Result result;
    /// The notice of a win is empty, unless it points out the spelling.
    Reply reply;
};

/// One word, from when it is dealt until it is won, missed, flipped or left.
class Round {
public:
    Round(const GameSpec& spec, const ListedWord& word, Manner manner, Random& random,
          Dictionary& dictionary);

    Attempt submit(std::string_view line, const Dictionary& dictionary);
    /// For a word that is copied from its card: a wrong entry is free, and an empty one a flip.
    Attempt copy(std::string_view line, const Dictionary& dictionary) const;
    /// Ends the round without an entry.
    Reply finish(Outcome outcome);

    /// The word that the tiles show, if the entry only fills their blanks. Otherwise the entry.
    std::string as_shown(const std::string& typed) const;

    Question question() const;
    Gauge chances() const { return chances_; }
    /// The word, and what has become of it so far.
    const WordEvent& event() const { return event_; }

private:
    ListedWord listed() const { return {event_.list, event_.entry}; }
    bool is_test() const { return manner_.limit == Manner::Limit::one_try; }
    Judgement verdict_on(std::string_view line, Strictness strictness,
                         const Dictionary& dictionary) const;
    bool is_command(std::string_view line) const;
    bool is_in_foreign_script(std::string_view line, const Dictionary& dictionary) const;
    std::optional<std::string> objection_to(std::string_view line) const;
    bool has_length_of(std::string_view word) const;
    std::string named(std::string_view entry) const;
    Attempt try_letter(const Glyph& letter);
    Attempt try_wrong_word(std::string_view line, const Judgement& judgement,
                           const Dictionary& dictionary);
    void note_tried(std::string_view line);
    void spend_chance(std::string_view line);
    Attempt settle(Attempt::Result result, Text notice, Effect effect = {});

    Manner manner_;
    WordEvent event_;
    Answer answer_;
    Puzzle puzzle_;
    std::vector<std::string> tried_;
    Gauge chances_{};
    bool spared_a_listed_word_ = false;
};

/// A game's words for a right answer, with the round's remark on the spelling if it made one.
Text praise(const std::string& words, const Text& remark);

} // namespace lexicade::quiz
