#include "content/svg/work.hpp"

#include <algorithm>
#include <cmath>

namespace tractrix::content::svg {
namespace {

constexpr double work_a_mark = 200;
constexpr double work_a_row = 2; ///< Every mark visits every row, touched or not.
constexpr double work_an_edge = 20;
/// The edges that cross a row are bubble-sorted, so their cost grows with the square.
constexpr double work_a_crossing = 1.0 / 40;

double work_for(const Mark& mark, glm::dvec2 size, double scale) {
    const double length = mark.length * scale;
    const double width = mark.width * scale;
    const glm::dvec2 box = mark.box * scale + 2 * width;

    // A curve is cut into about the square root of its length in edges, and so is a round corner.
    const double sides = mark.width > 0 ? 2 : 1;
    const double edges =
        sides * (mark.corners * (1 + std::sqrt(width)) + std::sqrt(mark.curves * length));
    const double rows_crossed = sides * (length + mark.corners * width);
    const double pixels = std::min(box.x, size.x) * std::min(box.y, size.y);
    return work_a_mark + work_a_row * size.y + work_an_edge * edges + pixels +
           work_a_crossing * edges * rows_crossed;
}

} // namespace

double work_to_draw(const std::vector<Mark>& marks, glm::dvec2 size, double scale) {
    double work = 0;
    for (const Mark& mark : marks) {
        work += work_for(mark, size * scale, scale);
    }
    return work;
}

} // namespace tractrix::content::svg
