#include "lexicade/games/follow_ups.hpp"

#include "lexicade/study/progress.hpp"

namespace lexicade {

std::vector<FollowUp> follow_ups(const GameSpec& spec, std::uint64_t next_seed,
                                 const std::vector<WordEvent>& played) {
    auto again = spec;
    again.seed = next_seed;
    GameSpec practice{.game = std::string(review_id), .seed = next_seed, .seeded = spec.seeded};
    for (const auto& word : played)
        if (word.is_to_learn())
            practice.only_words.push_back({word.list, word.entry});

    std::vector<FollowUp> offered{{{"y", "play again"}, std::move(again)}};
    if (!practice.only_words.empty())
        offered.push_back({{"p", "practise"}, std::move(practice)});
    return offered;
}

} // namespace lexicade
