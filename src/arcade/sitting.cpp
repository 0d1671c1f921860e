#include "lexicade/arcade/sitting.hpp"

namespace lexicade {
namespace {

const std::string& last_used_name(Sitting& sitting) {
    if (!sitting.last_name)
        sitting.last_name = sitting.ledger.history().last_name;
    return *sitting.last_name;
}

} // namespace

std::string Sitting::current_name() {
    if (preferences.name)
        return *preferences.name;
    return last_used_name(*this).empty() ? login_name() : *last_name;
}

void Sitting::use_name(const std::string& name, Date today) {
    if (name != last_used_name(*this))
        ledger.remember(name_record(name, today));
    last_name = name;
}

} // namespace lexicade
