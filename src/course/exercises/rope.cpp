// Find the bug. When the leader moves quickly, gaps open in the rope.
//
// The function should drag the first follower behind the leader, and each of the others behind the
// new position of the one before it. `math::drag_elastic(follower, parent, leash, pull)` moves one
// follower, and has no bug.
//
// Read first: docs/course/10-chain.md and docs/lessons/rope.md.

#include "math/elastic.hpp"

#include <glm/glm.hpp>

#include <vector>

using glm::vec2;
namespace math = tractrix::math;

std::vector<vec2> drag_rope(std::vector<vec2> followers, vec2 leader, float leash, float pull) {
    for (int i = static_cast<int>(followers.size()) - 1; i >= 0; --i) {
        const vec2 parent = i == 0 ? leader : followers[i - 1];
        followers[i] = math::drag_elastic(followers[i], parent, leash, pull);
    }
    return followers;
}
