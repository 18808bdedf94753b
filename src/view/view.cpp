#include "view/view.hpp"

#include "view/effects/effects.hpp"
#include "view/effects/missile_trails.hpp"
#include "view/hud/caption.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/prompt_panel.hpp"
#include "view/hud/script_hud.hpp"
#include "view/sound_cues.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"
#include "view/world/draw_world.hpp"
#include "view/world/enemies.hpp"
#include "view/world/ship_preview.hpp"
#include <algorithm>

namespace tractrix::view {
namespace {

/// The cosmetic state. It is reset when a stage starts, or when a replay jumps to another tick.
struct Visuals {
    int tick = 0;
    int paused_ticks = 0;                        ///< Ticks in which only the effects advanced.
    bool paused = false;                         ///< Only the effects advanced last tick.
    std::array<float, sim::max_players> banks{}; ///< How far each ship is tilted.
    std::array<float, sim::max_players> previous_banks{};
    BackdropFader backdrop;
    Caption caption;
    Effects effects;
    std::vector<EnemyAppearance> enemies;
    std::vector<Trail> trails;
};

void step_visuals(Visuals& visuals) {
    visuals.previous_banks = visuals.banks;
    step_effects(visuals.effects);
    fade_hit_flashes(visuals.enemies);
    age_trails(visuals.trails);
}

/// Each kind of text takes its room before the next, so that none is printed over another.
void draw_text_layers(const sim::World& world, const Visuals& visuals, const Frame& frame,
                      Canvas& canvas) {
    for (const draw::Command& command : frame.overlay) {
        if (const auto* text = std::get_if<draw::Text>(&command)) {
            draw_outlined(*text, canvas.text);
            canvas.taken.push_back(bounds_of(frame.metrics, *text));
        } else {
            canvas.notifications.push_back(command);
        }
    }
    draw_script_hud(world.scene.hud, frame, canvas);
    // A caption is timed by the World's ticks, so while play is paused it would never fade.
    if (!visuals.paused) {
        visuals.caption.draw(frame, canvas);
    }
    const float below_names = draw_phase_names(world, frame, canvas);
    visuals.effects.notifications.draw(frame, below_names, canvas);
}

/// The order matters: within each layer, what is drawn later covers what was drawn earlier.
void draw_layers(const sim::World& world, const Visuals& visuals, const Frame& frame,
                 Canvas& canvas) {
    draw_path_guides(world, canvas);
    draw_terrain(world, canvas);
    draw_enemies(world, visuals.enemies, canvas);
    draw_trails(visuals.trails, frame.alpha, canvas);
    visuals.effects.particles.draw(frame.alpha, canvas);
    visuals.effects.screen_effects.draw_flash(frame.alpha, canvas);
    draw_laser_glows(world, canvas);
    draw_bullet_glows(world, canvas);
    draw_text_layers(world, visuals, frame, canvas);
    draw_shots(world, canvas);
    draw_missiles(world, canvas);
    draw_pickups(world, canvas);
    for (const sim::Chain& chain : world.chains) {
        draw_chain(world, chain, canvas);
    }
    for (const sim::Player& player : world.players) {
        const float bank = math::lerp(visuals.previous_banks.at(player.index),
                                      visuals.banks.at(player.index), canvas.alpha);
        draw_ship(world, player, bank, canvas);
    }
}

} // namespace

struct View::State {
    std::shared_ptr<const content::PackList> packs;
    BuiltInLooks built_in;
    Visuals visuals;
};

View::View(std::shared_ptr<const content::PackList> packs) : state_(std::make_unique<State>()) {
    state_->built_in = find_built_in_looks(*packs);
    state_->packs = std::move(packs);
}

View::~View() = default;
View::View(View&& other) noexcept = default;
View& View::operator=(View&& other) noexcept = default;

void View::observe(const sim::World& world, draw::Cues& cues) {
    Visuals& visuals = state_->visuals;
    if (sim::stood_still(world) && world.tick == visuals.tick) {
        tick_effects();
        return cue_sounds(*state_->packs, world, cues);
    }
    const bool jumped = world.tick != 1 && world.tick != visuals.tick + 1;
    if (world.tick == 1 || jumped) {
        // The screen effects are kept, so that restarting cannot bypass the limit on flashes.
        visuals = {.effects = {.screen_effects = visuals.effects.screen_effects}};
    }
    step_visuals(visuals);
    visuals.tick = world.tick;
    visuals.paused = false;
    for (const sim::Player& player : world.players) {
        float& bank = visuals.banks.at(player.index);
        bank = math::lerp(bank, target_bank(world, player.ship), 0.25f);
    }
    visuals.backdrop.follow(world, world.tick + visuals.paused_ticks);
    visuals.caption.follow(world, jumped);
    update_enemy_appearances(world, visuals.enemies);
    extend_trails(world, visuals.trails);
    show_events(*state_->packs, state_->built_in, world, visuals.effects);
    cue_sounds(*state_->packs, world, cues);
}

void View::tick_effects() {
    step_visuals(state_->visuals);
    ++state_->visuals.paused_ticks;
    state_->visuals.paused = true;
}

void View::draw(const sim::World& world, const Frame& frame, draw::List& list) const {
    const Visuals& visuals = state_->visuals;
    // A paused World is drawn with an alpha of 1. Interpolating would repeat its last move.
    Canvas canvas{.packs = *state_->packs,
                  .built_in = state_->built_in,
                  .preferences = frame.preferences,
                  .alpha = visuals.paused || world.prompt ? 1 : frame.alpha,
                  .time = static_cast<float>(world.tick + visuals.paused_ticks) + frame.alpha};
    draw_layers(world, visuals, frame, canvas);

    visuals.backdrop.draw(canvas.packs, world, canvas.time, canvas.alpha, frame.preferences, list);
    stack_layers(canvas, visuals.effects.screen_effects.offset(canvas), list);
    draw_lasers(world, canvas, list);
    draw_bullets(world, canvas, list);
    list.emplace_back(draw::Shift{});
    list.insert(list.end(), canvas.text.begin(), canvas.text.end());
    draw_hud(world, frame.metrics, canvas, list);
    if (world.prompt) {
        draw_prompt(*world.prompt, frame, canvas, list);
    }
}

} // namespace tractrix::view
