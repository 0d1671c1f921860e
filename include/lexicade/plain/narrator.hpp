#pragma once

#include "lexicade/core/view.hpp"

// Plain mode's words: whole sentences, a line each, and no drawings.
namespace lexicade::plain {

std::string tell_page(const Page& page);

/// What has changed, and what the player needs for the next entry. Warnings are left out.
std::string tell_change(const View& before, const View& now);

std::string prompt_for(const View& view);

/// For standard error.
std::string tell_warnings(const View& view);

} // namespace lexicade::plain
