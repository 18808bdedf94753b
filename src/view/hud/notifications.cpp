#include "view/hud/notifications.hpp"

#include "i18n/tr.hpp"
#include "math/ease.hpp"
#include "math/heading.hpp"
#include "sim/enemy/boss.hpp"
#include "view/text_format.hpp"

#include <algorithm>
#include <cmath>

namespace tractrix::view {
namespace {

constexpr std::size_t max_pop_ups = 24;
constexpr std::size_t max_alerts = 32;
constexpr int pop_up_ticks = 44;
constexpr int card_ticks = 150;
constexpr int warning_ticks = 170;
constexpr float middle_x = draw::screen_width / 2;
constexpr float banner_y = 140; ///< The middle of the card or the warning, if that place is free.
constexpr float banner_height = 88;

void draw_pop_up(draw::Text text, float age, const draw::TextMetrics& metrics, Canvas& canvas) {
    const float progress = std::min(age / pop_up_ticks, 1.0f);
    text.text = tr(text.text);
    text.at.y -= 20 * math::eased(math::Ease::out, progress);
    text.colour = faded(text.colour, 3 * (1 - progress));
    const math::Rect bounds = bounds_of(metrics, text);
    const auto in_the_way = [&](const math::Rect& area) { return math::touches(area, bounds); };
    if (std::ranges::none_of(canvas.taken, in_the_way)) {
        draw_shadowed(text, canvas.notifications);
    }
}

/// A line across the middle of the screen that fades out towards both ends.
void draw_fading_line(float y, float reach, float width, draw::Colour colour, draw::List& list) {
    for (const float end : {middle_x - reach, middle_x + reach}) {
        list.emplace_back(draw::Line{.from = {middle_x, y},
                                     .to = {end, y},
                                     .width = width,
                                     .colour = colour,
                                     .end_colour = faded(colour, 0)});
    }
}

/// Draws the word WARNING between two red rulers, whose marks slide in opposite directions.
void draw_warning(const draw::TextMetrics& metrics, float y, float age, Canvas& canvas) {
    draw::List& list = canvas.notifications;
    const float shown = math::eased(math::Ease::out, fade_in_out(age, warning_ticks, 16));
    const float half = banner_height / 2 * shown;
    const draw::Colour red = faded(draw::palette::red, shown);
    list.emplace_back(
        draw::Box{{.centre = {middle_x, y}, .size = {draw::screen_width + 40, 2 * half}},
                  faded(draw::rgb(0x24040c), 0.72f * shown)});
    for (const float side : {-1.0f, 1.0f}) {
        const float edge = y + side * half;
        list.emplace_back(draw::Line{
            .from = {-20, edge}, .to = {draw::screen_width + 20, edge}, .width = 2, .colour = red});
        for (int mark = -5; mark < 86; ++mark) {
            const float x = static_cast<float>(mark) * 12 + side * std::fmod(age * 1.5f, 60.0f);
            const float depth = (mark % 5 == 0 ? 12.0f : 6.0f) * shown;
            list.emplace_back(draw::Line{
                .from = {x, edge}, .to = {x, edge - side * depth}, .width = 1.2f, .colour = red});
        }
    }
    const draw::Colour word = mix(draw::palette::red, draw::rgb(0xffd8c8), pulse(age, 40));
    draw_outlined(
        fit_text(metrics,
                 {tr("W A R N I N G"), {middle_x, y}, 44, faded(word, shown), draw::Align::centre},
                 800, 20),
        canvas.text);
    canvas.taken.push_back({.centre = {middle_x, y}, .size = {draw::screen_width, banner_height}});
}

/// The point of the field's edge that is nearest `at`, and the heading that leads in from it.
std::pair<glm::vec2, float> entrance_near(glm::vec2 at) {
    const math::Rect inner = math::grown(sim::field, -14);
    const glm::vec2 point = math::nearest_point(inner, at);
    const float across = std::min(at.x - inner.left(), inner.right() - at.x);
    const float down = std::min(at.y - inner.top(), inner.bottom() - at.y);
    if (across <= down) {
        const bool left = at.x < inner.centre.x;
        return {{left ? inner.left() : inner.right(), point.y}, left ? 0 : math::pi};
    }
    const bool top = at.y < inner.centre.y;
    return {{point.x, top ? inner.top() : inner.bottom()}, top ? math::pi / 2 : -math::pi / 2};
}

/// Draws chevrons that light up in turn and point in from the edge where something will enter.
void draw_alert(glm::vec2 near, float age, float ticks, Canvas& canvas) {
    const auto [at, heading] = entrance_near(near);
    const float shown = fade_in_out(age, ticks, std::min(6.0f, ticks / 2));
    canvas.light.push_back(halo(canvas, at, 64, faded(draw::palette::red, 0.6f * shown)));
    for (const float along : {6.0f, 19.0f, 32.0f}) {
        const draw::Colour colour =
            faded(draw::rgb(0xffb060), shown * (0.35f + 0.65f * pulse(age - along / 2, 24)));
        const glm::vec2 tip = math::advance(at, heading, along);
        for (const float side : {-15.0f, 15.0f}) {
            canvas.notifications.emplace_back(
                draw::Line{.from = tip,
                           .to = tip + math::rotated({-11, side}, heading),
                           .width = 3.5f,
                           .colour = colour});
        }
    }
}

} // namespace

void Notifications::pop_up(std::string text, glm::vec2 at, draw::Colour colour, float size) {
    at = math::nearest_point(
        {.centre = sim::field.centre, .size = sim::field.size - glm::vec2{90, 60}}, at);
    // Overlapping pop-ups cannot be read. The larger one is kept, or the newer one in a tie.
    const auto in_the_way = [at](const PopUp& other) {
        return math::contains({.centre = at, .size = {96, 44}}, other.text.at);
    };
    if (std::any_of(pop_ups_.begin(), pop_ups_.end(), [&](const PopUp& other) {
            return in_the_way(other) && other.text.size > size;
        })) {
        return;
    }
    std::erase_if(pop_ups_, in_the_way);
    if (pop_ups_.size() >= max_pop_ups) {
        pop_ups_.erase(pop_ups_.begin());
    }
    pop_ups_.push_back({{std::move(text), at, size, colour, draw::Align::centre}});
}

void Notifications::show_card(std::string heading, std::string detail, draw::Colour colour) {
    warning_age_.reset();
    card_ = Card{.heading = std::move(heading), .detail = std::move(detail), .colour = colour};
}

void Notifications::warn() {
    card_.reset();
    warning_age_ = 0;
}

void Notifications::alert(glm::vec2 at, int ticks, sim::Id phase) {
    if (ticks > 0 && alerts_.size() < max_alerts) {
        alerts_.push_back({.at = at, .ticks = ticks, .phase = phase});
    }
}

void Notifications::drop_stale_alerts(const sim::World& world) {
    std::erase_if(alerts_, [&world](const Alert& alert) {
        return alert.phase != sim::no_id && !sim::phase_running(world, alert.phase);
    });
}

void Notifications::step() {
    for (PopUp& pop_up : pop_ups_) {
        ++pop_up.age;
    }
    for (Alert& alert : alerts_) {
        ++alert.age;
    }
    std::erase_if(pop_ups_, [](const PopUp& pop_up) { return pop_up.age >= pop_up_ticks; });
    std::erase_if(alerts_, [](const Alert& alert) { return alert.age >= alert.ticks; });
    if (card_ && ++card_->age >= card_ticks) {
        card_.reset();
    }
    if (warning_age_ && ++*warning_age_ >= warning_ticks) {
        warning_age_.reset();
    }
}

void Notifications::draw_card(const Card& card, float y, float age, Canvas& canvas) {
    const math::Rect area{.centre = {middle_x, y}, .size = {520, 68}};
    const float reach = area.size.x / 2;
    const float shown = fade_in_out(age, card_ticks, 14);
    const draw::Colour colour = faded(card.colour, shown);
    draw_fading_line(y, reach, area.size.y, faded(draw::palette::night, 0.85f * shown),
                     canvas.notifications);
    draw_fading_line(area.top(), reach * shown, 1.5f, colour, canvas.notifications);
    draw_fading_line(area.bottom(), reach * shown, 1.5f, colour, canvas.notifications);
    draw_outlined({tr(card.heading), {middle_x, y - 15}, 16, colour, draw::Align::centre},
                  canvas.text);
    draw_outlined({tr(card.detail),
                   {middle_x, y + 11},
                   26,
                   faded(draw::palette::paper, shown),
                   draw::Align::centre},
                  canvas.text);
    canvas.taken.push_back(area);
}

void Notifications::draw(const Frame& frame, float top, Canvas& canvas) const {
    const auto now = [&frame](int age) { return static_cast<float>(age) + frame.alpha; };
    const float y = std::max(banner_y, top + banner_height / 2);
    if (card_) {
        draw_card(*card_, y, now(card_->age), canvas);
    }
    if (warning_age_) {
        draw_warning(frame.metrics, y, now(*warning_age_), canvas);
    }
    for (const PopUp& pop_up : pop_ups_) {
        draw_pop_up(pop_up.text, now(pop_up.age), frame.metrics, canvas);
    }
    for (const Alert& alert : alerts_) {
        draw_alert(alert.at, now(alert.age), static_cast<float>(alert.ticks), canvas);
    }
}

} // namespace tractrix::view
