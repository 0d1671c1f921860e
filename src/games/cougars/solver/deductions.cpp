#include "lexicade/games/cougars/solver/deductions.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <span>

namespace lexicade::cougars {
namespace {

/// Untried letters are interchangeable, so a few stand for all: one more than a secret can use.
constexpr int most_stand_ins = max_length + 1;

/// Letters by their number: those that were tried, and the stand-ins.
using LetterSet = std::bitset<max_guesses * max_length + most_stand_ins>;

int size_of(const LetterSet& letters) {
    return static_cast<int>(letters.count());
}

LetterSet first_of(const LetterSet& letters) {
    std::size_t letter = 0;
    while (!letters[letter])
        ++letter;
    return LetterSet().set(letter);
}

/// A secret that is partly settled.
struct Sketch {
    LetterSet in;
    /// The letters that each place may still hold.
    std::array<LetterSet, max_length> places;

    bool operator==(const Sketch&) const = default;

    LetterSet possible() const {
        LetterSet letters;
        for (const auto& place : places)
            letters |= place;
        return letters;
    }

    void rule_out(const LetterSet& letters) {
        for (auto& place : places)
            place &= ~letters;
    }
};

/// That a letter is in the secret, or that it is in one place.
struct Claim {
    LetterSet letter;
    std::optional<int> place;

    Sketch granted(Sketch sketch) const {
        sketch.in |= letter;
        if (place)
            sketch.places[*place] &= letter;
        return sketch;
    }

    Sketch denied(Sketch sketch) const {
        if (place)
            sketch.places[*place] &= ~letter;
        else
            sketch.rule_out(letter);
        return sketch;
    }
};

/// Exactly `count` of the letters are in the secret; or, for cats, in the places given.
struct Count {
    int count;
    LetterSet letters;
    std::vector<LetterSet> cats;
    /// At the last look: how many were yet to be found, and among how many.
    int missing = 0;
    int open = 0;
    /// The counts that end most searches are settled first.
    int dead_ends = 1;

    /// Settles what is open, if only one way is left. False if none is.
    bool narrow(Sketch& sketch) {
        cats.empty() ? narrow_letters(sketch) : narrow_cats(sketch);
        return missing >= 0 && missing <= open;
    }

    void narrow_letters(Sketch& sketch) {
        const auto unsure = letters & sketch.possible() & ~sketch.in;
        missing = count - size_of(letters & sketch.in);
        open = size_of(unsure);
        if (missing == 0)
            sketch.rule_out(unsure);
        else if (missing == open)
            sketch.in |= unsure;
    }

    void narrow_cats(Sketch& sketch) {
        missing = count;
        open = 0;
        for (std::size_t place = 0; place < cats.size(); ++place) {
            missing -= sketch.places[place] == cats[place] ? 1 : 0;
            open += is_open(sketch, place) ? 1 : 0;
        }
        if (missing == 0 || missing == open)
            for (std::size_t place = 0; place < cats.size(); ++place)
                if (is_open(sketch, place))
                    sketch.places[place] &= missing == 0 ? ~cats[place] : cats[place];
    }

    bool is_open(const Sketch& sketch, std::size_t place) const {
        return sketch.places[place] != cats[place] && (sketch.places[place] & cats[place]).any();
    }

    Claim open_claim(const Sketch& sketch) const {
        for (std::size_t place = 0; place < cats.size(); ++place)
            if (is_open(sketch, place))
                return {cats[place], static_cast<int>(place)};
        return {first_of(letters & sketch.possible() & ~sketch.in)};
    }
};

/// Finds isograms that fit the results, by narrowing a sketch and trying a claim both ways.
class ExampleFinder {
public:
    ExampleFinder(std::span<const Turn> turns, const Letters& letters, int length)
        : length_(length) {
        for (const auto& [guess, result] : turns) {
            Count cats{result.cats};
            LetterSet tried;
            for (const char32_t letter : guess) {
                cats.cats.emplace_back();
                if (const auto number = letters.find(letter); number != Letters::npos)
                    tried |= cats.cats.back().set(number);
            }
            counts_.push_back({result.cats + result.cougars, tried});
            counts_.push_back({length - result.cats - result.cougars, ~tried});
            counts_.push_back(std::move(cats));
        }
    }

    std::optional<Sketch> example(Sketch sketch) {
        while (narrow(sketch)) {
            const auto claim = next_claim(sketch);
            if (!claim)
                return sketch;
            if (auto found = example(claim->granted(sketch)))
                return found;
            sketch = claim->denied(sketch);
        }
        return std::nullopt;
    }

private:
    bool narrow(Sketch& sketch) {
        for (std::optional<Sketch> before; before != sketch;) {
            before = sketch;
            if (!narrow_places(sketch))
                return false;
            for (auto& count : counts_)
                if (!count.narrow(sketch)) {
                    ++count.dead_ends;
                    return false;
                }
        }
        return true;
    }

    /// Each place holds one letter, and each letter that is in has one place.
    bool narrow_places(Sketch& sketch) const {
        LetterSet once;
        LetterSet twice;
        for (const auto& place : sketch.places) {
            twice |= once & place;
            once |= place;
        }
        for (auto& place : std::span(sketch.places).first(length_)) {
            const auto only_here = place & sketch.in & ~twice;
            const auto letters = only_here.any() ? only_here : place;
            if (letters.none())
                return false;
            if (only_here.any() || size_of(letters) == 1) {
                const auto letter = first_of(letters);
                sketch.rule_out(letter);
                sketch.in |= place = letter;
            }
        }
        return (sketch.in & ~once).none() && size_of(sketch.in) <= length_;
    }

    std::optional<Claim> next_claim(const Sketch& sketch) const {
        const Count* tightest = nullptr;
        for (const auto& count : counts_)
            if (count.open > 0 && count.open <= max_length &&
                (!tightest || count.open * tightest->dead_ends < tightest->open * count.dead_ends))
                tightest = &count;
        if (tightest)
            return tightest->open_claim(sketch);
        for (int place = 0; place < length_; ++place)
            if (const auto& letters = sketch.places[place]; size_of(letters) > 1)
                return Claim{first_of((letters & sketch.in).any() ? letters & sketch.in : letters),
                             place};
        return std::nullopt;
    }

    int length_;
    std::vector<Count> counts_;
};

/// All that holds in every example: each thing in the first is sure unless another differs in it.
std::optional<Sketch> common_ground(ExampleFinder finder, Sketch sure, int length) {
    auto seen = finder.example(sure);
    if (!seen)
        return std::nullopt;
    const auto can_be = [&](const Sketch& sketch) {
        const auto example = finder.example(sketch);
        if (example) {
            seen->in &= example->in;
            for (int place = 0; place < length; ++place)
                seen->places[place] |= example->places[place];
        }
        return example.has_value();
    };
    for (std::size_t letter = 0; letter < sure.in.size(); ++letter) {
        const Claim claim{LetterSet().set(letter)};
        if (seen->in[letter] && !can_be(claim.denied(sure)))
            sure = claim.granted(sure);
        if (!seen->possible()[letter] && !can_be(claim.granted(sure)))
            sure = claim.denied(sure);
    }
    for (int place = 0; place < length; ++place) {
        const Claim claim{seen->places[place], place};
        if (size_of(claim.letter) == 1 && !can_be(claim.denied(sure)))
            sure = claim.granted(sure);
    }
    return seen;
}

} // namespace

Proof proved_by(const std::vector<Turn>& turns, const Letters& alphabet, int length) {
    const auto read = std::span(turns).first(std::min<std::size_t>(turns.size(), max_guesses));
    Letters tried;
    for (const auto& turn : read)
        tried += turn.guess;
    Letters letters;
    Letters stand_ins;
    for (const char32_t letter : alphabet) {
        if (tried.find(letter) != Letters::npos)
            letters += letter;
        else if (stand_ins.size() < most_stand_ins)
            stand_ins += letter;
    }
    letters += stand_ins;

    Sketch blank;
    std::fill_n(blank.places.begin(), length, ~(~LetterSet() << letters.size()));
    const auto sure = common_ground({read, letters, length}, blank, length);
    Proof proof;
    if (!sure)
        return proof;
    const auto possible = sure->possible();
    for (const char32_t letter : alphabet) {
        const auto number = std::min(letters.find(letter), letters.size() - 1);
        if (sure->in[number])
            proof.in += letter;
        if (!possible[number])
            proof.out += letter;
        for (int place = 0; place < length; ++place)
            if (sure->places[place] == LetterSet().set(number))
                proof.places[place] = letter;
    }
    return proof;
}

} // namespace lexicade::cougars
