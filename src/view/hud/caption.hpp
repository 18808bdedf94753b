// The caption that a script shows at the bottom of the screen. A placeholder such as {fire} is
// replaced by the name of the player's own key for that action. The text is word-wrapped, and each
// key's name is drawn on a small key cap.

#pragma once

#include "sim/world.hpp"
#include "view/canvas.hpp"

namespace tractrix::view {

/// The text, with the name of the player's key in place of each placeholder.
[[nodiscard]] std::string with_key_names(std::string_view caption, const input::Prompts& prompts);

/// Draws a key cap behind each name that `with_key_names` put into `line`.
void draw_key_caps(const draw::Text& line, const draw::TextMetrics& metrics, float opacity,
                   draw::List& list);

/// The caption fades in for as long as the World has one, and fades out once it has none. The fade
/// does not start again when the script sets a new one, so a script may set one on every tick.
class Caption {
public:
    /// Call after each tick. If the World has `jumped` to this tick, there is no fade.
    void follow(const sim::World& world, bool jumped);

    void draw(const Frame& frame, Canvas& canvas) const;

private:
    std::string text_; ///< Kept while it fades out.
    float opacity_ = 0;
    float previous_opacity_ = 0;
};

} // namespace tractrix::view
