#pragma once

#include "lexicade/core/random.hpp"
#include "lexicade/core/time.hpp"

namespace lexicade::cougars {

/// Deals the numbers below `size` at random, none again until all are used.
class Deck {
public:
    Deck(std::size_t size, Random random) : size_(size), random_(random) {}

    std::size_t draw();

private:
    std::size_t size_;
    Random random_;
    std::vector<std::size_t> order_;
    std::size_t drawn_ = 0;
};

/// Which of `size` secrets is that day's. Any `size` days in a row give every one once.
std::size_t daily_secret(Date date, std::size_t size);

} // namespace lexicade::cougars
