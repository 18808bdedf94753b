#include "platform/window.hpp"

#include "files/text.hpp"
#include "platform/graphics_driver.hpp"
#include "platform/host.hpp"
#include "platform/input/sticky_keys_guard.hpp"
#include "render/sprite_batch.hpp"

#include <optional>
#include <stdexcept>
#include <utility>

namespace tractrix::platform {
namespace {

constexpr Uint64 cursor_milliseconds = 1500; ///< How long the cursor shows after it last moved.

/// Sets the hints that must come before SDL's video starts, and returns the flag that starts it.
Uint32 set_video_hints() {
    host::set_hints();
    // The system draws an IME's candidates, and we draw the composition, however long it is.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    return SDL_INIT_VIDEO;
}

/// With no display, SDL may silently fall back to a driver that shows nothing. Such a driver counts
/// as a display only if the user asked for it.
bool has_display(const sdl::Subsystem& video) {
    if (!video.started()) {
        return false;
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    const bool shows_nothing = driver == "offscreen" || driver == "dummy" || driver == "evdev";
    return !shows_nothing || (asked_for != nullptr && *asked_for != '\0');
}

/// The largest multiple of half the logical size that leaves the desktop some room.
glm::ivec2 initial_window_size() {
    SDL_Rect desktop{};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const float fitting = 0.9f * render::letterbox({desktop.w, desktop.h}).scale;
    return render::logical_size * std::max(std::floor(2 * fitting) / 2, 1.0f);
}

/// The names of SDL's render drivers, in the order of their indices.
std::vector<std::string> render_drivers() {
    std::vector<std::string> names;
    for (int i = 0; i < SDL_GetNumRenderDrivers(); ++i) {
        SDL_RendererInfo info{};
        SDL_GetRenderDriverInfo(i, &info);
        names.emplace_back(info.name);
    }
    return names;
}

/// Chooses how SDL shows a frame that was drawn in software. X11 can take the pixels as they are,
/// though SDL would rather use OpenGL. On Wayland and macOS, SDL has no way but through a texture.
void set_framebuffer_hint() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "offscreen") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

} // namespace

struct Window::State {
    void open(glm::ivec2 size) {
        renderer.reset();
        target.reset();
        window.reset(); // A page has one canvas, so two windows cannot exist at once.
        window.reset(sdl::check_not_null(
            SDL_CreateWindow("Tractrix", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                             size.y,
                             SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
            "open a window"));
    }

    /// Leaves `renderer` empty on failure.
    void open_for_gpu(std::string_view requested_driver) {
        open(initial_window_size());
        for (const int driver : driver_order(render_drivers(), requested_driver)) {
            target.reset(SDL_CreateRenderer(window.get(), driver, SDL_RENDERER_PRESENTVSYNC));
            if (target && render::can_batch(target.get())) {
                renderer.emplace(target.get());
                return;
            }
            target.reset();
        }
    }

    /// Leaves `renderer` empty on failure. The window starts small, because the cost of drawing in
    /// software grows with the number of pixels.
    void open_for_software() {
        set_framebuffer_hint();
        open(render::logical_size);
        if (const SDL_Surface* surface = host::surface_of(window.get())) {
            renderer.emplace(glm::ivec2{surface->w, surface->h});
        }
    }

    /// The window's pixels, for drawing in software. Null if a GPU draws.
    [[nodiscard]] SDL_Surface* surface() const {
        return target ? nullptr : host::surface_of(window.get());
    }

    [[nodiscard]] bool has(Uint32 flags) const {
        return (SDL_GetWindowFlags(window.get()) & flags) != 0;
    }

    sdl::Subsystem video{set_video_hints()};
    sdl::OwnedWindow window;
    sdl::OwnedRenderer target;
    std::optional<render::Renderer> renderer;
    std::optional<Input> input;
    StickyKeysGuard sticky_keys_guard;
    bool closed = false;
    /// SDL 3 only asks the desktop for fullscreen, and the window follows later, if at all.
    bool wants_fullscreen = false;
    bool was_fullscreen = false; ///< What the window really was at the last poll.
    bool perf_overlay = false;
    Uint64 hide_cursor_at = 0;
};

Window::Window() : state_(std::make_unique<State>()) {
    if (!has_display(state_->video)) {
        throw std::runtime_error("there is no display to open a window on; "
                                 "`tractrix sim` plays without one");
    }
    // With no GPU, our own rasteriser is far faster than a software OpenGL. SDL_RENDER_DRIVER
    // overrides the choice.
    const char* hint = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const std::string requested = files::ascii_lower_case(hint ? hint : "");
    if (requested.empty() ? !surely_has_no_gpu() : requested != "software") {
        state_->open_for_gpu(requested);
    }
    if (!state_->renderer ||
        (requested.empty() && is_software_device(device_name(state_->target.get())))) {
        state_->open_for_software();
    }
    if (!state_->renderer) {
        state_->open_for_gpu(requested); // Even a software OpenGL is better than no picture.
    }
    if (!state_->renderer) {
        sdl::fail_to("draw in the window");
    }
    state_->input.emplace();
    SDL_SetWindowMinimumSize(state_->window.get(), 320, 180);
    SDL_ShowWindow(state_->window.get());
}

Window::~Window() = default;

void Window::reopen() {
    state_->open_for_gpu("");
    if (!state_->renderer) {
        sdl::fail_to("draw in the window");
    }
    SDL_ShowWindow(state_->window.get());
}

void Window::interrupt() {
    SDL_ResetKeyboard();
    input().interrupt();
}

render::Renderer& Window::renderer() { return *state_->renderer; }
Input& Window::input() { return *state_->input; }

void Window::poll() {
    host::follow_size(state_->window.get());
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        glm::ivec2 size{};
        SDL_GetWindowSize(state_->window.get(), &size.x, &size.y);
        input().handle(event, render::letterbox(size));
        if (event.type == SDL_QUIT) {
            state_->closed = true;
        } else if (is_fullscreen_key(event) && event.key.repeat == 0) {
            set_fullscreen(!fullscreen());
            input().interrupt(); // The player cannot see the game while the window changes.
        } else if (is_perf_overlay_key(event)) {
            state_->perf_overlay = state_->perf_overlay != (event.key.repeat == 0);
        } else if (event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN) {
            state_->hide_cursor_at = SDL_GetTicks64() + cursor_milliseconds;
        } else if (event.type == SDL_RENDER_DEVICE_RESET) {
            renderer().forget_textures();
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    if (const bool now = host::is_fullscreen(state_->window.get());
        std::exchange(state_->was_fullscreen, now) != now) {
        state_->wants_fullscreen = now; // The desktop may have a shortcut of its own.
    }
    state_->sticky_keys_guard.suspend(state_->has(SDL_WINDOW_INPUT_FOCUS));
    SDL_ShowCursor(SDL_GetTicks64() < state_->hide_cursor_at ? SDL_ENABLE : SDL_DISABLE);
}

void Window::draw(const draw::List& list) {
    if (const SDL_Surface* surface = state_->surface()) {
        renderer().resize({surface->w, surface->h});
    }
    renderer().draw(list);
}

void Window::present() {
    if (has_gpu()) {
        SDL_RenderPresent(state_->target.get());
    } else if (SDL_Surface* surface = state_->surface()) {
        renderer().copy_to(*surface);
        host::show_surface(state_->window.get());
    }
}

bool Window::has_gpu() const { return state_->target != nullptr; }
bool Window::wants_perf_overlay() const { return state_->perf_overlay; }

bool Window::closed() const { return state_->closed; }
bool Window::visible() const { return !state_->has(SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED); }
bool Window::fullscreen() const { return state_->wants_fullscreen; }

int Window::refresh_rate() const { return host::refresh_rate(state_->window.get()); }

void Window::set_fullscreen(bool on) {
    state_->wants_fullscreen = on;
    host::set_fullscreen(state_->window.get(), on);
    state_->was_fullscreen = host::is_fullscreen(state_->window.get());
}

void Window::set_text_field(const std::optional<math::Rect>& field) {
    SDL_Rect rect{};
    if (field) {
        glm::ivec2 size{};
        SDL_GetWindowSize(state_->window.get(), &size.x, &size.y);
        const render::Viewport viewport = render::letterbox(size);
        const glm::ivec2 corner = viewport.to_display({field->left(), field->top()});
        const glm::ivec2 extent = field->size * viewport.scale;
        rect = {corner.x, corner.y, extent.x, extent.y};
    }
    host::set_text_field(rect);
    input().set_typing(field.has_value());
}

void Window::set_vsync(bool on) {
    if (has_gpu()) {
        SDL_RenderSetVSync(state_->target.get(), on ? 1 : 0);
    }
}

void Window::set_icon(const content::Look& look) { host::set_icon(state_->window.get(), look); }

} // namespace tractrix::platform
