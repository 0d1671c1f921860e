#include "store/import/reading.hpp"

namespace lexicade {

using test::check_reading;

namespace {

constexpr auto pets = "cat=a pet|dog=it barks";

/// The pattern, with the part in place of each `@`.
std::string filled(std::string_view pattern, std::string_view part) {
    const auto pieces = split(pattern, '@');
    return join({pieces.begin(), pieces.end()}, part);
}

} // namespace

TEST_CASE("a file has one separator, and the others stay in its words and meanings") {
    for (const std::string separator : {"\t", ",", ", ", ";", "; ", "|", " | ", " - ", " – ", "—",
                                        " -- ", "- ", ": ", ":", " : ", "=", " = ", "   ", "\t\t"})
        check_reading(
            filled("yo-yo@a toy, on a string; it spins\nice cream@cold: a sweet - or not\n"
                   "owl@a bird",
                   separator),
            "yo-yo=a toy, on a string; it spins|ice cream=cold: a sweet - or not|"
            "owl=a bird");
    check_reading("pre- - before\nx-ray - a scan\n", "pre-=before|x-ray=a scan");
    check_reading("bank (river, lake): edge\nnoon: 12:00\n", "bank=(river, lake) edge|noon=12:00");
    check_reading("cat\t\ta pet\nelephant\tbig\n", "cat=a pet|elephant=big");
    check_reading("cat:\ta pet\ndog:\tit barks\n", pets);
    check_reading("cat\t-\ta pet\ndog\t-\tit barks\n", pets, "left out column 2");
    check_reading("cat-a pet\nyo-yo-a toy\nowl-a bird\n", "cat=a pet|yo-yo=a toy|owl=a bird",
                  "at a hyphen");
    check_reading("cat / a pet\ndog / it barks\n", pets, "at a bracket or slash");
    check_reading("cat (a pet)\ndog (loud)\n", "cat=(a pet)|dog=(loud)", "at a bracket or slash");
    check_reading("cat,a pet,small\ndog,loud\n", "cat=a pet,small|dog=loud", "1: read");
    check_reading("go, went - aller\nsee, saw - voir\n", "go, went=aller|see, saw=voir",
                  "at its dash, not at its comma");
    check_reading("cat - a pet\ndog: it barks\nowl - a bird\n", "cat=a pet|dog=it barks|owl=a bird",
                  "2: read \"dog: it barks\" with a separator");
    check_reading("cat, a pet; small\ndog, a pet; loud\n", "cat=a pet; small|dog=a pet; loud");
}

TEST_CASE("plain words are kept as written, without a note") {
    check_reading("well-known\nself-made\nray\n", "well-known|self-made|ray");
    check_reading("ice cream\no’clock\nStraße\nмолоко\nR2-D2\n24 hours\na.m.\n",
                  "ice cream|o’clock|Straße|молоко|R2-D2|24 hours|a.m.");
    check_reading("Paris\ncat\ndog\n", "Paris|cat|dog");
    check_reading("cat\n\ndog\n\nowl\n", "cat|dog|owl");
    check_reading("Cat\n\nDog\n", "Cat|Dog");
    check_reading("cat\ndog\n\nLondon\nowl\n", "cat|dog|London|owl");
    check_reading("shopping list\nspelling bee\nday one\n", "shopping list|spelling bee|day one");
    check_reading("\"cat\"\n\"ice cream\"\n", "cat|ice cream");
    check_reading("cat,\ndog,\nowl\n", "cat|dog|owl");
    check_reading("cat\nyes, please\ndog\nowl\n", "cat|yes, please|dog|owl", "2: did not split");
}

TEST_CASE("what nobody would type is taken out of the word") {
    check_reading("candid /ˈkændɪd/ - frank\nwary [WAIR-ee] - careful\n(to) walk - go on foot\n",
                  "candid=/ˈkændɪd/ frank|wary=[WAIR-ee] careful|walk=(to) go on foot");
    check_reading("1. absurd _______\n2. bruise _______\n", "absurd|bruise");
}

TEST_CASE("rarer separators are found, and one deep in a meaning is not") {
    for (const char* separator : {" ~ ", "......", "，"})
        check_reading(filled("cat@a pet\ndog@it barks\n", separator), pets);
    check_reading("cat-a pet\ndog-it barks all day long; loudly\nowl-a bird\n",
                  "cat=a pet|dog=it barks all day long; loudly|owl=a bird", "at a hyphen");
}

TEST_CASE("short meanings on the line below are known by the list's shape") {
    check_reading("cat\n  - a pet\ndog\n  - it barks\n", pets, "joined");
    check_reading("- cat\n  - a pet\n- dog\n  - it barks\n", pets, "joined");
    check_reading("cat\na small pet\ndog\na loud pet\n", "cat=a small pet|dog=a loud pet",
                  "joined");
    check_reading("big\nlarge\n\nsmall\nlittle\n\nfast\nquick\n",
                  "big=large|small=little|fast=quick", "joined");
}

TEST_CASE("a layout that is not known is never read in silence") {
    check_reading("cat-gato\ndog-perro\n", "cat-gato|dog-perro", "for hyphenated words");
    check_reading("rain means wet weather\nsnow\n", "rain means wet weather|snow",
                  "1: took all of");
    check_reading("apple 苹果\npear 梨子\n", "apple 苹果|pear 梨子", "and 1 more like it");
    check_reading("because 555\ntheir 120\n", "because 555|their 120", "took all of");
    check_reading("{{c1::candid}}\tfrank\n", "{{c1::candid}}=frank", "took all of");
    check_reading("1. cat    3. owl\n2. dog    4. hen\n", "cat=3. owl|dog=4. hen", "second column");
}

TEST_CASE("some words may lack a meaning") {
    check_reading("cat - a pet\ndog\nowl\nhen\n", "cat=a pet|dog|owl|hen");
    check_reading("dog\nowl\nhen\ncat: a pet\n", "dog|owl|hen|cat=a pet");
    check_reading("cat: a pet\ndog:\nowl: a bird\n", "cat=a pet|dog|owl=a bird");
    check_reading("Paris\t\ncat\ta pet\ndog\t\nowl\ta bird\n", "Paris|cat=a pet|dog|owl=a bird");
    check_reading("Pets\t\ncat\ta pet\n", "Pets|cat=a pet", "could be a title");
    check_reading("cat\ta pet\ndog\nowl\ta bird\n", "cat=a pet|dog|owl=a bird",
                  "2: took \"dog\" for a word");
    check_reading("hen\ncat - a pet\ndog - it barks\n", "hen|cat=a pet|dog=it barks",
                  "could be a title");
}

TEST_CASE("numbers and bullets are no part of a word") {
    for (const std::string marker :
         {"1. ", "1.\t", "12) ", "(3) ", "4 ", "5\t", "6.", "7 - ", "a) ", "iv. ", "• ", "•\t",
          "- ", "-", "* ", "o\t", "- [ ] ", "#1 "}) {
        check_reading(filled("@cat\n@dog\n", marker), "cat|dog");
        check_reading(filled("@cat - a pet\n@dog - it barks\n", marker), pets);
    }
    check_reading("1. cat\ta pet\n2. dog\tit barks\n", pets);
    check_reading("1. cat, a pet\n2. dog, it barks\n", pets);
    check_reading("1.\tcat, a pet\n2.\tdog, it barks\n", pets);
    check_reading("1.\tcat\ta pet\n2.\tdog\tit barks\n", pets, "left out column 1");
    check_reading("- **cat** - a pet\n- `dog` - it barks\n", pets);
    check_reading("**cat:** a pet\n**dog:** it barks\n", pets);
    check_reading("1. cat\t3. owl\n2. dog\t4. hen\n", "cat|owl|dog|hen", "for several words");
}

TEST_CASE("a part of speech goes to the clue") {
    const std::string entries = "shy=(adj.) timid, quiet|run=(v) to go fast";
    check_reading("shy (adj.): timid, quiet\nrun (v): to go fast\n", entries);
    check_reading("shy (adj.) timid, quiet\nrun (v) to go fast\n", entries);
    check_reading("shy (adj.)\ttimid, quiet\nrun (v)\tto go fast\n", entries);
    check_reading("shy - (adj.) timid, quiet\nrun - (v) to go fast\n", entries);
    check_reading("shy adj. timid\nrun v. to go fast\n", "shy=adj. timid|run=v. to go fast");
    check_reading("shy *(adj.)*\ttimid\nété _(n.)é\tsummer\n",
                  "shy=(adj.) timid|été=(n.) é summer");
    check_reading("shy (adjective)\nfriend(s)\n", "shy=(adjective)|friend(s)");
}

TEST_CASE("a first line is a title only when it is set apart or unlike the rest") {
    check_reading("Animals\n\ncat\ndog\n", "cat|dog", "1: took \"Animals\" for a title");
    check_reading("Week 12\ncat\ndog\n", "cat|dog", "1: took \"Week 12\" for a title");
    for (const std::string title :
         {"Spelling Words\n", "Animals:\n", "Animals\n=======\n", "Week 3: pets\n",
          "Week 3, pets\n\n", "Mrs Lee\nSpelling list 4\n\n", "Name: ______\nDate: ______\n\n",
          "Vocabulary - Unit 4\n", "Topic: pets\n"}) {
        check_reading(title + "cat\ndog\nowl\n", "cat|dog|owl", "for a title");
        check_reading(title + "cat - a pet\ndog - it barks\n", pets, "for a title");
    }
    check_reading("Animals\n1. cat\n2. dog\n", "cat|dog", "for a title");
    check_reading("Animals\ncat\ta pet\ndog\tit barks\n", pets, "for a title");
    check_reading("cat\n\ndog\nowl\n", "cat|dog|owl", "could be a title");
    check_reading("Things at home\ncup\npan\n", "cup|pan", "for a title");
    check_reading("ANIMALS\ncat\ndog\n", "ANIMALS|cat|dog", "could be a title");
    check_reading("New York\ncat\ndog\n", "New York|cat|dog", "could be a title");
    check_reading("Day 1\tlundi\nDay 2\tmardi\n", "Day 1=lundi|Day 2=mardi");
}

TEST_CASE("headings and comments are set aside") {
    check_reading("# Pets\ncat\n// to check\ndog\n", "cat|dog", "3: took \"// to check\"");
    check_reading("Week 1\ncat\ndog\nWeek 2\nowl\n", "cat|dog|owl",
                  "4: took \"Week 2\" for a head");
    check_reading("Pets\ncat\ndog\n\nBirds\nowl\nhen\n", "cat|dog|owl|hen", "5: took \"Birds\"");
    check_reading("cat,a pet\nLoud,\ndog,it barks\nowl,a bird\n",
                  "cat=a pet|Loud|dog=it barks|owl=a bird", "2: took \"Loud\" for a word");
    check_reading("Quiet\n- cat\nLoud\n- dog\n- hen\n", "cat|dog|hen", "3: took \"Loud\"");
    check_reading("Quiet:\ncat: a pet\n\nLoud:\ndog: it barks\n", pets, "4: took \"Loud\"");
    check_reading("Quiet\ncat - a pet\n\nLoud\ndog - it barks\n", pets, "4: took \"Loud\"");
}

TEST_CASE("a meaning may run on, or stand below its word") {
    check_reading("cat\ta pet,\nsmall\ndog\tit barks\nat night: often\n",
                  "cat=a pet, small|dog=it barks at night: often", "2: joined \"small\"");
    check_reading("cat\ta pet\n1. small\n2. furry\n3. sly\ndog\tloud\n",
                  "cat=a pet 1. small 2. furry 3. sly|dog=loud", "2: joined");
    check_reading("cat\ta pet\nsmall, furry\nlikes milk, fish\nsleeps, a lot\ndog\tloud\n",
                  "cat=a pet small, furry likes milk, fish sleeps, a lot|dog=loud", "2: joined");
    check_reading("cat\ta pet\n\nwhich sleeps all day\ndog\tloud\nnot shy\nice cream\nowl\twise\n",
                  "cat=a pet which sleeps all day|dog=loud not shy|ice cream|owl=wise",
                  "6: took \"ice cream\" for a word");
    check_reading("1. cat - a\n   pet\n2. dog - it barks\n", pets, "2: joined");
    check_reading("cat\na small pet, with fur\n\ndog\nit barks at night\n",
                  "cat=a small pet, with fur|dog=it barks at night", "2: joined");
    check_reading("cat\na small pet, with fur\ndog\nit barks, and it bites\n",
                  "cat=a small pet, with fur|dog=it barks, and it bites", "2: joined");
}

TEST_CASE("words with commas between are told from words with meanings") {
    check_reading("cat, dog, ice cream, and owl.\n", "cat|dog|ice cream|owl");
    check_reading("cat;dog;owl;hen", "cat|dog|owl|hen");
    check_reading("cat, dog", "cat|dog", "for several words");
    check_reading("cat, dog, owl,\nhen, fox\nbee\n", "cat|dog|owl|hen|fox|bee",
                  "for several words");
    check_reading("Pets\ncat, dog, owl, hen\n", "cat|dog|owl|hen", "for a title");
    check_reading("Week 1: cat, dog, owl\nWeek 2: hen, fox, bee\n", "cat|dog|owl|hen|fox|bee",
                  "2: took \"Week 2:\" for a heading");
    check_reading("cat dog owl hen fox bee\n", "cat|dog|owl|hen|fox|bee", "with spaces between");
    check_reading("cat   dog   owl\nhen   fox   bee\n", "cat|dog|owl|hen|fox|bee",
                  "with spaces between");
    check_reading("cat,a pet;dog,it barks;", pets, "for cards with semicolons between");
    check_reading("chat,cat\nchien,dog\n", "chat=cat|chien=dog", "not several words");
    check_reading("chat\tcat\nchien\tdog\n", "chat=cat|chien=dog");
    check_reading("shy, timid, even with old friends\n", "shy=timid, even with old friends");
}

TEST_CASE("a header is no word, and names the columns") {
    for (const std::string header :
         {"Word,Meaning", "term,definition", "Front,Back", "Word,Notes", "French,English",
          "Mot,Définition", "Animal,Clue", "Word,What it means", "Vocabulary word,Meaning (short)",
          "\"Word\",\"Clue\""})
        check_reading(header + "\ncat,a pet\ndog,it barks\n", pets, "for a header");
    check_reading("Clue,Answer\na pet,cat\nit barks,dog\n", pets, "for a header");
    check_reading("#;Class;Word;Example;Meaning\n1;n;cat;My cat;a pet\n2;n;dog;My dog;it barks\n",
                  pets, "2: left out column 4, which begins with \"My cat\"");
    check_reading("Pets,\nMrs Lee,Year 4\n,\nWord,Meaning\ncat,a pet\nWord,Meaning\ndog,it barks\n",
                  pets, "2: took \"Mrs Lee,Year 4\" for a title");
    check_reading("| Pet | What |\n|---|:--|\n| cat | a pet |\n| dog | it barks |\n", pets,
                  "header");
    check_reading("Word - Meaning\ncat - a pet\ndog - it barks\n", pets, "for a header");
    check_reading("Meaning,Word\na pet, small,cat\nloud,dog\n", "cat=a pet, small|dog=loud",
                  "header");
    check_reading("Word,Lesson\ncat,1\ndog,2\n", "cat|dog", "left out column 2");
    check_reading("No.\tWord\n1\tcat\n2\tdog\n", "cat|dog", "for a header");
    check_reading("Word\ncat\ndog\n", "cat|dog", "1: took \"Word\" for a header");
}

TEST_CASE("a column's name can be a word like any other") {
    check_reading("word\ncat\ndog\n", "word|cat|dog", "could be a header");
    check_reading("Term\nCat\nDog\n", "Term|Cat|Dog", "could be a header");
    check_reading("cat\nWord\ndog\nowl\n", "cat|Word|dog|owl");
    check_reading("word\ta unit of speech\ncat\ta pet\n", "word=a unit of speech|cat=a pet");
    check_reading("clue\thint\nbig\tlarge\n", "clue=hint|big=large", "could be a header");
    check_reading("big\tlarge\nterm\tdefinition\n", "big=large|term=definition");
}

TEST_CASE("without a header, columns are known by what they hold") {
    check_reading(",,,\n,1,cat,a pet\n,,,\n,2,dog,it barks\n", pets, "left out column 2");
    check_reading("cat,noun,a pet\ndog,noun,it barks\n", pets, "left out column 2");
    check_reading("cat, n., a pet\ndog, n., it barks\n", pets, "left out column 2");
    check_reading("cat,a pet,3\ndog,it barks,4\n", pets, "left out column 3");
    check_reading("Pets\tcat\ta pet\nPets\tdog\tit barks\n", pets, "left out column 1");
    check_reading("chat,cat,pets\nchien,dog,pets\nrat,rat,pets\n", "chat=cat|chien=dog|rat=rat",
                  "left out column 3");
    check_reading("one\t1\ntwo\t2\n", "one=1|two=2");
    check_reading("run\tverb\njump\tverb\n", "run=verb|jump=verb");
    check_reading("a pet with soft fur\tcat\nit barks at night\tdog\n",
                  "cat=a pet with soft fur|dog=it barks at night", "after their meanings");
}

TEST_CASE("quoted cells") {
    check_reading("cat,\"a\r\npet\"\r\ndog,\"it \"\"barks\"\"\"\r\ncat,x\r\n",
                  "cat=a pet|dog=it \"barks\"", "4: skipped \"cat\": a duplicate of line 1");
    check_reading("sep=;\ncat, tom;a pet\n", "cat, tom=a pet");
    check_reading("\"cat\", \"a pet\"\n\"dog\", \"it barks\"\n", pets);
    check_reading("cat,\"a pet, small\ndog,\"loud, big\"\nowl,a bird\n",
                  "cat=a pet, small|dog=loud, big|owl=a bird",
                  "1: read \"cat,\"a pet, small\" as one");
    check_reading("cat\t\"Tom\" is one\ninch\t\"short\nfoot\t12\"\n",
                  "cat=\"Tom\" is one|inch=\"short|foot=12\"");
}

TEST_CASE("Anki's exports") {
    check_reading("#separator:Pipe\n#html:true\n#deck column:1\n#tags column:4\n"
                  "Zoo|<i>caf&eacute;</i>[sound:a.mp3]|a&nbsp;bar<br>1 < 2 &amp; &#x41;&#66;|new\n",
                  "café=a bar 1 < 2 & AB");
    check_reading("#separator:tab\n#html:false\nword\tmeaning\nbold[sound:b.mp3]\t<b>\n",
                  "word=meaning|bold=<b>");
    check_reading("#separator:comma\n#columns:Meaning,Word\na pet,cat\nit barks,dog\n", pets);
    check_reading("#separator:tab\n#tags column:2\ncat\tpets\n", "cat");
    check_reading("#separator:tab\n#guid column:1\n\"#x1\"\tcat\ta pet\n", "cat=a pet");
    check_reading("<b>cat</b>\ta pet\ndog\t<div>it</div><div>barks</div>\n", pets, "for HTML");
}

} // namespace lexicade
