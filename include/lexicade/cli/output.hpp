#pragma once

#include "lexicade/cli/arguments.hpp"
#include "lexicade/core/page.hpp"
#include "lexicade/store/catalogue.hpp"

namespace lexicade::cli {

/// For data, which is UTF-8 in any locale. Throws if standard output will not take it.
void print(std::string_view text);

/// For what a person reads, in the locale's encoding.
void print_text(std::string_view text);

/// As tables and charts or, with --plain, as sentences.
void print_page(const Arguments& arguments, const Page& page);

/// "lexicade: ..." on standard error. The message may quote users' text.
void complain(std::string_view message);

/// Reads a player's file, and says on standard error which lines were skipped.
WordList read_list_aloud(const Catalogue& catalogue, const std::string& path,
                         const ReadOptions& options);

} // namespace lexicade::cli
