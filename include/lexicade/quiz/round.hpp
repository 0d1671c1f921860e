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
    /// What makes the word a miss. `recall` allows one wrong entry, and no guessed letter.
    /// `one_try` is a test, where a word of any length is that try.
    enum class Limit { chances, recall, one_try, none };

    /// A word with no clue has Help::two_fifths unless it is spoken, to give something to go by.
    Help help = Help::two_fifths;
    Prompt prompt = Prompt::clue;
    Limit limit = Limit::chances;
    Strictness strictness = Strictness::lenient;
    bool takes_letters = true;
    /// The first wrong word costs nothing, and brings the first letter or says what is missing.
    bool has_free_try = false;
    bool is_spoken = false;
    /// The word is shown, and its meaning is picked. It is typed after all if its list has too few.
    bool offers_meanings = false;
    /// Listed when an unknown one is typed.
    std::string_view commands = "flip /say /help /status /quit";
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
    void offer_meanings(const Dictionary& dictionary, Random& random);
    Attempt try_meaning(std::string_view line);
    Attempt try_letter(const Glyph& letter);
    Attempt try_wrong_word(std::string_view line, const Judgement& judgement,
                           const Dictionary& dictionary);
    Attempt use_free_try(std::string_view line, const std::string& fault, bool gives_letter);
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
    bool used_free_try_ = false;
    int wrong_articles_ = 0;
    std::vector<Meaning> meanings_;
    std::size_t right_meaning_ = 0;
};

/// A game's words for a right answer, with the round's remark on the spelling if it made one.
Text praise(const std::string& words, const Text& remark);

} // namespace lexicade::quiz
