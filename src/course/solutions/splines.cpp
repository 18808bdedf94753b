// One right answer to the exercise "splines".

#include <glm/glm.hpp>

#include <algorithm>
#include <vector>

using glm::vec2;

vec2 spline(const std::vector<vec2>& points, float t) {
    // Find the stretch, from p1 to p2, and how far along it we are.
    const int last = static_cast<int>(points.size()) - 1;
    const float along = t * static_cast<float>(last);
    const int i = std::min(static_cast<int>(along), last - 1);
    const float s = along - static_cast<float>(i);
    const vec2 p0 = points[std::max(i - 1, 0)];
    const vec2 p1 = points[i];
    const vec2 p2 = points[i + 1];
    const vec2 p3 = points[std::min(i + 2, last)];

    const vec2 leaving = (p2 - p0) / 2.0f;
    const vec2 arriving = (p3 - p1) / 2.0f;

    // The cubic curve that leaves p1 and arrives at p2 with those velocities. This part is right.
    return p1 + (p2 - p1) * (s * s * (3 - 2 * s)) +
           (leaving * (1 - s) - arriving * s) * (s * (1 - s));
}
