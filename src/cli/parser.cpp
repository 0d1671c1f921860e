#include "lexicade/cli/arguments.hpp"
#include "lexicade/core/word.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>

namespace lexicade::cli {
namespace {

namespace po = boost::program_options;

/// Null if the word is no option of the command, or has its value joined to it.
const CommandOption* option_named(const Command& command, std::string_view word) {
    word = word == "-h" ? "--help" : word;
    const auto found = std::ranges::find_if(command.options, [&](const CommandOption& option) {
        return word.starts_with("--") && option.name == word.substr(2);
    });
    return found == command.options.end() ? nullptr : &*found;
}

/// Removes the command from the words. The menu's options may stand before it.
const Command& take_command(std::vector<std::string>& words) {
    const auto& menu = commands().front();
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (words[index].starts_with('-')) {
            const CommandOption* option = option_named(menu, words[index]);
            if (option == nullptr && words[index].find('=') == std::string::npos)
                break;
            index += option != nullptr && !option->value.empty() ? 1 : 0;
            continue;
        }
        const auto command = std::ranges::find(commands(), words[index], &Command::name);
        if (command == commands().end() || words[index].empty())
            throw UsageError("unknown command '" + words[index] + "'");
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(index));
        return *command;
    }
    return menu;
}

po::options_description description_of(const Command& command) {
    po::options_description description;
    for (const auto& option : command.options) {
        const std::string name(option.name == "help" ? "help,h" : option.name);
        if (option.value.empty())
            description.add_options()(name.c_str(), "");
        else if (option.value_optional)
            description.add_options()(name.c_str(), po::value<std::string>()->implicit_value(""));
        else
            description.add_options()(name.c_str(), po::value<std::string>());
    }
    return description;
}

void add(Arguments& arguments, const po::option& option) {
    const auto value = option.value.empty() ? "" : option.value.front();
    if (option.position_key >= 0) {
        arguments.operands.push_back(value);
        return;
    }
    const auto name = "--" + option.string_key;
    // Boost takes the option that follows for the missing value.
    const bool swallowed =
        option.original_tokens.size() > 1 && value.starts_with("--") && count_letters(value) > 0;
    if (swallowed || (!option.value.empty() && value.empty()))
        throw UsageError("option '" + name + "' needs a value");
    if (!arguments.options.emplace(option.string_key, value).second)
        throw UsageError("option '" + name + "' is given twice");
}

} // namespace

Arguments parse_arguments(std::vector<std::string> words) {
    Arguments arguments{&take_command(words)};
    if (words.empty())
        return arguments;
    const auto description = description_of(*arguments.command);
    constexpr int style =
        po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        const auto parsed = po::command_line_parser(words).options(description).style(style).run();
        for (const auto& option : parsed.options)
            add(arguments, option);
    } catch (const po::error& error) {
        throw UsageError(error.what());
    }
    if (!arguments.operands.empty() && arguments.command->operands.empty() &&
        !arguments.has("help"))
        throw UsageError("unexpected word '" + arguments.operands.front() + "'" +
                         (option_named(*arguments.command, "--list") != nullptr
                              ? " (a list is named with --list, and a file with --words)"
                              : ""));
    return arguments;
}

} // namespace lexicade::cli
