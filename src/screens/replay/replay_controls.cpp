#include "screens/replay/replay_controls.hpp"

#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

namespace tractrix::screens {
namespace {

using input::Action;
using replay::Marker;
namespace palette = draw::palette;

const math::Rect seek_strip{.centre = {480, 519}, .size = {960, 42}};
const math::Rect seek_track{.centre = {480, 528}, .size = {928, 4}};
constexpr float status_y = 510;

struct ReplayButton {
    Action action;
    std::string_view label;
};

constexpr std::array<ReplayButton, 11> replay_buttons{{{Action::previous, tr_noop("Previous")},
                                                       {Action::rewind, tr_noop("Rewind")},
                                                       {Action::confirm, tr_noop("Pause")},
                                                       {Action::step, tr_noop("Step")},
                                                       {Action::next, tr_noop("Next")},
                                                       {Action::slower, tr_noop("Slower")},
                                                       {Action::faster, tr_noop("Faster")},
                                                       {Action::xray, tr_noop("X-ray")},
                                                       {take_over_action, tr_noop("Take over")},
                                                       {race_action, tr_noop("Race")},
                                                       {Action::back, tr_noop("Close")}}};

math::Rect replay_button_rect(std::size_t index) {
    const glm::vec2 size{seek_strip.size.x / replay_buttons.size(), 42};
    return math::rect_from_corner({size.x * static_cast<float>(index), seek_strip.top() - size.y},
                                  size);
}

float x_on_track(int tick, int ticks) {
    return seek_track.left() +
           seek_track.size.x * static_cast<float>(tick) / static_cast<float>(std::max(ticks, 1));
}

void draw_track_up_to(float x, draw::Colour colour, draw::List& list) {
    list.emplace_back(draw::Box{math::rect_from_corner({seek_track.left(), seek_track.top()},
                                                       {x - seek_track.left(), seek_track.size.y}),
                                colour});
}

void draw_marker(Marker::Kind kind, float x, draw::List& list) {
    const float y = seek_track.centre.y;
    switch (kind) {
    case Marker::Kind::stage:
        list.emplace_back(draw::Box{{.centre = {x, y}, .size = {2, 16}}, palette::paper});
        break;
    case Marker::Kind::section:
        list.emplace_back(draw::Box{{.centre = {x, y}, .size = {1, 10}}, palette::muted});
        break;
    case Marker::Kind::phase:
        list.emplace_back(draw::Box{{.centre = {x, y}, .size = {1, 10}}, palette::brass});
        break;
    case Marker::Kind::death:
        list.emplace_back(draw::Triangle{
            .a = {x, y + 2}, .b = {x - 4, y + 9}, .c = {x + 4, y + 9}, .colour = palette::red});
        break;
    }
}

void draw_held_buttons(sim::Input input, const draw::TextMetrics& metrics, draw::List& list) {
    using sim::Button;
    const auto colour = [input](Button button) {
        return input.held(button) ? palette::cyan : palette::rule;
    };
    float x = 566;
    for (const auto& [button, direction] : {std::pair{Button::left, glm::vec2{-1, 0}},
                                            {Button::up, {0, -1}},
                                            {Button::down, {0, 1}},
                                            {Button::right, {1, 0}}}) {
        const glm::vec2 base = glm::vec2{x, status_y} - 4.5f * direction;
        const glm::vec2 side = 5.5f * glm::vec2{direction.y, direction.x};
        list.emplace_back(draw::Triangle{.a = base + 9.0f * direction,
                                         .b = base + side,
                                         .c = base - side,
                                         .colour = colour(button)});
        x += 15;
    }
    for (const auto& [button, name] : {std::pair{Button::fire, tr("fire")},
                                       {Button::focus, tr("focus")},
                                       {Button::reel, tr("reel")},
                                       {Button::bomb, tr("bomb")}}) {
        const draw::Text text{name,           {x + 18, status_y},  13,
                              colour(button), draw::Align::centre, draw::Font::mono};
        list.emplace_back(view::fit_text(metrics, text, 40, 8));
        x += 44;
    }
}

std::string position_label(const session::ReplayPlayer& player) {
    const replay::Playback& playback = player.playback();
    const Marker* part = replay::part_at(playback.timeline(), std::max(player.position(), 1));
    if (player.position() > playback.timeline().ticks) {
        const std::string reached = view::format_time(playback.timeline().ticks);
        // TRANSLATORS: {} is the time, such as 12:34, that a long jump in a replay has reached.
        return fmt::format("{}   {}", tr("REPLAY"), tr("Catching up: {}", reached));
    }
    if (!part) {
        return tr("REPLAY");
    }
    const std::string& stage = playback.replay().spec.packs->stages[part->stage - 1].name;
    return fmt::format("{}   {}  ·  {}", tr("REPLAY"), tr("Stage {}: {}", part->stage, tr(stage)),
                       view::as_heading(view::section_title(part->name)));
}

} // namespace

void draw_seek_bar(const session::ReplayPlayer& player, const ui::Context& context,
                   draw::List& list) {
    const replay::Replay& replay = player.playback().replay();
    const replay::Timeline& timeline = player.playback().timeline();
    const int position = player.position();
    const float x = x_on_track(position, replay.ticks());

    list.emplace_back(draw::Box{seek_strip, draw::faded(palette::night, 0.75f)});
    draw_track_up_to(seek_track.right(), palette::ink, list);
    draw_track_up_to(x_on_track(timeline.ticks, replay.ticks()), palette::rule, list);
    draw_track_up_to(x, palette::cyan, list);
    for (const Marker& marker : timeline.markers) {
        draw_marker(marker.kind, x_on_track(marker.tick, replay.ticks()), list);
    }
    list.emplace_back(draw::Disc{
        {x, seek_track.centre.y}, 5, player.seeking() ? palette::brass : palette::white});

    list.emplace_back(view::fit_text(
        context.metrics, {position_label(player), {seek_track.left(), status_y}, 14}, 530, 10));
    draw_held_buttons(position > 0 ? replay.inputs[position - 1].by_player[0] : sim::Input{},
                      context.metrics, list);
    list.emplace_back(
        draw::Text{fmt::format("{}×  {} / {}", player.speed(), view::format_time(position),
                               view::format_time(replay.ticks())),
                   {seek_track.right(), status_y},
                   14,
                   palette::brass,
                   draw::Align::right});
}

void draw_replay_buttons(const session::ReplayPlayer& player, const ui::Context& context,
                         glm::vec2 pointer, draw::List& list) {
    for (std::size_t i = 0; i < replay_buttons.size(); ++i) {
        const auto [action, label] = replay_buttons.at(i);
        const math::Rect rect = replay_button_rect(i);
        const draw::Colour fill = math::contains(rect, pointer) ? palette::rule : palette::night;
        const bool plays = action == Action::confirm && player.stopped();
        list.emplace_back(draw::Box{math::grown(rect, -1), draw::faded(fill, 0.88f)});
        const draw::Text name{plays ? tr("Play") : tr(label), rect.centre - glm::vec2{0, 8}, 15,
                              palette::paper, draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, name, rect.size.x - 6, 9));
        const draw::Text key{context.prompts[action],
                             rect.centre + glm::vec2{0, 10},
                             12,
                             palette::muted,
                             draw::Align::centre,
                             draw::Font::mono};
        list.emplace_back(view::fit_text(context.metrics, key, rect.size.x - 6, 9));
    }
}

float replay_controls_height(bool with_buttons) {
    return seek_strip.size.y + (with_buttons ? replay_button_rect(0).size.y : 0);
}

std::optional<Action> replay_button_at(glm::vec2 point) {
    for (std::size_t i = 0; i < replay_buttons.size(); ++i) {
        if (math::contains(replay_button_rect(i), point)) {
            return replay_buttons.at(i).action;
        }
    }
    return std::nullopt;
}

bool is_on_seek_bar(glm::vec2 point) { return math::contains(seek_strip, point); }

int tick_on_seek_bar(float x, int ticks) {
    const float fraction = std::clamp((x - seek_track.left()) / seek_track.size.x, 0.0f, 1.0f);
    return static_cast<int>(std::lround(fraction * static_cast<float>(ticks)));
}

} // namespace tractrix::screens
