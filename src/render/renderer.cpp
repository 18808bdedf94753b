#include "render/renderer.hpp"

#include "render/antialiased_strokes.hpp"
#include "render/image/surface.hpp"
#include "render/software/upscaling.hpp"
#include "render/sprites.hpp"
#include "render/text/text_renderer.hpp"

#include <utility>

namespace tractrix::render {
namespace {

/// Images are rasterised again only once the scale has been steady for this many frames
/// (debouncing). The old ones are stretched until the new ones are ready.
constexpr int frames_to_settle = 10;

constexpr float fade_step = 1.0f / Quality::frames_to_fade;

} // namespace

struct Renderer::State {
    State(SDL_Renderer* renderer, glm::ivec2 own_size)
        : target(renderer), size(own_size), batch(renderer),
          atlas(renderer, max_texture_side(renderer)) {
        update_size();
        display_scale = letterbox(size).scale;
        reset_atlas(display_scale);
    }

    void update_size() {
        if (target) {
            SDL_GetRendererOutputSize(target, &size.x, &size.y);
        }
    }

    /// Empties the atlas and every cache that refers to it. Images are then rasterised again, at
    /// `scale`, as they are needed.
    void reset_atlas(float scale) {
        raster_scale = scale;
        atlas_just_reset = true;
        batch.rasterizer().clear_cache();
        atlas.reset(scale);
        text_renderer.clear_cache();
        stroke_profile = atlas.add(stroke_profile_image());
        sprites.clear_cache(scale); // This is last because it throws for a bad image.
    }

    /// Moves the fades on by a frame. A picture of a new size has nothing to fade from.
    void advance_fades() {
        const float wanted = quality.scenery ? 1 : 0;
        scenery_opacity =
            std::clamp(wanted, scenery_opacity - fade_step, scenery_opacity + fade_step);
        fading.opacity -= fade_step;
        if (std::exchange(last_size, size) != size) {
            pixel_size = quality.pixel_size;
            scenery_opacity = wanted;
            fading.opacity = 0;
        }
        if (fading.opacity <= 0) {
            fading = {};
        }
    }

    /// Draws the latest frame again at the resolution that is now wanted, and starts the fade.
    void change_resolution(const draw::List& list) {
        fading = {};
        Bitmap old_picture = batch.rasterizer().take_picture();
        const int old_pixel_size = std::exchange(pixel_size, quality.pixel_size);
        draw_frame(list);
        fading = {.picture = std::move(old_picture),
                  .pixel_size = old_pixel_size,
                  .opacity = 1 - fade_step,
                  .first_new_picture = batch.rasterizer().picture()};
    }

    void draw_frame(const draw::List& list) {
        begin_frame();
        for (const draw::Command& command : list) {
            std::visit([this](const auto& alternative) { this->run(alternative); }, command);
        }
        end_frame();
    }

    void begin_frame() {
        update_size();
        // Looks are rasterised at the display's scale even when the frame is drawn at a lower
        // resolution, so a change of quality does not have to rasterise them again.
        const glm::ivec2 drawn_size = (size + pixel_size - 1) / pixel_size;
        batch.begin(drawn_size);
        const float scale = letterbox(size).scale;
        settle_frames_left =
            scale == display_scale ? std::max(settle_frames_left - 1, 0) : frames_to_settle;
        display_scale = scale;
        const bool rescale =
            settle_frames_left == 0 && raster_scale != scale && sprites.prepare_for(scale);
        if (rescale || atlas.fullness() > max_fullness) {
            reset_atlas(scale);
        }
        sprites.begin_frame();
        screen = letterbox(drawn_size);
        shifted = screen;
        past_backdrop = false;
        run(draw::Clip{});
    }

    void end_frame() {
        batch.end();
        // If a single frame needs most of the atlas, raise the limit. Otherwise the atlas would be
        // reset and refilled on every frame.
        if (std::exchange(atlas_just_reset, false)) {
            max_fullness = std::max(2 * atlas.fullness(), 1.0f);
        }
    }

    [[nodiscard]] Pen pen() { return {batch, shifted, stroke_profile}; }

    template <class Shape>
    void run(const Shape& shape) {
        paint(pen(), shape);
    }
    void run(const draw::Sprite& sprite) {
        if (scenery_opacity == 1 || past_backdrop || !sprites.is_scenery(sprite)) {
            sprites.paint(pen(), sprite);
        } else if (scenery_opacity > 0) {
            draw::Sprite layer = sprite;
            layer.tint = faded(layer.tint, scenery_opacity);
            sprites.paint(pen(), layer);
        }
    }
    void run(const draw::Text& text) { text_renderer.paint(pen(), text); }

    void run(const draw::Shift& shift) {
        shifted.origin = screen.to_display(shift.offset);
        past_backdrop = true;
    }

    void run(const draw::Clip& clip) {
        const glm::ivec2 corner = screen.origin;
        const glm::ivec2 extent = glm::round(logical_size * screen.scale);
        const SDL_Rect full_screen{corner.x, corner.y, extent.x, extent.y};
        batch.clip(full_screen);
        if (clip.rect) {
            const SDL_Rect wanted = pixels_of({batch, screen, stroke_profile}, *clip.rect);
            SDL_Rect overlap{};
            batch.clip(SDL_IntersectRect(&full_screen, &wanted, &overlap) == SDL_TRUE ? overlap
                                                                                      : SDL_Rect{});
        }
    }

    SDL_Renderer* target; ///< Null when drawing in software.
    glm::ivec2 size;
    glm::ivec2 last_size{};
    Quality quality;    ///< What was last asked for.
    int pixel_size = 1; ///< That of the latest frame.
    float scenery_opacity = 1;
    FadingPicture fading;
    SpriteBatch batch;
    TextureAtlas atlas; ///< Shared by shapes, sprites and text, so one batch can hold all three.
    Region stroke_profile;
    Sprites sprites{atlas};
    TextRenderer text_renderer{atlas};
    Viewport screen;
    Viewport shifted;
    float display_scale = 1;
    float raster_scale = 1;
    int settle_frames_left = 0;
    bool atlas_just_reset = true; ///< No frame has been drawn since the atlas was reset.
    float max_fullness = 1;
    /// Whether this frame has had a Shift yet. The screen shake's Shift separates the backdrop from
    /// the action. After it, sprites are drawn even with scenery off, since an enemy may use the
    /// same look as a backdrop's layer.
    bool past_backdrop = false;
};

Renderer::Renderer(SDL_Renderer* target) : state_(std::make_unique<State>(target, glm::ivec2{})) {}
Renderer::Renderer(glm::ivec2 size) : state_(std::make_unique<State>(nullptr, size)) {}
Renderer::~Renderer() = default;

const draw::TextMetrics& Renderer::metrics() const { return state_->text_renderer.metrics(); }
void Renderer::use(const content::PackList& packs) {
    state_->sprites.use(packs);
    state_->text_renderer.use(packs.fonts);
}
bool Renderer::preload_one() { return state_->sprites.preload_one(); }
void Renderer::fade_in_backdrops() { state_->sprites.fade_in_backdrops(); }
int Renderer::draw_calls() const { return state_->batch.draw_calls(); }
float Renderer::scale() const { return state_->display_scale; }
bool Renderer::is_loading() const {
    return state_->raster_scale != state_->display_scale || state_->sprites.is_loading_backdrop();
}
void Renderer::resize(glm::ivec2 size) { state_->size = size; }
void Renderer::set_quality(Quality quality) { state_->quality = quality; }
void Renderer::forget_textures() { state_->reset_atlas(state_->raster_scale); }

void Renderer::draw(const draw::List& list) {
    state_->advance_fades();
    state_->draw_frame(list);
    if (state_->pixel_size != state_->quality.pixel_size) {
        state_->change_resolution(list);
    }
}

void Renderer::copy_to(SDL_Surface& surface) const {
    SoftwareRasterizer& rasterizer = state_->batch.rasterizer();
    upscale(rasterizer.picture(), state_->pixel_size, state_->fading, surface,
            rasterizer.threads());
}

Image Renderer::read_pixels() const {
    Image image = blank_image(state_->size);
    if (!state_->target) {
        const sdl::OwnedSurface surface = surface_of(image);
        copy_to(*surface);
        image = image_of(*surface);
    } else if (SDL_RenderReadPixels(state_->target, nullptr, SDL_PIXELFORMAT_RGBA32,
                                    image.pixels.data(), pitch_of(image)) != 0) {
        sdl::fail_to("read the picture");
    }
    for (draw::Colour& pixel : image.pixels) {
        pixel.a = 255;
    }
    return image;
}

} // namespace tractrix::render
