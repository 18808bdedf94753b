#include "session/replay_player.hpp"

#include "view/debug/xray.hpp"

#include <algorithm>
#include <chrono>

namespace tractrix::session {
namespace {

using namespace std::chrono_literals;

/// Speeds are counted in quarters of a tick, so that slow motion needs only integers.
constexpr int quarters_per_tick = 4;
constexpr int min_quarters = 1;
constexpr int max_quarters = 16 * quarters_per_tick;
/// Any faster, and the sounds are only noise.
constexpr int max_audible_quarters = 2 * quarters_per_tick;

/// Returns a function that says whether there is time left.
auto time_limit(std::chrono::nanoseconds length) {
    return [end = std::chrono::steady_clock::now() + length] {
        return std::chrono::steady_clock::now() < end;
    };
}

} // namespace

ReplayPlayer::ReplayPlayer(std::shared_ptr<const replay::Replay> replay)
    : playback_(std::move(replay)), view_(playback_.replay().spec.packs) {}

void ReplayPlayer::update(draw::Cues& cues) {
    ran_many_ticks_ = seeking() || (!stopped() && speed() > 1);
    try {
        if (seeking()) {
            return continue_seek(cues);
        }
        if (!stopped()) {
            play(cues);
        } else if (playback_.at_end()) {
            view_.tick_effects();
        }
    } catch (const files::Error& error) {
        problem_ = error.what();
        seek_target_.reset();
        frozen_world_.reset();
    }
    cues.rumble = 0; // The pad should not rumble for someone who is only watching.
}

void ReplayPlayer::index(std::chrono::nanoseconds time) {
    if (!seeking()) {
        playback_.index_ahead(time_limit(time));
    }
}

void ReplayPlayer::play(draw::Cues& cues) {
    pending_quarters_ += quarters_per_update_;
    const int due = pending_quarters_ / quarters_per_tick;
    pending_quarters_ %= quarters_per_tick;
    const auto time_left = time_limit(12ms);
    for (int i = 0; i < due && !playback_.at_end() && (i == 0 || time_left()); ++i) {
        playback_.tick();
        view_.observe(playback_.run().world(), cues);
    }
    if (quarters_per_update_ > max_audible_quarters) {
        cues.sounds.clear();
    }
}

void ReplayPlayer::continue_seek(draw::Cues& cues) {
    if (playback_.seek(*seek_target_, time_limit(10ms))) {
        seek_target_.reset();
        frozen_world_.reset();
        cues.music = playback_.run().world().scene.music;
    }
    if (!frozen_world_) {
        draw::Cues ignored_cues;
        view_.observe(playback_.run().world(), ignored_cues);
    }
}

void ReplayPlayer::draw(const ui::Context& context, float alpha, bool xray, float footer,
                        draw::List& list) const {
    const float pending =
        static_cast<float>(pending_quarters_) + alpha * static_cast<float>(quarters_per_update_);
    const float tick_fraction =
        quarters_per_update_ > quarters_per_tick ? 1 : std::min(pending / quarters_per_tick, 1.0f);
    const float world_alpha = stopped() || seeking() ? 1 : tick_fraction;
    const sim::World& world = frozen_world_ ? *frozen_world_ : playback_.run().world();
    const view::Preferences preferences = view::at_speed(context.preferences, speed());
    view_.draw(world,
               {.alpha = world_alpha,
                .metrics = context.metrics,
                .prompts = context.prompts,
                .preferences = preferences,
                .footer = footer},
               list);
    if (xray) {
        view::draw_xray(world, world_alpha, list, footer);
    }
}

void ReplayPlayer::toggle_pause() {
    paused_ = !stopped();
    if (!seeking() && playback_.at_end()) {
        seek(0);
    }
}

void ReplayPlayer::step(int ticks) {
    paused_ = true;
    seek(position() + ticks);
}

void ReplayPlayer::change_speed(int doublings) {
    const int wanted =
        doublings > 0 ? quarters_per_update_ << doublings : quarters_per_update_ >> -doublings;
    quarters_per_update_ = std::clamp(wanted, min_quarters, max_quarters);
}

void ReplayPlayer::seek(int tick) {
    if (!frozen_world_) {
        frozen_world_ = playback_.run().world();
    }
    aim_at(tick);
}

void ReplayPlayer::scrub(int tick) {
    frozen_world_.reset();
    aim_at(tick);
}

void ReplayPlayer::aim_at(int tick) {
    seek_target_ = std::clamp(tick, 0, playback_.replay().ticks());
    problem_.clear();
}

replay::Keyframes ReplayPlayer::hand_over() {
    step(0); // This leaves a seek to be made, which restores the run when we come back.
    return playback_.hand_over();
}

bool ReplayPlayer::stopped() const {
    return paused_ || !problem_.empty() || (!seeking() && playback_.at_end());
}

float ReplayPlayer::speed() const {
    return static_cast<float>(quarters_per_update_) / quarters_per_tick;
}

} // namespace tractrix::session
