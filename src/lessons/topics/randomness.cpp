// The randomness lesson: a seeded generator gives the same numbers again, which is what makes a
// replay possible. The mistakes are to seed the replay from the clock, to let effects share the
// game's generator, and to round a real number to get a whole one. Its page is
// docs/lessons/randomness.md.

#include "lessons/catalogue.hpp"
#include "lessons/topics/clock.hpp"
#include "math/heading.hpp"
#include "math/random.hpp"

namespace tractrix::lessons {
namespace {

class SeededGame : public Experiment {
public:
    /// Each preset has a mistake of its own, with the same number.
    enum : std::uint8_t { replay, with_sparks, dice };

    explicit SeededGame(const Controls& /*controls*/) {}

    void tick(Controls& controls) override { clock_.tick(controls); }

    void show(const Controls& controls, Figure& figure) const override {
        Clock::show(figure);
        if (controls.preset == dice) {
            show_dice(controls, figure);
        } else {
            show_replay(controls, figure);
        }
    }

private:
    static constexpr int ticks_between_rocks = 8;
    static constexpr vec2 panel_size{300, 250};

    /// A small game in which rocks fall from random places.
    struct Game {
        std::vector<vec2> rocks;
        std::vector<vec2> sparks;
        std::uint64_t state = 0;
    };

    static Game play(std::uint64_t seed, int ticks, bool has_sparks, bool shares_generator) {
        Game game;
        math::Random rules(seed);
        math::Random effects(1);
        for (int tick = 0; tick <= ticks; ++tick) {
            const auto age = static_cast<float>(ticks - tick);
            if (tick % ticks_between_rocks == 0) {
                game.rocks.emplace_back(rules.between(20, 280), 14 + 1.2f * age);
            }
            if (has_sparks && tick >= 3 * ticks_between_rocks) {
                const float angle = (shares_generator ? rules : effects).between(-math::pi, 0);
                if (age < 25) {
                    game.sparks.push_back(math::advance({150, 240}, angle, 2 * age));
                }
            }
        }
        game.state = rules.state();
        return game;
    }

    static void show_game(const Game& game, const Game& original, vec2 corner, Figure& figure) {
        figure.shape(math::rect_from_corner(corner, panel_size), rule, 0.12f);
        for (std::size_t i = 0; i < game.rocks.size(); ++i) {
            const bool same = game.rocks[i] == original.rocks[i];
            figure.shape(math::Circle{corner + game.rocks[i], 7}, same ? brass : magenta);
        }
        for (const vec2 spark : game.sparks) {
            figure.dot(corner + spark, ember, 2);
        }
    }

    void show_replay(const Controls& controls, Figure& figure) const {
        const int ticks = clock_.ticks(controls);
        const auto seed = static_cast<std::uint64_t>(controls.sliders[0]);
        // A real clock would give another number each time. Any other number shows the effect.
        const std::uint64_t replay_seed = makes(controls, replay) ? 1'234'567'890 : seed;
        const bool sparks = controls.preset == with_sparks;
        const Game live = play(seed, ticks, sparks, controls.broken);
        const Game again = play(replay_seed, ticks, false, controls.broken);
        show_game(live, live, {14, 166}, figure);
        show_game(again, live, {326, 166}, figure);
        figure.print(sparks ? tr("the game, with sparks") : tr("the game"), {14, 152}, cyan);
        figure.print(sparks ? tr("its replay, with sparks turned off") : tr("its replay"),
                     {326, 152}, violet);

        figure.write(tr("[g:tick {:<4}]     [c:game]       [v:replay]", ticks));
        figure.write(tr("seed    {:>10}   {:>10}", seed, replay_seed));
        figure.write("");
        figure.write("[g:x = between(20, 280)]");
        for (std::size_t i = live.rocks.size() - std::min<std::size_t>(live.rocks.size(), 4);
             i < live.rocks.size(); ++i) {
            figure.write(tr("[b:rock {:<3}]{:>10.1f}   {:>10.1f}", i + 1, live.rocks[i].x,
                            again.rocks[i].x));
        }
        figure.write("");
        figure.write(tr("[g:The end of the generator's state:]"));
        figure.write("          {:08x}     {:08x}", live.state & 0xffffffff,
                     again.state & 0xffffffff);
        figure.write(live.state == again.state ? tr("[m:They agree.]")
                                               : tr("[x:They differ: a desync.]"));
    }

    void show_dice(const Controls& controls, Figure& figure) const {
        const int rolls = 10 * clock_.ticks(controls);
        math::Random random(static_cast<std::uint64_t>(controls.sliders[0]));
        std::array<int, 6> counts{};
        for (int roll = 0; roll < rolls; ++roll) {
            const long face =
                controls.broken ? std::lround(random.between(1, 6)) : random.whole(1, 6);
            ++counts.at(face - 1);
        }
        figure.write(controls.broken ? "[x:round(between(1, 6))]"
                                     : tr("whole(1, 6) = 1 + bits % 6"));
        figure.write(tr("[g:{} rolls]", rolls));
        figure.write("");
        constexpr float floor = 400;
        constexpr float pixels_per_roll = 0.6f;
        for (int face = 1; face <= 6; ++face) {
            const auto count = static_cast<float>(counts.at(face - 1));
            const float x = 40 + 80 * static_cast<float>(face);
            figure.shape(
                layout::between({x - 26, floor - count * pixels_per_roll}, {x + 26, floor}),
                controls.broken ? magenta : mint, 0.3f);
            figure.print(std::to_string(face), {x, floor + 12}, paper, draw::Align::centre);
            figure.write("{} {:>6g} {:>6.1f}%", face, count,
                         100 * count / static_cast<float>(std::max(rolls, 1)));
        }
        const float fair = floor - static_cast<float>(rolls) / 6 * pixels_per_roll;
        figure.dashes({80, fair}, {560, fair}, brass);
        figure.label(tr("fair"), {560, fair}, rightward, brass);
        figure.write("");
        figure.write(tr("[b:fair]      16.7%"));
    }

    Clock clock_{3};
};

} // namespace

Lesson randomness_lesson() {
    const HandlePositions clock{Clock::start};
    return {
        .name = trc_noop("lesson", "randomness"),
        .question = tr_noop("How can a random game be replayed exactly?"),
        .handles = {Clock::handle()},
        .sliders = {{.name = tr_noop("seed"), .low = 1, .high = 99}},
        .presets =
            {{.name = tr_noop("A replay"),
              .note = tr_noop(
                  "A generator calculates numbers that only look random. It starts from a "
                  "number called the seed, and the same seed always gives the same [b:rocks]. "
                  "So a [v:replay] needs to store only the seed and the player's keys."),
              .handles = clock,
              .sliders = {42},
              .mistake = SeededGame::replay,
              .picture_tick = 160},
             {.name = tr_noop("With sparks"),
              .note = tr_noop(
                  "[e:Sparks] are random too, but they are only decoration, and a player may "
                  "turn them off. So they have a generator of their own, and the [b:rocks] get "
                  "the same numbers with them or without them."),
              .handles = clock,
              .sliders = {42},
              .mistake = SeededGame::with_sparks,
              .picture_tick = 160},
             {.name = tr_noop("Rolling a die"),
              .note = tr_noop(
                  "To get a whole number from 1 to 6, divide the random bits by 6, take the "
                  "remainder and add 1. After many rolls, every face is close to its [b:fair] "
                  "share, but not exactly on it."),
              .handles = clock,
              .sliders = {42},
              .mistake = SeededGame::dice,
              .picture_tick = 180}},
        .mistakes =
            {{.name = tr_noop("take the seed from the clock"),
              .note = tr_noop(
                  "[x:A seed from the clock] is different each time. The replay presses the "
                  "same keys among different rocks, so it shows a game that never happened. "
                  "Save the seed in the replay.")},
             {.name = tr_noop("share one generator"),
              .note = tr_noop(
                  "[x:If sparks use the game's generator], each spark takes a number that a "
                  "rock should have had. The games agree until the first spark, and then never "
                  "again. This is called a desync.")},
             {.name = tr_noop("round a real number"),
              .note = tr_noop(
                  "[x:Rounding] gives 2 for everything from 1.5 to 2.5, but gives 1 only from 1 to "
                  "1.5. So the first and the last face come up half as often as the others.")}},
        .start = start<SeededGame>};
}

} // namespace tractrix::lessons
