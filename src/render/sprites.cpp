#include "render/sprites.hpp"

#include "files/threads.hpp"
#include "render/fast_sincos.hpp"
#include "render/image/raster_cost.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace tractrix::render {
namespace {

constexpr float max_zoomed_raster_side = 512; ///< Making a larger raster would drop a frame.
constexpr float max_stretch = 1.3f;           ///< A raster stretched more than this looks blurred.
constexpr double zoom_budget = raster_budget / 4;
constexpr float frames_to_fade_in = 20;

std::size_t hash_of_look(const content::Look& look) {
    const std::hash<std::string> hash;
    const content::FrameGrid grid = look.grid.value_or(content::FrameGrid{});
    return hash(fmt::format("{} {} {} {} {} {} {} {}", look.image ? hash(look.image->bytes) : 0,
                            look.size.x, look.size.y, look.frames, grid.cell.x, grid.cell.y,
                            grid.margin, grid.spacing));
}

bool has_layer(const content::Backdrop& backdrop, const content::Look& look) {
    return std::ranges::count(backdrop.layers, look.name, &content::BackdropLayer::look) > 0;
}

bool in_a_backdrop(const content::PackList& packs, const content::Look& look) {
    return std::ranges::any_of(packs.backdrops,
                               [&](const auto& backdrop) { return has_layer(backdrop, look); });
}

/// Whether a job's result can be had without waiting for another thread.
template <class Future>
bool is_done(const Future& job) {
    return job.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
}

/// Moves a tile onto whole pixels, and rounds its size up. Neighbours may then overlap by a pixel,
/// but they never leave a gap.
Placement on_whole_pixels(const Placement& placement) {
    const bool upright = std::abs(placement.along.x) > std::abs(placement.along.y);
    const glm::vec2 along_axis = upright ? glm::vec2{1, 0} : glm::vec2{0, 1};
    const glm::vec2 across_axis = 1.0f - along_axis;
    const glm::vec2 half = placement.along * along_axis + placement.across * across_axis;
    const glm::vec2 corner = glm::floor(placement.centre - glm::abs(half) + 0.501f);
    const glm::vec2 new_half = covering_pixels(2.0f * glm::abs(half)) / 2.0f;
    return {.centre = corner + new_half,
            .along = new_half * glm::sign(half) * along_axis,
            .across = new_half * glm::sign(half) * across_axis};
}

} // namespace

void Sprites::use(const content::PackList& packs) {
    looks_ = packs.looks;
    backdrops_ = packs.backdrops;
    entries_.clear();
    scales_.clear();
    zoom_budget_left_ = zoom_budget;
    rasteriser_ = std::make_unique<Rasteriser>();
    preloaded_ = 0;
    for (const content::Look& look : packs.looks) {
        entries_.push_back({&rasters_[hash_of_look(look)], in_a_backdrop(packs, look)});
    }
}

bool Sprites::prepare_for(float scale) {
    if (!files::has_threads()) {
        return true; // Each look is rasterised when it is next wanted, not all in one frame.
    }
    // A job for some other scale cannot be stopped, so it is left to finish, and then replaced.
    if (!preparing_.valid() || (preparing_scale_ != scale && is_done(preparing_))) {
        start_preparing(scale);
    }
    return preparing_scale_ == scale && is_done(preparing_);
}

void Sprites::start_preparing(float scale) {
    struct Task {
        content::Look look;
        glm::ivec2 size;
        bool backdrop;
    };
    const std::vector<float> scales = affordable_scales(looks_, backdrops_, scale);
    std::map<Frames*, Task> tasks; // Looks that are alike share their place in the cache.
    for (std::size_t i = 0; i < looks_.size(); ++i) {
        Frames* frames = &(*entries_[i].rasters)[unzoomed];
        const bool in_use = !frames->empty() || prepared_.contains(frames);
        if (entries_[i].backdrop ? entries_[i].painted : in_use) {
            tasks.emplace(frames,
                          Task{looks_[i], raster_size(looks_[i], scales[i]), entries_[i].backdrop});
        }
    }
    preparing_scale_ = scale;
    preparing_ = files::start_job([tasks = std::move(tasks)] {
        Rasteriser for_backdrop; // As elsewhere, a backdrop has a budget of time to itself.
        Rasteriser for_the_rest;
        Prepared prepared;
        for (const auto& [frames, task] : tasks) {
            Rasteriser& rasteriser = task.backdrop ? for_backdrop : for_the_rest;
            prepared.emplace(frames, rasteriser.rasterise(task.look, task.size));
        }
        return prepared;
    });
}

void Sprites::clear_cache(float scale) {
    scale_ = scale;
    jobs_.clear();
    scales_.clear();
    zoom_budget_left_ = zoom_budget;
    rasteriser_ = std::make_unique<Rasteriser>();
    for (auto& [key, rasters] : rasters_) {
        rasters = {};
    }
    preloaded_ = 0;
    prepared_ = preparing_.valid() && preparing_scale_ == scale ? preparing_.get() : Prepared{};
}

void Sprites::store_if_prepared(std::size_t look) {
    Frames& frames = (*entries_[look].rasters)[unzoomed];
    if (frames.empty()) {
        if (const auto images = prepared_.extract(&frames)) {
            frames = store(images.mapped());
        }
    }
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

void Sprites::begin_frame() {
    for (Entry& entry : entries_) {
        entry.painted = false;
    }
    // Without threads, each frame does one of the jobs.
    const auto deferred = std::ranges::find_if(jobs_, [](const auto& job) {
        return job.second.wait_for(std::chrono::seconds(0)) == std::future_status::deferred;
    });
    if (deferred != jobs_.end()) {
        deferred->second.wait();
    } else if (std::ranges::all_of(jobs_, [](const auto& job) { return is_done(job.second); })) {
        for (const auto& [frames, job] : jobs_) {
            fading_in_[frames] = 0;
        }
        finish_jobs();
    }
    for (auto& [frames, opacity] : fading_in_) {
        opacity += 1 / frames_to_fade_in;
    }
    std::erase_if(fading_in_, [](const auto& layer) { return layer.second >= 1; });
}

void Sprites::paint(const Pen& pen, const draw::Sprite& sprite) {
    if (sprite.look < 0 || sprite.look >= static_cast<int>(entries_.size())) {
        return;
    }
    const glm::vec2 centre = pen.viewport.to_display(sprite.centre);
    const glm::vec2 half = looks_[sprite.look].size * sprite.scale * (pen.viewport.scale / 2);
    const float reach = std::abs(half.x) + std::abs(half.y);
    const Frames& unzoomed_frames = (*entries_[sprite.look].rasters)[unzoomed];
    draw::Colour tint = sprite.tint;
    if (entries_[sprite.look].backdrop) {
        entries_[sprite.look].painted = true;
        store_if_prepared(sprite.look);
        if (unzoomed_frames.empty()) {
            rasterise_backdrop_of(sprite.look);
        }
        if (unzoomed_frames.empty()) {
            return; // Another thread is still at work on it.
        }
        const auto fading = fading_in_.find(&unzoomed_frames);
        tint = fading == fading_in_.end() ? tint : faded(tint, fading->second);
    }
    if (tint.a == 0 || !std::isfinite(sprite.angle) ||
        !pen.batch.is_visible(centre - reach, centre + reach)) {
        return;
    }
    const float zoom = std::max(std::abs(sprite.scale.x), std::abs(sprite.scale.y));
    const Frames& frames =
        zoom == 1 && !unzoomed_frames.empty() ? unzoomed_frames : frames_of(sprite.look, zoom);
    const std::size_t frame =
        sprite.frame == 0 ? 0 : static_cast<std::size_t>(sprite.frame) % frames.size();
    const glm::vec2 ahead = sprite.angle == 0 ? glm::vec2{1, 0} : fast_sincos(sprite.angle);
    const Placement placement{
        .centre = centre, .along = ahead * half.x, .across = glm::vec2{-ahead.y, ahead.x} * half.y};
    pen.batch.place(frames[frame], sprite.tile ? on_whole_pixels(placement) : placement, tint,
                    sprite.blend);
}

const Sprites::Frames& Sprites::frames_of(std::size_t look, float zoom) {
    store_if_prepared(look);
    const float longest_side = std::max(looks_[look].size.x, looks_[look].size.y) * scale_;
    std::size_t level = zoom <= zooms[0] ? 0 : unzoomed;
    while (level + 1 < zooms.size() && zoom > zooms.at(level) * max_stretch &&
           longest_side * zooms.at(level + 1) <= max_zoomed_raster_side) {
        ++level;
    }
    Rasters& rasters = *entries_[look].rasters;
    std::size_t source = level;
    if (rasters.at(level).empty() && level != unzoomed) {
        const double pixels = raster_pixels(looks_[look], scale_ * zooms.at(level));
        if (pixels <= zoom_budget_left_) {
            zoom_budget_left_ -= pixels;
        } else {
            source = unzoomed;
        }
    }
    if (rasters.at(level).empty()) {
        if (rasters.at(source).empty()) {
            rasters.at(source) = store(rasteriser_->rasterise(looks_[look], size_at(look, source)));
        }
        rasters.at(level) = rasters.at(source);
    }
    return rasters.at(level);
}

/// Rasterises every layer of the backdrop that `look` belongs to, on other threads, because these
/// layers are most of a stage's loading time. They share one budget of time.
void Sprites::rasterise_backdrop_of(std::size_t look) {
    const auto backdrop = std::ranges::find_if(
        backdrops_, [&](const auto& one) { return has_layer(one, looks_[look]); });
    const auto rasteriser = std::make_shared<Rasteriser>();
    // Each layer in progress needs an SVG worker and its memory, so the layers form two queues, in
    // which each waits for the one before it.
    std::array<Job, 2> last_in_queue;
    for (std::size_t i = 0; i < looks_.size(); ++i) {
        Frames* frames = &(*entries_[i].rasters)[unzoomed];
        if (frames->empty() && !jobs_.contains(frames) && has_layer(*backdrop, looks_[i])) {
            Job& last = last_in_queue.at(jobs_.size() % last_in_queue.size());
            last = files::start_job(
                [rasteriser, before = last, layer = looks_[i], size = size_at(i, unzoomed)] {
                    if (files::has_threads() && before.valid()) {
                        before.wait();
                    }
                    return rasteriser->rasterise(layer, size);
                });
            jobs_[frames] = last;
        }
    }
    if (waits_for_backdrops_) {
        finish_jobs();
    }
}

void Sprites::finish_jobs() {
    for (auto& [frames, job] : std::exchange(jobs_, {})) {
        *frames = store(job.get());
    }
}

glm::ivec2 Sprites::size_at(std::size_t look, std::size_t level) {
    if (scales_.empty()) {
        scales_ = affordable_scales(looks_, backdrops_, scale_);
    }
    return raster_size(looks_[look], level == unzoomed ? scales_[look] : scale_ * zooms.at(level));
}

Sprites::Frames Sprites::store(const std::vector<Image>& images) {
    Frames frames;
    for (const Image& image : images) {
        frames.push_back(atlas_.add(image));
    }
    return frames;
}

} // namespace tractrix::render
