// The elastic lesson: each option takes up a fraction of its leash's stretch on every tick, which
// is exponential smoothing. The mistakes are to do so on every frame, which makes the result depend
// on the frame rate, and to pull towards the parent itself. Its page is docs/lessons/elastic.md.

#include "math/elastic.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/rope.hpp"

namespace tractrix::lessons {
namespace {

class ElasticChain : public Experiment {
public:
    enum : std::uint8_t { every_frame, no_leash };

    explicit ElasticChain(const Controls& controls)
        : start_(controls.handles[0]), ship_(start_),
          options_(laid_out(ship_, 4, {-controls.sliders[1], 0})), previous_options_(options_),
          monitors_{{{.hertz = 30, .shift = -66, .options = options_},
                     {.hertz = 144, .shift = 66, .options = options_}}} {}

    void tick(Controls& controls) override {
        const auto [pull, leash, speed] = controls.sliders;
        if (controls.automatic) {
            controls.handles[0] = flown_towards(ship_, {600, start_.y}, speed);
            if (controls.handles[0] == ship_ && ++ticks_since_end_ > 70) {
                controls.handles[0] = start_;
                *this = ElasticChain(controls);
                return;
            }
        }
        const vec2 from = ship_;
        ship_ = flown_towards(ship_, controls.handles[0], speed);
        previous_options_ = options_;
        vec2 parent = ship_;
        for (vec2& option : options_) {
            parent = option = makes(controls, no_leash)
                                  ? math::lerp(option, parent, pull)
                                  : controls.use.drag_elastic(option, parent, leash, pull);
        }

        // The mistake: the same call, made on each frame that falls within this tick.
        for (Monitor& monitor : monitors_) {
            for (monitor.accumulator += monitor.hertz; monitor.accumulator >= 60;
                 monitor.accumulator -= 60) {
                const float early = static_cast<float>(monitor.accumulator - 60) /
                                    static_cast<float>(monitor.hertz);
                const vec2 ship = math::lerp(ship_, from, early);
                math::drag_rope(monitor.options, ship, leash, pull);
                monitor.gap = glm::distance(ship, monitor.options[0]);
            }
        }
        gaps_.push_back(glm::distance(ship_, options_[0]));
        if (gaps_.size() > graph_ticks) {
            gaps_.erase(gaps_.begin());
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const auto [pull, leash, speed] = controls.sliders;
        const float settled = leash + speed * (1 - pull) / pull;
        show_graph(leash, settled, figure);
        figure.dashed_ring({ship_, leash}, brass);
        show_chain(ship_, options_, previous_options_, figure);
        vec2 parent = ship_;
        for (const vec2 option : options_) {
            figure.label(fmt::format("{:.1f}", glm::distance(parent, option)),
                         (parent + option) / 2.0f, below, cyan, 14);
            parent = option;
        }

        const float before = glm::distance(ship_, previous_options_[0]);
        const float stretch = std::max(before - leash, 0.0f);
        figure.write(tr("[e:stretch] = distance − [b:leash]"));
        figure.write("        = {:.1f} − [b:{:g}] → [e:{:.1f}]", before, leash, stretch);
        figure.write(tr("move = pull × [e:stretch]"));
        figure.write("     = {:.2f} × [e:{:.1f}] = {:.1f}", pull, stretch, pull * stretch);
        figure.write(tr("[c:gap]  = [c:{:.1f}]", glm::distance(ship_, options_[0])));
        figure.write("");
        figure.write(tr("[g:At speed v it settles at]\n[b:leash] + v × (1 − pull) / pull"));
        figure.write("= [b:{:g}] + {:g} × {:.2f} / {:.2f} = [m:{:.1f}]", leash, speed, 1 - pull,
                     pull, settled);
        if (makes(controls, every_frame)) {
            show_monitors(figure);
        } else if (controls.broken) {
            figure.write("");
            figure.write(tr("[x:But it moves pull × distance,\nso the leash does nothing.]"));
        }
    }

private:
    static constexpr std::size_t graph_ticks = 140;

    struct Monitor {
        int hertz;
        float shift; ///< How far below the true chain this one is drawn.
        std::vector<vec2> options;
        int accumulator = 0; ///< Time towards this monitor's next frame, in sixtieths of a frame.
        float gap = 0;
    };

    void show_graph(float leash, float settled, Figure& figure) const {
        const math::Rect graph = layout::between({16, 60}, {624, 190});
        const float span = std::max(settled - leash, 20.0f);
        const auto y_of = [&](float gap) {
            return std::clamp(164 - (gap - leash) / span * 66, graph.top(), graph.bottom());
        };
        figure.shape(graph, night, 0.6f);
        figure.print(tr("the first gap, tick by tick"), {24, 73}, cyan);
        figure.keep_labels_off({24, y_of(leash)}, {500, y_of(leash)});
        figure.dashes({24, y_of(leash)}, {500, y_of(leash)}, brass);
        figure.dashes({24, y_of(settled)}, {500, y_of(settled)}, mint);
        figure.label(tr("settles at {:.0f}", settled), {500, y_of(settled)}, rightward, mint);
        figure.label(tr("leash {:g}", leash), {500, y_of(leash)}, rightward, brass);
        for (std::size_t i = 0; i < gaps_.size(); ++i) {
            figure.dot({26 + 3.4f * static_cast<float>(i), y_of(gaps_[i])}, cyan, 1.7f);
        }
    }

    void show_monitors(Figure& figure) const {
        figure.write("");
        for (const Monitor& monitor : monitors_) {
            const vec2 shift{0, monitor.shift};
            vec2 parent = ship_ + shift;
            figure.sprite(Look::ship, parent, 0, 0.6f);
            for (const vec2 option : monitor.options) {
                figure.line(parent, option + shift, faded(magenta, 0.7f));
                parent = option + shift;
                figure.dot(parent, magenta, 7);
            }
            figure.label(fmt::format("{} Hz", monitor.hertz), parent, leftward, magenta, 12);
            figure.write(tr("[x:each frame at {:>3} Hz: gap {:.1f}]", monitor.hertz, monitor.gap));
        }
    }

    vec2 start_;
    vec2 ship_;
    std::vector<vec2> options_;
    std::vector<vec2> previous_options_;
    std::array<Monitor, 2> monitors_;
    std::vector<float> gaps_;
    int ticks_since_end_ = 0;
};

} // namespace

Lesson elastic_lesson() {
    const HandlePositions left{{{260, 316}}};
    return {
        .name = trc_noop("lesson", "elastic"),
        .question = tr_noop("How does the chain stretch like a spring?"),
        .handles = {{tr_noop("ship")}},
        .sliders = {{.name = tr_noop("pull"), .low = 0.05f, .high = 1, .step = 0.05f},
                    {.name = tr_noop("leash"), .low = 10, .high = 80},
                    {.name = tr_noop("ship speed"), .low = 1, .high = 10}},
        .presets =
            {{.name = tr_noop("Classic"),
              .note = tr_noop(
                  "The [e:stretch] is how much too long the [b:leash] is, just after the ship "
                  "has moved. On each tick an option moves by only a fraction of it, called "
                  "the pull. So the [c:gap] grows until the option is [m:as fast as the ship]."),
              .handles = left,
              .sliders = {0.2f, 60, 5},
              .automatic = true,
              .mistake = ElasticChain::every_frame,
              .ticks_per_second = 60,
              .picture_tick = 60},
             {.name = tr_noop("Rigid"),
              .note = tr_noop(
                  "A pull of 1 removes all of the [e:stretch] at once. This is the plain [b:leash] "
                  "again: every option starts and stops on the same tick as the ship."),
              .handles = left,
              .sliders = {1, 60, 5},
              .automatic = true,
              .mistake = ElasticChain::no_leash},
             {.name = tr_noop("A weak pull"),
              .note = tr_noop(
                  "With a weak pull, the [e:stretch] must be very large before an option is as "
                  "fast as the ship. The chain is still moving long after the ship has stopped."),
              .handles = left,
              .sliders = {0.05f, 60, 5},
              .automatic = true},
             {.name = tr_noop("A slow ship"),
              .note = tr_noop(
                  "The [e:stretch] is proportional to the speed. So when the player slows down "
                  "to dodge, the [c:gap] is only a little longer than the [b:leash]."),
              .handles = left,
              .sliders = {0.2f, 60, 2},
              .automatic = true,
              .mistake = ElasticChain::every_frame,
              .ticks_per_second = 60,
              .picture_tick = 120}},
        .mistakes =
            {{.name = tr_noop("pull on every frame"),
              .note = tr_noop(
                  "[x:Pulling once a frame] makes the chain depend on the monitor: more pulls "
                  "a second mean a stiffer spring. The same flight leaves the options in "
                  "different places, so it is a different game.")},
             {.name = tr_noop("pull towards the parent itself"),
              .note = tr_noop(
                  "[x:Pulling towards the parent itself], and not towards the end of the leash, "
                  "closes the whole gap. Whenever the ship stops, all the options hide under "
                  "it.")}},
        .start = start<ElasticChain>};
}

} // namespace tractrix::lessons
