#include "ui/menu.hpp"

#include "i18n/tr.hpp"
#include "math/lerp.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

namespace tractrix::ui {
namespace {

using input::Action;
namespace palette = draw::palette;

constexpr float label_size = 19;
constexpr float min_label_size = 12;
constexpr float min_value_size = 10;
constexpr float label_indent = 36;
constexpr float arrows_width = 40;
/// The fraction of the remaining distance that the highlight moves on each tick.
constexpr float highlight_smoothing = 0.4f;

void draw_highlight(draw::List& list, const math::Rect& row) {
    const math::Rect bar{.centre = row.centre, .size = row.size - glm::vec2{0, 2}};
    const glm::vec2 bead{row.left() + label_indent / 2, row.centre.y};
    list.emplace_back(draw::Box{bar, draw::faded(palette::cyan, 0.13f)});
    list.emplace_back(draw::Box{{.centre = {bar.left() + 1, bar.centre.y}, .size = {2, bar.size.y}},
                                palette::cyan});
    list.emplace_back(
        draw::Arc{.centre = bead, .radius = 6, .width = 1.5f, .colour = palette::paper});
    list.emplace_back(draw::Disc{bead, 3, palette::cyan});
}

void draw_arrowhead(draw::List& list, glm::vec2 tip, glm::vec2 direction, draw::Colour colour) {
    const glm::vec2 base = tip - 7.0f * direction;
    const glm::vec2 side = 5.0f * glm::vec2{direction.y, direction.x};
    list.emplace_back(
        draw::Triangle{.a = tip, .b = base + side, .c = base - side, .colour = colour});
}

} // namespace

MenuItem difficulty_item() {
    return {
        .label = tr_noop("Difficulty"),
        .adjust = [](Context& context,
                     int step) { context.difficulty = next_difficulty(context.difficulty, step); },
        .value = [](const Context& context) { return difficulty_label(context.difficulty); }};
}

Menu::Menu(const math::Rect& area, std::vector<MenuItem> items, float value_width)
    : area_(area), items_(std::move(items)), value_width_(value_width) {}

Transition Menu::update(const input::UiInput& input, Context& context, draw::Cues& cues) {
    if (items_.empty()) {
        return stay();
    }
    const int move = axis_of(input.repeated, Action::up, Action::down);
    select((selected_ + move + count()) % count(), cues);
    select(std::clamp(selected_ + input.pointer.wheel, 0, count() - 1), cues);
    const std::optional<int> hovered = row_under(input.pointer.at);
    if (hovered && (input.pointer.moved || input.pointer.pressed)) {
        select(*hovered, cues);
    } else if (input.pointer.pressed) {
        scroll_by_arrows(input.pointer.at, cues);
    }
    previous_highlight_ = highlight_;
    highlight_ = math::lerp(highlight_, static_cast<float>(selected_), highlight_smoothing);

    const MenuItem item = items_[selected_]; // A copy, since choosing it may replace this menu.
    const bool clicked = hovered && input.pointer.pressed;
    if (item.choose && (clicked || input.pressed.has(Action::confirm))) {
        cues.sounds.push_back({"menu_confirm"});
        previous_highlight_ = highlight_ = static_cast<float>(selected_);
        return item.choose(context);
    }
    if (const int step = requested_step(input, clicked); item.adjust && step != 0) {
        cues.sounds.push_back({"menu_move"});
        item.adjust(context, step);
    }
    return stay();
}

void Menu::draw(const Context& context, float alpha, draw::List& list) const {
    if (items_.empty()) {
        return;
    }
    const int end = first_shown_ + rows_shown();
    draw_highlight(
        list, row_at(std::clamp(math::lerp(previous_highlight_, highlight_, alpha),
                                static_cast<float>(first_shown_), static_cast<float>(end - 1))));
    for (int i = first_shown_; i < end; ++i) {
        draw_row(context, i, list);
    }
    if (first_shown_ > 0) {
        draw_arrowhead(list, {area_.centre.x, area_.top() - 10}, {0, -1}, palette::brass);
    }
    if (end < count()) {
        draw_arrowhead(list, {area_.centre.x, area_.bottom() + 10}, {0, 1}, palette::brass);
    }
}

void Menu::replace_items(std::vector<MenuItem> items) {
    items_ = std::move(items);
    selected_ = std::max(std::min(selected_, count() - 1), 0);
    first_shown_ = std::min(first_shown_, count() - rows_shown());
}

void Menu::jump_to(int index) {
    draw::Cues unheard;
    select(index, unheard);
    previous_highlight_ = highlight_ = static_cast<float>(index);
}

int Menu::rows_shown() const {
    return std::min(std::max(static_cast<int>(area_.size.y / row_height), 1), count());
}

math::Rect Menu::row_at(float index) const {
    const float top = area_.top() + (index - static_cast<float>(first_shown_)) * row_height;
    return math::rect_from_corner({area_.left(), top}, {area_.size.x, row_height});
}

std::optional<int> Menu::row_under(glm::vec2 point) const {
    for (int i = first_shown_; i < first_shown_ + rows_shown(); ++i) {
        if (math::contains(row_at(static_cast<float>(i)), point)) {
            return i;
        }
    }
    return std::nullopt;
}

int Menu::requested_step(const input::UiInput& input, bool clicked) const {
    if (clicked) {
        const float along = input.pointer.at.x - (area_.right() - value_width_);
        return along >= 0 && along < value_width_ / 3 ? -1 : 1;
    }
    if (input.repeated.has(Action::left)) {
        return -1;
    }
    return input.repeated.has(Action::right) || input.pressed.has(Action::confirm) ? 1 : 0;
}

void Menu::select(int index, draw::Cues& cues) {
    if (index != selected_) {
        selected_ = index;
        first_shown_ = std::clamp(first_shown_, index - rows_shown() + 1, index);
        cues.sounds.push_back({"menu_move"});
    }
}

/// A click on the arrow above or below the rows turns a page.
void Menu::scroll_by_arrows(glm::vec2 click, draw::Cues& cues) {
    if (rows_shown() == count() || !math::contains(math::grown(area_, row_height / 2), click)) {
        return;
    }
    if (click.y < area_.top()) {
        select(std::max(first_shown_ - rows_shown(), 0), cues);
    } else if (click.y > area_.bottom()) {
        select(std::min(first_shown_ + 2 * rows_shown(), count()) - 1, cues);
    }
}

void Menu::draw_row(const Context& context, int index, draw::List& list) const {
    const MenuItem& item = items_[index];
    const math::Rect row = row_at(static_cast<float>(index));
    const float y = row.centre.y;
    const bool is_selected = index == selected_;
    const float label_width = row.size.x - label_indent - (item.value ? value_width_ : 0);
    const draw::Text label{tr(item.label),
                           {row.left() + label_indent, y},
                           label_size,
                           is_selected ? palette::white : palette::muted};
    list.emplace_back(view::fit_text(context.metrics, label, label_width, min_label_size));
    if (item.value) {
        const draw::Text value{tr(item.value(context)),
                               {row.right() - value_width_ / 2, y},
                               label_size,
                               palette::brass,
                               draw::Align::centre};
        const float room = value_width_ - (item.adjust ? arrows_width : 12);
        list.emplace_back(view::fit_text(context.metrics, value, room, min_value_size));
    }
    if (item.decorate) {
        item.decorate(context, row, list);
    }
    if (item.adjust) {
        const draw::Colour colour = draw::faded(palette::brass, is_selected ? 1 : 0.4f);
        draw_arrowhead(list, {row.right() - value_width_ + 10, y}, {-1, 0}, colour);
        draw_arrowhead(list, {row.right() - 10, y}, {1, 0}, colour);
    }
}

} // namespace tractrix::ui
