// A look is stored as an image file, and must be rasterised (turned into pixels of the right
// size) before it can be drawn. This class does that when a look is first needed, and caches the
// result in the texture atlas. Like a mipmap, the cache can hold a look at several sizes. The large
// layers of a backdrop are rasterised on background threads.

#pragma once

#include "content/pack.hpp"
#include "render/image/rasterise.hpp"
#include "render/shapes.hpp"

#include <cstdint>
#include <future>
#include <map>
#include <unordered_map>
#include <vector>

namespace tractrix::render {

/// Draws a pack's looks, rasterising each at the display's scale when it is first needed.
class Sprites {
public:
    explicit Sprites(TextureAtlas& atlas) : atlas_(atlas) {}

    /// Sets the pack to draw from. Looks that have not changed since the last pack are not
    /// rasterised again.
    void use(const content::PackList& packs);

    /// Rasterises the looks in use at a new `scale`, on a background thread. Call it on each frame
    /// until it returns true, and then reset the atlas: `clear_cache` will take the new images.
    [[nodiscard]] bool prepare_for(float scale);

    /// Call when the atlas has been reset. Looks are rasterised at `scale` from now on.
    void clear_cache(float scale);

    /// Rasterises one more look before it is needed. Returns false if there is none left to do.
    bool preload_one();

    /// Frames will not wait for a backdrop's layers, which fade in once they are ready.
    void fade_in_backdrops() { waits_for_backdrops_ = false; }

    [[nodiscard]] bool is_loading_backdrop() const { return !jobs_.empty(); }

    void begin_frame();
    void paint(const Pen& pen, const draw::Sprite& sprite);

    /// Whether the sprite's look is a layer of some backdrop.
    [[nodiscard]] bool is_scenery(const draw::Sprite& sprite) const;

private:
    /// The zoom levels at which a look can be cached. A sprite that is drawn much smaller or larger
    /// than its look uses a raster of a closer size.
    static constexpr std::array<float, 4> zooms{0.5f, 1, 2, 4};
    static constexpr std::size_t unzoomed = 1;
    using Frames = std::vector<Region>;
    using Rasters = std::array<Frames, zooms.size()>;
    using Job = std::shared_future<std::vector<Image>>;

    struct Entry {
        Rasters* rasters = nullptr;
        bool backdrop = false;
        bool painted = false; ///< Set for a backdrop's layer if the latest frame had it.
    };

    /// For each place in the cache, the images that are to go there.
    using Prepared = std::map<Frames*, std::vector<Image>>;

    const Frames& frames_of(std::size_t look, float zoom);
    void store_if_prepared(std::size_t look);
    void rasterise_backdrop_of(std::size_t look);
    void start_preparing(float scale);
    void finish_jobs();
    glm::ivec2 size_at(std::size_t look, std::size_t level);
    Frames store(const std::vector<Image>& images);

    TextureAtlas& atlas_;
    float scale_ = 1;
    std::vector<content::Look> looks_;
    std::vector<content::Backdrop> backdrops_;
    std::vector<Entry> entries_; ///< One for each look.
    std::vector<float> scales_;  ///< The scale to rasterise each look at. Empty until first needed.
    /// The pixels that may still be spent on rasterising looks at other zoom levels.
    double zoom_budget_left_ = 0;
    std::unique_ptr<Rasteriser> rasteriser_; ///< Holds the time left for looks outside backdrops.
    std::size_t preloaded_ = 0;
    /// The cache, keyed by a hash of each look's image, size and number of frames.
    std::unordered_map<std::size_t, Rasters> rasters_;
    std::map<Frames*, Job> jobs_;
    std::future<Prepared> preparing_;
    /// Storing them all at once would stop the game, so each waits here until its look is wanted.
    Prepared prepared_;
    float preparing_scale_ = 0;
    bool waits_for_backdrops_ = true;
    std::map<const Frames*, float> fading_in_; ///< The opacity of each layer that is new.
};

} // namespace tractrix::render
