#include "lexicade/import/wording.hpp"

#include "lexicade/core/notation.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"

namespace lexicade::importing {
namespace {

/// The start of a text is enough to tell what kind of text it is.
constexpr std::size_t telling_bytes = 160;

bool blank_at(std::string_view text, std::size_t at) {
    return at < text.size() && has(" \t", text[at]);
}

/// For speed: most lines of a very long list are bare words, which need no closer look.
bool is_bare_word(std::string_view text) {
    return std::ranges::all_of(
        text, [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '\''; });
}

char32_t first_letter(std::string_view text) {
    const auto characters = decode_utf8(text.substr(0, 32));
    const auto letter = std::ranges::find_if(characters, is_letter);
    return letter == characters.end() ? 0 : *letter;
}

std::size_t bullet_size(std::string_view line, bool expected) {
    // The last two are what Word's Symbol and Wingdings bullets become in plain text.
    if (std::u32string_view(U"•◦▪▫■□●○‣⁃·☐✓✔➢➤►→★◆❖\uF0B7\uF0A7").find(first_code_point(line)) !=
        nowhere)
        return first_characters(line, 1).size();
    for (const std::string_view bullet : {"-", "*", "+", ">", "–", "—", "[ ]", "[x]"})
        if (line.starts_with(bullet) && blank_at(line, bullet.size()))
            return bullet.size();
    return expected && (line.starts_with("o\t") || (line[0] == '-' && line[1] != '-')) ? 1 : 0;
}

std::size_t number_size(std::string_view line, bool expected) {
    const std::size_t start = has("(#", line[0]) ? 1 : 0;
    auto end = line.find_first_not_of(digits, start);
    if (end == start) { // `a)` and `iv.`, but not the `E.` of `E. coli`
        end = std::max(line.find_first_not_of("ivx", start), start + 1);
        const bool closed = end < line.size() && blank_at(line, end + 1) &&
                            (line[end] == ')' || (line[end] == '.' && line[start] >= 'a'));
        return expected && closed ? end + 1 : 0;
    }
    const auto rest = line.substr(std::min(end, line.size()));
    for (const std::string_view closer : {".)", ")", ". ", ".\t", "、", "．"})
        if (rest.starts_with(closer))
            return end + closer.size();
    for (const std::string_view closer : {" - ", " – ", " — ", " = ", "- ", ": ", " ", "\t", "."})
        if (expected && rest.starts_with(closer) && rest.size() > closer.size() &&
            (closer != "." || !has(digits, rest[1])))
            return end + closer.size();
    return 0;
}

std::vector<std::string> folded_words(std::string_view text) {
    const auto folded = search_key(text.substr(0, telling_bytes));
    std::vector<std::string> words;
    for (const auto word : split(folded, ' '))
        if (const auto bare = strip(word, "\t\"#*_,.:;()[]=-"); !bare.empty())
            words.emplace_back(bare);
    return words;
}

void move_to_clue(Entry& entry, std::string_view word, const std::string& aside) {
    entry.clue = clean_text(aside + ' ' + entry.clue);
    entry.word = std::string(word);
}

void move_part_of_speech(Entry& entry) {
    const std::string_view word = entry.word;
    for (std::size_t at = 1; at < std::min(word.size(), telling_bytes); ++at) {
        if (word[at] != ' ' && word[at] != '(')
            continue;
        const auto rest = trim(word.substr(at));
        const auto size = part_of_speech_size(rest);
        // `friend(s)` and `actif(f)` keep their endings, and `Roe v. Wade` has no verb.
        if (size == 0 || (word[at] == '(' && size < 4) ||
            (rest.starts_with("v. ") && script_of(rest.substr(3)) == Script::latin &&
             !starts_small(rest.substr(3))))
            continue;
        std::string aside(strip(rest.substr(0, size), "*_"));
        const auto after = rest.substr(size);
        aside.append(after.starts_with(',') ? "" : " ").append(after);
        return move_to_clue(entry, strip(word.substr(0, at), ", "), aside);
    }
}

/// `candid /ˈkændɪd/`, `wary (WAIR-ee)` and `(to) walk`
void move_aside(Entry& entry) {
    const std::string_view word = entry.word;
    std::string_view aside;
    std::string_view rest;
    if (const auto close = word.find(") "); word.starts_with('(') && close != nowhere) {
        aside = word.substr(0, close + 1);
        rest = word.substr(close + 2);
    }
    for (const std::string_view marks : {" ()", " []", " //"}) {
        if (const auto at = word.find(marks.substr(0, 2));
            at != nowhere && word.back() == marks[2]) {
            aside = word.substr(at + 1);
            rest = word.substr(0, at);
        }
    }
    if (is_short_word(rest))
        move_to_clue(entry, rest, std::string(aside));
}

/// `contendo, contendere, contendi, contentus` keeps as many of its forms as make a short word.
void move_surplus_forms(Entry& entry) {
    constexpr std::string_view marks = ",;/";
    const std::string_view word = entry.word;
    const std::size_t forms =
        1 + std::ranges::count_if(word, [&](char c) { return has(marks, c); });
    if (forms < 3 || word.size() > telling_bytes || count_words(word) > forms * 3 ||
        has(word, '(') || entry.clue.empty() || is_short_word(word) || is_one_sentence(word))
        return;
    for (auto end = word.size(); end-- > 0;)
        if (const auto kept = trim(word.substr(0, end));
            has(marks, word[end]) && is_short_word(kept))
            return move_to_clue(entry, kept, '(' + clean_text(word.substr(end + 1)) + ')');
}

/// Markdown's `**candid**`, `**candid:** frank` and `[candid](link)`
void drop_emphasis(Entry& entry) {
    const auto size = entry.word.find_first_not_of("*_`");
    const auto mark = entry.word.substr(0, size);
    if (const auto link = entry.word.find("]("); entry.word.starts_with('[') && link != nowhere) {
        entry.word = strip(entry.word.substr(1, link - 1), "*_` ");
    } else if (size > 0 && size != nowhere && entry.word.ends_with(mark)) {
        entry.word = std::string(strip(entry.word, "*_`: "));
    } else if (size > 0 && size != nowhere && entry.clue.starts_with(mark)) {
        entry.word = clean_text(entry.word.substr(size));
        entry.clue = clean_text(entry.clue.substr(size));
    }
}

void drop_paired(std::string& text, std::string_view mark) {
    for (auto open = text.find(mark); open < telling_bytes * 10; open = text.find(mark, open)) {
        const auto close = text.find(mark, open + mark.size());
        if (close == nowhere || blank_at(text, open + mark.size()) || blank_at(text, close - 1))
            return;
        text.erase(close, mark.size()).erase(open, mark.size());
    }
}

} // namespace

Script script_of(std::string_view text) {
    const char32_t letter = first_letter(text);
    if (letter == 0)
        return Script::none;
    if (letter < U'\u0370' || (letter >= U'\u1E00' && letter < U'\u1F00'))
        return Script::latin;
    if (letter < U'\u0400' || (letter >= U'\u1F00' && letter < U'\u2000'))
        return Script::greek;
    if (letter < U'\u0530')
        return Script::cyrillic;
    return letter >= U'\u2E80' ? Script::east_asian : Script::other;
}

bool starts_small(std::string_view text) {
    const auto letter = encode_utf8(std::u32string(1, first_letter(text)));
    return to_upper(letter) != letter;
}

std::size_t count_words(std::string_view text) {
    return std::ranges::count_if(split(text.substr(0, telling_bytes), ' '),
                                 [](std::string_view word) { return !word.empty(); });
}

bool starts_like_meaning(std::string_view text) {
    return has(text, ' ') && is_among(text.substr(0, text.find(' ')), " a an to not ");
}

bool is_wordlike(std::string_view cell) {
    return count_words(cell) <= 3 && script_of(cell) != Script::none && !has("([", cell[0]) &&
           !is_part_of_speech(cell) && !starts_like_meaning(cell);
}

std::size_t marker_size(std::string_view line, bool expected) {
    if (line.size() < 2 || is_bare_word(line))
        return 0;
    auto size = std::max(bullet_size(line, expected), number_size(line, expected));
    // `Week 1: cat, dog, owl`
    if (const auto colon = line.substr(0, 40).find(": ");
        size == 0 && colon != nowhere && std::ranges::count(line, ',') > 1 &&
        line.find_first_of(",\t") > colon && names_a_list(line.substr(0, colon)))
        size = colon + 1;
    while (size > 0 && blank_at(line, size))
        ++size;
    const auto box = line.substr(size, 4);
    return size > 0 && (box == "[ ] " || box == "[x] ") ? size + 4 : size;
}

bool names_a_section(std::string_view text) {
    if (text.starts_with("第") && text.size() < 20)
        for (const std::string_view unit : {"課", "课", "章", "週", "周", "单元", "単元"})
            if (text.ends_with(unit))
                return true;
    if (!has(text, ' ') || (text.find_first_of(digits) == nowhere && starts_small(text)))
        return false;
    const auto words = folded_words(text);
    for (std::size_t at = 0; at + 1 < words.size() && at < 4; ++at)
        if ((has(digits, words[at + 1].front()) ||
             is_among(words[at + 1], " one two three four five six seven eight nine ten ")) &&
            is_among(words[at], " week unit lesson chapter list part section set group level grade "
                                "year term day module topic page test quiz semaine lecon unite "
                                "chapitre woche lektion kapitel semana leccion unidad урок "
                                "unidade licao lezione lekcja lekce vocabulary vocabulario "))
            return true;
    return false;
}

bool names_a_list(std::string_view text) {
    const auto words = folded_words(text);
    const auto is_title_word = [](std::string_view word) {
        return is_among(word, " vocabulary vocab spelling spellings words list glossary terms "
                              "wordlist homework vocabulaire vocabulario vokabeln wortschatz ");
    };
    return names_a_section(text) ||
           (words.size() > 1 && !starts_small(text) && std::ranges::any_of(words, is_title_word));
}

bool is_part_of_speech(std::string_view text) {
    auto names = to_lower(strip(text.substr(0, 40), " ()[]*_."));
    std::ranges::replace_if(
        names, [](char c) { return has(".,/&", c); }, ' ');
    return !trim(names).empty() && at_least(100, split(names, ' '), [](std::string_view name) {
        return name.empty() ||
               is_among(name, " n v vb vt vi adj adv prep pron conj interj excl det phr pl sg m f "
                              "nm nf noun verb adjective adverb preposition pronoun conjunction "
                              "interjection exclamation determiner article phrase phrasal idiom "
                              "plural modal transitive intransitive countable uncountable ");
    });
}

std::size_t part_of_speech_size(std::string_view text) {
    text = text.substr(0, 34);
    const std::size_t emphasis = text.starts_with('*') || text.starts_with('_') ? 1 : 0;
    if (text.size() > emphasis && has("([", text[emphasis])) {
        const auto end = text.find_first_of(")]");
        if (end == nowhere || !is_part_of_speech(text.substr(0, end)))
            return 0;
        return end + (emphasis > 0 && text.substr(end + 1).starts_with(text[0]) ? 2 : 1);
    }
    const auto dot = text.find('.');
    const bool known = dot != nowhere &&
                       is_among(text.substr(0, dot), " n v vt vi adj adv prep conj pron interj ");
    const auto next = text.substr(dot + 1, 1);
    const bool ends = !is_ascii(next) || has(" /&,", next);
    return known && ends ? dot + 1 : 0;
}

std::string_view after_asides(std::string_view text, bool round_brackets) {
    while (!text.empty()) {
        auto size = part_of_speech_size(text);
        if (text[0] == '[' || (text[0] == '(' && round_brackets) ||
            (text[0] == '/' && !has("/ ", text.substr(1, 1))))
            size = text.find(text[0] == '[' ? ']' : text[0] == '(' ? ')' : '/', 1) + 1;
        // Dictionaries for Chinese readers have shorter names: `a.` and `ad.`
        if (const auto dot = text.substr(0, 5).find('.');
            size == 0 && dot != nowhere && is_bare_word(text.substr(0, dot)) &&
            script_of(text.substr(dot)) == Script::east_asian)
            size = dot + 1;
        if (size == 0)
            break;
        text = trim(text.substr(size));
    }
    return text;
}

bool starts_with_aside(std::string_view text) {
    const auto rest = after_asides(text, false);
    return !rest.empty() && rest.size() < text.size();
}

void tidy_word(Entry& entry) {
    if (is_bare_word(entry.word))
        return;
    for (const std::string_view separator : {":", " -", " –", " —", " ="})
        if (entry.word.size() > separator.size() && entry.word.ends_with(separator) &&
            !entry.word.ends_with(", -"))
            entry.word = clean_text(entry.word.substr(0, entry.word.size() - separator.size()));
    // A part of speech may stand inside the emphasis, or after it.
    drop_emphasis(entry);
    move_part_of_speech(entry);
    drop_emphasis(entry);
    // The line that a worksheet leaves for the pupil.
    if (entry.word.ends_with("___"))
        entry.word.resize(entry.word.find_last_not_of("_ ") + 1);
    move_aside(entry);
    move_surplus_forms(entry);
}

void tidy_clue(std::string& clue) {
    for (const std::string_view mark : {"**", "`"})
        drop_paired(clue, mark);
}

} // namespace lexicade::importing
