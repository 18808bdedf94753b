// Each draw call to a GPU has a fixed cost, so drawing sprites one at a time is slow. Sprite
// batching collects quads that use the same texture, and sends them all in one call. With no SDL
// renderer, the quads go straight to a SoftwareRasterizer instead.

#pragma once

#include "draw/list.hpp"
#include "render/software/software_rasterizer.hpp"
#include "render/texture_atlas.hpp"

#include <array>
#include <bit>
#include <vector>

namespace tractrix::render {

/// Whether a renderer suits a SpriteBatch: it must be for a GPU, and blend premultiplied colours.
[[nodiscard]] bool can_batch(SDL_Renderer* renderer);

/// Collects quads, whose coordinates are in display pixels, and hands them to SDL when the texture
/// or the clip rect changes.
class SpriteBatch {
public:
    explicit SpriteBatch(SDL_Renderer* renderer) : renderer_(renderer) {}

    /// Starts a black picture.
    void begin(glm::ivec2 size);

    /// Confines drawing to `area`.
    void clip(const SDL_Rect& area);

    /// Whether the box with these corners overlaps the clip rect, so that callers can skip (cull)
    /// what does not. False if a coordinate is huge or NaN.
    [[nodiscard]] bool is_visible(glm::vec2 low, glm::vec2 high) const {
        constexpr float max_coordinate = 100'000;
        return low.x > -max_coordinate && low.y > -max_coordinate && high.x < max_coordinate &&
               high.y < max_coordinate && high.x > clip_low_.x && high.y > clip_low_.y &&
               low.x < clip_high_.x && low.y < clip_high_.y;
    }

    /// Sets the image and the blending for the quads that follow.
    void use(const Region& region, draw::Blend blend);
    /// Adds a quad. The corners must be in order round its edge.
    void quad(std::array<Vertex, 4> corners);

    /// Draws the whole image of `region` at `placement`. It is inline, since every bullet needs it.
    [[gnu::always_inline]] void place(const Region& region, const Placement& placement,
                                      draw::Colour tint, draw::Blend blend) {
        const auto [centre, along, across] = placement;
        // The common case: every bullet is solid.
        const bool solid = tint.a == 255 && blend == draw::Blend::normal;
        const draw::Colour colour = solid ? tint : premultiplied(tint, blend);
        if (!renderer_) {
            return place_in_software(*region.bitmap, {centre, along, across}, colour);
        }
        const glm::vec2 low = region.low_uv;
        const glm::vec2 high = region.high_uv;
        SDL_Vertex* next = next_quad(region.texture);
        next[0] = sdl_vertex(centre - along - across, colour, low);
        next[1] = sdl_vertex(centre + along - across, colour, {high.x, low.y});
        next[2] = sdl_vertex(centre + along + across, colour, high);
        next[3] = sdl_vertex(centre - along + across, colour, {low.x, high.y});
    }

    /// Fills an axis-aligned rect with a vertical gradient. It uses the white `solid_texel()` of
    /// `stroke_profile`, so that it can share a batch with the other shapes.
    void fill(const SDL_Rect& rect, draw::Colour top, draw::Colour bottom, draw::Blend blend,
              const Region& stroke_profile);

    /// Draws all that is still waiting.
    void end();

    /// The number of draw calls since `begin`.
    [[nodiscard]] int draw_calls() const { return draw_calls_; }

    [[nodiscard]] SoftwareRasterizer& rasterizer() { return rasterizer_; }

private:
    static SDL_Vertex sdl_vertex(glm::vec2 at, draw::Colour colour, glm::vec2 uv) {
        return {{at.x, at.y}, std::bit_cast<SDL_Color>(colour), {uv.x, uv.y}};
    }

    void place_in_software(const Bitmap& image, const Placement& placement, draw::Colour colour);

    /// Sends the waiting quads to SDL, in one draw call.
    void flush();

    /// Makes room for one more quad that uses `texture`, and returns the first of its four
    /// vertices.
    SDL_Vertex* next_quad(SDL_Texture* texture) {
        if (texture != texture_ || 4 * quads_ == vertices_.size()) [[unlikely]] {
            make_room(texture);
        }
        return &vertices_[4 * quads_++];
    }
    void make_room(SDL_Texture* texture);

    SDL_Renderer* renderer_;
    SoftwareRasterizer rasterizer_;
    glm::vec2 clip_low_{};  ///< The top left corner of the clip rect.
    glm::vec2 clip_high_{}; ///< The bottom right corner of the clip rect.
    Region region_;
    draw::Blend blend_ = draw::Blend::normal;
    SDL_Texture* texture_ = nullptr; ///< The texture of the quads that are waiting.
    std::size_t quads_ = 0;
    // These two buffers never shrink, so a typical frame allocates nothing.
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    int draw_calls_ = 0;
};

} // namespace tractrix::render
