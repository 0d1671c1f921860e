#include "lexicade/cli/commands.hpp"
#include "lexicade/cli/output.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/games/cougars/coach.hpp"
#include "lexicade/games/cougars/opener.hpp"
#include "lexicade/games/cougars/solver/solver.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade::cli {
namespace {

using cougars::Letters;
using cougars::Lexicon;
using cougars::Turn;

Letters read_word(std::string_view word, const std::string& argument, std::optional<int>& length) {
    const auto letters = cougars::letters_of(word);
    if (!letters)
        throw UsageError("'" + argument + "' has a word that is not all letters");
    const int size = length_of(*letters);
    if (!length && size >= cougars::min_length && size <= cougars::max_length)
        length = size;
    if (size != length)
        throw UsageError("'" + argument + "' needs a word of " +
                         (length ? std::to_string(*length) : "3 to 7") + " letters");
    return *letters;
}

Turn read_turn(const std::string& argument, std::optional<int>& length) {
    const auto sides = split(argument, '=');
    const auto counts = split(sides.back(), ',');
    const auto cats = parse_number<int>(counts.front());
    const auto cougars = parse_number<int>(counts.back());
    if (sides.size() != 2 || counts.size() != 2 || !cats || !cougars)
        throw UsageError("'" + argument + "' is not GUESS=CATS,COUGARS, such as acre=1,2");
    auto guess = read_word(sides.front(), argument, length);
    if (*cats > *length || *cougars > *length - *cats)
        throw UsageError("'" + argument + "' counts more cats and cougars than letters");
    return {std::move(guess), {*cats, *cougars}};
}

Letters opening_of(const Lexicon& lexicon) {
    return lexicon.opening ? *lexicon.opening
                           : cougars::best_opening(lexicon.secrets, lexicon.familiar());
}

Letters guess_after(const std::vector<Turn>& turns, const Lexicon& lexicon) {
    return turns.empty() ? opening_of(lexicon) : advice_after(turns, lexicon, lexicon.familiar());
}

std::vector<Letters> real_words_that_fit(const Lexicon& lexicon, const std::vector<Turn>& turns,
                                         const std::vector<std::string>& as_typed) {
    auto words = lexicon.guesses();
    for (std::size_t index = 0; index < turns.size(); ++index) {
        words = fitting(words, turns[index]);
        if (words.empty())
            throw std::runtime_error(as_typed[index] + " cannot hold: no word fits it" +
                                     (index > 0 ? " and the results before it" : ""));
    }
    return words;
}

std::string advise(const Lexicon& lexicon, const std::vector<Turn>& turns,
                   const std::vector<std::string>& as_typed) {
    auto candidates = fitting_all(lexicon.secrets, turns);
    if (candidates.empty()) {
        candidates = real_words_that_fit(lexicon, turns, as_typed);
        complain("no secret fits, so these are from all the words that may be guessed");
    }
    auto text = std::to_string(candidates.size()) + " words fit\n";
    for (const auto& candidate : candidates)
        text += lexicon.spelling(candidate) + '\n';
    return text + "try " + lexicon.spelling(guess_after(turns, lexicon)) + '\n';
}

std::string find_secret(const Lexicon& lexicon, const Letters& secret) {
    if (std::ranges::count(lexicon.secrets, secret) == 0) {
        const auto quoted = "'" + lexicon.spelling(secret) + "'";
        if (std::ranges::count(lexicon.guesses(), secret) == 0)
            throw std::runtime_error(quoted + " is not one of the secrets, nor a word to guess");
        complain(quoted + " is never a secret, so the solver comes to it when no secret fits");
    }
    std::string text;
    for (std::vector<Turn> turns; turns.empty() || turns.back().guess != secret;) {
        const auto guess = guess_after(turns, lexicon);
        turns.push_back({guess, cougars::Result::of(guess, secret)});
        text += lexicon.spelling(guess) + ' ' + turns.back().result.text() + '\n';
    }
    return text;
}

std::string sum_up_all(const Lexicon& lexicon) {
    const auto counts =
        cougars::solve_all(lexicon.secrets, lexicon.familiar(), opening_of(lexicon));
    const int worst = std::ranges::max(counts);
    std::string text;
    for (int guesses = 1; guesses <= worst; ++guesses)
        text += count_of(guesses, "guess") + ": " +
                std::to_string(std::ranges::count(counts, guesses)) + '\n';
    const auto secrets = std::ssize(counts);
    const auto total = std::accumulate(counts.begin(), counts.end(), 0LL);
    const auto thousandths = (total * 1000 + secrets / 2) / secrets;
    return text + std::to_string(secrets) + " secrets, mean " + format_thousandths(thousandths, 3) +
           ", worst " + std::to_string(worst) + '\n';
}

} // namespace

int solve(const Arguments& arguments) {
    arguments.refuse_together("secret", "all");
    if (!arguments.operands.empty() && (arguments.has("secret") || arguments.has("all")))
        throw UsageError("'" + arguments.operands.front() + "' cannot go with --secret or --all");

    auto length = arguments.length();
    std::vector<Turn> turns;
    turns.reserve(arguments.operands.size());
    for (const auto& operand : arguments.operands)
        turns.push_back(read_turn(operand, length));
    std::optional<Letters> secret;
    if (const auto word = arguments.text("secret"))
        secret = read_word(*word, *word, length);

    auto context = open_context(arguments);
    const int letters = length.value_or(cougars::default_length);
    const auto list = chosen_list(arguments, context);
    const auto lexicon = cougars::lexicon_of(
        context.catalogue, list.value_or(cougars::secrets_list(letters)), letters);
    if (secret)
        print(find_secret(lexicon, *secret));
    else
        print(arguments.has("all") ? sum_up_all(lexicon)
                                   : advise(lexicon, turns, arguments.operands));
    return 0;
}

} // namespace lexicade::cli
