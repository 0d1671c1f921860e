#include "lexicade/games/cougars/deck.hpp"

namespace lexicade::cougars {

std::size_t Deck::draw() {
    if (drawn_ == order_.size()) {
        auto order = random_.pick(size_, size_);
        if (!order_.empty() && order.front() == order_.back())
            std::swap(order.front(), order.back());
        order_ = std::move(order);
        drawn_ = 0;
    }
    return order_[drawn_++];
}

std::size_t daily_secret(Date date, std::size_t size) {
    // Changing this changes everyone's daily word.
    constexpr std::uint64_t daily_seed = 0x1E71CADE;
    const auto days = date.time_since_epoch().count();
    const auto cycle = static_cast<long long>(size);
    return Random(daily_seed).pick(size, size)[(days % cycle + cycle) % cycle];
}

} // namespace lexicade::cougars
