#pragma once

#include "lexicade/core/page.hpp"

namespace lexicade::learn {

Page lesson_help(const GameSpec& lesson);

} // namespace lexicade::learn
