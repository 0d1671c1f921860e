#include "lexicade/quiz/dictionary.hpp"

#include "lexicade/quiz/answer.hpp"

#include <algorithm>

namespace lexicade::quiz {

bool Dictionary::has_word(const ListId& list, const std::string& key) {
    const auto is_in = [&](const ListId& searched) {
        auto& keys = keys_[searched];
        if (const auto* entries = keys.empty() ? find_list_(searched) : nullptr)
            for (const auto& entry : *entries)
                for (auto& entry_key : answer_keys(entry.word))
                    keys.insert(std::move(entry_key));
        return keys.contains(key);
    };
    return is_in(list) || std::ranges::any_of(shipped_, is_in);
}

} // namespace lexicade::quiz
