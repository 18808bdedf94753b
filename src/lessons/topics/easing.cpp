// The easing lesson: a curve turns the fraction of the time into the fraction of the way. The
// mistakes are to divide integers, to start again from the present position on every tick, and to
// let the time pass its end. Its page is docs/lessons/easing.md.

#include "lessons/catalogue.hpp"
#include "lessons/topics/clock.hpp"
#include "math/ease.hpp"

namespace tractrix::lessons {
namespace {

class EasedMove : public Experiment {
public:
    enum : std::uint8_t { integer_division, moving_start, not_clamped };

    explicit EasedMove(const Controls& /*controls*/) {}

    void tick(Controls& controls) override { clock_.tick(controls); }

    void show(const Controls& controls, Figure& figure) const override {
        const int now = clock_.ticks(controls);
        const float t = time_fraction(controls, now);
        const float way = way_fraction(controls, t);
        const Colour colour = controls.broken ? magenta : mint;
        Clock::show(figure);
        show_graph(controls, t, way, figure);

        std::vector<float> steady{from};
        std::vector<float> eased{from};
        for (int tick = 1; tick <= now; ++tick) {
            const float start = makes(controls, moving_start) ? eased.back() : from;
            steady.push_back(controls.use.lerp(
                from, to, std::min(static_cast<float>(tick) / controls.sliders[0], 1.0f)));
            eased.push_back(controls.use.lerp(
                start, to, way_fraction(controls, time_fraction(controls, tick))));
        }
        show_lane(tr("steady"), steady, 220, muted, figure);
        show_lane(tr(curve_of(controls).name), eased, 340, colour, figure);

        figure.write(tr("[v:t] = tick / duration"));
        figure.write("  = {} / {:g} → [{}:{:.3f}]", now, controls.sliders[0],
                     controls.broken && !makes(controls, moving_start) ? 'x' : 'v', t);
        figure.write("");
        figure.write(tr("[b:way] = {}", curve_of(controls).formula));
        figure.write("    = [b:{:.3f}]", way);
        figure.write("");
        figure.write(tr("[m:x] = lerp({}, {:g}, [b:way])",
                        makes(controls, moving_start) ? "[x:x]" : fmt::format("{:g}", from), to));
        figure.write("  = [m:{:.1f}]", eased.back());
        figure.write("");
        figure.write(
            tr("[g:speed {:.1f} px a tick]", now == 0 ? 0 : eased.back() - eased.rbegin()[1]));
    }

private:
    static constexpr float from = 300;
    static constexpr float to = 600;

    struct Curve {
        math::Ease ease;
        std::string_view name;
        std::string_view formula;
    };

    static Curve curve_of(const Controls& controls) {
        constexpr Curve in_out{math::Ease::in_out, tr_noop("ease in and out"),
                               "[v:t]² × (3 − 2 × [v:t])"};
        constexpr std::array<Curve, 4> by_preset{
            {in_out,
             {math::Ease::in, tr_noop("ease in"), "[v:t] × [v:t]"},
             {math::Ease::out, tr_noop("ease out"), "[v:t] × (2 − [v:t])"},
             in_out}};
        return by_preset.at(controls.preset);
    }

    static float time_fraction(const Controls& controls, int tick) {
        const float exact = static_cast<float>(tick) / controls.sliders[0];
        const float t = makes(controls, integer_division) ? std::floor(exact) : exact;
        return makes(controls, not_clamped) ? t : std::min(t, 1.0f);
    }

    static float way_fraction(const Controls& controls, float t) {
        const math::Ease ease = curve_of(controls).ease;
        return ease == math::Ease::in_out ? controls.use.ease_in_out(t) : math::eased(ease, t);
    }

    static void show_graph(const Controls& controls, float t, float way, Figure& figure) {
        const math::Rect graph = layout::between({50, 180}, {240, 370});
        const auto place = [&](float across, float up) {
            const vec2 limited{std::min(across, 1.2f), std::clamp(up, -0.2f, 1.2f)};
            return vec2{graph.left(), graph.bottom()} + limited * graph.size * vec2{1, -1};
        };
        figure.shape(graph, rule, 0.15f);
        figure.dashes(place(0, 0), place(1, 1), muted);
        std::vector<vec2> points;
        for (int i = 0; i <= 40; ++i) {
            const float across = static_cast<float>(i) / 40;
            points.push_back(place(across, way_fraction(controls, across)));
        }
        figure.curve(points, brass, 2.5f);
        figure.line(place(0, 0), place(t, 0), violet, 3);
        figure.dashes(place(t, 0), place(t, way), brass);
        figure.dot(place(t, way), paper, 5);
        figure.print(tr("way, 0 to 1"), {graph.left(), graph.top() - 12}, brass);
        figure.print(tr("time t, 0 to 1"), {graph.right(), graph.bottom() + 14}, violet,
                     draw::Align::right);
    }

    static void show_lane(std::string_view name, const std::vector<float>& places, float y,
                          Colour colour, Figure& figure) {
        figure.print(name, {from, y - 34}, colour);
        figure.line({from, y}, {to, y}, rule, 1);
        const auto on_lane = [](float x) { return std::clamp(x, 260.0f, 630.0f); };
        for (const float x : places) {
            figure.line({on_lane(x), y + 20}, {on_lane(x), y + 36}, faded(colour, 0.8f), 1);
        }
        figure.sprite(Look::ship, {on_lane(places.back()), y});
    }

    Clock clock_{5};
};

} // namespace

Lesson easing_lesson() {
    const HandlePositions clock{Clock::start};
    return {
        .name = trc_noop("lesson", "easing"),
        .question = tr_noop("How does a move start and stop gently?"),
        .handles = {Clock::handle()},
        .sliders = {{.name = tr_noop("duration"), .low = 10, .high = 100, .step = 5}},
        .presets =
            {{.name = tr_noop("In and out"),
              .note = tr_noop(
                  "[v:t] is the fraction of the time that has passed. An easing [b:curve] "
                  "turns it into the fraction of the way. Each stripe is one tick: where they "
                  "are close, the ship is slow. Both ships arrive together."),
              .handles = clock,
              .sliders = {60},
              .mistake = EasedMove::integer_division,
              .ticks_per_second = 30,
              .picture_tick = 48},
             {.name = tr_noop("Ease in"),
              .note =
                  tr_noop("The square of a small number is much smaller, so this [b:curve] starts "
                          "flat. The ship starts slowly and arrives at full speed. Use it for "
                          "something that falls, or that leaves the screen."),
              .handles = clock,
              .sliders = {60},
              .mistake = EasedMove::moving_start,
              .ticks_per_second = 30,
              .picture_tick = 45},
             {.name = tr_noop("Ease out"),
              .note = tr_noop(
                  "This [b:curve] ends flat. The ship starts at full speed and slows down to a "
                  "stop. Use it for a boss that flies in from outside the screen."),
              .handles = clock,
              .sliders = {60},
              .mistake = EasedMove::moving_start,
              .ticks_per_second = 30,
              .picture_tick = 24},
             {.name = tr_noop("After the end"),
              .note = tr_noop(
                  "The clock goes on after the move is over. A [b:curve] is made only for "
                  "[v:t] from 0 to 1, so we stop [v:t] at 1, and the ship stays at its goal."),
              .handles = clock,
              .sliders = {60},
              .mistake = EasedMove::not_clamped,
              .ticks_per_second = 30,
              .picture_tick = 85}},
        .mistakes =
            {{.name = tr_noop("divide two integers"),
              .note = tr_noop(
                  "In C++, [x:an int divided by an int] drops the fraction. So t is 0 until the "
                  "last tick, and then it is 1. The ship waits, and then jumps the whole way.")},
             {.name = tr_noop("start from the present position"),
              .note = tr_noop(
                  "[x:Starting from where the ship is now] takes a fraction of what is left, "
                  "again and again. The ship arrives much too early. Remember where the move "
                  "began, and start from there.")},
             {.name = tr_noop("let t go past 1"),
              .note = tr_noop(
                  "[x:Past 1, the curve turns down again]. The ship reaches its goal, and then "
                  "flies back faster and faster.")}},
        .start = start<EasedMove>};
}

} // namespace tractrix::lessons
