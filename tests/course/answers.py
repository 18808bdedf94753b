"""Answers that learners give, each made by an edit to the exercise's solution.

An edit is the text to find, the text to put in its place, and words of the message that the answer
must get. BODY stands for the whole body of the solution's last function.
"""

BODY = None
RIGHT = "Right!"

ANSWERS = {
    "lerp": [
        (BODY, "return (1 - t) * from + t * to;", RIGHT),
        (BODY, "return std::lerp(from, to, t);", RIGHT),
        ("from + (to", "(to", "did not start at"),
        ("(to - from)", "to", "a fraction of `to`"),
        (BODY, "return from * t + to * (1 - t);", "back towards"),
        ("to - from", "from - to", "away from"),
    ],
    "vectors": [
        (BODY, "float n = std::hypot(v.x, v.y); return n < 1e-6f ? v : v * (1 / n);", RIGHT),
        (BODY, "return glm::normalize(v);", "zero vector has length 0"),
        ("std::sqrt", "", "square of the length"),
        ("std::sqrt(v.x * v.x + v.y * v.y)", "std::abs(v.x) + std::abs(v.y)", "Pythagoras"),
        ("std::sqrt(v.x * v.x + v.y * v.y)", "v.length()", "always 2"),
    ],
    "timestep": [
        ("unspent += frame", "unspent = frame", "thrown away"),
        ("while", "if", "one at most"),
        (">= tick_length", "> tick_length", "Compare with >="),
    ],
    "diagonal": [
        (BODY, "return keys * speed * (keys.x != 0 && keys.y != 0 ? 0.707f : 1.0f);", RIGHT),
        (BODY, "return keys * speed;", "41% too fast"),
        (BODY, "return glm::normalize(keys) * speed;", "you normalise (0, 0)"),
        (BODY, "return keys * speed * (keys.x != 0 && keys.y != 0 ? 0.5f : 1.0f);", "too slow"),
    ],
    "cooldown": [
        ("cooldown > 0", "cooldown > 0 && key == 1", "only while the key is held"),
        ("tick += 1;", "tick += 1; if (key == 0) cooldown = 0;", "Letting go"),
        ("= delay", "= delay + 1", "one tick too long"),
    ],
    "erase": [
        (
            BODY,
            "for (int i = shots.size(); i-- > 0;)"
            " if (shots[i].x > right_edge) shots.erase(shots.begin() + i); return shots;",
            RIGHT,
        ),
        (
            BODY,
            "for (size_t i = 0; i < shots.size(); ++i)"
            " if (shots[i].x > right_edge) shots.erase(shots.begin() + i); return shots;",
            "steps over",
        ),
        (
            BODY,
            "for (auto s = shots.begin(); s != shots.end(); ++s)"
            " if (s->x > right_edge) { shots.erase(s); break; } return shots;",
            "stop after the first",
        ),
        ("shot.x > right_edge", "shot.x <= right_edge", "kept the shots that have gone"),
    ],
    "randomness": [
        ("low + 1", "low", "off-by-one"),
        ("high - low + 1", "high", "only when `low` is 1"),
        ("low + random", "random", "start at 0"),
    ],
    "circles": [
        (
            "glm::distance(centre_a, centre_b) <= reach",
            "std::pow(centre_a.x - centre_b.x, 2) + std::pow(centre_a.y - centre_b.y, 2)"
            " <= reach * reach",
            RIGHT,
        ),
        ("<= reach", "< reach", "only just touch"),
        (
            "glm::distance(centre_a, centre_b)",
            "glm::dot(centre_a - centre_b, centre_a - centre_b)",
            "Square both",
        ),
        ("radius_a + radius_b", "std::hypot(radius_a, radius_b)", "and then square"),
        (
            "glm::distance(centre_a, centre_b)",
            "std::max(std::abs(centre_a.x - centre_b.x), std::abs(centre_a.y - centre_b.y))",
            "squares round the circles",
        ),
    ],
    "rects": [
        (" / 2.0f", "", "full sizes"),
        ("<=", "<", "share an edge"),
        ("&&", "||", "Use &&"),
        ("centre_a - centre_b", "centre_a - centre_b + (size_a - size_b) / 2.0f", "corners"),
    ],
    "wave": [
        ("std::sin(phase)", "cos(phase - 3.14159 / 2)", RIGHT),
        ("sin(phase)", "sin(phase * 3.14159f / 180)", "already in radians"),
        ("axis +", "axis -", "y grows downward"),
        ("sin", "cos", "cosine starts"),
        ("axis +", "", "Add the axis"),
    ],
    "orbit": [
        ("std::cos(phase), std::sin(phase)", "std::sin(phase), std::cos(phase)", "swapped"),
        ("std::sin", "-std::sin", "y grows downward"),
        ("(phase)", "(glm::radians(phase))", "already in radians"),
        ("centre +", "", "Add the centre"),
    ],
    "heading": [
        ("const float step", "const double step", RIGHT),
        ("const float step", "const int step", "stored in an int"),
        ("vec2(step_x, step_y)", "glm::round(vec2(step_x, step_y))", "Rounding"),
        ("step_x, step_y", "step_y, step_x", "swapped"),
        ("step_x, step_y", "step_x, -step_y", "y grows downward"),
    ],
    "aim": [
        (
            "return std::atan2(offset.y, offset.x)",
            "return atan2(-offset.y, -offset.x) + 3.14",
            RIGHT,
        ),
        (
            "std::atan2(offset.y, offset.x)",
            "std::acos(offset.x / glm::length(offset)) * (offset.y < 0 ? -1 : 1)",
            RIGHT,
        ),
        ("offset.y", "-offset.y", "straight up you gave 90°"),
        ("atan2(offset.y, offset.x)", "atan(offset.y / offset.x)", "left from right"),
        ("offset.y, offset.x", "offset.x, offset.y", "y first"),
        ("to - from", "from - to", "aimed away"),
        ("std::atan2", "57.29578f * std::atan2", "degrees"),
        ("to - from", "to", "from (0, 0)"),
    ],
    "homing": [
        (
            "std::remainder(wanted - heading, math::tau)",
            "std::atan2(std::sin(wanted - heading), std::cos(wanted - heading))",
            RIGHT,
        ),
        ("return heading +", "return math::wrap_angle(heading + turn_rate) - turn_rate +", RIGHT),
        ("std::remainder(wanted - heading, math::tau)", "wanted - heading", "long way round"),
        (
            "std::remainder(wanted - heading, math::tau)",
            "std::fmod(wanted - heading + math::pi, math::tau) - math::pi",
            "below -pi",
        ),
        (
            "std::clamp(error, -turn_rate, turn_rate)",
            "(error > 0 ? turn_rate : -turn_rate)",
            "wobbles",
        ),
        ("std::clamp(error, -turn_rate, turn_rate)", "error", "all the way at once"),
    ],
    "leash": [
        (
            "glm::normalize(offset)",
            "vec2(cos(atan2(offset.y, offset.x)), sin(atan2(offset.y, offset.x)))",
            RIGHT,
        ),
        ("return follower;", "", "rod"),
        ("follower - parent", "parent - follower", "far side"),
        ("parent + glm", "glm", "Add the parent"),
        ("glm::normalize(offset)", "offset", "length of 1"),
    ],
    "elastic": [
        (BODY, "return glm::mix(follower, math::drag(follower, parent, leash), pull);", RIGHT),
        (" * pull", "", "does not stretch"),
        ("(goal -", "(parent -", "to the parent"),
        ("* pull", "* (1 - pull)", "fraction to go"),
    ],
    "rope": [
        (
            "follower = math::drag_elastic(follower, parent, leash, pull);\n"
            "        parent = follower;",
            "vec2 old = follower; follower = math::drag_elastic(old, parent, leash, pull);"
            " parent = old;",
            "before it moved",
        ),
        ("parent = follower;", "", "tied to the leader"),
        ("vec2& follower", "vec2 follower", "only copies"),
    ],
    "options": [
        ("(distance / step)", "0.0f", "point before"),
        ("(distance / step)", "1.0f", "point after"),
        ("(distance / step)", "distance", "in pixels"),
    ],
    "camera": [
        (" / 2.0f", "", "twice as large"),
        ("target - nearest", "target - camera", "even when"),
        (" * pull", "", "at once"),
    ],
    "verlet": [
        (BODY, "return (2 - friction) * position - (1 - friction) * previous;", RIGHT),
        ("(1 - friction)", "friction", "part that is lost"),
        ("position - previous", "previous - position", "backwards"),
        (" * (1 - friction)", "", "no friction"),
    ],
    "dot": [
        (BODY, "return a.x * b.y - a.y * b.x;", "That is the cross product"),
        ("+", "-", "Add the two"),
        (BODY, "return a.x * b.y + a.y * b.x;", "You multiplied x by y"),
    ],
    "nearest": [
        ("std::clamp(t, 0.0f, 1.0f)", "t", "endless line"),
        ("std::clamp(t, 0.0f, 1.0f)", "std::min(t, 1.0f)", "less than 0"),
    ],
    "cross": [
        (BODY, "return a.y * b.x - a.x * b.y;", "wrong way round"),
        (" - ", " + ", "Subtract the two"),
        (BODY, "return glm::dot(a, b);", "That is the dot product"),
    ],
    "segments": [
        (
            BODY,
            "float n = math::cross(b - a, d - c), t = math::cross(c - a, d - c) / n,"
            " u = math::cross(c - a, b - a) / n; return t > 0 && t < 1 && u > 0 && u < 1;",
            RIGHT,
        ),
        (" && on_opposite_sides(c, d, a, b)", "", "other way round"),
        ("&&", "||", "Use &&"),
        ("< 0", "<= 0", "only touch"),
    ],
    "triangles": [
        (
            BODY,
            "float area = math::cross(b - a, c - a), u = math::cross(point - a, c - a) / area,"
            " v = math::cross(b - a, point - a) / area; return u >= 0 && v >= 0 && u + v <= 1;",
            RIGHT,
        ),
        (">=", ">", "on an edge"),
        (">=", "<=", "signs"),
        (" && side_ca >= 0", "", "third edge"),
    ],
    "lasso": [
        ("x > point.x", "x < point.x", RIGHT),
        ("i < corners.size()", "i + 1 < corners.size()", "last edge"),
        ("!inside", "true", "One crossing"),
        (
            "(a.y > point.y) != (b.y > point.y)",
            "a.y != b.y && std::min(a.y, b.y) <= point.y && point.y <= std::max(a.y, b.y)",
            "counted twice",
        ),
    ],
    "broad-phase": [
        ("std::floor", "", RIGHT),
        ("std::floor", "std::round", "rounded"),
        (" - origin", "", "Subtract that"),
        ("std::clamp(index, 0, count - 1)", "index", "not in the grid"),
        ("count - 1", "count", "counted from 0"),
    ],
    "ring": [
        (BODY, "return math::wrap_angle(first + 6.28318 / count * index);", RIGHT),
        (BODY, "return first + math::tau * (index / count);", "An int divided"),
        ("(count)", "(count - 1)", "on top of the first"),
        ("math::tau", "360", "not 360"),
    ],
    "fan": [
        (
            BODY,
            "return middle + arc * (index - (count - 1) / 2.0) / std::max(count - 1, 1);",
            RIGHT,
        ),
        ("(count - 1)", "(count)", "two gaps"),
        (" - 0.5f", "", "begins at"),
        ("return middle;", "", "With one bullet"),
        ("static_cast<float>", "", "An int divided"),
    ],
    "easing": [
        (BODY, "return glm::mix(t * t, t * (2 - t), t);", RIGHT),
        (BODY, "return (t * t + t * (2 - t)) / 2;", "constant speed"),
        (BODY, "return t * t;", "full speed"),
        (BODY, "return glm::mix(t * (2 - t), t * t, t);", "slowest in the middle"),
    ],
    "splines": [
        (" / 2.0f", "", "twice what"),
        (" / 2.0f", " * float(1 / 2)", "stops at each point"),
    ],
    "coroutines": [
        ("Task& task", "Task task", "a copy of the task"),
        ("1 - task.line", "0", "second line"),
        ("task.sleep > 0", "task.sleep >= 0", "too long"),
    ],
    "leading": [
        (
            "const float divisor",
            "if (a != 0) { float t1 = (-b - std::sqrt(discriminant)) / a,"
            " t2 = (-b + std::sqrt(discriminant)) / a, t = t1 > 0 && (t1 < t2 || t2 < 0) ? t1 : t2;"
            " return t > 0 ? target + target_velocity * t : target; } const float divisor",
            RIGHT,
        ),
        (
            BODY,
            "return target + target_velocity * glm::distance(gun, target) / shot_speed;",
            "where the target is now",
        ),
        (
            "std::sqrt(discriminant) - b",
            "std::sqrt(discriminant) * (a > 0 ? -1 : 1) - b",
            "later one",
        ),
        ("(c / divisor)", "((-b - std::sqrt(discriminant)) / a)", "speeds are equal"),
    ],
}
