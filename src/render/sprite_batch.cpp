#include "render/sprite_batch.hpp"

#include "render/antialiased_strokes.hpp"

#include <glm/common.hpp>

#include <limits>

namespace tractrix::render {
namespace {

constexpr std::array quad_indices{0, 1, 2, 0, 2, 3};

SDL_BlendMode premultiplied_blending() {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

/// Rounds without a call to the maths library. Converting to int truncates towards zero, so an
/// offset first makes the value positive. The offset is large enough for any coordinate that
/// `is_visible` accepts.
glm::ivec2 nearest_pixel(glm::vec2 point) {
    constexpr int positive_offset = 1 << 17;
    return glm::ivec2(glm::dvec2(point) + (positive_offset + 0.5)) - positive_offset;
}

} // namespace

bool can_batch(SDL_Renderer* renderer) {
    // SDL 3's software renderer accepts this blend mode, but our own rasteriser is faster.
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return std::string_view(info.name) != "software" &&
           SDL_SetRenderDrawBlendMode(renderer, premultiplied_blending()) == 0;
}

void SpriteBatch::begin(glm::ivec2 size) {
    quads_ = 0; // An exception from a bad image may have left quads from the last frame.
    draw_calls_ = 0;
    if (!renderer_) {
        return rasterizer_.begin(size);
    }
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
}

void SpriteBatch::clip(const SDL_Rect& area) {
    flush();
    clip_low_ = {area.x, area.y};
    clip_high_ = {area.x + area.w, area.y + area.h};
    if (renderer_) {
        SDL_RenderSetClipRect(renderer_, &area);
    } else {
        rasterizer_.clip(clip_low_, clip_high_);
    }
    if (area.w <= 0 || area.h <= 0) {
        clip_low_ =
            glm::vec2(std::numeric_limits<float>::infinity()); // So that nothing is visible.
    }
}

void SpriteBatch::use(const Region& region, draw::Blend blend) {
    region_ = region;
    blend_ = blend;
}

void SpriteBatch::quad(std::array<Vertex, 4> corners) {
    for (Vertex& corner : corners) {
        corner.colour = premultiplied(corner.colour, blend_);
    }
    if (!renderer_) {
        return rasterizer_.quad(corners);
    }
    SDL_Vertex* next = next_quad(region_.texture);
    for (const Vertex& corner : corners) {
        *next++ = sdl_vertex(corner.at, corner.colour, region_.uv(corner.texel));
    }
}

void SpriteBatch::place_in_software(const Bitmap& image, const Placement& placement,
                                    draw::Colour colour) {
    const auto& [centre, along, across] = placement;
    if (along.y == 0 && along.x > 0 && across.y > 0) {
        const glm::vec2 half{along.x, across.y};
        rasterizer_.copy(image, nearest_pixel(centre - half), nearest_pixel(2.0f * half), colour);
    } else {
        rasterizer_.draw_transformed(image, placement, colour);
    }
}

void SpriteBatch::fill(const SDL_Rect& rect, draw::Colour top, draw::Colour bottom,
                       draw::Blend blend, const Region& stroke_profile) {
    if (!renderer_) {
        return rasterizer_.fill({rect.x, rect.y}, {rect.w, rect.h}, premultiplied(top, blend),
                                premultiplied(bottom, blend));
    }
    // An opaque rect that fills the clip rect, such as the sky, needs neither a texture nor
    // blending. On a weak GPU, skipping those saves more than the extra draw call costs.
    const glm::vec2 room = clip_high_ - clip_low_;
    const bool sky = blend == draw::Blend::normal && top.a == 255 && bottom.a == 255 &&
                     static_cast<float>(rect.w) >= room.x && static_cast<float>(rect.h) >= room.y;
    use(sky ? Region{} : stroke_profile, blend);
    const glm::vec2 texel = solid_texel();
    quad({{{.at = {rect.x, rect.y}, .texel = texel, .colour = top},
           {.at = {rect.x + rect.w, rect.y}, .texel = texel, .colour = top},
           {.at = {rect.x + rect.w, rect.y + rect.h}, .texel = texel, .colour = bottom},
           {.at = {rect.x, rect.y + rect.h}, .texel = texel, .colour = bottom}}});
}

void SpriteBatch::end() {
    if (renderer_) {
        flush();
    } else {
        rasterizer_.finish();
    }
}

void SpriteBatch::flush() {
    if (quads_ == 0) {
        return;
    }
    if (texture_) {
        SDL_SetTextureBlendMode(texture_, premultiplied_blending());
    } else {
        SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_NONE);
    }
    SDL_RenderGeometry(renderer_, texture_, vertices_.data(), static_cast<int>(4 * quads_),
                       indices_.data(), static_cast<int>(quad_indices.size() * quads_));
    quads_ = 0;
    ++draw_calls_;
}

void SpriteBatch::make_room(SDL_Texture* texture) {
    if (texture != texture_) {
        flush();
        texture_ = texture;
    }
    if (const std::size_t start = 4 * quads_; start == vertices_.size()) {
        vertices_.resize(start + 4);
        for (const int corner : quad_indices) {
            indices_.push_back(static_cast<int>(start) + corner);
        }
    }
}

} // namespace tractrix::render
