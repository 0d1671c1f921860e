#pragma once

#include "lexicade/games/cougars/solver/result.hpp"

#include <map>

namespace lexicade::cougars {

enum class Mark { unsure, in, out };

/// What is known or believed of the secret's letters.
struct LetterMarks {
    /// Every letter of the alphabet.
    std::map<char32_t, Mark> letters;
    /// The letters that the player has pinned, by their place from 0.
    std::map<int, char32_t> pins;

    Mark of(char32_t letter) const;
    bool operator==(const LetterMarks&) const = default;
};

/// The alphabet that a player would keep on paper.
class Notes {
public:
    explicit Notes(const std::vector<Letters>& secrets);

    static bool is_note(std::string_view line);

    /// Applies "+ab -xy =c", or "+a2" to pin a letter in its place. If the line is anything else,
    /// changes nothing and returns false.
    bool apply(std::string_view line);
    void pin(char32_t letter, int place);

    /// The player's notes, overruled by whatever follows for certain from counting the results.
    LetterMarks with_deductions(const std::vector<Turn>& turns) const;

private:
    int length_;
    LetterMarks noted_;
};

} // namespace lexicade::cougars
