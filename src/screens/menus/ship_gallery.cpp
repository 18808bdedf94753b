#include "screens/menus/ship_gallery.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

#include <algorithm>

namespace tractrix::screens {
namespace {

constexpr int max_cards = 3;
constexpr float card_gap = 12;
constexpr float card_text_height = 88; ///< Under the moving picture.

math::Rect picture_in(const math::Rect& card) {
    return math::rect_from_corner({card.left(), card.top()},
                                  {card.size.x, card.size.y - card_text_height});
}

} // namespace

ShipGallery::ShipGallery(const math::Rect& area, const sim::Tuning& tuning,
                         std::vector<sim::ShipKind> ships, const std::string& wanted)
    : area_(area), tuning_(tuning), ships_(std::move(ships)) {
    const auto found = std::ranges::find(ships_, wanted, &sim::ShipKind::id);
    choose(found == ships_.end() ? 0 : static_cast<int>(found - ships_.begin()));
}

void ShipGallery::choose(int index) {
    chosen_ = index;
    const int first = std::clamp(first_shown_, index - max_cards + 1, index);
    if (first == first_shown_ && !shown_.empty()) {
        return;
    }
    first_shown_ = first;
    shown_.clear();
    for (int i = first; i < std::min(first + max_cards, count()); ++i) {
        shown_.emplace_back(tuning_, ships_[i], picture_in(card_at(0)).size);
    }
}

void ShipGallery::step(int step) {
    if (!ships_.empty()) {
        choose(ui::wrapped_index(chosen_, step, count()));
    }
}

bool ShipGallery::choose_at(glm::vec2 point) {
    for (std::size_t place = 0; place < shown_.size(); ++place) {
        if (math::contains(card_at(place), point)) {
            choose(first_shown_ + static_cast<int>(place));
            return true;
        }
    }
    return false;
}

math::Rect ShipGallery::card_at(std::size_t place) const {
    const float pitch = (area_.size.x + card_gap) / max_cards;
    const float from_middle =
        static_cast<float>(place) - static_cast<float>(std::min(count(), max_cards) - 1) / 2;
    return {.centre = area_.centre + glm::vec2{from_middle * pitch, 0},
            .size = {pitch - card_gap, area_.size.y}};
}

void ShipGallery::tick() {
    for (ShipShowcase& showcase : shown_) {
        showcase.tick();
    }
}

void ShipGallery::draw(const ui::Context& context, const content::PackList& packs, float alpha,
                       draw::List& list) const {
    for (std::size_t place = 0; place < shown_.size(); ++place) {
        const sim::ShipKind& ship = ships_[first_shown_ + place];
        const bool is_chosen = &ship == chosen();
        const math::Rect card = card_at(place);
        const math::Rect picture = picture_in(card);
        const draw::Colour accent = draw::rgb(ship.chain.colour);

        list.emplace_back(draw::Box{
            .rect = card, .colour = draw::rgb(0x050818), .bottom_colour = draw::rgb(0x111c40)});
        list.emplace_back(draw::Clip{picture});
        shown_[place].draw(packs, picture.centre, alpha, list);
        list.emplace_back(draw::Clip{});

        const glm::vec2 corner{card.left() + 12, picture.bottom() + 14};
        const float width = card.size.x - 24;
        list.emplace_back(
            view::fit_text(context.metrics, {tr(ship.name), corner, 21, accent}, width, 12));
        ui::draw_paragraph(list, context.metrics,
                           {tr(ship.description), corner + glm::vec2{0, 23}, 14}, width, 3);
        if (!is_chosen) {
            list.emplace_back(draw::Box{card, draw::faded(draw::palette::night, 0.4f)});
        }
        draw::outline(list, card, is_chosen ? 2 : 1, is_chosen ? accent : draw::palette::rule);
    }
}

} // namespace tractrix::screens
