#include "screens/menus/lesson.hpp"

#include "i18n/tr.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/lesson_page.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace tractrix::screens {
namespace {

using input::Action;

lessons::DrawResources lesson_materials(const ui::Context& context) {
    lessons::DrawResources resources{context.metrics, context.prompts};
    for (std::size_t i = 0; i < resources.looks.size(); ++i) {
        resources.looks.at(i) =
            content::index_of(context.campaign->looks, lessons::look_names.at(i)).value_or(0);
    }
    return resources;
}

/// The lesson that is `step` places after the named one, wrapping round at the ends.
lessons::Lesson neighbouring_lesson(std::string_view name, int step) {
    const std::vector<lessons::Lesson> all = lessons::catalogue();
    const auto at = std::find_if(all.begin(), all.end(),
                                 [name](const auto& lesson) { return lesson.name == name; });
    return all.at((at - all.begin() + step + std::ssize(all)) % std::ssize(all));
}

class LessonScreen final : public ui::Screen {
public:
    explicit LessonScreen(lessons::Session session) : session_(std::move(session)) {}

    ui::Transition update(const input::UiInput& raw, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        const input::UiInput input = lessons::with_button_clicks(raw);
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        if (input.pressed.has(Action::next) || input.pressed.has(Action::previous)) {
            const int step = input.pressed.has(Action::next) ? 1 : -1;
            session_ = lessons::Session(neighbouring_lesson(session_.lesson().name, step));
        } else {
            session_.update(input);
        }
        return ui::stay();
    }

    /// A lesson is not interpolated between ticks, so the picture always agrees with the numbers.
    void draw(const ui::Context& context, float /*alpha*/, draw::List& list) const override {
        lessons::draw_lesson(session_, lesson_materials(context), list);
    }

private:
    lessons::Session session_;
};

std::vector<ui::MenuItem> lesson_items() {
    std::vector<ui::MenuItem> items;
    for (const lessons::Lesson& lesson : lessons::catalogue()) {
        items.push_back(
            {std::to_string(items.size() + 1) + "  " + std::string(lesson.name),
             [lesson](ui::Context&) { return ui::push(lesson_screen(lessons::Session(lesson))); }});
    }
    items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
    return items;
}

/// A lesson part-way through, so that there is something to see at once.
lessons::Session preview_of(const lessons::Lesson& lesson) {
    lessons::Session session(lesson);
    session.run_to_picture_tick();
    return session;
}

class LessonMenuScreen final : public ui::Screen {
public:
    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        ui::Transition transition = menu_.update(input, context, cues);
        const auto row = static_cast<std::size_t>(menu_.selected());
        if (row < all_.size() && all_[row].name != preview_.lesson().name) {
            preview_ = preview_of(all_[row]);
        }
        preview_.update({});
        return transition;
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        lessons::draw_preview(preview_, lesson_materials(context), list);
        list.emplace_back(
            draw::Text{tr("LESSONS"), {800, 24}, 20, draw::palette::brass, draw::Align::centre});
        menu_.draw(context, alpha, list);
        ui::draw_hints(list, context,
                       {{{Action::up, Action::down}, tr("select")},
                        {{Action::confirm}, tr("open")},
                        {{Action::back}, tr("back")}},
                       lessons::layout::footer.centre);
    }

private:
    std::vector<lessons::Lesson> all_ = lessons::catalogue();
    lessons::Session preview_ = preview_of(all_.front());
    ui::Menu menu_{
        {.centre = lessons::layout::panel.centre, .size = {280, 12 * ui::Menu::row_height}},
        lesson_items()};
};

} // namespace

std::unique_ptr<ui::Screen> lesson_menu_screen() { return std::make_unique<LessonMenuScreen>(); }

std::unique_ptr<ui::Screen> lesson_screen(lessons::Session session) {
    return std::make_unique<LessonScreen>(std::move(session));
}

} // namespace tractrix::screens
