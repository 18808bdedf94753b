#include "session/session.hpp"

#include "replay/format/file.hpp"
#include "replay/replay_library.hpp"
#include "run/daily.hpp"
#include "run/storage_folder.hpp"
#include "session/mod_loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tractrix::session {
namespace {

constexpr int rewind_ticks = 5 * sim::ticks_per_second;
constexpr int just_died_ticks = 3 * sim::ticks_per_second; ///< How long `just_died` stays true.
constexpr int get_ready_ticks = 45;

/// The names of the ships that the run began with, or nothing for the standard one alone.
std::string ship_names_of(const run::Run& run) {
    const std::vector<run::PlayerSpec>& players = run.spec().players;
    if (players.size() == 1 && players.front().ship == sim::standard_ship) {
        return "";
    }
    const std::vector<sim::ShipKind>& kinds = run.world().ship_kinds;
    std::vector<std::string> names;
    for (const run::PlayerSpec& player : players) {
        const auto kind = std::ranges::find(kinds, player.ship, &sim::ShipKind::id);
        names.push_back(kind == kinds.end() ? player.ship : kind->name);
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

} // namespace

Session::Session(run::RunSpec spec, ui::Context& context)
    : make_recorder_([spec = std::move(spec), &context] {
          return replay::Recorder(with_saved_storage(spec, context));
      }),
      keeps_storage_(true), context_(&context) {
    reset_attempt_state();
}

Session::Session(run::RunSpec spec)
    : make_recorder_([spec = std::move(spec)] { return replay::Recorder(spec); }) {
    reset_attempt_state();
}

Session::Session(MakeRecorder make_recorder, Origin origin)
    : make_recorder_(std::move(make_recorder)), practice_(true), origin_(origin) {
    reset_attempt_state();
}

Session::~Session() { end_scoring(); }

void Session::tick(sim::Inputs inputs, draw::Cues& cues) {
    if (run().result() != run::Result::running) {
        return;
    }
    if (getting_ready()) {
        --ready_ticks_;
        return tick_effects();
    }
    unsaved_ = true;
    recorder_.tick(inputs);
    if (practice_) {
        recorder_.prepare_to_rewind();
    }
    view_.observe(run().world(), cues);
    if (sim::stood_still(run().world())) {
        prompt_ticks_.insert(run().ticks());
        return;
    }
    if (context_ && !content::is_challenge(run().spec().mode)) {
        practice_progress_.observe(run(), context_->profile);
    }
    const std::vector<sim::Event>& events = run().world().events;
    if (std::ranges::count(events, sim::EventKind::ship_lost, &sim::Event::kind) > 0) {
        died_at_ = run().ticks();
    }
}

void Session::restart() {
    end_scoring();
    scored_ = false;
    high_score_.reset();
    recorder_ = make_recorder_();
    replay_name_.clear();
    saved_as_.clear();
    reset_attempt_state();
}

void Session::continue_game() {
    high_score_.reset();
    recorder_.continue_game();
}

void Session::end_scoring() {
    if (!context_ || (scored_ && !unsaved_) || run().ticks() == 0) {
        return;
    }
    const FinishedRun finished = save();
    if (!std::exchange(scored_, true) && finished.ranked && finished.score > 0) {
        profile::Profile& profile = context_->profile;
        profile::Score score = blank_score(run().spec(), finished.packs);
        score.points = finished.score;
        score.name = profile.settings.name;
        score.stage = finished.stage;
        score.section = mode_of(run().spec()).endless ? run().section() : "";
        score.cleared = finished.cleared;
        score.game_speed = finished.game_speed;
        score.ship = ship_names_of(run());
        high_score_ = profile.add_score(score, finished.replay.empty()
                                                   ? finished.replay
                                                   : context_->data_dir / finished.replay);
        profile.save();
    }
}

void Session::rewind() { rewind_from(just_died() ? *died_at_ : run().ticks(), rewind_ticks); }

void Session::rewind_from(int tick, int ticks) {
    int target = tick;
    for (int left = ticks; left > 0; --target) {
        left -= prompt_ticks_.contains(target) ? 0 : 1;
    }
    recorder_.rewind(run().ticks() - target);
    unsaved_ = true;
    reset_attempt_state();
}

void Session::reset_attempt_state() {
    if (practice_) {
        mark_assisted();
    }
    practice_progress_ = {};
    died_at_.reset();
    saved_storage_ = run().spec().storage;
    prompt_ticks_.erase(prompt_ticks_.upper_bound(run().ticks()), prompt_ticks_.end());
    ready_ticks_ = run().ticks() > 1 && !run().world().prompt ? get_ready_ticks : 0;
    draw::Cues ignored_cues;
    // Observing the new World keeps anything of the last attempt from being drawn.
    view_.observe(run().world(), ignored_cues);
}

void Session::record_to(const std::filesystem::path& file,
                        std::function<void(bool written)> on_write) {
    replay::save(replay(), file);
    record_file_ = file;
    on_write_ = std::move(on_write);
}

FinishedRun Session::save() {
    const replay::Replay recorded = replay();
    if (std::exchange(unsaved_, false) && context_ != nullptr) {
        write(recorded);
    }
    return finished_run(recorded, saved_as_);
}

void Session::write(const replay::Replay& recorded) {
    const auto try_write = [this](const std::filesystem::path& path, const auto& action) {
        try {
            if (!path.empty()) {
                action();
            }
        } catch (const files::Error& error) {
            context_->warn(error);
        }
    };
    try_write(record_file_, [&] {
        on_write_(false);
        replay::save(recorded, record_file_);
        on_write_(true);
    });
    if (keeps_storage_) {
        const std::filesystem::path folder = storage_folder(*context_);
        try_write(folder, [&] { run::write_storage(folder, run().storage(), saved_storage_); });
    }
    try_write(context_->data_dir, [&] {
        replay_name_ = replay_name_.empty() ? replay::new_file_name() : replay_name_;
        const auto category = practice_ ? replay::Category::practice : replay::Category::recent;
        saved_as_ = replay::store(context_->data_dir, category, replay_name_, recorded);
    });
}

bool Session::just_died() const { return died_at_ && run().ticks() - *died_at_ < just_died_ticks; }

void Session::draw(const ui::Context& context, float alpha, draw::List& list, float header,
                   draw::List overlay) const {
    // A prompt that is open when play stops cannot be answered, and would show behind the results.
    std::optional<sim::World> without_prompt;
    if (run().world().prompt && (run().result() != run::Result::running || run().stage_cleared())) {
        without_prompt = run().world();
        without_prompt->prompt.reset();
    }
    view_.draw(without_prompt ? *without_prompt : run().world(),
               {.alpha = alpha,
                .metrics = context.metrics,
                .prompts = context.prompts,
                .preferences = context.preferences,
                .header = header,
                .overlay = std::move(overlay)},
               list);
}

profile::Score blank_score(const run::RunSpec& spec, const std::vector<std::string>& packs) {
    return {.packs = packs,
            .title = spec.packs->title(packs),
            .difficulty = spec.difficulty,
            .mode = spec.mode,
            .mode_name = mode_of(spec).name,
            .players = static_cast<int>(spec.players.size()),
            .day = run::day_of(spec)};
}

sim::Input play_input(input::Actions held) {
    using input::Action;
    using sim::Button;
    return sim::Input{}
        .with(Button::up, held.has(Action::up))
        .with(Button::down, held.has(Action::down))
        .with(Button::left, held.has(Action::left))
        .with(Button::right, held.has(Action::right))
        .with(Button::fire, held.has(Action::fire))
        .with(Button::focus, held.has(Action::focus))
        .with(Button::reel, held.has(Action::reel))
        .with(Button::bomb, held.has(Action::bomb));
}

} // namespace tractrix::session
