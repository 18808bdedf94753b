// The game's side of the conversation with the SVG worker (see svg/protocol.hpp). Starting a worker
// takes longer than drawing a sprite, so idle ones are kept in a pool and used again.
// On the web, the browser does the work instead.

#pragma once

#include "content/pack.hpp"
#include "render/image/image.hpp"

#include <string>

namespace tractrix::render {

/// librsvg draws nearly all of SVG. NanoSVG draws only a part, and is for builds without librsvg.
enum class SvgLibrary : std::uint8_t { librsvg, nanosvg, browser };

/// The library that this build of the game uses.
[[nodiscard]] SvgLibrary default_svg_library();

/// Starts a worker before it is needed, so that the first image does not have to wait for one.
void warm_up_svg_worker();

/// A browser must load each SVG before it can draw it, and does that between frames. This starts
/// loading those of the looks, and returns whether all are done. On the desktop it is always true.
[[nodiscard]] bool load_svgs(const std::vector<content::Look>& looks);

struct SvgDrawing {
    Image image;
    std::string problem; ///< Why there is no image, or empty if there is one.
    float seconds = 0;   ///< The processor time that was spent, whether or not it succeeded.
};

/// Draws an SVG at `size` pixels. Several threads may call this at once, and each gets a worker.
/// Throws files::Error only if no worker can be started.
[[nodiscard]] SvgDrawing draw_svg(const content::ImageFile& svg, glm::ivec2 size, float max_seconds,
                                  SvgLibrary library);

} // namespace tractrix::render
