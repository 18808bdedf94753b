// The triangles lesson: three cross products say whether a point is in a triangle, and ear clipping
// cuts a polygon into triangles. The mistakes are to test a box, to ignore the order of the
// corners, to leave out the edges, and to cut a concave polygon as a fan. Its page is
// docs/lessons/triangles.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/heading.hpp"
#include "math/triangulate.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

class TriangleTest : public Experiment {
public:
    /// Each preset has a mistake of its own, with the same number.
    enum : std::uint8_t { inside_or_not, anticlockwise, on_an_edge, cutting };

    explicit TriangleTest(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            const vec2 way = math::direction(2.4f + static_cast<float>(ticks_) * 0.012f);
            controls.handles[0] = glm::round(vec2{400, 260} + way * vec2{130, 90});
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        if (controls.preset == cutting) {
            show_polygon(controls, figure);
        } else {
            show_triangle(controls, figure);
        }
    }

private:
    static bool holds(const Controls& controls, const math::Triangle& triangle, vec2 point) {
        const auto [a, b, c] = triangle;
        if (makes(controls, inside_or_not)) {
            return contains(math::bounds(std::array{a, b, c}), point);
        }
        if (makes(controls, on_an_edge)) {
            return math::cross(b - a, point - a) > 0 && math::cross(c - b, point - b) > 0 &&
                   math::cross(a - c, point - c) > 0;
        }
        return controls.use.in_triangle(a, b, c, point);
    }

    static void show_triangle(const Controls& controls, Figure& figure) {
        const vec2 point = controls.handles[0];
        std::array corners{controls.handles[1], controls.handles[2], controls.handles[3]};
        std::array names{'a', 'b', 'c'};
        const float area = math::signed_area(corners);
        figure.write(tr("area = cross(b − a, c − a) / 2"));
        figure.write("     = {:g}", area);
        if (area >= 0) {
            figure.write(tr("[g:positive: the corners go clockwise]"));
        } else if (makes(controls, anticlockwise)) {
            figure.write(tr("[x:negative, but nothing is done]"));
        } else {
            figure.write(tr("[g:negative, so swap b and c]"));
            std::swap(corners[1], corners[2]);
            std::swap(names[1], names[2]);
        }
        figure.write("");

        const math::Triangle triangle{corners[0], corners[1], corners[2]};
        figure.dots_where([&](vec2 at) { return holds(controls, triangle, at); },
                          controls.broken ? magenta : mint);
        constexpr std::array colours{ember, violet, cyan};
        constexpr std::array letters{'e', 'v', 'c'};
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t next = (i + 1) % 3;
            const float side = math::cross(corners.at(next) - corners.at(i), point - corners.at(i));
            const vec2 foot = math::nearest_on_segment(corners.at(i), corners.at(next), point);
            figure.arrow(corners.at(i), corners.at(next), colours.at(i), 3);
            figure.dashes(point, foot, colours.at(i));
            figure.write(tr("[{0}:cross({1} − {2}, point − {2})] = {3:g}", letters.at(i),
                            names.at(next), names.at(i), side));
        }
        const bool inside = holds(controls, triangle, point);
        figure.write("");
        if (makes(controls, inside_or_not)) {
            figure.write(tr("[x:in the box around it?] {}", yes_or_no(inside)));
        } else {
            figure.write("{} {}",
                         makes(controls, on_an_edge) ? tr("[x:all three > 0?]")
                                                     : tr("all three ≥ 0?"),
                         yes_or_no(inside));
        }
        figure.dot(point, paper, 4);
        figure.verdict(inside ? tr("inside") : tr("outside"), inside ? mint : muted);
    }

    /// The mistake: every triangle begins at the first corner.
    static std::vector<math::Triangle> cut_as_fan(math::Polygon outline) {
        std::vector<math::Triangle> triangles;
        for (std::size_t i = 2; i < outline.size(); ++i) {
            triangles.push_back({outline[0], outline[i - 1], outline[i]});
        }
        return triangles;
    }

    void show_polygon(const Controls& controls, Figure& figure) const {
        const auto [point, a, b, c] = controls.handles;
        const std::vector<vec2> outline{{70, 400}, {110, 190}, a, b, c, {560, 260}, {580, 400}};
        if (math::crosses_itself(outline)) {
            figure.polygon(outline, muted);
            figure.write(tr("[g:The outline crosses itself,\nso it cannot be cut.]"));
            return;
        }
        const std::vector<math::Triangle> all =
            controls.broken ? cut_as_fan(outline) : math::triangulate(outline);
        const std::size_t count = std::min<std::size_t>(all.size(), 1 + ticks_ % 240 / 30);
        figure.write(tr("[g:triangle      area]"));
        float total = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const std::array corners{all[i].a, all[i].b, all[i].c};
            const float area = std::abs(math::signed_area(corners));
            const bool has_point = controls.use.in_triangle(all[i].a, all[i].b, all[i].c, point);
            const Colour colour = controls.broken ? magenta : violet;
            figure.polygon(corners, has_point ? mint : colour, 0.2f);
            figure.label(std::to_string(i + 1), (all[i].a + all[i].b + all[i].c) / 3.0f, above,
                         paper, -8);
            figure.write("{:>8} {:>9.0f}  {}", i + 1, area,
                         has_point ? tr("[m:has the point]") : "");
            total += area;
        }
        figure.polygon(outline, brass, 0);
        figure.dot(point, paper, 4);
        figure.write("");
        figure.write(tr("together {:>9.0f}", total));
        figure.write(tr("[b:polygon]  {:>9.0f}", std::abs(math::signed_area(outline))));
    }

    int ticks_ = 0;
};

} // namespace

Lesson triangles_lesson() {
    const vec2 a{300, 110};
    const vec2 b{500, 350};
    const vec2 c{140, 380};
    return {.name = trc_noop("lesson", "triangles"),
            .question = tr_noop("Is a point inside a triangle?"),
            .handles = {{tr_noop("point")}, {"a"}, {"b"}, {"c"}},
            .presets =
                {{.name = tr_noop("Inside or not"),
                  .note = tr_noop(
                      "Walk clockwise around a triangle, and the inside is always on your right. "
                      "The cross product says on which side of an edge a point is. So a point is "
                      "[m:inside] if none of the three is negative."),
                  .handles = {{{304, 321}, a, b, c}},
                  .automatic = true,
                  .mistake = TriangleTest::inside_or_not,
                  .picture_tick = 240},
                 {.name = tr_noop("Anticlockwise"),
                  .note = tr_noop(
                      "If the corners go the other way, the inside is on your left. One more cross "
                      "product gives the area, and its sign tells us the direction. If it is "
                      "negative, swap two corners first."),
                  .handles = {{{300, 270}, a, c, b}},
                  .mistake = TriangleTest::anticlockwise},
                 {.name = tr_noop("On an edge"),
                  .note = tr_noop(
                      "The point is exactly on an edge, so one cross product is 0. We count that "
                      "as inside. Then there is no gap between two triangles that share an edge."),
                  .handles = {{{400, 230}, a, b, c}},
                  .mistake = TriangleTest::on_an_edge},
                 {.name = tr_noop("Cutting a polygon"),
                  .note = tr_noop(
                      "A [b:polygon] is a shape with straight edges. To draw one, cut it into "
                      "triangles. An ear is a corner that sticks out and has no other corner "
                      "inside it. Cut off one ear after another, until nothing is left."),
                  .handles = {{{200, 350}, {220, 130}, {320, 320}, {440, 120}}},
                  .mistake = TriangleTest::cutting,
                  .picture_tick = 150}},
            .mistakes =
                {{.name = tr_noop("test the box around it"),
                  .note = tr_noop(
                      "[x:The box around a triangle] is at least twice as large as the triangle. A "
                      "ship that flies along a slope would crash into empty air.")},
                 {.name = tr_noop("ignore the order of the corners"),
                  .note = tr_noop(
                      "[x:If the corners go anticlockwise], no point is on the right of all three "
                      "edges. The triangle is drawn as usual, but nothing is ever inside it.")},
                 {.name = tr_noop("use > instead of ≥"),
                  .note = tr_noop(
                      "[x:If an edge is not inside], a point on the edge between two triangles is "
                      "in neither of them. Solid rock then has thin cracks in it.")},
                 {.name = tr_noop("cut a fan from one corner"),
                  .note = tr_noop(
                      "[x:Joining one corner to all the others] works only if the polygon has no "
                      "dents. Here some triangles cover the valley, and their areas add up to more "
                      "than the polygon's.")}},
            .start = start<TriangleTest>};
}

} // namespace tractrix::lessons
