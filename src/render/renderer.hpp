// The renderer turns a draw list into pixels. With a GPU it sends SDL a few large batches of
// triangles, and without one it uses the software rasteriser. The picture is scaled to fit its
// target, with black bars where the shapes differ (letterboxing). The details are hidden behind a
// pointer to a private struct (the pimpl idiom).

#pragma once

#include "content/pack.hpp"
#include "draw/list.hpp"
#include "render/image/image.hpp"

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;

namespace tractrix::render {

/// The detail that a machine with no GPU can lower to keep up its frame rate.
struct Quality {
    static constexpr int frames_to_fade = 16; ///< From one quality to another.

    int pixel_size = 1;  ///< The width of one drawn pixel, in display pixels.
    bool scenery = true; ///< Whether to draw the layers of the backdrop.

    bool operator==(const Quality&) const = default;
};

class Renderer {
public:
    /// Draws through SDL's renderer `target`, which must outlive this object.
    explicit Renderer(SDL_Renderer* target);
    /// Draws in software, into a picture that this object owns.
    explicit Renderer(glm::ivec2 size);
    ~Renderer();

    [[nodiscard]] const draw::TextMetrics& metrics() const;

    /// Sets the pack whose looks sprites refer to.
    void use(const content::PackList& packs);

    /// Rasterises one more of the pack's looks, so that play need not stop for it. Returns false if
    /// there is none left to do. Like `draw`, it throws files::Error for a bad image.
    bool preload_one();

    /// Stops frames from waiting for a backdrop. Its layers are left out until they have
    /// been rasterised, and then fade in.
    void fade_in_backdrops();

    void draw(const draw::List& list);

    // These three are only for a renderer that draws in software.
    void resize(glm::ivec2 size);
    void set_quality(Quality quality);
    /// Puts what `draw` last drew on a window's surface.
    void copy_to(SDL_Surface& surface) const;

    /// Call when the driver has lost its textures.
    void forget_textures();

    /// Returns what `draw` last drew. Call it before the frame is presented.
    [[nodiscard]] Image read_pixels() const;

    /// The number of display pixels per logical pixel.
    [[nodiscard]] float scale() const;

    /// Whether looks are being rasterised in the background, for a new backdrop or a new size.
    [[nodiscard]] bool is_loading() const;

    /// How many batches of triangles the last `draw` sent to SDL. It is 0 when drawing in software.
    [[nodiscard]] int draw_calls() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tractrix::render
