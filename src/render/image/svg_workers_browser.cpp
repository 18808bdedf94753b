// On the web the browser draws each SVG, as it would for an <img> element. Such an image runs no
// script and follows no link. But a drawing cannot be stopped part-way, so the time that it took is
// only counted afterwards.

#include "render/image/svg_workers.hpp"
#include "sdl/page.hpp"
#include "svg/tidy.hpp"

#include <chrono>

namespace tractrix::render {

SvgLibrary default_svg_library() { return SvgLibrary::browser; }

void warm_up_svg_worker() {}

bool load_svgs(const std::vector<content::Look>& looks) {
    bool done = true;
    for (const content::Look& look : looks) {
        if (!look.image || !look.image->is_svg()) {
            continue;
        }
        const std::string& text = look.image->bytes;
        if (!page_knows_svg(text.c_str())) {
            const glm::vec2 size = look.image->header.size;
            page_load_svg(text.c_str(),
                          svg::tidied(text, {.own_width = size.x, .own_height = size.y}).c_str());
        }
        done = done && !page_is_loading_svg(text.c_str());
    }
    return done;
}

SvgDrawing draw_svg(const content::ImageFile& svg, glm::ivec2 size, float /*max_seconds*/,
                    SvgLibrary /*library*/) {
    const auto start = std::chrono::steady_clock::now();
    SvgDrawing drawing{.image = blank_image(size)};
    if (!page_draw_svg(svg.bytes.c_str(), size.x, size.y, drawing.image.pixels.data())) {
        drawing = {.problem = "the browser cannot read it"};
    }
    drawing.seconds =
        std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
    return drawing;
}

} // namespace tractrix::render
