// Write the function. `camera` is the centre of the view. Round it is a box, the dead zone, whose
// full width and height are `dead_zone`. Return where the camera is after one tick.
//
// While the target is in the box, the camera stays still. If the target is outside, find the
// shortest move that would put it on the edge of the box, and make a fraction `pull` of that move.
//
// Read first: docs/lessons/camera.md.

#include <glm/glm.hpp>

using glm::vec2;

vec2 follow(vec2 camera, vec2 target, vec2 dead_zone, float pull) {
    // Your code goes here.
    return {0, 0};
}
