#include "lexicade/store/import/typed.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/store/import/lines.hpp"

namespace lexicade::importing {
namespace {

constexpr std::size_t max_title_bytes = 120;

bool blank_at(std::string_view text, std::size_t at) {
    return at < text.size() && is_blank(text[at]);
}

std::size_t skip_blanks(std::string_view text, std::size_t at) {
    while (blank_at(text, at))
        ++at;
    return at;
}

std::size_t bullet_size(std::string_view text, bool expected) {
    // The last two are what Word's Symbol and Wingdings bullets become in plain text.
    constexpr std::string_view bullets[] = {
        "•", "◦", "▪", "▫", "■", "□", "●", "○", "‣",   "⁃",   "·",      "☐",     "✓",
        "✔", "➢", "➤", "►", "→", "★", "◆", "❖", "[ ]", "[x]", "\uF0B7", "\uF0A7"};
    constexpr std::string_view also_punctuation[] = {"-", "*", "+", ">", "–", "—"};
    for (const auto bullet : bullets)
        if (text.starts_with(bullet))
            return bullet.size();
    for (const auto bullet : also_punctuation)
        if (text.starts_with(bullet) && blank_at(text, bullet.size()))
            return bullet.size();
    return expected && text.starts_with('-') && !text.starts_with("--") ? 1 : 0;
}

std::size_t number_size(std::string_view text, bool expected) {
    const std::size_t start = text.starts_with('(') || text.starts_with('#') ? 1 : 0;
    const auto end = text.find_first_not_of("0123456789", start);
    if (end == start || end == nowhere)
        return 0;
    const auto rest = text.substr(end);
    if (rest.starts_with(".)"))
        return end + 2;
    if (rest[0] == ')' || (rest[0] == '.' && blank_at(rest, 1)))
        return end + 1;
    if (!expected)
        return 0;
    for (const std::string_view closer : {" - ", " – ", " — ", " = ", "- ", ": ", " ", "\t"})
        if (rest.starts_with(closer))
            return end + closer.size();
    return rest[0] == '.' && (rest.size() == 1 || !is_digit(rest[1])) ? end + 1 : 0;
}

/// `a)`, `(b)`, `c.`, `iv.`, and the `o` that Word makes of a hollow bullet.
std::size_t letter_size(std::string_view text) {
    if (text.starts_with("o\t"))
        return 1;
    const std::size_t start = text.starts_with('(') ? 1 : 0;
    const auto end = std::max(text.find_first_not_of("ivxIVX", start), start + 1);
    const bool closed = end < text.size() && (text[end] == ')' || text[end] == '.');
    return closed && blank_at(text, end + 1) ? end + 1 : 0;
}

std::vector<std::string> folded_words(std::string_view text) {
    const std::string folded = fold(start_of(text, max_title_bytes));
    std::vector<std::string> words;
    for (const auto word : split(folded, ' '))
        if (const auto bare = strip(word, "\t\"#*_,.:;()[]=-"); !bare.empty())
            words.emplace_back(bare);
    return words;
}

bool is_section_number(std::string_view word) {
    return is_digit(word.front()) ||
           is_among(word, " one two three four five six seven eight nine ten eleven twelve ");
}

bool is_part_of_speech_name(std::string_view word) {
    return is_among(word, " n v vb vt vi adj adv prep pron conj interj excl det phr pl sg m f nm "
                          "nf noun verb adjective adverb preposition pronoun conjunction "
                          "interjection exclamation determiner article phrase phrasal idiom "
                          "plural modal transitive intransitive countable uncountable ");
}

} // namespace

std::size_t marker_size(std::string_view text, bool expected) {
    if (text.size() < 2)
        return 0;
    const bool letter = text[0] >= 'A' && text[0] <= 'z' && text[0] != '[';
    std::size_t size = letter ? 0 : bullet_size(text, expected);
    if (size == 0 && !letter)
        size = number_size(text, expected);
    if (size == 0 && expected)
        size = letter_size(text);
    if (size == 0)
        return 0;
    size = skip_blanks(text, size);
    const auto rest = text.substr(size);
    return rest.starts_with("[ ] ") || rest.starts_with("[x] ") ? size + 4 : size;
}

bool is_comment(std::string_view line) {
    if (!line.starts_with('#'))
        return line.starts_with("//") || line.starts_with("```");
    // `#` alone heads a numbering column, `#1` is a number, and `#tag<TAB>` has a meaning.
    const auto next = trim(line.substr(1)).substr(0, 1);
    return line.starts_with("# ") ? !has(",;|", next)
                                  : !has(",;|0123456789", next) && !has(line, "\t");
}

bool is_rule(std::string_view line) {
    return strip(line, "-=_~*|:+ \t").empty() &&
           (has(line, "--") || has(line, "==") || has(line, "|-") || has(line, "~~"));
}

bool is_form_field(std::string_view line) {
    const auto blank = line.substr(0, 12).find("___");
    return blank != nowhere && is_among(strip(line.substr(0, blank), ": "), " Name Date Class ");
}

bool names_a_section(std::string_view text) {
    const auto start = start_of(text, max_title_bytes);
    if (!has(start, " ") ||
        (start.find_first_of("0123456789") == nowhere && !is_capitalised(start)))
        return false;
    const auto words = folded_words(start);
    for (std::size_t at = 0; at + 1 < words.size() && at < 4; ++at)
        if (is_section_number(words[at + 1]) &&
            is_among(words[at], " week unit lesson chapter list part section set group level "
                                "grade year term day module topic page test quiz semaine lecon "
                                "unite chapitre woche lektion kapitel semana leccion unidad "))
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
           (words.size() > 1 && is_capitalised(text) && std::ranges::any_of(words, is_title_word));
}

std::size_t label_size(std::string_view line) {
    const auto colon = line.substr(0, max_title_bytes).find(':');
    if (colon == nowhere || std::ranges::count(line.substr(colon), ',') < 2)
        return 0;
    const auto label = line.substr(0, colon);
    const bool plain = label.find_first_of(",\t") == nowhere;
    return plain && (label == "Words" || names_a_list(label)) ? colon + 1 : 0;
}

bool is_capitalised(std::string_view text) {
    const auto start = start_of(strip(text, " \t\"*_=-["), 4);
    if (start.empty() || (start[0] & 0x80) == 0)
        return !start.empty() && start[0] >= 'A' && start[0] <= 'Z';
    return decode_utf8(to_lower(start)).front() != decode_utf8(start).front();
}

bool is_upper_case(std::string_view text) {
    return is_capitalised(text) && to_upper(start_of(text, 40)) == start_of(text, 40);
}

bool is_function_word(std::string_view word) {
    return is_among(word, " a an to not or and but of in on at as by for from with that which who "
                          "when is also very e.g. i.e. ");
}

bool is_part_of_speech(std::string_view text) {
    if (text.size() > 32)
        return false;
    auto names = to_lower(strip(text, " ()[]*_."));
    std::ranges::replace_if(
        names,
        [](char c) {
            return has(".,/&", {&c, 1});
        },
        ' ');
    const auto is_fitting = [](std::string_view name) {
        return name.empty() || is_part_of_speech_name(name);
    };
    return !trim(names).empty() && std::ranges::all_of(split(names, ' '), is_fitting);
}

std::string_view leading_part_of_speech(std::string_view text) {
    text = text.substr(0, 34);
    const auto opening = text.substr(text.starts_with('*') || text.starts_with('_') ? 1 : 0);
    if (opening.starts_with('(') || opening.starts_with('[')) {
        const auto end = text.find_first_of(")]");
        if (end == nowhere || !is_part_of_speech(text.substr(0, end)))
            return {};
        const bool emphasised =
            opening.size() < text.size() && text.substr(end + 1).starts_with(text[0]);
        return text.substr(0, end + (emphasised ? 2 : 1));
    }
    // Before a name, a bare `v.` is "versus".
    const auto word = text.substr(0, text.find(' '));
    const bool known = word.ends_with('.') && is_among(word, " n. v. adj. adv. prep. conj. pron. ");
    const bool versus = word == "v." && is_capitalised(text.substr(word.size()));
    return known && !versus ? word : std::string_view{};
}

} // namespace lexicade::importing
