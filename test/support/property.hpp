#pragma once

#include "lexicade/core/random.hpp"

#include <functional>

namespace lexicade::test {

/// Runs the property on `runs` generators with fixed seeds; it returns whether it held. A failure
/// fails the test and prints the seed.
void check_property(const char* description, const std::function<bool(Random&)>& property,
                    int runs = 200);

} // namespace lexicade::test
