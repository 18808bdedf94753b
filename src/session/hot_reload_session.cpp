#include "session/hot_reload_session.hpp"

#include "files/error.hpp"

#include <algorithm>
#include <limits>
#include <span>

namespace tractrix::session {
namespace {

/// Earlier sections are replayed too, since their enemies and terrain may still be on screen. Their
/// total cost must stay below this, which takes about a tenth of a second to simulate.
constexpr std::size_t max_earlier_cost = 3'000'000;
constexpr int max_entrance_ticks = 60 * 60;

/// Estimates the work in a tick, where one bullet costs 1. Measuring real time instead would make
/// one reload differ from the next.
std::size_t tick_cost(const sim::World& world) {
    return 200 + world.bullets.size() + world.shots.size() +
           10 *
               (world.enemies.size() + world.missiles.size() + world.chains.front().options.size());
}

std::optional<int> index_of_name(const std::vector<std::string>& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - names.begin()));
}

std::shared_ptr<const content::PackList> with_ship_at(const content::PackList& packs,
                                                      glm::vec2 ship) {
    auto copy = std::make_shared<content::PackList>(packs);
    copy->tuning.ship.start_x = ship.x;
    copy->tuning.ship.start_y = ship.y;
    return copy;
}

} // namespace

HotReloadSession::HotReloadSession(run::RunSpec start)
    : spec_(std::move(start)), segments_{{.section = spec_.section, .phase = spec_.phase}},
      last_jump_(segments_.front()) {
    spec_.invulnerable = true;
}

void HotReloadSession::tick(sim::Input input, draw::Cues& cues, int ticks_to_go) {
    replay::Recorder& recorder = active_->recorder;
    const run::Run& run = recorder.run();
    if (run.result() != run::Result::running) {
        return;
    }
    if (run.world().prompt) {
        recorder.tick(input);
        if (!run.world().prompt) {
            segments_.back().answers.push_back(run.world().answer);
            segments_.back().inputs_before_answers.push_back(segments_.back().inputs.size());
        }
        active_->view.observe(run.world(), cues);
        return;
    }
    const Segment before{.carry_over = sim::carry_over_from(run.world()),
                         .ship_position = run.world().players.front().ship.position};
    try {
        recorder.tick(input);
    } catch (const files::Error&) {
        record(input, before);
        active_.reset();
        throw;
    }
    record(input, before);
    recorder.prepare_to_rewind(ticks_to_go);
    active_->view.observe(run.world(), cues);
}

void HotReloadSession::record(sim::Input input, Segment state_before) {
    const run::Run& run = active_->recorder.run();
    if (run.section() != segments_.back().section) {
        state_before.section = run.section();
        state_before.index = *index_of_name(sections_, run.section());
        segments_.push_back(std::move(state_before));
        phase_.reset();
    }
    segments_.back().inputs.push_back(input);
    segments_.back().cost += tick_cost(run.world());
    active_->ticks_after_input.push_back(run.ticks());
    note_phase();
}

void HotReloadSession::note_phase() {
    for (const sim::Enemy& enemy : run()->world().enemies) {
        if (enemy.phase) {
            phase_ = enemy.phase;
        }
    }
}

void HotReloadSession::reload(std::shared_ptr<const content::PackList> packs,
                              content::SettingValues settings) {
    spec_.packs = content::in_mode(std::move(packs), spec_.mode);
    spec_.settings = std::move(settings);
    replay_input();
}

void HotReloadSession::set_difficulty(sim::Difficulty difficulty) {
    spec_.difficulty = difficulty;
    replay_input();
}

void HotReloadSession::rewind(int ticks) {
    if (active_ && segments_.back().inputs.empty()) {
        return;
    }
    for (; ticks > 0 && !segments_.back().inputs.empty(); --ticks) {
        drop_last_input();
    }
    if (!active_ || active_->ticks_after_input.empty()) {
        return replay_input();
    }
    active_->recorder.rewind(run()->ticks() - active_->ticks_after_input.back());
    phase_.reset();
    note_phase();
    draw::Cues ignored_cues;
    active_->view.observe(run()->world(), ignored_cues);
}

/// Forgets the last tick of play, and the answers to any prompts that would be open after the tick
/// before it.
void HotReloadSession::drop_last_input() {
    Segment& undone = segments_.back();
    undone.cost -= undone.cost / undone.inputs.size();
    undone.inputs.pop_back();
    if (undone.inputs.empty() && segments_.size() > 1) {
        segments_.pop_back();
    }
    Segment& last = segments_.back();
    while (!last.answers.empty() && last.inputs_before_answers.back() >= last.inputs.size()) {
        last.answers.pop_back();
        last.inputs_before_answers.pop_back();
    }
    if (active_) {
        active_->ticks_after_input.pop_back();
    }
}

void HotReloadSession::resolve_stage() {
    if (spec_.stage) { // An edit may have removed the stage.
        spec_.stage = std::min(*spec_.stage, static_cast<int>(spec_.packs->stages.size()));
    }
    const run::Run run(spec_);
    spec_.stage = run.stage();
    // The section was needed only to find the stage. From here on, the segments say where to start.
    spec_.section.clear();
    sections_ = run.sections();
}

void HotReloadSession::replay_input() {
    active_.reset();
    resolve_stage();
    const std::vector<Segment> segments = segments_;
    const std::size_t last = segments.size() - 1;
    std::size_t first = last;
    for (std::size_t cost = 0; first > 0 && cost + segments[first - 1].cost < max_earlier_cost;) {
        cost += segments[--first].cost;
    }
    try {
        if (!play_segments(segments, first)) {
            std::ignore = play_segments(segments, last);
        }
    } catch (const files::Error&) {
        segments_ = segments;
        throw;
    }
}

/// Replays the segments from `first` on. Returns false if an edit has changed how long an earlier
/// section lasts, so that the input no longer lines up with the sections.
bool HotReloadSession::play_segments(const std::vector<Segment>& segments, std::size_t first) {
    start_segment(segments[first]);
    const run::Run& run = active_->recorder.run();
    int ticks_to_go = 0;
    for (const Segment& segment : std::span(segments).subspan(first)) {
        ticks_to_go += static_cast<int>(segment.inputs.size());
    }
    for (std::size_t i = first; i < segments.size(); ++i) {
        bool opens_a_section = i > first;
        for (const sim::Input input : segments[i].inputs) {
            if (run.world().prompt) {
                // A prompt that is open between two sections belongs to the earlier one.
                const std::vector<int>& answers = segments[opens_a_section ? i - 1 : i].answers;
                const std::size_t next = segments_.back().answers.size();
                answer_prompt(next < answers.size() ? answers[next] : 0);
            }
            draw::Cues ignored_cues;
            tick(input, ignored_cues, --ticks_to_go);
            if (std::exchange(opens_a_section, false) &&
                (run.section() != segments[i].section || run.section_ticks() != 1)) {
                return false;
            }
        }
    }
    return true;
}

void HotReloadSession::start_segment(Segment segment) {
    const int last = static_cast<int>(sections_.size()) - 1;
    segment.index =
        index_of_name(sections_, segment.section).value_or(std::min(segment.index, last));
    segment.section = sections_[segment.index];
    segment.inputs.clear();
    segment.answers.clear();
    segment.inputs_before_answers.clear();
    segment.cost = 0;

    run::RunSpec spec = spec_;
    spec.section = segment.section;
    spec.phase = segment.phase;
    spec.loadout = segment.carry_over;
    spec.packs =
        segment.ship_position ? with_ship_at(*spec.packs, *segment.ship_position) : spec.packs;
    active_.reset();
    active_ = ActiveRun{replay::Recorder(std::move(spec)), view::View(spec_.packs)};
    segments_ = {std::move(segment)};
    phase_.reset();
}

/// Presses the buttons that make this choice, if a prompt is open. Each press needs a release
/// first.
void HotReloadSession::answer_prompt(int choice) {
    const run::Run& run = active_->recorder.run();
    for (bool press = false; run.world().prompt && run.result() == run::Result::running;
         press = !press) {
        const sim::Prompt& prompt = *run.world().prompt;
        const int last = static_cast<int>(prompt.choices.size()) - 1;
        const bool is_selected = prompt.selected >= std::min(choice, last);
        draw::Cues ignored_cues;
        tick(sim::Input{}.with(is_selected ? sim::Button::fire : sim::Button::down, press),
             ignored_cues);
    }
}

void HotReloadSession::jump(Segment segment) {
    spec_.section.clear();
    last_jump_ = std::move(segment);
    repeat_jump();
}

void HotReloadSession::repeat_jump() {
    segments_ = {last_jump_};
    replay_input();
    if (last_jump_.phase > 1) {
        skip_to_boss();
    }
}

void HotReloadSession::jump_section(int step) {
    const int stages = static_cast<int>(spec_.packs->stages.size());
    const int stage = spec_.stage.value_or(1);
    int index = segments_.back().index + step;
    if (index < 0 || index >= std::ssize(sections_)) {
        spec_.stage = (stage - 1 + step + stages) % stages + 1;
        sections_.clear();
        // `start_segment` clamps an index that is too large to the last section.
        index = step < 0 ? std::numeric_limits<int>::max() / 2 : 0;
    }
    jump({.index = index});
}

void HotReloadSession::jump_phase(int step) {
    const Segment& now = segments_.back();
    const int phase = phase_ ? std::clamp(phase_->number + step, 1, phase_->count) : now.phase;
    jump({.section = now.section, .index = now.index, .phase = phase});
    if (phase == 1) {
        skip_to_boss();
    }
}

/// Plays with no input until a boss phase starts. If the section has no boss, it goes back to the
/// start of the section.
void HotReloadSession::skip_to_boss() {
    for (int i = 0; i < max_entrance_ticks && !phase_ && segments_.size() == 1; ++i) {
        answer_prompt(0);
        draw::Cues ignored_cues;
        tick({}, ignored_cues);
    }
    if (!phase_ || segments_.size() > 1) {
        start_segment(segments_.front());
    }
}

} // namespace tractrix::session
