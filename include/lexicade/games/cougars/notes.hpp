#pragma once

#include "lexicade/core/board.hpp"
#include "lexicade/solver/result.hpp"

#include <map>

namespace lexicade::cougars {

/// The alphabet that a player would keep on paper.
class Notes {
public:
    explicit Notes(const std::vector<Letters>& secrets);

    static bool is_note(std::string_view line);

    /// Applies "+ab -xy =c". If the line is anything else, changes nothing and returns false.
    bool apply(std::string_view line);
    void strike_out(const Letters& letters);
    void clear();

    std::vector<NotedLetter> alphabet() const;

private:
    std::map<char32_t, NotedLetter::Mark> marks_;
};

} // namespace lexicade::cougars
