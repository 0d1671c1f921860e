#include "lexicade/store/import/tidy.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/store/import/lines.hpp"
#include "lexicade/store/import/typed.hpp"

namespace lexicade::importing {
namespace {

void drop_separator(std::string& word) {
    for (const std::string_view separator : {":", " -", " –", " —", " ="})
        if (word.size() > separator.size() && word.ends_with(separator))
            word = trim(std::string_view(word).substr(0, word.size() - separator.size()));
}

void move_part_of_speech(Entry& entry) {
    const std::string_view word = entry.word;
    const auto start = word.substr(0, std::size_t{4} * max_word_characters);
    for (auto at = start.find_first_of(" (", 1); at != nowhere;
         at = start.find_first_of(" (", at + 1)) {
        const auto rest = trim(word.substr(at));
        const auto grammar = leading_part_of_speech(rest);
        // `friend(s)` and `candidat(e)` keep their endings, and so does `actif(f)`.
        if (grammar.empty() || (word[at] == '(' && grammar.size() < 4))
            continue;
        Entry moved{std::string(strip(word.substr(0, at), ", ")),
                    std::string(strip(grammar, "*_"))};
        extend_clue(moved, trim(rest.substr(grammar.size())));
        extend_clue(moved, entry.clue);
        entry = std::move(moved);
        return;
    }
}

/// `candid /ˈkændɪd/`, `wary (WAIR-ee)` and `(to) walk`: nobody would type those parts.
void move_aside(Entry& entry) {
    const std::string_view word = entry.word;
    std::string_view aside;
    std::string_view rest;
    if (const auto close = word.find(") "); word.starts_with('(') && close != nowhere) {
        aside = word.substr(0, close + 1);
        rest = word.substr(close + 2);
    }
    for (const std::string_view marks : {" ()", " []", " //"}) {
        if (const auto open = word.find(marks.substr(0, 2));
            open != nowhere && word.back() == marks[2]) {
            aside = word.substr(open + 1);
            rest = word.substr(0, open);
        }
    }
    if (count_letters(start_of(rest, 200)) < min_word_letters)
        return;
    Entry moved{std::string(rest), std::string(aside)};
    extend_clue(moved, entry.clue);
    entry = std::move(moved);
}

/// The line that a worksheet leaves for the pupil.
void drop_writing_line(std::string& word) {
    if (const auto end = word.find_last_not_of("_ "); end != nowhere && word.ends_with("___"))
        word.resize(end + 1);
}

void drop_emphasis(Entry& entry) {
    const auto size = entry.word.find_first_not_of("*_`");
    if (size == 0 || size == nowhere)
        return;
    const auto mark = entry.word.substr(0, size);
    if (entry.word.ends_with(mark)) {
        entry.word = strip(entry.word, "*_` ");
    } else if (entry.clue.starts_with(mark)) { // `**candid:** frank`
        entry.word = trim(entry.word.substr(size));
        entry.clue = trim(entry.clue.substr(size));
    }
}

} // namespace

void tidy_entry(Entry& entry) {
    if (is_simple_word(entry.word))
        return;
    drop_separator(entry.word);
    move_part_of_speech(entry);
    drop_emphasis(entry);
    drop_writing_line(entry.word);
    move_aside(entry);
}

void extend_clue(Entry& entry, std::string_view more) {
    if (!entry.clue.empty() && !more.empty())
        entry.clue += ' ';
    entry.clue += more;
}

} // namespace lexicade::importing
