#include "lexicade/games/cougars/duel/characters.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade::cougars::duel {

const std::array<Character, 4>& characters() {
    static constexpr std::array<Character, 4> table{{
        {"kitten",
         "Kitten",
         "Forgets things",
         Opponent::kitten,
         " ^   ^ ",
         "( o.o )",
         {"Ooh! Is it my turn yet?", "Did I try that already?|Oops. Nothing!",
          "Is that good?|What was I doing?|I like that word.", "Ooh, so many pegs!|I saw it move!",
          "Wait for me!|No fair, you remember!", "I did it? I did it!", "Again! Again!",
          "We both get a treat!"}},
        {"cat",
         "Cat",
         "Plays with care",
         Opponent::cat,
         " /\\_/\\ ",
         "=(o.o)=",
         {"Take your time. I will.", "Good. Those are out.|That narrows it.",
          "Noted.|One step at a time.|Hmm. Let me think.", "Nearly there.|I have the scent.",
          "You are rather close.|My whiskers twitch.", "Patience pays.", "Well played. A nap now.",
          "Honours even."}},
        {"cougar",
         "Cougar",
         "Is the solver",
         Opponent::cougar,
         "n_____n",
         "{ oYo }",
         {"Hide it well.", "Nothing is also news.|Fewer places to hide.",
          "As expected.|I am circling.|Keep running.", "I can hear it breathe.|One leap more.",
          "Quick, for prey.|So. You hunt too.", "It was always mine.", "Hm. I will remember.",
          "A worthy hunter."}},
        {"friend", "Friend", "Two at one keyboard"},
    }};
    return table;
}

const Character* find_character(std::string_view id) {
    const auto* found = std::ranges::find(characters(), id, &Character::id);
    return found == characters().end() ? nullptr : found;
}

std::string face_of(const Character& character, Mood mood) {
    // In the order of Mood.
    constexpr std::string_view eyes = "o-o*O^x-";
    std::string face(character.face);
    std::ranges::replace(face, 'o', eyes.at(static_cast<std::size_t>(mood)));
    return face;
}

std::string remark_of(const Character& character, Mood mood, int round) {
    const auto remarks = split(character.remarks.at(static_cast<std::size_t>(mood)), '|');
    return std::string(remarks[round % remarks.size()]);
}

} // namespace lexicade::cougars::duel
