#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tractrix::sim {

enum class Button : std::uint8_t { up, down, left, right, fire, focus, reel, bomb };

inline constexpr std::array<std::string_view, 8> button_names{"up",   "down",  "left", "right",
                                                              "fire", "focus", "reel", "bomb"};

/// All that a player can do in one tick. Live play, pilots and replays all go through this byte.
struct Input {
    std::uint8_t bits = 0;

    [[nodiscard]] constexpr bool held(Button button) const { return (bits & bit(button)) != 0; }

    [[nodiscard]] constexpr Input with(Button button, bool down = true) const {
        return {static_cast<std::uint8_t>(down ? bits | bit(button) : bits & ~bit(button))};
    }

    bool operator==(const Input&) const = default;

private:
    static constexpr int bit(Button button) { return 1 << static_cast<int>(button); }
};

} // namespace tractrix::sim
