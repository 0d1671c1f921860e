#include "lexicade/layout/sections.hpp"

#include "lexicade/core/text.hpp"

#include <algorithm>

namespace lexicade::layout {

void add_gap(Sections& sections, int rows) {
    sections.push_back({Lines(std::max(rows, 0)), Need::spacing});
}

void add_steady(Sections& sections, Section section, int usual_rows) {
    const int missing = usual_rows - length_of(section.lines);
    sections.push_back(std::move(section));
    add_gap(sections, missing);
}

Lines squeezed(Sections sections, Area area) {
    int excess = -area.rows;
    for (const auto& section : sections)
        excess += length_of(section.lines);
    for (const auto need : {Need::spacing, Need::extra, Need::useful, Need::wanted}) {
        for (auto section = sections.rbegin(); section != sections.rend(); ++section) {
            const int rows = length_of(section->lines);
            const int cut = std::min(excess, rows - section->keep);
            if (section->need != need || cut <= 0)
                continue;
            if (need == Need::spacing)
                section->lines.resize(rows - cut);
            else
                section->lines = first_rows(std::move(section->lines), rows - cut, area.columns);
            excess -= cut;
        }
    }
    Lines lines;
    for (const auto& section : sections)
        lines += section.lines;
    return first_rows(std::move(lines), area.rows, area.columns);
}

} // namespace lexicade::layout
