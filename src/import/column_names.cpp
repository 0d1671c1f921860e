#include "lexicade/import/column_names.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/import/strings.hpp"
#include "lexicade/import/wording.hpp"

namespace lexicade::importing {
namespace {

constexpr std::pair<Role, std::string_view> role_names[] = {
    {Role::label,
     " # no nr num number id guid index rank frequency freq count lesson unit week chapter level "
     "grade date page partofspeech pos speech type class category topic tag tags gender article "
     "plural difficulty audio sound image picture url link source deck lektion wortart artikel "
     "kategorie categorie categoria genre nummer numero 品詞 词性 詞性 序号 番号 품사 번호 "},
    {Role::example,
     " example examples ex sentence sentences usage context beispiel beispielsatz "
     "exemple ejemplo exemplo esempio voorbeeld ornek przykład пример 例文 用例 例句 예문 "},
    {Role::pronunciation,
     " pronunciation pron ipa phonetic phonetics transcription reading kana hiragana furigana "
     "romaji pinyin jyutping romanization transliteration accented aussprache prononciation "
     "pronunciacion транскрипция 読み 読み方 発音 音标 音標 拼音 발음 "},
    {Role::meaning,
     " meaning meanings means definition definitions def clue clues hint translation translations "
     "trans description explanation gloss traduction signification sens bedeutung "
     "ubersetzung significado definicion traduccion traducao significato traduzione betekenis "
     "vertaling znaczenie tłumaczenie anlam anlamı nghia arti перевод значение 意味 訳 释义 釋義 "
     "意思 词义 詞義 含义 解释 翻译 뜻 의미 "},
    {Role::word,
     " word words term terms vocabulary vocab headword keyword keywords lemma expression spelling "
     "spellings wordlist kanji hanzi simplified mot mots terme wort begriff vokabel palabra "
     "termino parola palavra woord słowo slowo slovo kelime kata слово 単語 語句 单词 單字 單詞 "
     "词语 漢字 汉字 단어 어휘 "},
    {Role::note, " note notes comment comments extra detail details "},
    {Role::side,
     " synonym synonyms front back question answer phrase vorderseite ruckseite recto verso "},
};

/// The names of one language in each string. A column named for a language is a Role::side.
constexpr std::string_view languages[] = {
    (" english anglais englisch ingles inglese engels engelska engelsk englanti angielski "
     "anglicky anglictina angol ingilizce inggris англиискии 英語 英语 英文 영어 en eng "),
    " french francais franzosisch frances francese frans franska fr ",
    (" german deutsch allemand aleman tedesco alemao duits tyska tysk niemiecki nemecky nemet "
     "almanca немецкии de "),
    " spanish espanol espagnol spanisch spagnolo spaans spanska es ",
    " italian italiano italienisch ",
    " latin latein ",
    " russian русскии ru ",
    " portuguese portugues pt ",
    " dutch nederlands nl ",
    " polish polski pl ",
    " swedish svenska sv ",
    " norwegian norsk ",
    " danish dansk ",
    " finnish suomi ",
    " czech cesky cestina ",
    " hungarian magyar ",
    " turkish turkce tr ",
    " ukrainian uk ",
    " indonesian indonesia ",
    " chinese mandarin 中文 zh ",
    " japanese 日本語 ja jp ",
    " korean 한국어 ko ",
    " greek ",
    " welsh ",
    " arabic ",
    " romanian ",
    " hebrew ",
    " hindi ",
    " thai ",
    " vietnamese ",
    " persian ",
};

/// The words of `Vocab-meaning`, `part_of_speech` or `WordType (short)`, without case or accents.
std::vector<std::string> words_of_name(std::string_view name) {
    std::string spaced;
    for (const char c : name.substr(0, name.find_first_of("(,", 1))) {
        if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
            spaced += ' ';
        spaced += has("_-/.:*\"0123456789", c) ? ' ' : c;
    }
    const auto folded = clean_text(search_key(spaced));
    const auto words = split(folded, ' ');
    return {words.begin(), words.end()};
}

/// East Asian names have no spaces, and their last part says what they are: `中文释义`.
bool ends_in_name(std::string_view word, std::string_view names) {
    return script_of(word) == Script::east_asian &&
           std::ranges::any_of(split(trim(names), ' '), [&](std::string_view name) {
               return script_of(name) == Script::east_asian && word.ends_with(name);
           });
}

} // namespace

Role role_of(std::string_view name, bool surely_a_name) {
    if (name.size() > 60 || names_a_section(name))
        return Role::unknown;
    const auto words = words_of_name(name);
    if (!surely_a_name && words.size() > 1 && has(name, ' ') &&
        (words.size() > 3 || starts_small(name) || is_among(words[0], " a an the to ")))
        return Role::unknown;
    // Folding takes the marks off kana too, so the names are folded alike.
    static const auto folded_names = [] {
        std::vector<std::string> all;
        for (const auto& [role, names] : role_names) {
            all.push_back(search_key(names));
            if (role == Role::side)
                for (const auto language : languages)
                    all.back() += search_key(language.substr(1));
        }
        return all;
    }();
    for (std::size_t at = 0; at < folded_names.size(); ++at)
        for (const auto& word : words)
            if ((is_among(word, folded_names[at]) ||
                 (surely_a_name && ends_in_name(word, folded_names[at]))) &&
                (word.size() > 2 || words.size() <= (surely_a_name ? 2U : 1U)))
                return role_names[at].first;
    return Role::unknown;
}

bool names_a_side(std::string_view name) {
    return std::ranges::any_of(words_of_name(name),
                               [](auto& word) { return role_of(word, true) == Role::side; });
}

bool name_one_language(std::string_view one, std::string_view other) {
    if (role_of(one, false) != Role::side || role_of(other, false) != Role::side)
        return false;
    return std::ranges::any_of(
        languages, [a = search_key(one), b = search_key(other)](std::string_view names) {
            const auto folded = search_key(names);
            return is_among(a, folded) && is_among(b, folded);
        });
}

} // namespace lexicade::importing
