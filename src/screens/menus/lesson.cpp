#include "screens/menus/lesson.hpp"

#include "i18n/tr.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/lesson_page.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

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
            session_ = lessons::Session(neighbouring_lesson(session_.lesson().name, step),
                                        session_.controls().use);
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

/// A line of the menu, which shows all the lessons at once in two columns.
struct LessonMenuRow {
    std::string label;
    math::Rect rect;
    std::string_view heading; ///< The name of the chapter, if this row begins one.
};

constexpr float lesson_row_height = 24;

/// A row for each lesson in order, and then one for going back.
std::vector<LessonMenuRow> lesson_menu_rows() {
    const math::Rect& panel = lessons::layout::panel;
    const glm::vec2 size{panel.size.x / 2 - 8, lesson_row_height};
    const std::size_t first_column_rows = (lessons::catalogue().size() + 1) / 2;
    glm::vec2 corner{panel.left() + 6, panel.top()};
    std::vector<LessonMenuRow> rows;
    for (const lessons::Chapter& chapter : lessons::chapters()) {
        if (rows.size() >= first_column_rows && corner.x < panel.centre.x) {
            corner = {panel.centre.x + 2, panel.top()};
        }
        corner.y += lesson_row_height + 4;
        std::string_view heading = chapter.name;
        for (const lessons::Lesson& lesson : chapter.lessons) {
            rows.push_back({std::to_string(rows.size() + 1) + "  " + trc("lesson", lesson.name),
                            math::rect_from_corner(corner, size), std::exchange(heading, {})});
            corner.y += lesson_row_height;
        }
    }
    rows.push_back({tr("Back"), math::rect_from_corner(corner + glm::vec2{0, 8}, size), {}});
    return rows;
}

/// A lesson part-way through, so that there is something to see at once.
lessons::Session preview_of(const lessons::Lesson& lesson) {
    lessons::Session session(lesson);
    session.run_to_picture_tick();
    return session;
}

class LessonMenuScreen final : public ui::Screen {
public:
    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        const bool clicked = move_selection(input, cues);
        if (clicked || input.pressed.has(Action::confirm)) {
            cues.sounds.push_back({"menu_confirm"});
            return selected_ < all_.size()
                       ? ui::push(lesson_screen(lessons::Session(all_[selected_])))
                       : ui::pop();
        }
        if (selected_ < all_.size() && all_[selected_].name != preview_.lesson().name) {
            preview_ = preview_of(all_[selected_]);
        }
        preview_.update({});
        return ui::stay();
    }

    void draw(const ui::Context& context, float /*alpha*/, draw::List& list) const override {
        using namespace draw::palette;
        lessons::draw_preview(preview_, lesson_materials(context), list);
        list.emplace_back(draw::Text{tr("LESSONS"), {800, 24}, 20, brass, draw::Align::centre});
        const math::Rect& bar = rows_[selected_].rect;
        list.emplace_back(draw::Box{bar, draw::faded(cyan, 0.13f)});
        list.emplace_back(draw::Box{{{bar.left() + 1, bar.centre.y}, {2, bar.size.y}}, cyan});
        for (const LessonMenuRow& row : rows_) {
            const glm::vec2 at{row.rect.left() + 10, row.rect.centre.y};
            const auto draw_fitted = [&](const draw::Text& text) {
                list.emplace_back(view::fit_text(context.metrics, text, row.rect.size.x - 12, 10));
            };
            if (!row.heading.empty()) {
                draw_fitted({tr(row.heading), at - glm::vec2{0, 22}, 14, brass});
            }
            draw_fitted({row.label, at, 17, &row.rect == &bar ? white : muted});
        }
        ui::draw_hints(list, context,
                       {{{Action::up, Action::down, Action::left, Action::right}, tr("select")},
                        {{Action::confirm}, tr("open")},
                        {{Action::back}, tr("back")}},
                       lessons::layout::footer.centre);
    }

private:
    /// Returns true if a row was clicked.
    bool move_selection(const input::UiInput& input, draw::Cues& cues) {
        const std::ptrdiff_t count = std::ssize(rows_);
        const auto current = static_cast<std::ptrdiff_t>(selected_);
        auto wanted = (current + axis_of(input.repeated, Action::up, Action::down) + count) % count;
        wanted = std::clamp<std::ptrdiff_t>(wanted + input.pointer.wheel, 0, count - 1);
        if (const int across = axis_of(input.repeated, Action::left, Action::right); across != 0) {
            const math::Rect& from = rows_[selected_].rect;
            const glm::vec2 beside = from.centre + glm::vec2{across, 0} * from.size;
            const auto distance = [&](const auto& row) {
                return glm::distance(row.rect.centre, beside);
            };
            wanted = std::ranges::min_element(rows_, {}, distance) - rows_.begin();
        }
        const auto hovered = std::ranges::find_if(
            rows_, [&](const auto& row) { return math::contains(row.rect, input.pointer.at); });
        if (hovered != rows_.end() && (input.pointer.moved || input.pointer.pressed)) {
            wanted = hovered - rows_.begin();
        }
        if (wanted != current) {
            selected_ = static_cast<std::size_t>(wanted);
            cues.sounds.push_back({"menu_move"});
        }
        return hovered != rows_.end() && input.pointer.pressed;
    }

    std::vector<lessons::Lesson> all_ = lessons::catalogue();
    std::vector<LessonMenuRow> rows_ = lesson_menu_rows();
    std::size_t selected_ = 0;
    lessons::Session preview_ = preview_of(all_.front());
};

} // namespace

std::unique_ptr<ui::Screen> lesson_menu_screen() { return std::make_unique<LessonMenuScreen>(); }

std::unique_ptr<ui::Screen> lesson_screen(lessons::Session session) {
    return std::make_unique<LessonScreen>(std::move(session));
}

} // namespace tractrix::screens
