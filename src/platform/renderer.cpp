#include "platform/renderer.hpp"

#include "platform/lettering.hpp"
#include "platform/sprites.hpp"
#include "platform/surface.hpp"

namespace tractrix::platform {
namespace {

/// While a window is being dragged to a new size the old rasters are stretched, since making new
/// ones for every frame would make the drag stutter.
constexpr int frames_to_settle = 10;

glm::ivec2 output_size(SDL_Renderer* renderer) {
    glm::ivec2 size{};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    return size;
}

} // namespace

struct Renderer::State {
    explicit State(SDL_Renderer* renderer)
        : target(renderer), batch(renderer), sprites(renderer), lettering(renderer),
          screen(letterbox(output_size(renderer))), raster_scale(screen.scale) {
        sprites.prepare(raster_scale);
    }

    void begin_frame() {
        batch.flush(); // A bad image may have cut the last frame short.
        const Viewport now = letterbox(output_size(target));
        settling = now.scale == screen.scale ? std::max(settling - 1, 0) : frames_to_settle;
        screen = now;
        shifted = now;
        if (settling == 0) {
            raster_scale = screen.scale;
        }
        sprites.prepare(raster_scale);
        lettering.prepare();
        SDL_SetRenderDrawColor(target, 0, 0, 0, 255);
        SDL_RenderClear(target);
        run(draw::Clip{});
    }

    [[nodiscard]] Pen pen() { return {batch, shifted, sprites.edges()}; }

    template <class Shape>
    void run(const Shape& shape) {
        paint(pen(), shape);
    }
    void run(const draw::Sprite& sprite) { sprites.paint(pen(), sprite); }
    void run(const draw::Text& text) { lettering.paint(pen(), text); }
    void run(const draw::Shift& shift) { shifted.origin = screen.to_display(shift.offset); }

    void run(const draw::Clip& clip) {
        const glm::ivec2 corner = screen.origin;
        const glm::ivec2 size = glm::round(logical_size * screen.scale);
        const SDL_Rect whole{corner.x, corner.y, size.x, size.y};
        batch.clip(whole);
        if (clip.rect) {
            const SDL_Rect wanted = pixels_of({batch, screen, sprites.edges()}, *clip.rect);
            SDL_Rect shared{};
            batch.clip(SDL_IntersectRect(&whole, &wanted, &shared) == SDL_TRUE ? shared
                                                                               : SDL_Rect{});
        }
    }

    SDL_Renderer* target;
    Batch batch;
    Sprites sprites;
    Lettering lettering;
    Viewport screen;
    Viewport shifted;
    float raster_scale;
    int settling = 0;
    int draw_calls = 0;
};

Renderer::Renderer(SDL_Renderer* target) : state_(std::make_unique<State>(target)) {}
Renderer::~Renderer() = default;

const draw::TextMetrics& Renderer::metrics() const { return state_->lettering.metrics(); }
void Renderer::use(const content::Pack& pack) { state_->sprites.use(pack); }
bool Renderer::preload_one() { return state_->sprites.preload_one(); }
int Renderer::draw_calls() const { return state_->draw_calls; }

void Renderer::draw(const draw::List& list) {
    state_->begin_frame();
    for (const draw::Command& command : list) {
        std::visit([this](const auto& one) { state_->run(one); }, command);
    }
    state_->batch.flush();
    state_->draw_calls = state_->batch.take_draw_calls();
}

void Renderer::forget_textures() {
    state_->batch.flush();
    state_->sprites.forget();
    state_->lettering.forget();
}

Image Renderer::read_pixels() const {
    Image image = blank_image(output_size(state_->target));
    if (SDL_RenderReadPixels(state_->target, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                             pitch_of(image)) != 0) {
        fail_to("read the picture");
    }
    for (draw::Colour& pixel : image.pixels) {
        pixel.a = 255;
    }
    return image;
}

} // namespace tractrix::platform
