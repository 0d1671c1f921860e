#include "lexicade/cli/syntax.hpp"

#include <algorithm>

namespace lexicade::cli {
namespace {

constexpr CommandOption level{"level", "LEVEL", "beginner, average or expert; or 1, 2 or 3"};
constexpr CommandOption length{"length", "N", "letters in the secret, 3 to 7 (default 4)"};
constexpr CommandOption named_list{"list", "NAME",
                                   "a list by its name; 'lexicade lists' shows them"};
constexpr CommandOption tsv{"tsv", "", "tab-separated, for scripts and spreadsheets"};
constexpr CommandOption own_words{"words", "FILE", "use a file of your own; - is standard input"};
constexpr CommandOption reverse{"reverse", "", "ask for the meaning, and give the word"};
constexpr CommandOption listen{"listen", "", "dictation: each word is spoken"};
constexpr CommandOption choose{"choose", "", "see the word, and pick its meaning"};

std::vector<CommandOption> with_common(std::vector<CommandOption> options) {
    options.insert(options.end(),
                   {
                       {"plain", "", "whole sentences, a line at a time, with no drawing"},
                       {"scores", "DIR", "the folder that holds the score tables"},
                       {"help", "", "show this help"},
                       {"version", "", "show the version"},
                   });
    return options;
}

std::vector<CommandOption> with_reading(std::vector<CommandOption> options) {
    options.insert(options.end(),
                   {
                       {"columns", "W[,C[,E]]", "the file's word, clue and example; 2+3 joins two"},
                       {"separator", "TEXT", "what parts them; or tab, or line"},
                       {"header", "", "the first line names the columns"},
                       {"no-header", "", "the first line is an entry"},
                       {"sheet", "NAME[,...]", "only these sheets, decks or tags"},
                       {"encoding", "NAME", "that of a text file, such as GBK"},
                       {"need-meaning", "", "leave out lines with no meaning"},
                       {"whole", "", "commas and slashes part no alternatives"},
                       {"exact", "", "read cells as they stand, and drop nothing"},
                       {"language", "CODE", "the voice that speaks the list, such as de"},
                   });
    return options;
}

/// The options that choose a list of words with clues, and then these.
std::vector<CommandOption> with_list(std::vector<CommandOption> options) {
    options.insert(options.begin(), {level, named_list, own_words, reverse});
    return with_reading(std::move(options));
}

std::vector<CommandOption> for_playing(std::vector<CommandOption> options) {
    options.push_back({"seed", "N", "deal the same game every time"});
    options.push_back({"name", "NAME", "your name in the score tables"});
    options.push_back({"still", "", "show each effect's last frame, with no motion"});
    options.push_back({"no-mouse", "", "leave the mouse to the terminal"});
    return with_common(std::move(options));
}

std::string help_row(std::string name, std::string_view help) {
    constexpr std::size_t help_column = 22;
    name.resize(std::max(name.size() + 1, help_column), ' ');
    return "  " + name + std::string(help) + '\n';
}

std::string spelling_of(const CommandOption& option) {
    const std::string value(option.value);
    auto name = "--" + std::string(option.name);
    if (value.empty())
        return name;
    return name + ' ' + (option.value_optional ? '[' + value + ']' : value);
}

} // namespace

const std::vector<Command>& commands() {
    static const std::vector<Command> table{
        {"", "A word arcade for the terminal. Without a command, it opens the menu",
         for_playing({})},
        {"vocab", "VocEnhancer: complete partly hidden words",
         for_playing(with_list({{"no-clues", "", "hide the clues; has its own records"},
                                {"test", "", "every word once, with no letters and one try"},
                                listen}))},
        {"cougars", "Cats and Cougars: find the secret word in ten guesses",
         for_playing(
             with_reading({length,
                           {"classic", "", "draw from the ten classic secrets"},
                           named_list,
                           own_words,
                           {"strict", "", "accept only real words with no letter twice"},
                           {"daily", "YYYY-MM-DD", "the word of today, or of that day", true}}))},
        {"duel", "Cats and Cougars for two: find the other's secret first",
         for_playing({length, {"against", "WHO", "kitten, cat (the default), cougar or friend"}})},
        {"rush", "Rush: feed a countdown with right answers",
         for_playing({{"daily", "YYYY-MM-DD", "the daily Rush of today, or of that day", true}})},
        {"learn", "A lesson: the words that are due, then new ones",
         for_playing(with_list({{"more", "", "go on past the day's limit"},
                                {"new", "N", "unknown words to take on each day (default 7)"},
                                {"by", "YYYY-MM-DD", "set the list's pace for an exam on that day"},
                                {"teach-first", "", "start the list's new words with their cards"},
                                {"ask-first", "", "start them with a question again"},
                                choose,
                                listen}))},
        {"review", "Practise the words that are due",
         for_playing(
             with_list({{"ahead", "", "the words being learnt, due or not"}, choose, listen}))},
        {"define", "Show what every list, and WordNet, says of a word", with_common({}), "WORD"},
        {"add", "Start learning a word that you have come across",
         with_common({{"list", "NAME", "the list of yours that takes it (default mine)"}}),
         "WORD [MEANING]"},
        {"forget", "Drop a word from those that you are learning", with_common({named_list}),
         "WORD"},
        {"lists", "Show the lists, or add or remove one of your own",
         with_common(with_reading({{"class", "", "for the class, in the scores folder"}, reverse})),
         "[add FILE [NAME] | remove NAME]"},
        {"report", "Show a teacher how the class did on a list", with_common({tsv}), "NAME"},
        {"scores", "Show every table's top ten", with_common({tsv})},
        {"stats", "Show your games, streaks and words learnt", with_common({tsv})},
        {"words", "Print a word list as the game reads it",
         with_common(with_list({{"length", "N", "the secrets of that many letters, 3 to 7"},
                                {"missed", "", "the words you are learning, for Anki to import"},
                                {"tsv", "", "a header, and examples and pronunciations too"}})),
         "[FILE]"},
        {"solve", "Work out a Cats and Cougars secret from its results",
         with_common(with_reading({length,
                                   named_list,
                                   own_words,
                                   {"secret", "WORD", "show how the solver finds this word"},
                                   {"all", "", "play every secret, and sum up"}})),
         "[GUESS=CATS,COUGARS ...]"},
    };
    return table;
}

std::string help_text(const Command& command) {
    const bool is_menu = command.name.empty();
    auto text = "Usage: lexicade " + std::string(is_menu ? "[COMMAND]" : command.name) +
                " [OPTION ...]" + (command.operands.empty() ? "" : " ") +
                std::string(command.operands) + '\n' + std::string(command.summary) + ".\n";
    if (is_menu) {
        text += "\nCommands:\n";
        for (const auto& other : commands())
            if (!other.name.empty())
                text += help_row(std::string(other.name), other.summary);
    }
    text += "\nOptions:\n";
    for (const auto& option : command.options)
        text += help_row(spelling_of(option), option.help);
    return text + (is_menu ? "\nEach command has its own --help. " : "\n") +
           "The manual is 'man lexicade'.\n";
}

} // namespace lexicade::cli
