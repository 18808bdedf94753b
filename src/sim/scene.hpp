// What scripts have asked to be shown. The World only keeps it for the view: none of it affects
// play, and none of it is hashed.
#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tractrix::sim {

/// How one enemy or ship is drawn differently from the rest of its kind.
struct Appearance {
    std::string look;              ///< Replaces the kind's, unless it is empty.
    float scale = 1;               ///< This and the next two multiply the kind's.
    std::uint32_t tint = 0xffffff; ///< 0xRRGGBB.
    float opacity = 1;
    std::optional<int> frame; ///< From 0. If it is not set, the look plays its animation.
};

/// One thing that a script's `hud` function drew.
struct HudItem {
    enum class Shape : std::uint8_t { text, sprite, rect, bar, line, circle };
    enum class Align : std::uint8_t { left, centre, right };

    Shape shape{};
    glm::vec2 at{};     ///< The top left corner of a rect or a bar, or the start of a line.
    glm::vec2 extent{}; ///< From `at` to the opposite corner, or to the end of a line.
    std::string text;   ///< The words, or the name of a sprite's look.
    std::string font;
    // The view applies these three to the words once it has translated them.
    float max_width = 0; ///< Wider text is shrunk to fit. 0 is no limit.
    bool capitals = false;
    bool spaced = false;
    float size = 0;  ///< Of text; or a sprite's scale, a line's width or a circle's radius.
    float value = 0; ///< How full a bar is, from 0 to 1; or a sprite's angle, or a ring's width.
    int frame = -1;  ///< Negative for a sprite that plays its animation.
    Align align{};
    std::uint32_t colour = 0xffffff;
    float opacity = 1;
};

struct Scene {
    std::string backdrop;
    std::string music;
    std::string caption;   ///< "{fire}" and the like stand for the key of that action.
    int caption_start = 0; ///< The tick at which the caption appears.
    int caption_end = 0;
    std::vector<HudItem> hud;
};

} // namespace tractrix::sim
