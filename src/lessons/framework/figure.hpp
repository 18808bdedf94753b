// The drawing interface that lessons use for their diagrams and formulas. Shapes go straight into
// the draw list, but labels are collected and placed last. Each label takes the first free position
// near its point, which is greedy label placement.

#pragma once

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "lessons/framework/looks.hpp"
#include "math/capsule.hpp"

#include <fmt/format.h>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tractrix::lessons {

using draw::Colour;
using draw::faded;
using glm::vec2;
using namespace draw::palette;

// Sides on which to put a label.
inline constexpr vec2 above{0, -1};
inline constexpr vec2 below{0, 1};
inline constexpr vec2 leftward{-1, 0};
inline constexpr vec2 rightward{1, 0};

[[nodiscard]] inline std::string yes_or_no(bool yes) { return yes ? tr("yes") : tr("no"); }

/// What a lesson draws on: a diagram, and the lines of the formula beside it.
class Figure {
public:
    Figure(draw::List& list, const draw::TextMetrics& metrics, const Looks& looks)
        : list_(list), metrics_(metrics), looks_(looks) {}

    void line(vec2 from, vec2 to, Colour colour, float width = 2);
    void dashes(vec2 from, vec2 to, Colour colour);
    void arrow(vec2 from, vec2 to, Colour colour, float width = 2);
    void curve(std::span<const vec2> points, Colour colour, float width = 1.5f);
    void dot(vec2 at, Colour colour, float radius = 3);
    void ring(const math::Circle& circle, Colour colour, float width = 1.5f);
    void dashed_ring(const math::Circle& circle, Colour colour);
    void dashed_rect(const math::Rect& rect, Colour colour);
    /// Draws a shape with an outline and a faint fill.
    void shape(const math::Circle& circle, Colour colour);
    void shape(const math::Rect& rect, Colour colour, float fill = 0.14f);
    /// Draws a polygon, which is filled unless its outline crosses itself.
    void polygon(std::span<const vec2> corners, Colour colour, float fill = 0.14f);
    /// Tries a test at points all over the diagram, and draws a small dot wherever it is true.
    void dots_where(const std::function<bool(vec2)>& test, Colour colour);
    /// Draws the wedge that marks an angle of `sweep` radians, beginning at `start`.
    void wedge(const math::Circle& circle, float start, float sweep, Colour colour);
    /// Draws a ring marked every ten degrees, like a protractor.
    void dial(const math::Circle& circle);
    void sprite(Look look, vec2 at, float angle = 0, float scale = 1);

    /// Labels a point. The label goes on the given `side` if there is room, and otherwise moves to
    /// avoid other labels, sprites and bright lines.
    void label(std::string_view text, vec2 at, vec2 side, Colour colour, float gap = 6);
    /// Draws small text exactly where it is put. Unlike a label, it is never moved, but it shrinks
    /// rather than leave the diagram.
    void print(std::string_view text, vec2 at, Colour colour,
               draw::Align align = draw::Align::left);
    /// Shows the answer to a yes-or-no question in large letters, in the top left corner.
    void verdict(std::string_view text, Colour colour);
    void keep_labels_off(const math::Rect& rect) { occupied_.push_back(rect); }
    /// Labels cross this line only if there is no other room nearby.
    void keep_labels_off(vec2 from, vec2 to) { bright_lines_.push_back({from, to, 1}); }
    /// Cuts what is drawn from now on to a rect. Clip to `layout::diagram` again afterwards.
    void clip_to(const math::Rect& rect) { list_.emplace_back(draw::Clip{rect}); }
    /// Draws the labels. Call it last, when everything that they must avoid is known.
    void place_labels();

    /// Adds a line to the formula; see markup.hpp for colours. An empty line makes a small gap, and
    /// an indented line that starts with "=" is lined up under the "=" above it.
    void write(std::string text) { formula_.push_back(std::move(text)); }
    /// The same, for a line of numbers and symbols. One that has words goes through `tr` instead.
    template <class First, class... Rest>
    void write(fmt::format_string<const First&, const Rest&...> text, const First& first,
               const Rest&... rest) {
        write(fmt::format(text, first, rest...));
    }
    [[nodiscard]] const std::vector<std::string>& formula() const { return formula_; }

private:
    struct Label {
        std::string text;
        vec2 at;
        vec2 side;
        Colour colour;
        float gap;
    };

    [[nodiscard]] vec2 box_size(std::string_view text) const;
    void note_line(vec2 from, vec2 to, Colour colour, float width);
    [[nodiscard]] std::optional<math::Rect> find_free_box(const Label& label, int rounds,
                                                          bool avoid_lines) const;

    draw::List& list_;
    const draw::TextMetrics& metrics_;
    const Looks& looks_;
    std::vector<Label> labels_;
    std::vector<math::Rect> occupied_;
    std::vector<math::Capsule> bright_lines_;
    std::vector<std::string> formula_;
};

} // namespace tractrix::lessons
