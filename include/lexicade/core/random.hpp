#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lexicade {

/// SplitMix64 with its own bounded draw. The standard's distributions and shuffle differ between
/// libraries, and a seed must deal the same game everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();

    /// Uniform in [0, bound), for a bound of at least 1.
    std::size_t below(std::size_t bound);

    /// `count` different numbers from [0, bound) in random order; all of them if there are fewer.
    std::vector<std::size_t> pick(std::size_t count, std::size_t bound);

    /// The number that comes after `dealt` others, when those below `bound` are dealt at random:
    /// none again until all are used, and none twice running.
    std::size_t deal_after(std::size_t dealt, std::size_t bound);

    /// The seed of a generator that would go on from here.
    std::uint64_t seed_to_go_on() const { return state_; }

private:
    std::uint64_t state_;
};

/// The same for the same text on every machine, and so well mixed that a sum of several is as good
/// a hash as one. Files are named by it, so it must never change.
std::uint64_t stable_hash(std::string_view text);

/// The start of the number, written as sixteen hexadecimal digits.
std::string hex_digits(std::uint64_t number, int digits);

} // namespace lexicade
