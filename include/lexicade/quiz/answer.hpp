#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::quiz {

/// A test is strict: there, articles and accents count.
enum class Strictness { lenient, strict };

struct Judgement {
    enum class Verdict { right, wrong_article, wrong_accent, one_letter_off, wrong };

    Verdict verdict;
    /// What a teacher would add, if anything. It gives the spelling only after a right answer.
    std::string remark;

    bool is_right() const { return verdict == Verdict::right; }
};

/// A word as its list writes it, read for what is shown and what may be typed.
class Answer {
public:
    /// One way to type it.
    struct Form {
        /// With its space or apostrophe; empty if there is none.
        std::string article;
        std::string word;
        bool needs_article;
        /// Whether it comes from the alternative that the tiles show.
        bool is_shown;
    };

    /// A character on the tiles. Only those that are asked for may be hidden, or count as letters.
    struct Character {
        Glyph glyph;
        bool is_asked;
    };

    explicit Answer(std::string_view written);

    Judgement judge(std::string_view line, Strictness strictness = Strictness::lenient) const;

    /// The line without its article, if this word is written with one.
    std::string_view without_article(std::string_view line) const;

    /// The first alternative: "der Hund" of "der Hund, -e".
    const std::vector<Character>& shown() const { return shown_; }
    const std::vector<Form>& forms() const { return forms_; }
    int letters() const;
    bool needs_article() const;

private:
    std::string written_;
    std::vector<Character> shown_;
    std::vector<Form> forms_;
};

/// The answer_key of each way to type the word: "hund" and "derhund" for "der Hund, -e".
std::vector<std::string> answer_keys(std::string_view written);

} // namespace lexicade::quiz
