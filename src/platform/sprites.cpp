#include "platform/sprites.hpp"

#include "math/heading.hpp"
#include "platform/raster_cost.hpp"
#include "platform/rasterise.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tractrix::platform {
namespace {

constexpr float longest_raster = 4096;       ///< Every driver takes a texture this large.
constexpr float most_strip_pixels = 32e6f;   ///< Over all the frames of one look.
constexpr float longest_zoomed_raster = 512; ///< A larger one would cost a frame to make.
constexpr float most_stretch = 1.3f;         ///< More than this looks blurred.
constexpr double zoom_allowance = raster_allowance / 4;

std::size_t fingerprint(const content::Look& look) {
    const std::hash<std::string> hash;
    return hash(fmt::format("{} {} {} {}", look.image ? hash(look.image->bytes) : 0, look.size.x,
                            look.size.y, look.frames));
}

bool in_a_backdrop(const content::Pack& pack, const content::Look& look) {
    return std::any_of(pack.backdrops.begin(), pack.backdrops.end(), [&](const auto& backdrop) {
        return std::any_of(backdrop.layers.begin(), backdrop.layers.end(),
                           [&](const auto& layer) { return layer.look == look.name; });
    });
}

glm::ivec2 raster_size(const content::Look& look, float scale) {
    const float area = look.size.x * look.size.y * static_cast<float>(look.frames);
    const float fitting = std::min({scale, longest_raster / std::max(look.size.x, look.size.y),
                                    std::sqrt(most_strip_pixels / area)});
    return glm::max(glm::round(look.size * fitting), 1.0f);
}

} // namespace

void Sprites::use(const content::Pack& pack) {
    looks_ = pack.looks;
    backdrops_ = pack.backdrops;
    entries_.clear();
    scales_.clear();
    zoom_allowance_ = zoom_allowance;
    preloaded_ = 0;
    for (const content::Look& look : pack.looks) {
        entries_.push_back({&rasters_[fingerprint(look)], in_a_backdrop(pack, look)});
    }
}

void Sprites::forget(float scale) {
    scale_ = scale;
    scales_.clear();
    zoom_allowance_ = zoom_allowance;
    for (auto& [key, rasters] : rasters_) {
        rasters = {};
    }
    preloaded_ = 0;
}

bool Sprites::preload_one() {
    if (preloaded_ == entries_.size() || atlas_.fullness() > 0.5f) {
        return false;
    }
    // Backdrops are large, and only one stage's is needed at a time.
    if (const std::size_t look = preloaded_++; !entries_[look].backdrop) {
        frames_of(look, 1);
    }
    return true;
}

bool Sprites::is_scenery(const draw::Sprite& sprite) const {
    return static_cast<std::size_t>(sprite.look) < entries_.size() &&
           entries_[sprite.look].backdrop;
}

void Sprites::paint(const Pen& pen, const draw::Sprite& sprite) {
    if (sprite.look < 0 || sprite.look >= static_cast<int>(entries_.size())) {
        return;
    }
    const glm::vec2 centre = pen.viewport.to_display(sprite.centre);
    const glm::vec2 half = looks_[sprite.look].size * sprite.scale * (pen.viewport.scale / 2);
    const float reach = std::abs(half.x) + std::abs(half.y);
    if (entries_[sprite.look].backdrop) {
        frames_of(sprite.look, 1); // With the rest of its backdrop, not when it scrolls into sight.
    }
    if (sprite.tint.a == 0 || !std::isfinite(sprite.angle) ||
        !pen.batch.shows(centre - reach, centre + reach)) {
        return;
    }
    const Frames& frames =
        frames_of(sprite.look, std::max(std::abs(sprite.scale.x), std::abs(sprite.scale.y)));
    const std::size_t frame =
        sprite.frame == 0 ? 0 : static_cast<std::size_t>(sprite.frame) % frames.size();
    const glm::vec2 ahead =
        sprite.angle == 0 ? glm::vec2{1, 0} : math::direction(math::wrap_angle(sprite.angle));
    pen.batch.place(frames[frame], {centre, ahead * half.x, glm::vec2{-ahead.y, ahead.x} * half.y},
                    sprite.tint, sprite.blend);
}

const Sprites::Frames& Sprites::frames_of(std::size_t look, float zoom) {
    const float longest = std::max(looks_[look].size.x, looks_[look].size.y) * scale_;
    std::size_t level = zoom <= zooms[0] ? 0 : unzoomed;
    while (level + 1 < zooms.size() && zoom > zooms.at(level) * most_stretch &&
           longest * zooms.at(level + 1) <= longest_zoomed_raster) {
        ++level;
    }
    Rasters& rasters = *entries_[look].rasters;
    if (rasters.at(level).empty() && level != unzoomed) {
        const double work = raster_work(looks_[look], scale_ * zooms.at(level));
        if (work <= zoom_allowance_) {
            zoom_allowance_ -= work;
        } else {
            rasters.at(level) = frames_of(look, 1);
        }
    }
    if (rasters.at(level).empty()) {
        rasters.at(level) = make_frames(look, level);
    }
    return rasters.at(level);
}

Sprites::Frames Sprites::make_frames(std::size_t look, std::size_t level) {
    if (scales_.empty()) {
        scales_ = affordable_scales(looks_, backdrops_, scale_);
    }
    const float scale = level == unzoomed ? scales_[look] : scale_ * zooms.at(level);
    Frames frames;
    for (const Image& image : rasterise(looks_[look], raster_size(looks_[look], scale))) {
        frames.push_back(atlas_.add(image));
    }
    return frames;
}

} // namespace tractrix::platform
