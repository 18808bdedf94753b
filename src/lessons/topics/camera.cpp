// The camera lesson: a follow camera with a dead zone, and the subtraction that turns a place on
// the map into a place on the screen. The mistakes are to subtract the wrong way round, to fix the
// camera to the ship, and to jump to the ship when it leaves the zone. Its page is
// docs/lessons/camera.md.

#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/random.hpp"

namespace tractrix::lessons {
namespace {

class FollowCamera : public Experiment {
public:
    enum : std::uint8_t { subtracted_backwards, fixed_to_ship, jumps };

    explicit FollowCamera(const Controls& controls)
        : ship_(controls, controls.preset == dodges ? small_moves() : long_flight(), 20),
          camera_(ship_.start()), previous_(camera_) {}

    void tick(Controls& controls) override {
        if (!ship_.fly(controls, 3)) {
            *this = FollowCamera(controls);
            return;
        }
        const vec2 ship = ship_.position();
        previous_ = camera_;
        if (makes(controls, fixed_to_ship)) {
            camera_ = ship;
        } else if (makes(controls, jumps)) {
            camera_ = contains(dead_zone(camera_, controls), ship) ? camera_ : ship;
        } else {
            camera_ = controls.use.follow(camera_, ship, dead_zone(camera_, controls).size,
                                          controls.sliders[2]);
        }
        extend_trail(path_, camera_, 240);
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 ship = ship_.position();
        const math::Rect zone = dead_zone(camera_, controls);
        const Colour colour = controls.broken ? magenta : cyan;
        for (const math::Circle& rock : rocks()) {
            figure.shape(rock, faded(muted, 0.6f));
        }
        figure.curve(path_, faded(colour, 0.5f));
        figure.shape(math::Rect{camera_, screen.size}, colour, 0.06f);
        figure.dashed_rect(zone, brass);
        figure.dot(camera_, colour);
        figure.line(math::nearest_point(zone, ship), ship, ember, 3);
        figure.sprite(Look::ship, ship, 0, 0.7f);
        figure.label(tr("camera"), camera_ + screen.size * vec2{-0.5f, -0.4f}, leftward, colour);
        figure.label(tr("dead zone"), {zone.centre.x, zone.bottom()}, below, brass);
        figure.print(tr("the map"), {8, 433}, muted);
        show_screen(controls, figure);
        write_formula(controls, figure);
    }

private:
    static constexpr int dodges = 1;
    /// Where the player's view is drawn.
    static constexpr math::Rect screen{.centre = {520, 119}, .size = {224, 126}};

    static std::vector<vec2> long_flight() { return {{300, 0}, {340, 50}, {120, -30}, {0, 0}}; }
    static std::vector<vec2> small_moves() {
        return {{34, 16}, {-30, -18}, {28, -14}, {-34, 18}, {0, 0}};
    }

    static math::Rect dead_zone(vec2 camera, const Controls& controls) {
        return {.centre = camera, .size = {controls.sliders[0], controls.sliders[1]}};
    }

    static std::vector<math::Circle> rocks() {
        math::Random random(4);
        std::vector<math::Circle> all;
        for (int x = 30; x < 640; x += 41) {
            const float y = random.between(210, 410);
            all.push_back({{x, y}, random.between(5, 13)});
        }
        return all;
    }

    /// Where a place on the map is on the screen, measured from the middle of the screen.
    vec2 on_screen(vec2 place, const Controls& controls) const {
        return makes(controls, subtracted_backwards) ? camera_ - place : place - camera_;
    }

    void show_screen(const Controls& controls, Figure& figure) const {
        figure.shape(screen, night, 1);
        figure.shape(screen, controls.broken ? magenta : cyan, 0.06f);
        figure.keep_labels_off(screen);
        figure.print(tr("what the player sees"), {screen.left() - 8, screen.top() + 8}, muted,
                     draw::Align::right);
        figure.clip_to(screen);
        for (const math::Circle& rock : rocks()) {
            const math::Circle shown{screen.centre + on_screen(rock.centre, controls), rock.radius};
            if (touches(shown, screen)) {
                figure.shape(shown, muted);
            }
        }
        figure.sprite(Look::ship, screen.centre + on_screen(ship_.position(), controls), 0, 0.7f);
        figure.clip_to(layout::diagram);
    }

    void write_formula(const Controls& controls, Figure& figure) const {
        const vec2 ship = ship_.position();
        const vec2 outside = ship - math::nearest_point(dead_zone(previous_, controls), ship);
        const vec2 move = camera_ - previous_;
        const vec2 shown = on_screen(ship, controls);
        figure.write(tr("[e:outside] = ship − nearest point\n          of the [b:dead zone]"));
        figure.write("        = [e:({:.1f}, {:.1f})]", outside.x, outside.y);
        figure.write("");
        if (makes(controls, fixed_to_ship) || makes(controls, jumps)) {
            figure.write(makes(controls, jumps) ? tr("[x:camera = ship, if it is outside]")
                                                : tr("[x:camera = ship]"));
        } else {
            figure.write(tr("[c:camera] += [e:outside] × {:.2f}", controls.sliders[2]));
        }
        figure.write(tr("it moved ({:.1f}, {:.1f})", move.x, move.y));
        figure.write("");
        figure.write(tr("[g:From the middle of the screen:]"));
        figure.write(makes(controls, subtracted_backwards) ? tr("[x:camera − ship]")
                                                           : tr("ship − [c:camera]"));
        figure.write("  = ({:.0f}, {:.0f})", shown.x, shown.y);
    }

    TouringShip ship_;
    vec2 camera_; ///< The place on the map that is in the middle of the screen.
    vec2 previous_;
    std::vector<vec2> path_;
};

} // namespace

Lesson camera_lesson() {
    const HandlePositions left{{{150, 300}}};
    return {
        .name = trc_noop("lesson", "camera"),
        .question = tr_noop("How does the view follow the ship?"),
        .handles = {{tr_noop("ship"), above, layout::between({20, 250}, {620, 400})}},
        .sliders = {{.name = tr_noop("zone width"), .low = 0, .high = 200, .step = 10},
                    {.name = tr_noop("zone height"), .low = 0, .high = 110, .step = 10},
                    {.name = tr_noop("pull"), .low = 0.05f, .high = 1, .step = 0.05f}},
        .presets =
            {{.name = tr_noop("A long flight"),
              .note = tr_noop(
                  "The [c:camera] is the part of the map that the player sees. When the ship "
                  "is [e:outside] the [b:dead zone], the camera moves a fraction of that "
                  "distance on each tick. To draw anything, subtract the camera's position."),
              .handles = left,
              .sliders = {80, 50, 0.1f},
              .automatic = true,
              .mistake = FollowCamera::subtracted_backwards,
              .picture_tick = 80},
             {.name = tr_noop("Small dodges"),
              .note = tr_noop(
                  "While the ship stays in the [b:dead zone], the [c:camera] does not move at all. "
                  "The background is still, so the player can judge the gaps between bullets."),
              .handles = {{{300, 310}}},
              .sliders = {80, 50, 0.1f},
              .automatic = true,
              .mistake = FollowCamera::fixed_to_ship,
              .picture_tick = 70},
             {.name = tr_noop("No dead zone"),
              .note = tr_noop(
                  "With no [b:dead zone], the [c:camera] always moves towards the ship. A weak "
                  "pull makes that smooth, but the ship gets ahead and sees less of what is "
                  "coming."),
              .handles = left,
              .sliders = {0, 0, 0.05f},
              .automatic = true,
              .mistake = FollowCamera::fixed_to_ship,
              .picture_tick = 80},
             {.name = tr_noop("A hard edge"),
              .note =
                  tr_noop("With a pull of 1, the ship pushes the edge of the [b:dead zone] and can "
                          "never leave it. Many old platform games work like this."),
              .handles = left,
              .sliders = {120, 60, 1},
              .automatic = true,
              .mistake = FollowCamera::jumps,
              .picture_tick = 70}},
        .mistakes =
            {{.name = tr_noop("subtract the wrong way round"),
              .note = tr_noop(
                  "[x:Camera minus position] turns the whole picture upside down and left to "
                  "right. The ship flies to the right on the map, but to the left on the screen.")},
             {.name = tr_noop("fix the camera to the ship"),
              .note = tr_noop(
                  "[x:If the camera is always on the ship], the ship never moves on the "
                  "screen. Instead the whole background shakes with every small move, which is "
                  "tiring to watch.")},
             {.name = tr_noop("jump to the ship at the edge"),
              .note = tr_noop(
                  "[x:Moving to the ship itself], and not just by the distance that it is outside, "
                  "puts it back in the middle. The camera waits, jumps, and waits again.")}},
        .start = start<FollowCamera>};
}

} // namespace tractrix::lessons
