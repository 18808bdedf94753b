// The broad phase lesson: a uniform grid picks the few bullets that need an exact collision test.
// The mistakes are to look in only one cell, to forget the bullets' own size, and not to keep the
// column within the grid. Its page is docs/lessons/broad-phase.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/heading.hpp"
#include "math/random.hpp"

#include <glm/common.hpp>
#include <set>

namespace tractrix::lessons {
namespace {

class BulletGrid : public Experiment {
public:
    enum : std::uint8_t { one_cell, no_margin, not_clamped };

    explicit BulletGrid(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            const vec2 way = math::direction(static_cast<float>(ticks_) * 0.01f);
            controls.handles[0] = glm::round(area.centre + way * vec2{150, 90});
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const math::Circle ship{controls.handles[0], controls.sliders[2]};
        const float margin = makes(controls, no_margin) ? 0 : bullet_radius;
        const float reach = makes(controls, one_cell) ? 0 : ship.radius + margin;
        const glm::ivec2 first = cell_at(controls, ship.centre - reach);
        const glm::ivec2 last = cell_at(controls, ship.centre + reach);
        std::set<int> marked;
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                marked.insert(number_of(controls, {column, row}));
            }
        }
        show_grid(controls, marked, figure);
        figure.dashed_rect({ship.centre, vec2{2 * reach}}, controls.broken ? magenta : cyan);
        figure.shape(ship, cyan);

        const char letter = controls.broken ? 'x' : 'c';
        figure.write(tr("column = (x − {:g}) / {:g}", area.left(), controls.sliders[0]));
        figure.write(tr("row    = (y − {:g}) / {:g}", area.top(), controls.sliders[0]));
        figure.write("");
        figure.write(
            tr("[{}:columns {} to {}, rows {} to {}]", letter, first.x, last.x, first.y, last.y));
        figure.write(tr("[b:marked cells] {:>5} of {}", marked.size(),
                        size_of(controls).x * size_of(controls).y));
        figure.write("");
        show_bullets(controls, ship, marked, figure);
    }

private:
    static constexpr math::Rect area{.centre = {320, 240}, .size = {600, 360}};
    static constexpr float bullet_radius = 5;

    /// The number of columns and of rows.
    static glm::ivec2 size_of(const Controls& controls) {
        return glm::ceil(area.size / controls.sliders[0]);
    }

    static int number_of(const Controls& controls, glm::ivec2 cell) {
        return cell.y * size_of(controls).x + cell.x;
    }

    static glm::ivec2 cell_at(const Controls& controls, vec2 point) {
        const float cell = controls.sliders[0];
        if (makes(controls, not_clamped)) {
            return glm::floor((point - vec2{area.left(), area.top()}) / cell);
        }
        const glm::ivec2 size = size_of(controls);
        const glm::ivec2 found{controls.use.grid_index(point.x, area.left(), cell, size.x),
                               controls.use.grid_index(point.y, area.top(), cell, size.y)};
        const glm::ivec2 within = glm::clamp(found, glm::ivec2{0}, size - 1);
        if (within != found) {
            controls.use.grid_index.status.fault =
                tr_noop("Your {}() gave an index outside the grid");
        }
        return within;
    }

    static void show_grid(const Controls& controls, const std::set<int>& marked, Figure& figure) {
        const float cell = controls.sliders[0];
        const glm::ivec2 size = size_of(controls);
        const vec2 corner{area.left(), area.top()};
        for (int column = 0; column <= size.x; ++column) {
            const float x = std::min(corner.x + cell * static_cast<float>(column), area.right());
            figure.line({x, area.top()}, {x, area.bottom()}, rule, 1);
        }
        for (int row = 0; row <= size.y; ++row) {
            const float y = std::min(corner.y + cell * static_cast<float>(row), area.bottom());
            figure.line({area.left(), y}, {area.right(), y}, rule, 1);
        }
        for (const int number : marked) {
            const vec2 top_left = corner + vec2{number % size.x, number / size.x} * cell;
            if (const auto shown =
                    intersection(math::rect_from_corner(top_left, vec2{cell}), area)) {
                figure.shape(*shown, faded(brass, 0.5f), 0.3f);
            }
        }
    }

    void show_bullets(const Controls& controls, const math::Circle& ship,
                      const std::set<int>& marked, Figure& figure) const {
        const auto count = static_cast<int>(controls.sliders[1]);
        int tested = 0;
        int hits = 0;
        int missed = 0;
        math::Random random(7);
        for (int i = 0; i < count; ++i) {
            const float start = random.between(0, area.size.x);
            const float y = random.between(area.top(), area.bottom());
            const float flown = random.between(0.2f, 0.7f) * static_cast<float>(ticks_);
            const math::Circle bullet{{area.right() - std::fmod(start + flown, area.size.x), y},
                                      bullet_radius};
            const bool touching = touches(bullet, ship);
            if (marked.contains(number_of(controls, cell_at(controls, bullet.centre)))) {
                ++tested;
                hits += static_cast<int>(touching);
                figure.dot(bullet.centre, touching ? mint : ember, bullet_radius);
            } else if (touching) {
                ++missed;
                figure.dot(bullet.centre, magenta, bullet_radius);
                figure.ring({bullet.centre, 9}, magenta);
            } else {
                figure.dot(bullet.centre, faded(muted, 0.25f), bullet_radius);
            }
        }
        figure.write(tr("[g:bullets]      {:>5}", count));
        figure.write(tr("[e:exact tests]  {:>5}", tested));
        figure.write(tr("[m:hits]         {:>5}", hits));
        figure.write(tr("[{}:missed hits]  {:>5}", missed > 0 ? 'x' : 'g', missed));
    }

    int ticks_ = 0;
};

} // namespace

Lesson broad_phase_lesson() {
    return {
        .name = trc_noop("lesson", "broad-phase"),
        .question = tr_noop("How can we test thousands of bullets quickly?"),
        .handles = {{tr_noop("ship")}},
        .sliders = {{.name = tr_noop("cell size"), .low = 10, .high = 200, .step = 10},
                    {.name = tr_noop("bullets"), .low = 0, .high = 1000, .step = 50},
                    {.name = tr_noop("ship radius"), .low = 5, .high = 60, .step = 5}},
        .presets =
            {{.name = tr_noop("A grid"),
              .note = tr_noop(
                  "The broad phase is a cheap test that comes before the exact one. Cut the "
                  "screen into cells, and [b:mark] the cells near the [c:ship]. Only a bullet "
                  "in a marked cell needs the [e:exact test]. The others cannot be [m:hits]."),
              .handles = {{{470, 240}}},
              .sliders = {40, 400, 40},
              .automatic = true,
              .mistake = BulletGrid::one_cell},
             {.name = tr_noop("Huge cells"),
              .note = tr_noop(
                  "With huge cells the answer is still correct, but the [b:marked cells] cover "
                  "much of the screen. Many bullets need the [e:exact test], so we save little."),
              .handles = {{{410, 250}}},
              .sliders = {200, 400, 40},
              .mistake = BulletGrid::one_cell},
             {.name = tr_noop("Tiny cells"),
              .note = tr_noop(
                  "Tiny cells fit the ship closely, so few [e:exact tests] are wasted. But now "
                  "there are many cells to clear and [b:mark] on every tick. The best size is "
                  "in between."),
              .handles = {{{320, 240}}},
              .sliders = {10, 1000, 60},
              .mistake = BulletGrid::no_margin,
              .picture_tick = 83},
             {.name = tr_noop("At the edge"),
              .note = tr_noop(
                  "Part of the [c:ship] is outside the grid, where there are no cells. So we "
                  "clamp the column and the row: anything outside belongs to the nearest cell."),
              .handles = {{{30, 240}}},
              .sliders = {40, 400, 40},
              .mistake = BulletGrid::not_clamped}},
        .mistakes =
            {{.name = tr_noop("mark only the ship's own cell"),
              .note = tr_noop("[x:The ship reaches into other cells] too. Bullets in those are "
                              "never tested, so they pass through it. A broad phase may keep too "
                              "many bullets, but never too few.")},
             {.name = tr_noop("forget the bullets' radius"),
              .note = tr_noop("A bullet's cell is found from its centre. [x:Its centre can be "
                              "outside the ship's box] while its edge touches the ship. So grow "
                              "the box by the radius of a bullet.")},
             {.name = tr_noop("do not clamp the column"),
              .note = tr_noop("Cells are numbered row by row, so [x:column −1] is the last cell of "
                              "the row above, on the other side of the screen. In the top row, it "
                              "is outside the array, and the game may crash.")}},
        .start = start<BulletGrid>};
}

} // namespace tractrix::lessons
