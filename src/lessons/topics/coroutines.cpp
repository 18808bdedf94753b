// The coroutines lesson: a Lua script pauses in `wait` and continues on a later tick. The script
// runs in the game's own engine, as a stage of a small pack that is made in memory. The mistakes
// are to leave out a wait, and to call a function that should have been started as a task. Its page
// is docs/lessons/coroutines.md.

#include "lessons/catalogue.hpp"
#include "lessons/topics/clock.hpp"
#include "run/run.hpp"
#include "run/run_state.hpp"
#include "script/task_report.hpp"

#include <fmt/ranges.h>

namespace tractrix::lessons {
namespace {

/// The script of a turret, as it is shown. `line_to_break` is replaced by `mistake` when broken.
struct TurretScript {
    std::vector<std::string> lines;
    std::size_t line_to_break = 0;
    std::string mistake;
};

class RunningScript : public Experiment {
public:
    /// Each preset has a mistake of its own, with the same number.
    enum : std::uint8_t { bursts, two_tasks, endless_loop };

    explicit RunningScript(const Controls& controls) { load(controls); }

    void tick(Controls& controls) override {
        clock_.tick(controls);
        if (script_of(controls).lines != script_.lines) {
            load(controls);
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const int now = std::min(clock_.ticks(controls), static_cast<int>(moments_.size()) - 1);
        const Moment& moment = moments_.at(now);
        Clock::show(figure);
        for (int tick = 1; tick < std::ssize(moments_); ++tick) {
            if (moments_[tick].fired > moments_[tick - 1].fired) {
                const float x = Clock::origin + pixels_per_tick * static_cast<float>(tick);
                figure.line({x, Clock::start.y - 6}, {x, Clock::start.y + 6}, faded(ember, 0.6f));
            }
        }
        show_source(controls, moment, figure);
        figure.shape(view, rule, 0.12f);
        for (const vec2 bullet : moment.bullets) {
            if (contains(grown(view, -4), bullet)) {
                figure.dot(bullet, ember, 4);
            }
        }
        figure.sprite(Look::cog, moment.turret, 0, 0.8f);

        figure.write(tr("tick {}", now));
        figure.write(tr("[e:bullets fired]: {}", moment.fired));
        figure.write("");
        for (std::size_t i = 0; i < moment.tasks.size(); ++i) {
            const auto [line, wake_tick] = moment.tasks[i];
            figure.write(tr("[{}:task {}] is paused on line {}", i == 0 ? 'c' : 'm', i + 1, line));
            figure.write(tr("  it continues in tick {}", wake_tick));
            figure.write(trn("  [g:{} tick from now]", "  [g:{} ticks from now]", wake_tick - now));
            figure.write("");
        }
        if (!error_.empty()) {
            figure.write(tr("[x:The game stopped the script:]"));
            for (const std::string& line : draw::wrap_text({}, error_, 280, 13, draw::Font::mono)) {
                figure.write(line);
            }
        }
    }

private:
    static constexpr float pixels_per_tick = 3;
    static constexpr int last_tick = 180;
    static constexpr math::Rect view{.centre = {500, 280}, .size = {260, 280}};

    /// What there is to see after one tick.
    struct Moment {
        vec2 turret = view.centre;
        std::vector<vec2> bullets;
        std::vector<script::PausedTask> tasks;
        std::size_t fired = 0;
    };

    static TurretScript script_of(const Controls& controls) {
        TurretScript script = intact_script_of(controls);
        if (controls.broken) {
            script.lines.at(script.line_to_break) = script.mistake;
        }
        return script;
    }

    static TurretScript intact_script_of(const Controls& controls) {
        const std::string wait = fmt::format("wait({:g})", controls.sliders[0]);
        const std::string fire = "e:fire(orb, { angle = 180 })";
        if (controls.preset == bursts) {
            return {{"local function run(e)", "  while true do", "    for shot = 1, 3 do",
                     "      " + fire, "      " + wait, "    end", "    wait(30)", "  end", "end"},
                    4,
                    "      -- no wait"};
        }
        if (controls.preset == two_tasks) {
            return {{"local function patrol(e)", "  while true do",
                     "    wait(e:move_to { y = 180, ticks = 45 })",
                     "    wait(e:move_to { y = 380, ticks = 45 })", "  end", "end",
                     "local function run(e)", "  e:task(patrol, e)", "  while true do",
                     "    " + fire, "    " + wait, "  end", "end"},
                    7,
                    "  patrol(e)"};
        }
        return {{"local function run(e)", "  local angle = 0", "  while true do",
                 "    e:fire(orb, { ring = 3, angle = angle })", "    angle = angle + 13",
                 "    " + wait, "  end", "end"},
                5,
                "    -- no wait"};
    }

    /// A pack whose only stage puts one turret in the middle of the view. It uses nothing from the
    /// prelude or the base pack, so no file is read.
    static std::shared_ptr<const content::PackList>
    pack_with(const std::vector<std::string>& lines) {
        // The first line is shared, so that the line numbers are those that the reader sees.
        const std::string stage =
            fmt::format("local orb = bullet {{ look = 'orb' }} {}\n"
                        "local turret = enemy {{ name = 'turret', look = 'orb', run = run }}\n"
                        "section('lesson', function() turret({}, {}) wait({}) end)",
                        fmt::join(lines, "\n"), view.centre.x + 50, view.centre.y, 2 * last_tick);
        auto packs = std::make_shared<content::PackList>();
        packs->in_order.push_back({.id = "lesson", .name = "lesson", .has_stages = true});
        packs->in_order[0].sources["turret.lua"] = {
            .file = "turret.lua", .key = "turret.lua", .text = stage};
        packs->prelude[content::prelude_key] = {.pack = content::no_pack};
        packs->looks.push_back({.name = "orb"});
        packs->stages.push_back({.name = "lesson", .script = "turret.lua"});
        return packs;
    }

    /// Plays the whole script and keeps every tick, so that the clock can be dragged backwards.
    void load(const Controls& controls) {
        script_ = script_of(controls);
        moments_ = {Moment{.turret = view.centre + vec2{50, 0}}};
        error_.clear();
        try {
            run::Run game({.packs = pack_with(script_.lines), .invulnerable = true});
            while (game.ticks() < last_tick) {
                game.tick({});
                moments_.push_back(moment_of(game));
            }
        } catch (const files::Error& error) {
            error_ = error.problem();
        }
    }

    Moment moment_of(const run::Run& game) const {
        const sim::World& world = game.world();
        Moment moment{.turret = world.enemies.at(0).position,
                      .tasks = script::paused_tasks(game.state().scripts),
                      .fired = moments_.back().fired};
        std::erase_if(moment.tasks, [&](const script::PausedTask& task) {
            return task.line > std::ssize(script_.lines);
        });
        for (const sim::Event& event : world.events) {
            moment.fired += event.bullets.end - event.bullets.first;
        }
        for (sim::BulletStore::Slot slot = 0; slot < world.bullets.slots(); ++slot) {
            if (world.bullets.alive(slot)) {
                moment.bullets.push_back(world.bullets.position(slot));
            }
        }
        return moment;
    }

    void show_source(const Controls& controls, const Moment& moment, Figure& figure) const {
        const auto y_of = [](int line) { return view.top() + 20 * static_cast<float>(line) - 8; };
        for (std::size_t i = 0; i < moment.tasks.size(); ++i) {
            figure.shape(math::Rect{{185, y_of(moment.tasks[i].line)}, {354, 20}},
                         i == 0 ? cyan : mint, 0.2f);
        }
        for (std::size_t i = 0; i < script_.lines.size(); ++i) {
            const int line = static_cast<int>(i) + 1;
            const bool wrong = controls.broken && i == script_.line_to_break;
            figure.print(std::to_string(line), {30, y_of(line)}, muted, draw::Align::right);
            figure.print(script_.lines[i], {42, y_of(line)}, wrong ? magenta : paper);
        }
    }

    Clock clock_{pixels_per_tick};
    TurretScript script_;
    std::vector<Moment> moments_; ///< One for each tick, from 0.
    std::string error_;
};

} // namespace

Lesson coroutines_lesson() {
    const HandlePositions clock{Clock::start};
    return {
        .name = trc_noop("lesson", "coroutines"),
        .question = tr_noop("How can a script wait while the game goes on?"),
        .handles = {Clock::handle()},
        .sliders = {{.name = tr_noop("wait, ticks"), .low = 1, .high = 30}},
        .presets =
            {{.name = tr_noop("Bursts of three"),
              .note = tr_noop(
                  "A coroutine is a function that can pause, and later continue from the same "
                  "place. The game calls it a [c:task]. This Lua script is really running: "
                  "each wait pauses it, and the game continues it when the time comes."),
              .handles = clock,
              .sliders = {10},
              .mistake = RunningScript::bursts,
              .ticks_per_second = 30,
              .picture_tick = 75},
             {.name = tr_noop("Two at once"),
              .note = tr_noop(
                  "One [c:task] fires while [m:another] moves the turret. Each remembers its "
                  "own line. They do not really run at the same time: in each tick, one runs "
                  "until it waits, and then the other."),
              .handles = clock,
              .sliders = {10},
              .mistake = RunningScript::two_tasks,
              .ticks_per_second = 30,
              .picture_tick = 75},
             {.name = tr_noop("A loop with no end"),
              .note = tr_noop(
                  "A loop with no end is normal in a [c:task], as long as there is a wait in "
                  "it. The local variable angle keeps its value while the task is paused, so "
                  "the [e:bullets] make a spiral."),
              .handles = clock,
              .sliders = {6},
              .mistake = RunningScript::endless_loop,
              .ticks_per_second = 30,
              .picture_tick = 90}},
        .mistakes =
            {{.name = tr_noop("forget the wait between shots"),
              .note = tr_noop(
                  "[x:No time passes between two waits]. So the whole loop runs in one tick, "
                  "and the three bullets lie exactly on each other. They look like one.")},
             {.name = tr_noop("call patrol, not start a task"),
              .note = tr_noop(
                  "[x:An ordinary call] comes back only when the function ends, and patrol never "
                  "ends. So the turret moves, but the lines that fire are never reached.")},
             {.name = tr_noop("forget the wait in the loop"),
              .note = tr_noop(
                  "[x:A task that never waits] never lets the tick end, and a simple game "
                  "would freeze. This game limits what a script may do in one tick, and stops "
                  "it with a message.")}},
        .start = start<RunningScript>};
}

} // namespace tractrix::lessons
