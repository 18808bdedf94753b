#pragma once

#include "draw/list.hpp"
#include "platform/atlas.hpp"

#include <array>
#include <vector>

namespace tractrix::platform {

/// In the display's pixels, as is everything in this file.
struct Vertex {
    glm::vec2 at{};
    glm::vec2 texel{}; ///< From the corner of the Region in use.
    draw::Colour colour;
};

/// Collects triangles, and hands them to SDL when the texture or the blending changes.
///
/// It also hides the ways of SDL's software renderer, which takes whole pixels only, crashes on a
/// large textured triangle, and fills or copies an upright rect far faster than two triangles.
class Batch {
public:
    explicit Batch(SDL_Renderer* renderer);

    /// Confines drawing to `area`.
    void clip(const SDL_Rect& area);

    /// Whether anything between these corners could show. False if either is absurd or NaN.
    [[nodiscard]] bool shows(glm::vec2 low, glm::vec2 high) const;
    [[nodiscard]] const SDL_Rect& area() const { return area_; }

    /// Where a vertex will really be drawn.
    [[nodiscard]] glm::vec2 snapped(glm::vec2 point) const;

    /// Sets the image and the blending for the triangles that follow.
    void use(const Region& region, draw::Blend blend);
    void triangle(const Vertex& a, const Vertex& b, const Vertex& c);
    /// The corners go round the quad.
    void quad(const std::array<Vertex, 4>& corners);

    /// An upright image.
    void copy(const Region& region, glm::vec2 corner, glm::vec2 size, draw::Colour tint,
              draw::Blend blend);

    /// An upright rect. A small one is drawn with `solid_texel()` of `edges`, to join their batch.
    void fill(const SDL_Rect& rect, draw::Colour top, draw::Colour bottom, draw::Blend blend,
              const Region& edges);

    void flush();

    /// Since the last time this was asked.
    [[nodiscard]] int take_draw_calls();

private:
    void set_state(const Region& region, SDL_BlendMode mode);
    void push(const Vertex& vertex);
    void split_for_software(const std::array<Vertex, 3>& whole);
    void fill_in_bands(const SDL_Rect& rect, draw::Colour top, draw::Colour bottom,
                       SDL_BlendMode mode);

    SDL_Renderer* renderer_;
    bool software_;
    SDL_Rect area_{};
    Region region_;
    SDL_BlendMode mode_ = SDL_BLENDMODE_BLEND;
    std::vector<SDL_Vertex> vertices_;
    std::vector<std::array<Vertex, 3>> pieces_; ///< Scratch space for splitting.
    int draw_calls_ = 0;
};

} // namespace tractrix::platform
