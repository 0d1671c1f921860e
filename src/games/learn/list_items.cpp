#include "lexicade/games/learn/list_items.hpp"

#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"
#include "lexicade/games/learn/options.hpp"
#include "lexicade/games/speech.hpp"

namespace lexicade::learn {
namespace {

using Events = std::vector<Event>;

MenuMaker asking(Menu question) {
    return [question = std::move(question)](Context&, Now) { return question; };
}

Menu pace_question(const ListId& list, bool has_exam) {
    const auto range = "a number from 1 to " + std::to_string(most_new_words);
    const auto read = [list](std::string_view line, Date) -> std::optional<Target> {
        const auto count = parse_new_words(line);
        if (!count)
            return std::nullopt;
        return Events{set_new_words(*count), set_exam(list, std::nullopt)};
    };
    return {
        .title = "Pace",
        .page = {Text{"How many new words a day will you learn?", Tone::strong},
                 has_exam
                     ? Text{"A number cancels this list's exam, which sets its pace now.",
                            Tone::advice}
                     : Text{"Those that you know at first sight do not count. Seven take about ten "
                            "minutes a day. The number holds for all lists that have no exam."}},
        .field = Field{"New words", "Type " + range + '.', read}};
}

Menu exam_question(const ListId& list, Date day) {
    const auto example = format_date(day + std::chrono::weeks(6));
    const auto read = [list](std::string_view line, Date today) -> std::optional<Target> {
        const auto date = parse_date(line);
        if (to_lower(line) != "none" && (!date || *date < today))
            return std::nullopt;
        return Events{set_exam(list, date)};
    };
    return {.title = "Exam",
            .page = {Text{"On what date is your exam?", Tone::strong},
                     Text{"Write it like " + example +
                          ", or type none. You will meet every word by a week before, and the "
                          "last week checks those that you know."}},
            .field = Field{"Date", "Type a coming date, like " + example + '.', read}};
}

Menu language_question(const ListId& list) {
    const auto read = [list](std::string_view line, Date) -> std::optional<Target> {
        const auto code = language_code(line);
        if (!code)
            return std::nullopt;
        return Events{set_language(list, *code)};
    };
    return {.title = "Voice",
            .page = {Text{"In which language are its words spoken?", Tone::strong},
                     Text{"Type a code, such as de for German, fr, es, pt-br, ja or en-gb. "
                          "'espeak-ng --voices' lists them all."}},
            .field = Field{"Language", "Type a code, such as de.", read}};
}

} // namespace

std::vector<MenuItem> lesson_items(Context& context, const ListId& list) {
    const auto spec = [&](std::string_view game, const char* option) {
        auto lesson = context.new_spec(game, list);
        lesson.options = {{option, ""}};
        return lesson;
    };
    return {
        {{"l", "Learn", "A lesson, with no clock"}, context.new_spec(learn_id, list)},
        {{"c", "Choose", "A lesson: pick meanings"}, spec(learn_id, choose_option)},
        {{"h", "Listen", "A lesson: hear and type"}, spec(learn_id, listen_option)},
        {{"a", "Ahead", "Review, due or not"}, spec(review_id, ahead_option)},
    };
}

std::vector<MenuItem> setting_items(Context& context, const StudySettings& settings,
                                    const ListId& list, Date day) {
    const auto exam = settings.exam(list, day);
    const bool teaches = settings.teaches_first(list);
    std::vector<MenuItem> items{
        {{"w", "Pace",
          exam ? "Set by the exam" : count_of(settings.new_words(), "new word") + " a day"},
         asking(pace_question(list, exam.has_value()))},
        {{"e", "Exam", exam ? date_in_words(*exam, day) : "No date is set"},
         asking(exam_question(list, day))},
        {{"f", "New words", teaches ? "Taught first" : "Asked first"},
         Events{set_teach_first(list, !teaches)}},
    };
    if (!list.is_shipped()) {
        const auto language = language_of(context.catalogue, settings, list);
        items.push_back({{"v", "Voice", language.empty() ? "No language is set" : language},
                         asking(language_question(list))});
    }
    return items;
}

} // namespace lexicade::learn
