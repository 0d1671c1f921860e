#pragma once

#include "lexicade/import/sheet.hpp"

#include <stdexcept>
#include <string>

namespace lexicade::unpacking {

[[noreturn]] inline void refuse_damaged(const std::string& cause) {
    throw std::runtime_error("it is damaged (" + cause + "): download or save it again");
}

[[noreturn]] inline void refuse_nesting() {
    throw std::runtime_error("it is nested more than " + std::to_string(importing::max_nesting) +
                             " levels deep, which no word list needs");
}

[[noreturn]] inline void refuse_password() {
    throw std::runtime_error("it has a password: save it without one");
}

} // namespace lexicade::unpacking
