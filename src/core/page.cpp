#include "lexicade/core/page.hpp"

namespace lexicade {

Choices choices_on(const Page& page) {
    for (const auto& block : page)
        if (const auto* choices = std::get_if<Choices>(&block))
            return *choices;
    return {};
}

} // namespace lexicade
