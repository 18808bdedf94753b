#pragma once

#include "screens/transport.hpp"

// The controls along the bottom of the replay viewer.

namespace tractrix::screens {

/// It is `reel` because the viewer has no other use for that, and every pad and keyboard has it.
inline constexpr draw::Action take_over_action = draw::Action::reel;

/// The seek bar with its marks, the time, and the buttons that were held in this tick.
void draw_seek_bar(const Transport& transport, const Context& context, draw::List& list);
void draw_transport_buttons(const Transport& transport, const Context& context, glm::vec2 pointer,
                            draw::List& list);

[[nodiscard]] float transport_height(bool with_buttons);
[[nodiscard]] std::optional<draw::Action> transport_button_at(glm::vec2 point);
[[nodiscard]] bool is_on_seek_bar(glm::vec2 point);
[[nodiscard]] int tick_on_seek_bar(float x, int ticks);

} // namespace tractrix::screens
