#include "lexicade/games/cougars/hunt.hpp"

#include "lexicade/core/scripts.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/lexicon.hpp"

#include <algorithm>
#include <set>

namespace lexicade::cougars {
namespace {

/// The secrets' letters, with all of A to Z if they have one of those.
Letters alphabet_of(const std::vector<Letters>& secrets) {
    std::set<char32_t> letters;
    bool latin = false;
    for (const auto& secret : secrets)
        for (const char32_t letter : secret)
            if (letter > 'z')
                letters.insert(letter);
            else
                latin = true;
    return Letters(latin ? U"abcdefghijklmnopqrstuvwxyz" : U"")
        .append(letters.begin(), letters.end());
}

bool is_in_scripts_of(const Letters& alphabet, std::string_view guess) {
    Scripts scripts;
    for (const char32_t code : alphabet)
        scripts.add(letter_with_code(code));
    return scripts.cover(guess);
}

} // namespace

Hunt::Hunt(Letters secret, const std::vector<Letters>& secrets, bool assist)
    : secret_(std::move(secret)), sheet_{length_of(secrets.front()), alphabet_of(secrets)} {
    if (assist)
        sheet_.proof.emplace();
}

std::optional<std::string> Hunt::objection_to(std::string_view line) const {
    const auto guess = letters_of(line);
    if (!guess)
        return "Use letters only.";
    if (!is_in_scripts_of(sheet_.alphabet, line))
        return "No secret is in that script. Check your keyboard's layout.";
    if (length_of(*guess) != sheet_.length)
        return "A guess has " + count_of(sheet_.length, "letter") +
               (guess->empty() ? "." : ", not " + std::to_string(guess->size()) + '.');
    if (std::ranges::count(sheet_.turns(), *guess, &Turn::guess) > 0)
        return "You have tried that already.";
    return std::nullopt;
}

const ScoredGuess& Hunt::guess(std::string_view line) {
    const auto letters = letters_of(line).value();
    sheet_.guesses.push_back({to_lower(line), {letters, Result::of(letters, secret_)}});
    prove();
    return sheet_.guesses.back();
}

Reply Hunt::note(std::string_view line) {
    const auto named = sheet_.notes.apply(line, sheet_.length);
    if (named.empty())
        return refusal("A note looks like +ab, -xy, =c or +a2.");
    for (const char32_t letter : named) {
        const auto status = sheet_.status_of(letter);
        const bool is_in = status == Status::placed || status == Status::in;
        if ((is_in && sheet_.notes.of(letter) != Mark::in) ||
            (status == Status::out && sheet_.notes.of(letter) != Mark::out))
            return {{"The guesses prove that " + to_upper(letter_with_code(letter)) +
                         (is_in ? " is in." : " is out."),
                     Tone::advice}};
    }
    return {};
}

void Hunt::reveal_initial() {
    initial_revealed_ = true;
    prove();
}

Reply Hunt::toggle_assist() {
    const bool assist = !sheet_.proof;
    sheet_.proof = assist ? std::optional(Proof{}) : std::nullopt;
    prove();
    return {.notice = {assist ? "Assist is on: what the guesses prove is marked."
                              : "Assist is off. Type /assist to bring it back.",
                       Tone::advice},
            .events = {SettingEvent{assist_setting, assist ? "on" : "off"}}};
}

int Hunt::guesses_made() const {
    return length_of(sheet_.guesses);
}

void Hunt::prove() {
    auto turns = sheet_.turns();
    // It tells as much as a guess of that letter and blanks that scored a cat.
    if (initial_revealed_)
        turns.insert(turns.begin(), {secret_.front() + Letters(secret_.size() - 1, ' '), {1, 0}});
    if (sheet_.proof && !turns.empty())
        sheet_.proof = proved_by(turns, sheet_.alphabet, sheet_.length);
}

} // namespace lexicade::cougars
