#include "lexicade/store/wordnet.hpp"

#include "support/check.hpp"
#include "support/process.hpp"

namespace lexicade::test {
namespace {

/// A home with a WordNet of one word, whose two senses are at bytes 0 and 80 of the data.
class Reader {
public:
    Reader() {
        std::string first =
            "00000000 05 n 01 smew 0 000 | a small duck; \"a teal\"; \"the smew dived\"";
        first.resize(79, ' ');
        home.write("wordnet/data.noun", first + "\n00000080 18 n 01 smew 0 000 | a sly person  \n");
        home.write("wordnet/index.noun", "  1 A licence\nsmew n 2 1 @ 2 0 00000000 00000080  \n");
        home.write("wordnet/noun.exc", "smewen smew\n");
    }

    Output type(std::vector<std::string> words, const std::string& input = "") const {
        words.insert(words.begin(), "--plain");
        return run(home.lexicade(std::move(words)).with("WNSEARCHDIR", home.path(wordnet)), input);
    }
    std::string mine() const { return type({"words", "--list", "mine"}).out; }

    Sandbox home;
    std::string wordnet = "wordnet";
};

} // namespace

TEST_CASE("define says what every list and WordNet say of a word, and stores nothing") {
    const Reader reader;
    CHECK(reader.type({"define", "SMEWEN"}).out ==
          "smew, in WordNet:\n1: (n.) a small duck: \"the smew dived\"\n2: (n.) a sly person\n");
    CHECK_SAYS(reader.type({"define", "abated"}).out,
               "abate, in Expert:\nSaid: /əˈbeɪt/\nMeaning: (v.)");
    CHECK(read_file(reader.home.data("history.tsv")).empty());

    reader.type({"lists", "add", reader.home.write("French", "le pain\tbread\n")});
    const auto pain = reader.type({"define", "pain"}).out;
    CHECK_SAYS(pain, "pain, in Beginner:");
    CHECK_SAYS(pain, "le pain, in French:\nMeaning: bread\n");
    const auto unknown = reader.type({"define", "xyzzy"});
    CHECK(unknown.status == 1);
    CHECK(unknown.err == "lexicade: no list has 'xyzzy'\n");
    CHECK(reader.type({"define"}).status == 2);
}

TEST_CASE("add puts a word in the list mine, where it is learning at once") {
    const Reader reader;
    CHECK(reader.type({"add", "petrichor", "=the smell\tof \x1b[31mrain"}).out ==
          "Added petrichor to a new list, mine:\nMeaning: =the smell of rain\nIt is due in your "
          "next lesson.\n");
    CHECK_SAYS(reader.type({"add", "abating"}).out,
               "Added abate to mine:\nSaid: /əˈbeɪt/\nMeaning: (v.)");
    CHECK_SAYS(reader.type({"stats", "--tsv"}).out, "mine\t2\t0\t2\t0\t2\n");
    CHECK_SAYS(reader.type({"define", "petrichor"}).out, "petrichor, in mine, due now:");
    CHECK_SAYS(reader.type({"add", "Petrichor", "wet earth"}).out, "petrichor is already in mine");
    CHECK(reader.mine().starts_with("petrichor\t=the smell of rain; wet earth\nabate\t"));
    CHECK_SAYS(reader.type({"add", "der Hund", "dog", "--list", "German"}).out,
               "a new list, German");
    CHECK_SAYS(reader.type({"add", "Hund", "--list", "german"}).out, "der Hund is already in");
}

TEST_CASE("a list that is updated from its file keeps the words that were added, until forgotten") {
    const Reader reader;
    const std::vector<std::string> update{"lists", "add",
                                          reader.home.write("mine", "owl\ta bird\nelk\ta deer\n")};
    reader.type(update);
    reader.type({"add", "hen", "a fowl"});
    CHECK_SAYS(reader.type(update).out, "0 words came and 0 went.\nIt keeps 1 word from");
    CHECK(reader.mine().ends_with("hen\ta fowl\n"));
    reader.type({"forget", "hen"});
    CHECK_SAYS(reader.type(update).out, "0 words came and 1 went.");
}

TEST_CASE("add never takes one of WordNet's senses unseen") {
    Reader reader;
    const auto unanswered = reader.type({"add", "smew"});
    CHECK_SAYS(unanswered.out, "2: (n.) a sly person\nType a number, or a meaning of your own > ");
    CHECK(unanswered.status == 1);
    CHECK(reader.mine().empty());
    SUBCASE("a number") {
        reader.type({"add", "smews"}, "3\n2\n");
        CHECK(reader.mine() == "smew\t(n.) a sly person\n");
    }
    SUBCASE("a meaning") {
        reader.type({"add", "smew"}, "a diving duck\n");
        CHECK(reader.mine() == "smew\ta diving duck\n");
    }
    SUBCASE("no WordNet") {
        reader.wordnet = "nowhere";
        CHECK_SAYS(reader.type({"add", "smew"}).err,
                   "type one after it, in quotes, or install WordNet");
    }
}

TEST_CASE("add refuses what it cannot keep, and changes nothing") {
    const Reader reader;
    reader.type({"lists", "add", reader.home.write("week1", "owl\ta bird\n"), "--class"});
    CHECK(reader.type({"add", "hen", "a fowl", "--list", "week1"}).status == 1);
    CHECK(reader.type({"add", "hen", "a fowl", "--list", "expert"}).status == 2);
    CHECK(reader.type({"add", "hen", "a", "fowl"}).status == 2);
    CHECK(reader.type({"add", "42", "a number"}).status == 2);
    CHECK(reader.type({"words", "--list", "week1"}).out == "owl\ta bird\n");
    CHECK(reader.mine().empty());
}

TEST_CASE("the real WordNet is read (needs wordnet-base)" *
          doctest::skip(!WordNet("/usr/share/wordnet").is_installed())) {
    const WordNet wordnet("/usr/share/wordnet");
    CHECK(wordnet.senses_of("abate").size() == 2);
    CHECK(wordnet.senses_of("Ad Hoc").front().clue.starts_with("(adj.) "));
    CHECK(wordnet.base_forms_of("geese").front().word == "goose");
    CHECK_SAYS(run(Sandbox().lexicade({"define", "went,", "--plain"})).out,
               "go, in WordNet:\n1: (v.)");
}

} // namespace lexicade::test
