#pragma once

#include "lexicade/solver/result.hpp"

#include <map>

namespace lexicade::cougars {

struct NotedLetter {
    enum class Mark { unsure, in, out };

    std::string letter;
    Mark mark;

    bool operator==(const NotedLetter&) const = default;
};

/// The alphabet that a player would keep on paper.
class Notes {
public:
    explicit Notes(const std::vector<Letters>& secrets);

    static bool is_note(std::string_view line);

    /// Applies "+ab -xy =c". If the line is anything else, changes nothing and returns false.
    bool apply(std::string_view line);
    void strike_out(const Letters& letters);

    std::vector<NotedLetter> alphabet() const;

private:
    std::map<char32_t, NotedLetter::Mark> marks_;
};

} // namespace lexicade::cougars
