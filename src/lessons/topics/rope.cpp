// The rope lesson: many options on short leashes behave like a rope. The mistakes are to update
// them from the tail to the head, which makes every link stretch, and to move copies of them. Its
// page is docs/lessons/rope.md.

#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/elastic.hpp"
#include "math/wave.hpp"

namespace tractrix::lessons {
namespace {

class Rope : public Experiment {
public:
    enum : std::uint8_t { tail_first, copies };

    explicit Rope(const Controls& controls)
        : ship_(controls.handles[0]),
          options_(laid_out(ship_, count_of(controls), {-controls.sliders[1], 0})),
          mistaken_(options_) {}

    void tick(Controls& controls) override {
        const auto [count, leash, pull] = controls.sliders;
        if (controls.automatic) {
            phase_ += 0.016f;
            controls.handles[0] = {math::wave(320, 250, phase_), math::wave(250, 130, 2 * phase_)};
        }
        const vec2 from = ship_;
        ship_ = flown_towards(ship_, controls.handles[0], 12);
        speed_ = glm::distance(from, ship_);
        extend_trail(path_, ship_, 180);
        for (std::vector<vec2>* rope : {&options_, &mistaken_}) {
            rope->resize(count_of(controls), vec2{rope->back()});
        }
        options_ = controls.use.drag_rope(options_, ship_, leash, pull);
        if (options_.size() != mistaken_.size()) {
            controls.use.drag_rope.status.fault =
                tr_noop("Your {}() returned the wrong number of points");
            options_.resize(mistaken_.size(), ship_);
        }

        if (!makes(controls, tail_first)) {
            return; // Moving copies of the options is the same as doing nothing.
        }
        // Each option follows a parent that has not moved yet.
        for (std::size_t i = mistaken_.size(); i-- > 0;) {
            const vec2 parent = i == 0 ? ship_ : mistaken_[i - 1];
            mistaken_[i] = math::drag_elastic(mistaken_[i], parent, leash, pull);
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const float leash = controls.sliders[1];
        figure.curve(path_, faded(muted, 0.35f), 1);
        if (path_.size() > 150) {
            figure.label(tr("ship's path"), path_.front(), below, muted);
        }
        if (controls.broken) {
            show_rope(mistaken_, leash, magenta, magenta, figure);
            figure.label(mistake_name(controls), mistaken_.back(), below, magenta, 10);
        }
        show_rope(options_, leash, cyan, mint, figure);
        figure.sprite(Look::ship, ship_, 0, 0.8f);
        figure.label(tr("option {}", options_.size()), options_.back(), below, mint, 10);

        figure.write(tr("parent = ship"));
        figure.write(tr("for each option, [c:first] to [m:last]:"));
        figure.write(tr("    drag it towards parent"));
        figure.write(tr("    parent = that option"));
        figure.write("");
        figure.write(trn("{} option × leash {:g} = {:g}", "{} options × leash {:g} = {:g}",
                         options_.size(), leash, static_cast<float>(options_.size()) * leash));
        figure.write(tr("ship's speed {:.1f}", speed_));
        figure.write("");
        write_lengths('c', tr("head first"), options_, figure);
        if (controls.broken) {
            write_lengths('x', mistake_name(controls), mistaken_, figure);
        }
    }

private:
    static std::string mistake_name(const Controls& controls) {
        return controls.mistake == tail_first ? tr("tail first") : tr("copies");
    }

    static int count_of(const Controls& controls) { return static_cast<int>(controls.sliders[0]); }

    void show_rope(const std::vector<vec2>& rope, float leash, Colour head, Colour tail,
                   Figure& figure) const {
        const float bead = std::clamp(leash * 0.36f, 1.4f, 8.0f);
        for (std::size_t i = rope.size(); i-- > 0;) {
            const vec2 parent = i == 0 ? ship_ : rope[i - 1];
            const Colour colour =
                draw::mix(head, tail, static_cast<float>(i) / static_cast<float>(rope.size()));
            figure.line(rope[i], parent, faded(colour, 0.12f), 2 * bead + 6);
            figure.line(rope[i], parent, faded(colour, 0.7f), 1.2f);
            figure.dot(rope[i], colour, bead);
        }
    }

    void write_lengths(char letter, std::string_view name, const std::vector<vec2>& rope,
                       Figure& figure) const {
        float length = 0;
        float max_link_length = 0;
        vec2 parent = ship_;
        for (const vec2 option : rope) {
            length += glm::distance(parent, option);
            max_link_length = std::max(max_link_length, glm::distance(parent, option));
            parent = option;
        }
        figure.write(tr("[{}:{:<10}]  length {:.0f}", letter, name, length));
        figure.write(tr("            longest link {:.1f}", max_link_length));
    }

    vec2 ship_;
    std::vector<vec2> options_;
    std::vector<vec2> mistaken_;
    std::vector<vec2> path_;
    float phase_ = 0;
    float speed_ = 0;
};

} // namespace

Lesson rope_lesson() {
    const HandlePositions middle{{{320, 250}}};
    return {
        .name = trc_noop("lesson", "rope"),
        .question = tr_noop("How do many options become a rope?"),
        .handles = {{tr_noop("ship")}},
        .sliders = {{.name = tr_noop("options"), .low = 1, .high = 200},
                    {.name = tr_noop("leash"), .low = 1, .high = 60},
                    {.name = tr_noop("pull"), .low = 0.05f, .high = 1, .step = 0.05f}},
        .presets =
            {{.name = tr_noop("A rope"),
              .note = tr_noop(
                  "There is no new rule: just many options on short leashes. Go from [c:first] "
                  "to [m:last], so that each follows a parent that has already moved. Then a "
                  "pull reaches the tail in the same tick. Drag the ship."),
              .handles = middle,
              .sliders = {50, 9, 1},
              .automatic = true,
              .mistake = Rope::tail_first,
              .ticks_per_second = 60,
              .picture_tick = 200},
             {.name = tr_noop("Two hundred"),
              .note = tr_noop(
                  "Each link costs one square root a tick, which is very little. Shorter links "
                  "cut less off each corner, so the rope stays closer to the [g:ship's path]."),
              .handles = middle,
              .sliders = {200, 3, 1},
              .automatic = true,
              .mistake = Rope::tail_first,
              .ticks_per_second = 60,
              .picture_tick = 240},
             {.name = tr_noop("The game's four"),
              .note = tr_noop(
                  "The game's chain is this same loop, with a few options, a long leash and a weak "
                  "pull. A pack (a folder of levels and rules) can change all three numbers."),
              .handles = middle,
              .sliders = {4, 60, 0.2f},
              .automatic = true,
              .mistake = Rope::copies,
              .ticks_per_second = 60,
              .picture_tick = 150},
             {.name = tr_noop("Only one"),
              .note = tr_noop(
                  "With one option, the loop runs once and its parent is the ship. This is the "
                  "plain leash again. Add options with the slider, and watch the rope grow."),
              .handles = middle,
              .sliders = {1, 60, 1},
              .automatic = true,
              .mistake = Rope::copies}},
        .mistakes =
            {{.name = tr_noop("update the tail first"),
              .note = tr_noop("[x:Going from last to first], each option follows where its parent "
                              "was a tick ago. A pull travels only one link in each tick, and "
                              "every link after the first is too long.")},
             {.name = tr_noop("loop over copies"),
              .note = tr_noop("[x:for (auto option : options)] makes a copy of each option. The "
                              "loop moves the copy and throws it away, so the real options never "
                              "move. Write auto& to get the option itself.")}},
        .start = start<Rope>};
}

} // namespace tractrix::lessons
