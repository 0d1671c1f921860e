#include "lexicade/core/random.hpp"

#include <algorithm>
#include <numeric>

namespace lexicade {

std::uint64_t Random::next() {
    state_ += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
}

std::size_t Random::below(std::size_t bound) {
    const std::uint64_t range = bound;
    const std::uint64_t surplus = (0 - range) % range;
    std::uint64_t draw = next();
    while (draw < surplus)
        draw = next();
    return static_cast<std::size_t>(draw % range);
}

std::vector<std::size_t> Random::pick(std::size_t count, std::size_t bound) {
    std::vector<std::size_t> numbers(bound);
    std::iota(numbers.begin(), numbers.end(), 0);
    count = std::min(count, bound);
    for (std::size_t i = 0; i < count; ++i)
        std::swap(numbers[i], numbers[i + below(bound - i)]);
    numbers.resize(count);
    return numbers;
}

std::size_t Random::deal_after(std::size_t dealt, std::size_t bound) {
    auto order = pick(bound, bound);
    for (; dealt >= bound; dealt -= bound) {
        const auto last = order.back();
        order = pick(bound, bound);
        if (order.front() == last)
            std::swap(order.front(), order.back());
    }
    return order[dealt];
}

std::uint64_t stable_hash(std::string_view text) {
    // FNV-1a.
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return Random(hash).next();
}

std::string hex_digits(std::uint64_t number, int digits) {
    std::string text;
    for (int digit = 0; digit < digits; ++digit)
        text += "0123456789abcdef"[(number >> (60 - 4 * digit)) & 0xF];
    return text;
}

} // namespace lexicade
