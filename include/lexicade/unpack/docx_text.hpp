#pragma once

#include "lexicade/unpack/archive.hpp"
#include "lexicade/unpack/xml.hpp"

namespace lexicade::unpacking {

/// For a setting such as <vanish/>, which is off if it is missing or says so.
bool is_switched_on(const Element& setting);

/// A Word document, without all that a reader would not see. Each paragraph is a "p" or
/// a "heading" that has its text, the "level" of its bullet if it has one, and any tables in its
/// boxes.
Element read_word_document(const Archive& archive, const std::string& main_part);

} // namespace lexicade::unpacking
