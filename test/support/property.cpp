#include "support/property.hpp"

#include "support/check.hpp"

namespace lexicade::test {

void check_property(const char* description, const std::function<bool(Random&)>& property,
                    int runs) {
    int seed = 0;
    while (seed < runs) {
        Random random(seed);
        if (!property(random))
            break;
        ++seed;
    }
    CHECK_MESSAGE(seed == runs, std::string(description), ": fails with seed ", seed);
}

} // namespace lexicade::test
