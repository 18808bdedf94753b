#pragma once

#include "draw/colour.hpp"
#include "draw/text.hpp"
#include "math/angle.hpp"
#include "math/rect.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace tractrix::draw {

// A frame as plain data, in logical pixels and radians. The platform turns it into triangles
// with smooth edges.

inline constexpr float screen_width = 960;
inline constexpr float screen_height = 540;

enum class Blend : std::uint8_t { normal, add };
enum class Align : std::uint8_t { left, centre, right };

/// One of the pack's looks, at its own size times `scale`.
struct Sprite {
    int look = 0; ///< Index into the pack's looks.
    glm::vec2 centre{};
    float angle = 0;
    glm::vec2 scale{1, 1}; ///< Negative mirrors.
    Colour tint = palette::white;
    Blend blend = Blend::normal;
    int frame = 0;
};

struct Line {
    glm::vec2 from{};
    glm::vec2 to{};
    float width = 1;
    Colour colour;
    Blend blend = Blend::normal;
    std::optional<Colour> end_colour; ///< For a line that fades along its length.
};

struct Disc {
    glm::vec2 centre{};
    float radius = 0;
    Colour colour;
    Blend blend = Blend::normal;
    std::optional<Colour> edge_colour; ///< For a radial gradient.
};

/// The outline of a circle, or of a part of it.
struct Arc {
    glm::vec2 centre{};
    float radius = 0;
    float width = 1;
    Colour colour;
    Blend blend = Blend::normal;
    float start = 0;
    float sweep = math::tau; ///< Clockwise from `start`; negative goes the other way.
};

/// A filled rect.
struct Box {
    math::Rect rect;
    Colour colour;
    Blend blend = Blend::normal;
    std::optional<Colour> bottom_colour; ///< For a vertical gradient.
};

struct Triangle {
    glm::vec2 a{};
    glm::vec2 b{};
    glm::vec2 c{};
    Colour colour;
    Blend blend = Blend::normal;
};

/// One line of UTF-8.
struct Text {
    std::string text;
    glm::vec2 at{}; ///< x as `align` says; y is half-way up the capital letters.
    float size = 16;
    Colour colour = palette::paper;
    Align align = Align::left;
    Font font = Font::display;
};

/// Confines what follows to a rect, or to the screen again if there is none.
struct Clip {
    std::optional<math::Rect> rect;
};

/// Moves what follows by `offset`, in place of any earlier shift.
struct Shift {
    glm::vec2 offset{};
};

using Command = std::variant<Sprite, Line, Disc, Arc, Box, Triangle, Text, Clip, Shift>;

/// Drawn first to last, so later commands cover earlier ones.
using List = std::vector<Command>;

} // namespace tractrix::draw
