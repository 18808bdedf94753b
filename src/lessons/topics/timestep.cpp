// The timestep lesson: a fixed timestep keeps a game at the same speed on every monitor. The
// mistakes are to move once a frame, and to catch up with no limit, which is the spiral of death.
// Its page is docs/lessons/timestep.md.

#include "math/timestep.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/topics/clock.hpp"

#include <climits>

namespace tractrix::lessons {
namespace {

/// Three simulated monitors run the same game. The handle's position is the real time that has
/// passed.
class Monitors : public Experiment {
public:
    enum : std::uint8_t { per_frame, unbounded };

    explicit Monitors(const Controls& /*controls*/) {}

    void tick(Controls& controls) override { clock_.tick(controls); }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 clock = controls.handles[0];
        const double now = clock_.time(controls) * tick_ms;
        Clock::show(figure);
        figure.dashes(clock, {clock.x, 420}, faded(paper, 0.5f));
        figure.write(tr("clock {:.0f} ms = {:.1f} ticks", now, now / tick_ms));
        figure.write("");
        figure.write(tr("[g:monitor  frames  ticks   ship x]"));
        Run last;
        for (const Monitor& monitor : monitors) {
            last = run_until(now, monitor.hertz, controls);
            show_lane(monitor, last, controls.broken, figure);
        }
        write_last_frame(last, controls, figure);
    }

private:
    static constexpr float origin = Clock::origin;
    static constexpr float finish = Clock::finish;
    static constexpr float speed = 5;
    static constexpr double tick_ms = 1000.0 / 60;
    static constexpr double stall_at_ms = 300;

    struct Monitor {
        int hertz;
        float y;
        Colour colour;
        char markup_letter;
    };
    static constexpr std::array<Monitor, 3> monitors{
        {{30, 172, violet, 'v'}, {60, 272, cyan, 'c'}, {144, 372, mint, 'm'}}};

    struct Frame {
        double end_ms = 0;
        double length_ms = 0;
        int ticks = 0;
        float alpha = 0;
    };

    struct Run {
        std::vector<Frame> frames{Frame{}};
        int ticks = 0;
        float x = 0; ///< Where the last frame drew the ship.
    };

    static float x_of(double ms) { return origin + static_cast<float>(ms / tick_ms) * speed; }

    /// Plays the game from the start. After the stall, each tick takes time to compute.
    static Run run_until(double now, int hertz, const Controls& controls) {
        const auto [stall, cost, catch_up] = controls.sliders;
        const bool bounded = !makes(controls, unbounded);
        const bool fixed = !makes(controls, per_frame);
        math::Timestep timestep(60, bounded ? static_cast<int>(catch_up) : INT_MAX);
        Run run;
        for (bool stalled = false;;) {
            const Frame last = run.frames.back();
            const bool stalls = !stalled && last.end_ms >= stall_at_ms - 0.001;
            const double work = stalled ? static_cast<float>(last.ticks) * cost : 0;
            const double length = std::max(1000.0 / hertz, stalls ? stall : work);
            stalled = stalled || stalls;
            if (last.end_ms + length > now + 0.001) {
                return run;
            }
            const std::chrono::duration<double, std::milli> elapsed(length);
            const int due = timestep.advance(std::chrono::ceil<std::chrono::nanoseconds>(elapsed));
            run.frames.push_back({.end_ms = last.end_ms + length,
                                  .length_ms = length,
                                  .ticks = fixed ? due : 1,
                                  .alpha = timestep.alpha()});
            run.ticks += run.frames.back().ticks;
            const float x = static_cast<float>(run.ticks) * speed;
            run.x = fixed ? controls.use.lerp(std::max(x - speed, 0.0f), x, timestep.alpha()) : x;
        }
    }

    static void show_lane(const Monitor& monitor, const Run& run, bool broken, Figure& figure) {
        const auto& [hertz, y, colour, letter] = monitor;
        figure.print(fmt::format("{} Hz", hertz), {8, y + 28}, colour);
        figure.print(tr("frames"), {8, y + 42}, muted);
        figure.line({origin, y}, {finish, y}, rule, 1);
        for (const Frame& frame : run.frames) {
            const float end = x_of(frame.end_ms);
            const float start = x_of(frame.end_ms - frame.length_ms);
            figure.line({end, y + 24}, {end, y + 44}, faded(colour, frame.ticks > 0 ? 1 : 0.3f), 1);
            if (end - start > 21) {
                figure.print(std::to_string(frame.ticks), {(start + end) / 2, y + 34},
                             broken ? magenta : colour, draw::Align::centre);
            }
        }
        const vec2 ship{std::clamp(origin + run.x, 0.0f, finish + 10), y};
        figure.line({origin, y}, ship, colour, 3);
        figure.sprite(Look::ship, ship);
        figure.label(fmt::format("x {:.0f}", run.x), ship, above, broken ? magenta : colour, 20);
        figure.write("[{}:{:>4} Hz] {:>7} {:>6} {:>8.1f}", letter, hertz, run.frames.size() - 1,
                     run.ticks, run.x);
    }

    static void write_last_frame(const Run& run, const Controls& controls, Figure& figure) {
        const Frame& frame = run.frames.back();
        const float before = run.frames.size() > 1 ? run.frames.rbegin()[1].alpha : 0;
        const double banked = before + frame.length_ms / tick_ms;
        figure.write("");
        figure.write(tr("[m:The last frame at 144 Hz]"));
        figure.write(
            tr("took   {:.1f} ms = {:.2f} ticks", frame.length_ms, frame.length_ms / tick_ms));
        if (makes(controls, per_frame)) {
            figure.write(tr("[x:x += 5, however long it took]"));
            return;
        }
        figure.write(tr("banked {:.2f} + {:.2f} = {:.2f}", before, banked - before, banked));
        if (controls.broken) {
            figure.write(trn("ran    [x:{} tick, with no limit]",
                             "ran    [x:{} ticks, with no limit]", frame.ticks));
        } else {
            figure.write(tr("ran    {} (at most {:.0f})", frame.ticks, controls.sliders[2]));
        }
        figure.write(tr("alpha  {:.2f}, left in the bank", frame.alpha));
    }

    Clock clock_{speed};
};

} // namespace

Lesson timestep_lesson() {
    const vec2 clock = Clock::start;
    return {.name = trc_noop("lesson", "timestep"),
            .question = tr_noop("How can a game run at one speed on every monitor?"),
            .handles = {Clock::handle()},
            .sliders = {{.name = tr_noop("stall, ms"), .low = 0, .high = 500, .step = 10},
                        {.name = tr_noop("tick cost, ms"), .low = 0, .high = 30},
                        {.name = tr_noop("catch-up"), .low = 1, .high = 10}},
            .presets =
                {{.name = tr_noop("Three monitors"),
                  .note = tr_noop(
                      "A frame is one picture, and a tick is one step of the game, 1/60 s. Each "
                      "stripe is a frame. It runs two ticks at [v:30 Hz], one at [c:60 Hz], and at "
                      "[m:144 Hz] often none (the dim stripes). So the three ships stay together."),
                  .handles = {clock},
                  .sliders = {0, 0, 5},
                  .automatic = true,
                  .mistake = Monitors::per_frame,
                  .ticks_per_second = 30,
                  .picture_tick = 40},
                 {.name = tr_noop("A stall"),
                  .note = tr_noop(
                      "A stall is one very long frame. It should run many ticks to catch up, but "
                      "it runs only a few and drops the rest. The game loses a moment, but the "
                      "ship does not jump into a wall."),
                  .handles = {clock},
                  .sliders = {250, 0, 5},
                  .automatic = true,
                  .mistake = Monitors::unbounded,
                  .ticks_per_second = 30,
                  .picture_tick = 70},
                 {.name = tr_noop("Overload"),
                  .note = tr_noop(
                      "After the stall, computing a tick takes longer than the 16.7 ms that the "
                      "tick stands for. Each frame runs only a limited number of ticks, so the "
                      "game slows down but does not freeze."),
                  .handles = {clock},
                  .sliders = {100, 22, 5},
                  .automatic = true,
                  .mistake = Monitors::unbounded,
                  .ticks_per_second = 30,
                  .picture_tick = 108}},
            .mistakes =
                {{.name = tr_noop("move once a frame"),
                  .note = tr_noop(
                      "[x:Moving once a frame] makes the game's speed depend on the monitor. It is "
                      "correct at [c:60 Hz], runs at half speed at [v:30 Hz], and at [m:144 Hz] it "
                      "is 2.4 times too fast.")},
                 {.name = tr_noop("catch up with no limit"),
                  .note = tr_noop(
                      "[x:With no limit], a frame runs every tick that is due (the numbers), and "
                      "the ship jumps. If a tick costs over 16.7 ms, the next frame is longer "
                      "still and has even more to run. This is called the spiral of death.")}},
            .start = start<Monitors>};
}

} // namespace tractrix::lessons
