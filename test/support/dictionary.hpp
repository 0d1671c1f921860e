#pragma once

#include "lexicade/quiz/dictionary.hpp"

namespace lexicade::test {

/// Every list has these entries, and there are no shipped ones.
inline quiz::Dictionary dictionary_with(std::vector<Entry> entries) {
    return {[list = std::move(entries)](const ListId&) { return &list; }, {}};
}

} // namespace lexicade::test
