#pragma once

#include <string_view>

// What a column holds, as far as its name tells.
namespace lexicade::importing {

/// `side` is text that may be either the word or its meaning. A name of several words takes the
/// first role here that any of them has: `Example translation` is an example.
enum class Role { label, example, pronunciation, meaning, word, note, side, unknown, none };

/// Stricter unless `surely_a_name`: in a row that may be an entry, `a unit of speech` is no name.
Role role_of(std::string_view name, bool surely_a_name);

/// Whether any word of the name is a language or a side of a card, as in `word_en`.
bool names_a_side(std::string_view name);

/// Whether both name the same language, as `svenska` and `Swedish` do.
bool name_one_language(std::string_view one, std::string_view other);

} // namespace lexicade::importing
