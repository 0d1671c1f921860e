#pragma once

#include "lexicade/core/events.hpp"

// How the player has chosen to learn. Each `set_` function gives the event that makes a choice.
namespace lexicade {

constexpr int usual_new_words = 7;
constexpr int most_new_words = 500;

class StudySettings {
public:
    /// Settings that are not about learning are passed over.
    void add(const SettingEvent& setting);
    void take_over(const TakeoverEvent& takeover);

    /// How many new words may prove unknown in a day.
    int new_words() const { return new_words_; }
    /// None once that date has passed.
    std::optional<Date> exam(const ListId& list, Date day) const;
    std::vector<ListId> lists_with_exams(Date day) const;
    bool teaches_first(const ListId& list) const;
    /// Empty if none has been named.
    std::string language(const ListId& list) const;

private:
    std::string value_of(const ListId& list, const std::string& name) const;

    int new_words_ = usual_new_words;
    std::map<ListId, std::map<std::string, std::string>> of_lists_;
};

/// None unless it is a number from 1 to `most_new_words`.
std::optional<int> parse_new_words(std::string_view text);

SettingEvent set_new_words(int count);
SettingEvent set_exam(const ListId& list, std::optional<Date> date);
SettingEvent set_teach_first(const ListId& list, bool teaches_first);
SettingEvent set_language(const ListId& list, std::string language);

} // namespace lexicade
