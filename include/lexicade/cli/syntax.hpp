#pragma once

#include <string>
#include <string_view>
#include <vector>

// The commands and their options, as data: both the parser and --help are made from it.
namespace lexicade::cli {

struct CommandOption {
    std::string_view name;
    /// What --help calls its value; empty for a switch.
    std::string_view value;
    std::string_view help;
    bool value_optional = false;
};

struct Command {
    /// Empty for the menu.
    std::string_view name;
    std::string_view summary;
    std::vector<CommandOption> options;
    /// What --help calls the words that may follow; empty if none may.
    std::string_view operands;
};

const std::vector<Command>& commands();
std::string help_text(const Command& command);

} // namespace lexicade::cli
