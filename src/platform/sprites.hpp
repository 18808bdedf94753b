#pragma once

#include "content/pack.hpp"
#include "platform/shapes.hpp"

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace tractrix::platform {

/// Draws a pack's looks, rasterising each at the display's scale when it is first needed.
class Sprites {
public:
    explicit Sprites(SDL_Renderer* renderer);

    /// Looks that have not changed since the last pack are not rasterised again.
    void use(const content::Pack& pack);

    /// Call between frames. Starts afresh at a new scale, or if the atlas has grown too large.
    void prepare(float scale);

    /// Starts afresh, as when the driver has lost its textures.
    void forget();

    /// Rasterises one more look before it is needed. False if there is none left to do.
    bool preload_one();

    void paint(const Pen& pen, const draw::Sprite& sprite);

    /// It shares the looks' atlas, so that shapes and sprites share a batch.
    [[nodiscard]] const Region& edges() const { return edges_; }

private:
    /// A sprite drawn much smaller or larger than its look is rasterised again to suit.
    static constexpr std::array<float, 4> zooms{0.5f, 1, 2, 4};
    using Frames = std::vector<Region>;
    using Rasters = std::array<Frames, zooms.size()>;

    struct Entry {
        content::Look look;
        Rasters* rasters = nullptr;
        bool backdrop = false;
    };

    const Frames& frames_of(const Entry& entry, float zoom);
    [[nodiscard]] std::int64_t texel_budget() const;

    Atlas atlas_;
    Region edges_;
    float scale_ = 1;
    std::vector<Entry> entries_;
    std::size_t preloaded_ = 0;
    std::unordered_map<std::size_t, Rasters> rasters_; ///< By a hash of the image and its size.
};

} // namespace tractrix::platform
