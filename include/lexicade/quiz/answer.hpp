#pragma once

#include "lexicade/core/word.hpp"

namespace lexicade::quiz {

/// A word as its list writes it, read for what is shown and what may be typed.
class Answer {
public:
    /// One way to type it.
    struct Form {
        /// With its space or apostrophe; empty if there is none.
        std::string article;
        std::string word;
        bool needs_article = false;
        /// Which alternative it comes from. The tiles show the first.
        int alternative = 0;

        bool is_shown() const { return alternative == 0; }
    };

    /// A character on the tiles.
    struct Character {
        Glyph glyph;
        /// It belongs to the article, or to a part in brackets.
        bool is_optional;

        /// Only these may be hidden, or count as letters.
        bool is_asked() const { return !is_optional && glyph.is_letter(); }
    };

    explicit Answer(const Entry& entry);

    const std::string& written() const { return written_; }
    /// The first alternative: "der Hund" of "der Hund, -e".
    const std::vector<Character>& shown() const { return shown_; }
    const std::vector<Form>& forms() const { return forms_; }
    /// What may be typed before or after the word, since it starts the clue: see asides.hpp.
    const std::vector<std::string>& asides() const { return asides_; }
    /// In kana or pinyin.
    const std::vector<std::string>& readings() const { return readings_; }

    int letters() const;
    bool has_article() const;
    bool needs_article() const;
    /// The line without its article, if this word has one.
    std::string_view without_article(std::string_view line) const;

private:
    std::string written_;
    std::vector<Character> shown_;
    std::vector<Form> forms_;
    std::vector<std::string> asides_;
    std::vector<std::string> readings_;
};

} // namespace lexicade::quiz
