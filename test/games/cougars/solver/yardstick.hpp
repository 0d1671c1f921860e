#pragma once

#include "lexicade/core/random.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/cougars/lexicon.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

// What the solver's tests and benchmark measure it with. None of it shares the solver's code.
namespace lexicade::cougars::yardstick {

using Words = std::vector<Letters>;

inline std::vector<std::string> read_lines(const std::string& path) {
    std::ifstream file(path);
    if (!file)
        throw std::runtime_error("cannot read " + path);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);)
        lines.push_back(line);
    return lines;
}

/// `kind` is "secrets", "familiar" or "guesses"; `folder` is the checkout's words folder.
inline Words shipped(const std::string& folder, const char* kind, int length) {
    Words words;
    for (const auto& line :
         read_lines(folder + "/cougars/" + kind + "-" + std::to_string(length) + ".txt"))
        words.push_back(decode_utf8(line));
    return words;
}

inline Letters stored_opening(const std::string& folder, int length) {
    const auto start = std::to_string(length) + '\t';
    for (const auto& line : read_lines(folder + "/cougars/openings.txt"))
        if (line.starts_with(start))
            return decode_utf8(line.substr(start.size()));
    throw std::runtime_error("no opening of length " + std::to_string(length));
}

/// The words that the coach may suggest.
inline Words advisable(const std::string& folder, int length) {
    auto words = shipped(folder, "secrets", length);
    for (const auto& word : shipped(folder, "familiar", length))
        words.push_back(word);
    return words;
}

/// As in the game, all but the secrets are read each time that they are needed.
inline Lexicon shipped_lexicon(const std::string& folder, int length) {
    return {shipped(folder, "secrets", length), [=] { return shipped(folder, "guesses", length); },
            [=] { return advisable(folder, length); }, stored_opening(folder, length)};
}

inline Words some_of(const Words& words, std::size_t count, Random& random) {
    Words some;
    for (const auto index : random.pick(count, words.size()))
        some.push_back(words[index]);
    return some;
}

constexpr std::size_t result_count = std::size_t{max_length + 1} * (max_length + 1);

inline int result_number(const Letters& guess, const Letters& secret) {
    const auto result = Result::of(guess, secret);
    return result.cats * (max_length + 1) + result.cougars;
}

/// The candidates that each result of a wrong guess leaves.
inline std::vector<Words> outcomes(const Words& candidates, const Letters& guess) {
    std::vector<Words> parts(result_count);
    for (const auto& candidate : candidates)
        if (candidate != guess)
            parts[result_number(guess, candidate)].push_back(candidate);
    std::erase_if(parts, [](const Words& part) { return part.empty(); });
    return parts;
}

/// The textbook's choice: the allowed guess of maximum entropy, with ties to a possible secret.
inline Letters greedy_guess(const Words& candidates, const Words& guesses) {
    if (candidates.size() <= 2)
        return candidates.front();
    constexpr double rounding = 1e-9;
    Letters best;
    double least_doubt = HUGE_VAL;
    for (const auto* words : {&candidates, &guesses})
        for (const auto& guess : *words) {
            std::array<int, result_count> sizes{};
            double doubt = 0;
            for (const auto& candidate : candidates)
                ++sizes[result_number(guess, candidate)];
            for (const int size : sizes)
                if (size > 1)
                    doubt += size * std::log2(size);
            if (doubt < least_doubt - rounding) {
                least_doubt = doubt;
                best = guess;
            }
        }
    return best;
}

/// How many guesses greedy_guess takes for each secret, in no particular order.
inline std::vector<int> solve_greedily(const Words& secrets, const Words& guesses) {
    const auto guess = greedy_guess(secrets, guesses);
    std::vector<int> taken(std::ranges::count(secrets, guess), 1);
    for (const auto& part : outcomes(secrets, guess))
        for (const int more : solve_greedily(part, guesses))
            taken.push_back(1 + more);
    return taken;
}

inline int total_of(const std::vector<int>& taken) {
    return std::accumulate(taken.begin(), taken.end(), 0);
}

inline double mean_of(const std::vector<int>& taken) {
    return total_of(taken) / static_cast<double>(taken.size());
}

} // namespace lexicade::cougars::yardstick
