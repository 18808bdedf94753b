#pragma once

#include "content/pack.hpp"
#include "draw/list.hpp"
#include "platform/image.hpp"

#include <memory>

struct SDL_Renderer;

namespace tractrix::platform {

/// Turns a draw list into a few batches of triangles, letterboxed into whatever it draws on.
class Renderer {
public:
    /// `target` must outlive this.
    explicit Renderer(SDL_Renderer* target);
    ~Renderer();

    [[nodiscard]] const draw::TextMetrics& metrics() const;

    /// Sets the pack whose looks sprites refer to.
    void use(const content::Pack& pack);

    /// Rasterises one more of the pack's looks, so that play need not stop for it.
    /// False if there is none left to do. Like `draw`, it throws files::Error for a bad image.
    bool preload_one();

    void draw(const draw::List& list);

    /// Call when the driver has lost its textures.
    void forget_textures();

    /// What `draw` last drew. Ask before presenting it.
    [[nodiscard]] Image read_pixels() const;

    /// How many batches of triangles that took.
    [[nodiscard]] int draw_calls() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tractrix::platform
