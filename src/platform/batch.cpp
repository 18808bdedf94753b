#include "platform/batch.hpp"

#include "platform/edges.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tractrix::platform {
namespace {

/// Nothing is drawn that reaches further out than this.
constexpr float furthest = 100'000;
/// The software renderer multiplies a triangle's area by a texel coordinate in 32 bits.
constexpr float longest_software_side = 256;
/// To stretch an image it makes a copy at the full size, however little of that shows.
constexpr float longest_software_stretch = 4096;
/// Pixels above which a rect is worth a draw call of its own, to save sampling a texture.
constexpr int large_fill = 128 * 128;

bool is_software(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

SDL_BlendMode mode_of(draw::Blend blend) {
    return blend == draw::Blend::add ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
}

Vertex halfway(const Vertex& a, const Vertex& b) {
    return {(a.at + b.at) / 2.0f, (a.texel + b.texel) / 2.0f, draw::mix(a.colour, b.colour, 0.5f)};
}

/// Moves a vertex of a triangle to a whole pixel, and its texel with it, so the image stays put.
Vertex moved_to_pixel(Vertex vertex, const std::array<Vertex, 3>& whole, const SDL_Rect& texels) {
    const auto cross = [](glm::vec2 p, glm::vec2 q) { return p.x * q.y - p.y * q.x; };
    const auto& [a, b, c] = whole;
    const glm::vec2 move = glm::round(vertex.at) - vertex.at;
    if (const float area = cross(b.at - a.at, c.at - a.at); area != 0) {
        vertex.texel += (b.texel - a.texel) * (cross(move, c.at - a.at) / area) +
                        (c.texel - a.texel) * (cross(b.at - a.at, move) / area);
    }
    vertex.texel = glm::clamp(vertex.texel, glm::vec2(0), glm::vec2(texels.w, texels.h));
    vertex.at += move;
    return vertex;
}

} // namespace

Batch::Batch(SDL_Renderer* renderer) : renderer_(renderer), software_(is_software(renderer)) {}

void Batch::clip(const SDL_Rect& area) {
    flush();
    area_ = area;
    SDL_RenderSetClipRect(renderer_, &area_);
}

bool Batch::shows(glm::vec2 low, glm::vec2 high) const {
    const glm::vec2 first(area_.x, area_.y);
    const glm::vec2 last(area_.x + area_.w, area_.y + area_.h);
    const bool sane =
        low.x > -furthest && low.y > -furthest && high.x < furthest && high.y < furthest;
    return sane && area_.w > 0 && area_.h > 0 && high.x > first.x && high.y > first.y &&
           low.x < last.x && low.y < last.y;
}

glm::vec2 Batch::snapped(glm::vec2 point) const { return software_ ? glm::round(point) : point; }

void Batch::use(const Region& region, draw::Blend blend) { set_state(region, mode_of(blend)); }

void Batch::triangle(const Vertex& a, const Vertex& b, const Vertex& c) {
    if (software_) {
        split_for_software({a, b, c});
        return;
    }
    push(a);
    push(b);
    push(c);
}

void Batch::quad(const std::array<Vertex, 4>& corners) {
    triangle(corners[0], corners[1], corners[2]);
    triangle(corners[0], corners[2], corners[3]);
}

void Batch::copy(const Region& region, glm::vec2 corner, glm::vec2 size, draw::Colour tint,
                 draw::Blend blend) {
    const glm::vec2 texels(region.texels.w, region.texels.h);
    if (!software_ || std::max(size.x, size.y) > longest_software_stretch) {
        use(region, blend);
        quad({{{corner, {0, 0}, tint},
               {corner + glm::vec2{size.x, 0}, {texels.x, 0}, tint},
               {corner + size, texels, tint},
               {corner + glm::vec2{0, size.y}, {0, texels.y}, tint}}});
        return;
    }
    flush();
    const glm::ivec2 at = glm::round(corner);
    const glm::ivec2 pixels = glm::round(size);
    const SDL_Rect target{at.x, at.y, pixels.x, pixels.y};
    SDL_SetTextureBlendMode(region.texture, mode_of(blend));
    SDL_SetTextureColorMod(region.texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(region.texture, tint.a);
    SDL_RenderCopy(renderer_, region.texture, &region.texels, &target);
}

void Batch::fill(const SDL_Rect& rect, draw::Colour top, draw::Colour bottom, draw::Blend blend,
                 const Region& edges) {
    const bool opaque = blend == draw::Blend::normal && top.a == 255 && bottom.a == 255;
    const SDL_BlendMode cheapest = opaque ? SDL_BLENDMODE_NONE : mode_of(blend);
    if (software_) {
        fill_in_bands(rect, top, bottom, cheapest);
        return;
    }
    if (std::int64_t{rect.w} * rect.h > large_fill) {
        set_state({}, cheapest);
    } else {
        use(edges, blend);
    }
    const glm::vec2 texel = solid_texel();
    quad({{{{rect.x, rect.y}, texel, top},
           {{rect.x + rect.w, rect.y}, texel, top},
           {{rect.x + rect.w, rect.y + rect.h}, texel, bottom},
           {{rect.x, rect.y + rect.h}, texel, bottom}}});
}

void Batch::flush() {
    if (vertices_.empty()) {
        return;
    }
    if (region_.texture) {
        SDL_SetTextureBlendMode(region_.texture, mode_);
        SDL_SetTextureColorMod(region_.texture, 255, 255, 255);
        SDL_SetTextureAlphaMod(region_.texture, 255);
    } else {
        SDL_SetRenderDrawBlendMode(renderer_, mode_);
    }
    SDL_RenderGeometry(renderer_, region_.texture, vertices_.data(),
                       static_cast<int>(vertices_.size()), nullptr, 0);
    vertices_.clear();
    ++draw_calls_;
}

int Batch::take_draw_calls() { return std::exchange(draw_calls_, 0); }

void Batch::set_state(const Region& region, SDL_BlendMode mode) {
    if (region.texture != region_.texture || mode != mode_) {
        flush();
    }
    region_ = region;
    mode_ = mode;
}

void Batch::push(const Vertex& vertex) {
    const glm::vec2 texel = glm::vec2(region_.texels.x, region_.texels.y) + vertex.texel;
    const glm::vec2 uv = texel / region_.texture_size;
    const draw::Colour colour = vertex.colour;
    vertices_.push_back(
        {{vertex.at.x, vertex.at.y}, {colour.r, colour.g, colour.b, colour.a}, {uv.x, uv.y}});
}

void Batch::split_for_software(const std::array<Vertex, 3>& whole) {
    pieces_.assign(1, whole);
    while (!pieces_.empty()) {
        auto [a, b, c] = pieces_.back();
        pieces_.pop_back();
        if (!shows(glm::min(a.at, glm::min(b.at, c.at)), glm::max(a.at, glm::max(b.at, c.at)))) {
            continue;
        }
        // Always halving the longest side cuts a shared side alike in both its triangles.
        if (glm::distance(b.at, c.at) > glm::distance(a.at, b.at)) {
            std::swap(a, c);
        }
        if (glm::distance(a.at, c.at) > glm::distance(a.at, b.at)) {
            std::swap(b, c);
        }
        if (glm::distance(a.at, b.at) > longest_software_side) {
            pieces_.push_back({a, halfway(a, b), c});
            pieces_.push_back({halfway(a, b), b, c});
            continue;
        }
        // SDL takes any two triangles that make an upright rect for an unturned image. It drops
        // the fraction of a coordinate, so a different one at each corner only prevents that.
        float fraction = 0;
        for (const Vertex& corner : {a, b, c}) {
            Vertex vertex = moved_to_pixel(corner, whole, region_.texels);
            fraction += 0.125f;
            vertex.at += glm::vec2{std::copysign(fraction, vertex.at.x),
                                   std::copysign(fraction, vertex.at.y)};
            push(vertex);
        }
    }
}

void Batch::fill_in_bands(const SDL_Rect& rect, draw::Colour top, draw::Colour bottom,
                          SDL_BlendMode mode) {
    flush();
    const int shades = 1 + std::max({std::abs(top.r - bottom.r), std::abs(top.g - bottom.g),
                                     std::abs(top.b - bottom.b), std::abs(top.a - bottom.a)});
    const int bands = std::min(shades, rect.h);
    SDL_SetRenderDrawBlendMode(renderer_, mode);
    for (int i = 0; i < bands; ++i) {
        const int start = rect.h * i / bands;
        const SDL_Rect band{rect.x, rect.y + start, rect.w, rect.h * (i + 1) / bands - start};
        const draw::Colour colour =
            draw::mix(top, bottom, (static_cast<float>(i) + 0.5f) / static_cast<float>(bands));
        SDL_SetRenderDrawColor(renderer_, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer_, &band);
    }
}

} // namespace tractrix::platform
