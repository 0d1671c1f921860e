#include "lexicade/study/settings.hpp"

#include "lexicade/core/text.hpp"

namespace lexicade {
namespace {

constexpr const char* new_words_setting = "new";
constexpr const char* exam_setting = "exam";
constexpr const char* first_setting = "first";
constexpr const char* language_setting = "language";

} // namespace

void StudySettings::add(const SettingEvent& setting) {
    if (setting.list)
        of_lists_[*setting.list][setting.name] = setting.value;
    else if (setting.name == new_words_setting)
        new_words_ = parse_new_words(setting.value).value_or(new_words_);
}

void StudySettings::take_over(const TakeoverEvent& takeover) {
    if (auto old = of_lists_.extract(takeover.old_list))
        of_lists_[takeover.list].merge(old.mapped());
}

std::optional<Date> StudySettings::exam(const ListId& list, Date day) const {
    const auto date = parse_date(value_of(list, exam_setting));
    return date >= day ? date : std::nullopt;
}

std::vector<ListId> StudySettings::lists_with_exams(Date day) const {
    std::vector<ListId> lists;
    for (const auto& settings : of_lists_)
        if (exam(settings.first, day))
            lists.push_back(settings.first);
    return lists;
}

bool StudySettings::teaches_first(const ListId& list) const {
    return value_of(list, first_setting) == "teach";
}

std::string StudySettings::language(const ListId& list) const {
    return value_of(list.forwards(), language_setting);
}

std::string StudySettings::value_of(const ListId& list, const std::string& name) const {
    const auto settings = of_lists_.find(list);
    if (settings == of_lists_.end() || !settings->second.contains(name))
        return {};
    return settings->second.at(name);
}

std::optional<int> parse_new_words(std::string_view text) {
    const auto count = parse_number<int>(text);
    return count >= 1 && count <= most_new_words ? count : std::nullopt;
}

SettingEvent set_new_words(int count) {
    return {new_words_setting, std::to_string(count)};
}

SettingEvent set_exam(const ListId& list, std::optional<Date> date) {
    return {exam_setting, date ? format_date(*date) : "none", list};
}

SettingEvent set_teach_first(const ListId& list, bool teaches_first) {
    return {first_setting, teaches_first ? "teach" : "ask", list};
}

SettingEvent set_language(const ListId& list, std::string language) {
    return {language_setting, std::move(language), list.forwards()};
}

} // namespace lexicade
