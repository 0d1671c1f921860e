#include "lexicade/arcade/session.hpp"

#include "lexicade/arcade/menu.hpp"
#include "lexicade/core/text.hpp"
#include "lexicade/core/unicode.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace lexicade {
namespace {

constexpr std::string_view resume_key = "r";
constexpr std::string_view leave_key = "q";

Page pause_page(const Game& game, bool all_saved) {
    return {Banner{"Paused"},
            Choices{{std::string(resume_key), "Resume"},
                    {std::string(leave_key), "Leave",
                     all_saved ? game.on_leaving : "Your progress is not saved"}}};
}

/// Those that have the text in their labels, and then those that have it in their keywords.
Choices choices_with(const std::vector<MenuItem>& items, const std::string& text) {
    const auto holds_it = [&](const std::string& where) {
        return text.empty() || search_key(where).find(text) != std::string::npos;
    };
    Choices choices;
    Choices by_keywords;
    for (const auto& item : items)
        if (holds_it(item.choice.label))
            choices.push_back(item.choice);
        else if (holds_it(item.keywords))
            by_keywords.push_back(item.choice);
    std::ranges::move(by_keywords, std::back_inserter(choices));
    return choices;
}

} // namespace

Session::Session(Context& context, SessionMode mode, Now now)
    : context_(context), mode_(mode), has_main_menu_(true), first_([] { return main_menu; }) {
    if (mode.draws_first && context.store.history_size() > 0)
        menus_.push_back({{}, main_menu_outline(context, now)});
    else
        finish_opening(now);
}

Session::Session(Context& context, const Target& first, SessionMode mode, Now now)
    : Session(context, std::function([first] { return first; }), mode, now) {}

Session::Session(Context& context, std::function<Target()> first, SessionMode mode, Now now)
    : context_(context), mode_(mode), has_main_menu_(false), first_(std::move(first)) {
    // A shorter one is read in less time than a frame takes to draw.
    constexpr std::uintmax_t long_history = 128 << 10;
    if (!mode.draws_first || context.store.history_size() < long_history)
        finish_opening(now);
}

bool Session::finish_opening(Now now) {
    if (!first_)
        return false;
    menus_.clear();
    go_to(std::exchange(first_, {})(), now);
    end_step(now);
    return true;
}

void Session::submit(std::string_view line, Now now) {
    end_effect(now);
    begin_step();
    // A line that comes after the time is up is too late, and answers nothing else either.
    const bool too_late = until_time_is_up(now) == Milliseconds(0);
    advance(now);
    if (too_late)
        return;
    dispatch(clean_text(line), now);
    end_step(now);
}

void Session::escape(Now now) {
    end_effect(now);
    begin_step();
    if (shows_help_)
        shows_help_ = false;
    else if (can_pause(now))
        paused_ = !paused_;
    else if (play_)
        play_->leave(now);
    else if (!is_on_main_menu())
        close_menu(now);
    end_step(now);
}

void Session::pause(Now now) {
    if (can_pause(now) && !paused_ && !shows_help_)
        escape(now);
}

void Session::close(Now now) {
    if (finished())
        return;
    begin_step();
    has_main_menu_ = false;
    // From here on, a result ends the session instead of asking to play again.
    mode_.one_game = true;
    while (!finished()) {
        leave(now);
        end_step(now);
    }
}

bool Session::advance(Now now) {
    if (until_next_frame(now) == Milliseconds(0) && until_time_is_up(now) != Milliseconds(0))
        return end_effect(now);
    if (until_time_is_up(now) == Milliseconds(0)) {
        begin_step();
        paused_ = shows_help_ = false;
        play_->end_at_time_limit(now);
        end_step(now);
        return true;
    }
    if (play_)
        return play_->offer_next_day(now.today);
    if (menus_.empty() ||
        (now.today == menu_made_at_.today && now.study_day() == menu_made_at_.study_day()))
        return false;
    remake_menu(now);
    return true;
}

bool Session::end_effect(Now now) {
    if (!effect_)
        return false;
    // A verdict must not stand under the next word.
    if (!effect_->keeps_verdict() && play_ && play_->screen() == Screen::playing)
        std::erase_if(news_.notices,
                      [](const Text& notice) { return notice.tone != Tone::warning; });
    effect_.reset();
    run_or_stop_clock(now);
    dictate(now);
    return true;
}

void Session::narrow(std::string_view text) {
    begin_step();
    menus_.back().filter = search_key(clean_text(text));
}

std::string Session::complete(const std::string& typed) {
    const auto& completions = menus_.back().menu.field->completions;
    const auto lines = completions ? completions(typed) : std::vector<std::string>{};
    begin_step();
    if (lines.empty())
        return typed;
    auto shared = graphemes(lines.front());
    std::vector<std::string> endings;
    for (const auto& line : lines) {
        shared.erase(std::ranges::mismatch(shared, graphemes(line)).in1, shared.end());
        endings.push_back(line.substr(line.rfind('/', line.size() - 2) + 1));
    }
    if (lines.size() > 1)
        news_.notices.push_back({join(endings, ", ")});
    const auto longer = join({shared.begin(), shared.end()}, "");
    return longer.size() < typed.size() ? typed : longer;
}

void Session::notify(std::string advice) {
    begin_step();
    news_.notices.push_back({std::move(advice), Tone::advice});
}

View Session::view(Now now) const {
    View view;
    if (last_view_)
        view = *last_view_;
    else
        view = play_ ? play_->view(now) : menu_view();
    if (effect_ && play_)
        view.board = play_->game().controller->board(moment(now));
    if (shows_help_) {
        view.screen = Screen::help;
        view.title = "Help";
        view.narrows = false;
        view.columns.clear();
        view.page = play_ ? play_->game().help : menu_help_page();
        view.question.clear();
    } else if (paused_) {
        view.screen = Screen::paused;
        view.page = pause_page(play_->game(), context_.store.unsaved_cause().empty());
        view.question.clear();
    }
    view.can_speak = context_.settings.has_voice && view.board && view.board->word_to_say;
    view.tabs = count_tabs(view.page);
    view.chosen_tab = tab_;
    choose_tab(view.page, tab_);
    view.notices = news_.notices;
    view.unsaved_cause = context_.store.unsaved_cause();
    view.narration = news_.narration;
    view.status_asked = status_asked_;
    return view;
}

Panel Session::draw(const Canvas& canvas, Now now) const {
    return play_ ? play_->game().controller->draw(canvas, moment(now)) : Panel{};
}

std::string Session::as_shown(const std::string& typed) const {
    return takes_moves() ? play_->game().controller->as_shown(typed) : typed;
}

std::string Session::doubt_about(const std::string& line) const {
    return takes_moves() ? play_->game().controller->doubt_about(clean_text(line)) : "";
}

std::optional<Milliseconds> Session::until_next_frame(Now now) const {
    return effect_ ? std::optional(effect_->until_change(now.clock)) : std::nullopt;
}

int Session::seconds(Now now) const {
    return play_ ? whole_seconds(play_->stopwatch().elapsed(now.clock)) : 0;
}

std::optional<Milliseconds> Session::until_next_tick(Now now) const {
    constexpr Milliseconds second(1000);
    if (!play_ || !play_->stopwatch().running())
        return std::nullopt;
    return second - play_->stopwatch().elapsed(now.clock) % second;
}

std::optional<Milliseconds> Session::until_time_is_up(Now now) const {
    return play_ ? play_->time_left(now) : std::nullopt;
}

bool Session::takes_moves() const {
    return play_ && play_->screen() == Screen::playing && !paused_ && !shows_help_;
}

bool Session::can_pause(Now now) const {
    return play_ && play_->screen() == Screen::playing &&
           !play_->view(now).board->takes_single_keys;
}

Moment Session::moment(Now now) const {
    auto moment = effect_ ? effect_->moment(now.clock) : Moment{};
    moment.time = play_->stopwatch().elapsed(now.clock);
    return moment;
}

/// The clock stands whenever the word that is asked is out of view.
void Session::run_or_stop_clock(Now now) {
    const bool covered = paused_ || shows_help_ || (effect_ && effect_->shows_finished_word());
    if (play_)
        play_->set_paused(mode_.can_hide_word && covered, now);
}

void Session::begin_step() {
    news_ = {};
    status_asked_ = false;
}

void Session::end_step(Now now) {
    follow_pause(now);
    if (!play_ || play_->screen() != Screen::result)
        tab_ = 0;
    if (play_ && !play_->share().empty() && std::ranges::count(shares_, play_->share()) == 0)
        shares_.push_back(play_->share());
    if (play_ && play_->screen() == Screen::farewell)
        end_play(now);
    else if (play_ && play_->screen() == Screen::result && mode_.one_game)
        finish(play_->view(now));
    effect_.reset();
    if (play_ && news_.effect.kind != Effect::Kind::none &&
        mode_.effects != SessionMode::Effects::none)
        effect_.emplace(std::exchange(news_.effect, {}), std::move(news_.finished),
                        mode_.effects == SessionMode::Effects::moving, now.clock);
    run_or_stop_clock(now);
    dictate(now);
    // Room may have been made, and after the last step there is no other chance.
    context_.store.save_waiting_events();
    pass_on_warnings();
}

void Session::pass_on_warnings() {
    auto& store = context_.store;
    auto warnings = store.take_warnings();
    if (finished())
        for (auto& loss : store.losses())
            warnings.push_back(std::move(loss));
    for (auto& warning : warnings)
        if (std::ranges::count(news_.notices, warning, &Text::text) == 0)
            news_.notices.push_back({std::move(warning), Tone::warning});

    const bool unsaved = !store.unsaved_cause().empty();
    if (std::exchange(was_unsaved_, unsaved) && !unsaved)
        news_.notices.push_back({"All your progress is saved now.", Tone::advice});
}

/// A line that is no answer to the help or the pause closes it, and goes on to what lies beneath.
/// So in plain mode, asking for help never swallows the next guess.
void Session::dispatch(std::string_view line, Now now) {
    const auto command = to_lower(line);
    if (command == "/help" || command == "?") {
        shows_help_ = true;
        return;
    }
    if (command == "/status") {
        status_asked_ = true;
        return;
    }
    if (command == "/quit" || (paused_ && command == leave_key))
        return leave(now);
    if (std::exchange(shows_help_, false) && command.empty())
        return;
    if (std::exchange(paused_, false) && (command.empty() || command == resume_key))
        return;
    if (change_tab(command, now))
        return;
    follow_pause(now);
    if (command == say_command && takes_moves())
        return say_word(now);
    if (play_)
        return play_->submit(line, now);
    if (menus_.back().menu.field)
        return answer_field(line, now);
    answer_menu(command, now);
}

/// Returns whether the line was meant for the tabs.
bool Session::change_tab(std::string_view command, Now now) {
    if (split(command, ' ').front() != "/tab" || !play_ || play_->screen() != Screen::result)
        return false;
    const int tabs = std::max(view(now).tabs, 1);
    const auto which = trim(command.substr(std::string_view("/tab").size()));
    const int number = parse_number<int>(which).value_or(0);
    if (which.empty() || which == "back")
        tab_ = (tab_ + (which.empty() ? 1 : tabs - 1)) % tabs;
    else if (number >= 1 && number <= tabs)
        tab_ = number - 1;
    else
        news_.notices.push_back({"There is no such tab.", Tone::advice});
    return true;
}

/// Tells the game when a pause has ended, before it takes another line.
void Session::follow_pause(Now now) {
    const bool playing = play_ && play_->screen() == Screen::playing;
    const bool hidden = playing && mode_.can_hide_word && (paused_ || shows_help_);
    if (std::exchange(board_was_hidden_, hidden) && playing && !hidden)
        play_->resume(now);
}

/// A word is not spoken until it is in view.
void Session::dictate(Now now) {
    if (takes_moves() && !(effect_ && effect_->shows_finished_word()) && play_->take_dictation())
        say_word(now);
}

void Session::say_word(Now now) {
    speech_ = play_->speech(now);
}

void Session::answer_menu(const std::string& command, Now now) {
    const auto& items = menus_.back().menu.items;
    for (const auto& item : items) {
        if (item.choice.key == command) {
            menus_.back().chosen = static_cast<int>(&item - items.data());
            return choose(item.target, now);
        }
    }
    if (menus_.back().menu.narrows && !command.empty())
        return narrow(command);
    if (is_on_main_menu())
        return news_.notices.push_back(
            {"That is not on the menu; /status shows it again.", Tone::advice});
    if (!command.empty() && !items.empty())
        return news_.notices.push_back(
            {"Type the key of a choice, or press Enter to go back.", Tone::advice});
    close_menu(now);
    if (!command.empty() && !finished())
        answer_menu(command, now);
}

void Session::answer_field(std::string_view line, Now now) {
    if (line.empty())
        return close_menu(now);
    const auto& field = *menus_.back().menu.field;
    const auto target = field.read(line, now.study_day());
    if (!target)
        return news_.notices.push_back({field.advice_if_refused, Tone::advice});
    choose(*target, now);
    if (holds_alternative<std::vector<Event>>(*target))
        close_menu(now);
}

/// A list that cannot be read is no reason to end the program while there are others to choose.
void Session::choose(const Target& target, Now now) {
    try {
        go_to(target, now);
    } catch (const std::runtime_error& cause) {
        news_.notices.push_back({clean_text(cause.what()), Tone::warning});
    }
}

/// The target is a copy, because the menu that offered it may go.
void Session::go_to(Target target, Now now) {
    if (const auto* spec = std::get_if<GameSpec>(&target)) {
        play_.emplace(*spec, context_, news_, now);
        if (menus_.empty() || !menus_.back().menu.stays_open)
            menus_.resize(has_main_menu_ ? 1 : 0);
        if (mode_.one_game)
            play_->skip_introduction(now);
    } else if (auto* make = std::get_if<MenuMaker>(&target)) {
        auto menu = (*make)(context_, now);
        menus_.push_back({std::move(*make), std::move(menu)});
        menu_made_at_ = now;
    } else if (const auto* settings = std::get_if<Settings>(&target)) {
        context_.settings = *settings;
        remake_menu(now);
    } else if (const auto* events = std::get_if<std::vector<Event>>(&target)) {
        context_.store.remember(*events, now);
        remake_menu(now);
    } else {
        finish({});
    }
}

void Session::close_menu(Now now) {
    menus_.pop_back();
    if (menus_.empty())
        finish({});
    else
        remake_menu(now);
}

void Session::remake_menu(Now now) {
    menus_.back().menu = menus_.back().make(context_, now);
    menus_.back().filter.clear();
    menu_made_at_ = now;
}

void Session::leave(Now now) {
    paused_ = false;
    shows_help_ = false;
    if (play_)
        play_->leave(now);
    else
        finish({});
}

void Session::end_play(Now now) {
    const auto standing = play_->standing();
    play_.reset();
    if (!has_main_menu_)
        return finish({.page = standing ? Page{standing_text(*standing)} : Page{}});
    if (standing && standing->rank < table_size)
        return go_to(
            [page = top_ten_page(*standing)](Context&, Now) {
                return Menu{"Top ten", page};
            },
            now);
    remake_menu(now);
    if (standing)
        news_.notices.push_back(standing_text(*standing));
}

void Session::finish(View last) {
    play_.reset();
    last.screen = Screen::farewell;
    last.question.clear();
    // The lines to share come last, and only once.
    std::erase_if(last.page, [&](const Block& block) {
        const auto* text = std::get_if<Text>(&block);
        return text != nullptr && std::ranges::count(split(last.share, '\n'), text->text) > 0;
    });
    for (const auto& lines : shares_)
        for (const auto& line : lines)
            last.page.emplace_back(Text{line});
    last_view_ = std::move(last);
}

View Session::menu_view() const {
    if (menus_.empty())
        return {Screen::opening, "Lexicade", {Text{"Reading your history."}}};
    const auto& menu = menus_.back().menu;
    View view{Screen::report, menu.title, menu.page};
    view.menu_depth = static_cast<int>(menus_.size()) - 1;
    if (menu.field) {
        view.screen = Screen::field;
        view.question = menu.field->prompt;
        view.completes = menu.field->completions != nullptr;
    }
    if (menu.items.empty())
        return view;
    view.screen = is_on_main_menu() ? Screen::menu : Screen::submenu;
    view.first_choice = is_on_main_menu()
                            ? menu.first_choice
                            : std::min(menus_.back().chosen, length_of(menu.items) - 1);
    if (home_on(view.page) != nullptr)
        return view;
    view.narrows = menu.narrows;
    view.question = menu.narrows ? "Find" : "";
    view.columns = menu.columns;
    auto choices = choices_with(menu.items, menus_.back().filter);
    if (choices.empty())
        view.page = {Text{"Nothing here has that name."}};
    view.page.emplace_back(std::move(choices));
    return view;
}

} // namespace lexicade
