#pragma once

#include "lexicade/quiz/answer.hpp"

// Whether a line is the answer, by the word alone. A Round adds what the rest of its list says.
namespace lexicade::quiz {

/// A test is strict: there, articles and accents count.
enum class Strictness { lenient, strict };

struct Judgement {
    /// From the best to the worst.
    enum class Verdict { right, wrong_article, wrong_accent, wrong_number, one_letter_off, wrong };

    Verdict verdict = Verdict::wrong;
    /// What a teacher would add, if anything. It gives the spelling only after a right answer.
    std::string remark;
    /// The parts of a right answer that were let pass, such as "schon" for "schön".
    std::vector<std::string> slips;

    bool is_right() const { return verdict == Verdict::right; }
    bool is_exact() const { return is_right() && slips.empty(); }
};

Judgement judge(const Answer& answer, std::string_view line,
                Strictness strictness = Strictness::lenient);

/// The line as the word's kana or pinyin.
Judgement judge_reading(const Answer& answer, std::string_view line);

/// For a line that has the word's letters, but not its accents or its kind of kana.
Judgement misspelt(std::string_view line);

/// The first, unless the second is better.
Judgement better_of(Judgement first, Judgement second);

} // namespace lexicade::quiz
