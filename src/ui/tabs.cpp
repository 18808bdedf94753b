#include "ui/tabs.hpp"

#include "i18n/tr.hpp"
#include "view/text_format.hpp"

namespace tractrix::ui {
namespace {

math::Rect tab_at(const Tabs& tabs, int index) {
    const float width = tabs.area.size.x / static_cast<float>(tabs.names.size());
    return math::rect_from_corner(
        {tabs.area.left() + width * static_cast<float>(index), tabs.area.top()},
        {width, tabs.area.size.y});
}

} // namespace

bool Tabs::update(int step, const input::Pointer& pointer) {
    const int before = open;
    const int count = static_cast<int>(names.size());
    open = wrapped_index(open, step, count);
    for (int i = 0; i < count; ++i) {
        if (pointer.pressed && math::contains(tab_at(*this, i), pointer.at)) {
            open = i;
        }
    }
    return open != before;
}

void Tabs::draw(const draw::TextMetrics& metrics, draw::List& list) const {
    namespace palette = draw::palette;
    for (int i = 0; i < static_cast<int>(names.size()); ++i) {
        const math::Rect tab = tab_at(*this, i);
        const bool is_open = i == open;
        const draw::Text name{tr(names[i]), tab.centre, 17,
                              is_open ? palette::brass : palette::muted, draw::Align::centre};
        list.emplace_back(view::fit_text(metrics, name, tab.size.x - 8, 11));
        list.emplace_back(draw::Box{
            {.centre = {tab.centre.x, tab.bottom()}, .size = {tab.size.x - 8, is_open ? 2 : 1}},
            is_open ? palette::brass : palette::rule});
    }
}

} // namespace tractrix::ui
