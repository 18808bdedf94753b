#include "session/ghost.hpp"

#include "i18n/tr.hpp"
#include "replay/playback.hpp"
#include "session/installed_packs.hpp"
#include "sim/player/net.hpp"
#include "view/canvas.hpp"
#include "view/players.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::session {
namespace {

constexpr draw::Colour ghost_colour = draw::faded(draw::palette::paper, 0.4f);

void draw_ghost_chain(const sim::World& world, const sim::Chain& chain, float alpha,
                      draw::List& list) {
    glm::vec2 from = view::interpolated_position(owner_of(world, chain).ship, alpha);
    for (const sim::Option& option : chain.options) {
        const glm::vec2 to = view::interpolated_position(option, alpha);
        list.emplace_back(draw::Line{from, to, 1, ghost_colour});
        list.emplace_back(draw::Arc{to, 6, 1, ghost_colour});
        from = to;
    }
    if (const sim::Player* far_end = far_end_of(world, chain)) {
        list.emplace_back(
            draw::Line{from, view::interpolated_position(far_end->ship, alpha), 1, ghost_colour});
    }
}

void draw_ghost_ships(const run::Run& run, float alpha, draw::List& list) {
    const sim::World& world = run.world();
    for (const sim::Chain& chain : world.chains) {
        draw_ghost_chain(world, chain, alpha, list);
    }
    for (const sim::Player& player : world.players) {
        const view::LookRef look = view::look_of_ship(*run.spec().packs, world, player);
        if (look && player.ship.state != sim::ShipState::lost) {
            const float scale = kind_of(world, player.ship).scale;
            list.emplace_back(
                draw::Sprite{.look = look.index,
                             .centre = view::interpolated_position(player.ship, alpha),
                             .angle = facing(world),
                             .scale = {scale, scale},
                             .tint = ghost_colour});
        }
    }
}

} // namespace

replay::Replay with_installed_packs(replay::Replay replay, const ui::Context& context) {
    const std::shared_ptr<const content::PackList> recorded = replay.spec.packs;
    const std::shared_ptr<const content::PackList> installed =
        installed_art_for(*recorded, context);
    if (installed->ids() != recorded->ids()) {
        throw files::Error({},
                           tr("it needs {}, and not all of that is installed", recorded->title()));
    }
    replay.spec.packs = content::in_mode(installed, replay.spec.mode);
    for (const content::Pack& pack : recorded->in_order) {
        for (const content::Setting& setting : pack.settings) {
            const std::string& value = chosen(pack, setting, replay.spec.settings).lua;
            content::assign_setting(*installed, full_key(pack, setting) + "=" + value,
                                    replay.spec.settings);
        }
    }
    return replay;
}

Ghost::Ghost(std::shared_ptr<const replay::Replay> replay, replay::Timeline timeline)
    : replay_(std::move(replay)), timeline_(std::move(timeline)), run_(replay_->spec) {}

bool Ghost::has_stopped() const { return run_.ticks() == replay_->ticks() || run_.stage_cleared(); }

void Ghost::keep_up_with(const run::Run& live) {
    if (live.stage() != run_.stage() || live.world().tick < run_.world().tick) {
        const auto start =
            std::ranges::find(timeline_.stages, live.stage(), &run::StageStart::stage);
        if (start == timeline_.stages.end()) {
            return; // The ghost never got this far.
        }
        run_ = run::Run(replay_->spec, *start);
    }
    while (!has_stopped() && run_.world().tick < live.world().tick) {
        replay::play_tick(*replay_, run_, run::Shown::no);
    }
}

void Ghost::draw(const run::Run& live, float alpha, draw::List& list) const {
    const bool abreast = live.stage() == run_.stage();
    if (abreast && !has_stopped()) {
        draw_ghost_ships(run_, alpha, list);
    }
    const std::int64_t score = abreast ? run_.credit().score : replay_->ending.credit.score;
    const std::int64_t lead = live.credit().score - score;
    list.emplace_back(draw::Text{tr("GHOST {}   {}{}", view::group_digits(score),
                                    lead < 0 ? "-" : "+", view::group_digits(std::abs(lead))),
                                 {14, draw::screen_height - 16},
                                 15,
                                 lead < 0 ? draw::palette::ember : draw::palette::mint});
}

} // namespace tractrix::session
