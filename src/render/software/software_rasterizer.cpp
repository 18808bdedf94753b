#include "render/software/software_rasterizer.hpp"

#include "render/antialiased_strokes.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace tractrix::render {
namespace {

constexpr int band_height = 32;
constexpr int cache_line = 64; ///< In bytes.
/// When this many primitives are waiting they are painted, which limits the memory that they take.
constexpr std::size_t max_primitives = 8192;

float cross(glm::vec2 a, glm::vec2 b) { return a.x * b.y - a.y * b.x; }

/// The first pixel from `low` to `high` whose centre is at or past `edge`.
int pixel_past(float edge, int low, int high) {
    const float position =
        std::min(static_cast<float>(high), std::max(static_cast<float>(low), edge - 0.5f));
    const auto rounded_down = static_cast<int>(position);
    return rounded_down + static_cast<int>(static_cast<float>(rounded_down) < position);
}

glm::vec4 channels_of(draw::Colour colour) { return {colour.r, colour.g, colour.b, colour.a}; }

/// Whether the two triangles of a quad can be painted as one polygon, which halves the rows to
/// visit. The quad must be convex, and its last corner must have the values that the other three
/// predict. That is so for nearly all the quads of lines, discs and arcs.
bool is_one_polygon(const std::array<Vertex, 4>& corners) {
    const auto& [a, b, c, d] = corners;
    const float area = cross(b.at - a.at, c.at - a.at);
    if (area == 0) {
        return false;
    }
    // These are the barycentric coordinates of d.
    const float of_b = cross(d.at - a.at, c.at - a.at) / area;
    const float of_c = cross(b.at - a.at, d.at - a.at) / area;
    const float of_a = 1 - of_b - of_c;
    const float texel_error = of_a * a.texel.x + of_b * b.texel.x + of_c * c.texel.x - d.texel.x;
    const glm::vec4 colour_error = of_a * channels_of(a.colour) + of_b * channels_of(b.colour) +
                                   of_c * channels_of(c.colour) - channels_of(d.colour);
    return of_a >= 0 && of_b <= 0 && of_c >= 0 && std::abs(texel_error) < 0.1f &&
           glm::dot(colour_error, colour_error) < 1;
}

} // namespace

template <class Shape>
void SoftwareRasterizer::add(const PixelBox& box, const Shape& shape) {
    if (box.empty()) {
        return;
    }
    for (int band = box.low.y / band_height; band * band_height < box.high.y; ++band) {
        bands_[band].push_back(static_cast<std::uint16_t>(primitives_.size()));
    }
    primitives_.push_back({.box = box, .shape = shape});
    if (primitives_.size() == max_primitives) {
        finish();
    }
}

void SoftwareRasterizer::begin(glm::ivec2 size) {
    if (size != picture_.size()) {
        picture_ = Bitmap(size);
    }
    forget_primitives(); // An exception from a bad image may have left some from the last frame.
    bands_.resize((size.y + band_height - 1) / band_height);
    stretch_cache_.begin_frame(picture_.area());
    clip({0, 0}, size);
    fill({0, 0}, size, draw::rgb(0), draw::rgb(0));
}

void SoftwareRasterizer::finish() {
    threads_.for_each(static_cast<int>(bands_.size()), [this](int band) {
        const PixelBox rows{.low = {0, band * band_height},
                            .high = {picture_.size().x, (band + 1) * band_height}};
        const std::vector<std::uint16_t>& indices = bands_[band];
        for (std::size_t i = 0; i < indices.size(); ++i) {
            // A band's primitives are far apart in memory, so ask for them before they are needed.
            const Primitive& later = primitives_[indices[std::min(i + 2, indices.size() - 1)]];
            __builtin_prefetch(&later);
            __builtin_prefetch(reinterpret_cast<const std::byte*>(&later) + cache_line);
            const Primitive& primitive = primitives_[indices[i]];
            painter_(primitive, primitive.box.overlap(rows), picture_);
        }
    });
    forget_primitives();
}

void SoftwareRasterizer::forget_primitives() {
    primitives_.clear();
    for (auto& band : bands_) {
        band.clear();
    }
}

void SoftwareRasterizer::clip(glm::ivec2 low, glm::ivec2 high) {
    clip_.low = glm::clamp(low, {0, 0}, picture_.size());
    clip_.high = glm::clamp(high, clip_.low, picture_.size());
}

PixelBox SoftwareRasterizer::pixels_between(glm::vec2 low, glm::vec2 high) const {
    const auto past = [this](glm::vec2 point) {
        return glm::ivec2{pixel_past(point.x, clip_.low.x, clip_.high.x),
                          pixel_past(point.y, clip_.low.y, clip_.high.y)};
    };
    return {.low = past(low), .high = past(high)};
}

void SoftwareRasterizer::fill(glm::ivec2 corner, glm::ivec2 size, draw::Colour top,
                              draw::Colour bottom) {
    add(clip_.overlap({.low = corner, .high = corner + size}),
        Gradient{.top = corner.y, .height = size.y, .top_colour = top, .bottom_colour = bottom});
}

void SoftwareRasterizer::copy(const Bitmap& image, glm::ivec2 corner, glm::ivec2 size,
                              draw::Colour tint) {
    const PixelBox whole{.low = corner, .high = corner + size};
    const PixelBox box = clip_.overlap(whole);
    if (box.empty()) {
        return;
    }
    if (const Bitmap* sized = size == image.size() ? &image : stretch_cache_.find(image, size)) {
        add(box, Blit{.image = sized, .corner = corner, .tint = tint});
    } else {
        add(box, stretched_over(whole, image, tint));
    }
}

void SoftwareRasterizer::draw_transformed(const Bitmap& image, const Placement& placement,
                                          draw::Colour tint) {
    const auto& [centre, along, across] = placement;
    const float area = cross(along, across);
    if (std::abs(area) < 1e-3f) {
        return;
    }
    const glm::vec2 reach = glm::abs(along) + glm::abs(across) + 1.0f;
    const PixelBox box = pixels_between(centre - reach, centre + reach);
    // Inverting the placement gives the point of the image that each pixel shows.
    const glm::vec2 middle = glm::vec2(image.size()) / 2.0f;
    Interpolant<glm::vec2> texel{.start = middle,
                                 .along_x = glm::vec2{across.y, -along.y} * middle / area,
                                 .along_y = glm::vec2{-across.x, along.x} * middle / area};
    texel.start = texel.at(glm::vec2(box.low) + 0.5f - centre);
    add(box, FilteredImage{
                 .image = &image, .origin = box.low, .texel = texel, .inset = -0.5f, .tint = tint});
}

void SoftwareRasterizer::quad(const std::array<Vertex, 4>& corners) {
    if (is_one_polygon(corners)) {
        return polygon(corners);
    }
    const auto& [a, b, c, d] = corners;
    polygon({a, b, c, a});
    polygon({a, c, d, a});
}

void SoftwareRasterizer::polygon(const std::array<Vertex, 4>& corners) {
    const auto& [a, b, c, d] = corners;
    const PixelBox box = pixels_between(glm::min(glm::min(a.at, b.at), glm::min(c.at, d.at)),
                                        glm::max(glm::max(a.at, b.at), glm::max(c.at, d.at)));
    const glm::vec2 ab = b.at - a.at;
    const glm::vec2 ac = c.at - a.at;
    const float area = cross(ab, ac);
    if (box.empty() || std::abs(area) < 1e-6f) {
        return;
    }
    const glm::vec2 towards_b = glm::vec2{ac.y, -ac.x} / area;
    const glm::vec2 towards_c = glm::vec2{-ab.y, ab.x} / area;
    const glm::vec2 to_origin = glm::vec2(box.low) + 0.5f - a.at;
    const auto interpolant = [&]<class Value>(Value at_a, Value at_b, Value at_c) {
        Interpolant<Value> values{
            .start = at_a,
            .along_x = towards_b.x * (at_b - at_a) + towards_c.x * (at_c - at_a),
            .along_y = towards_b.y * (at_b - at_a) + towards_c.y * (at_c - at_a)};
        values.start = values.at(to_origin);
        return values;
    };
    ConvexPolygon shape{
        .origin = box.low,
        .distance = interpolant(stroke_distance(a.texel), stroke_distance(b.texel),
                                stroke_distance(c.texel)),
        .half_width = stroke_half_width(a.texel),
        .colour = interpolant(channels_of(a.colour), channels_of(b.colour), channels_of(c.colour))};
    glm::vec2 from = d.at;
    for (const Vertex& corner : corners) {
        if (const glm::vec2 side = corner.at - from; std::abs(side.y) > 1e-6f) {
            // Going clockwise, which makes the area positive, the left edges run upwards.
            shape.edges.at(shape.edge_count++) = {.top = side.y > 0 ? from : corner.at,
                                                  .inverse_slope = side.x / side.y,
                                                  .left = (side.y < 0) == (area > 0)};
        }
        from = corner.at;
    }
    add(box, shape);
}

} // namespace tractrix::render
