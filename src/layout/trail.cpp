#include "lexicade/layout/trail.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade::layout {

Span sign_of(Outcome outcome) {
    if (outcome == Outcome::won || outcome == Outcome::known)
        return {"●", Style::good};
    return outcome == Outcome::missed ? Span{"×", Style::bad} : Span{"○", Style::advice};
}

Line trail_line(const Trail& trail, int width) {
    constexpr int most_signs = 30;
    const int played = length_of(trail.played);
    const int all = played + (trail.is_asking ? 1 : 0) + trail.to_come;
    const int shown = std::min({all, most_signs, (width + 1) / 2});
    const int first = std::clamp(played - 2 * shown / 3, 0, all - shown);
    Line line;
    for (int place = first; place < first + shown; ++place) {
        line.push_back(spaces(place == first ? 0 : 1));
        if (place < played)
            line.push_back(sign_of(trail.played[place]));
        else if (place == played && trail.is_asking)
            line.push_back({"►", Style::strong});
        else
            line.push_back({"·", Style::faint});
    }
    return line;
}

} // namespace lexicade::layout
