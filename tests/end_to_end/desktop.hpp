#pragma once

#include "end_to_end/process.hpp"

#include <cstdint>

namespace tractrix::test {

struct Spot {
    int x = 0;
    int y = 0;
};

/// What is on a screen.
struct Picture {
    int width = 0;
    std::vector<std::uint32_t> pixels; ///< 0xRRGGBB, row by row.

    [[nodiscard]] std::uint32_t at(int x, int y) const { return pixels.at(y * width + x); }
    [[nodiscard]] int count(std::uint32_t colour) const;

    /// The middle of all the pixels of exactly this colour, if there are any.
    [[nodiscard]] std::optional<Spot> find(std::uint32_t colour) const;

    /// How many pixels differ from those of another picture of the same size.
    [[nodiscard]] int differences(const Picture& other) const;
};

/// An X server of the test's own, with no window manager. At the default size, the game's window
/// fills it, and a pixel of the screen is a logical pixel.
class Desktop {
public:
    explicit Desktop(int width = 960, int height = 540);

    /// For a Process that should open its window here.
    [[nodiscard]] Environment environment() const { return {{"DISPLAY", display_}}; }

    /// Runs xdotool here, and returns what it printed: `xdotool({"keydown", "Up"})`.
    std::string xdotool(Arguments arguments) const;

    /// Waits until the game has drawn in its window, gives that the keyboard, and returns its id.
    std::string focus_game(Process& game) const;

    [[nodiscard]] Picture picture() const;

private:
    TempDir folder_;
    Process server_;
    std::string display_;
};

} // namespace tractrix::test
