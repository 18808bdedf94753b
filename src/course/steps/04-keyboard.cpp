// Step 4: fly the ship with the keyboard. Explained in docs/course/04-keyboard.md.

#define SDL_MAIN_HANDLED // The program starts at our own main(), on every system.
#include <SDL.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <iostream>

using glm::vec2; // Two floats, x and y.

// ---- The state. Distances are in pixels, and times are in ticks. ----

const vec2 screen_size = {960, 540};
const float ship_speed = 5;

/// Anything that moves.
struct Body {
    vec2 position = {0, 0};
};

/// Everything that changes while the game is played.
struct Game {
    Body ship = {.position = {240, 270}};
};

/// What the player asks for in one tick.
struct Input {
    vec2 move = {0, 0};
};

// ---- The rules. They know nothing of SDL or of the clock. ----

void fly_ship(Game& game, Input input) {
    vec2 velocity = {0, 0};
    if (glm::length(input.move) > 0) {
        velocity = glm::normalize(input.move) * ship_speed;
    }
    game.ship.position = glm::clamp(game.ship.position + velocity, {0, 0}, screen_size);
}

/// Moves the game on by one sixtieth of a second.
void tick(Game& game, Input input) { fly_ship(game, input); }

// ---- The drawing. It reads the state and never changes it. ----

// Red, green, blue and opacity, each from 0 to 255.
const SDL_Color white = {238, 242, 255, 255};
const SDL_Color gold = {230, 184, 99, 255};

void draw_box(SDL_Renderer* renderer, vec2 centre, vec2 size, SDL_Color colour) {
    const vec2 corner = centre - size / 2.0f;
    const SDL_FRect box = {corner.x, corner.y, size.x, size.y};
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRectF(renderer, &box);
}

void draw(SDL_Renderer* renderer, const Game& game) {
    SDL_SetRenderDrawColor(renderer, 12, 21, 51, 255); // Dark blue.
    SDL_RenderClear(renderer);

    draw_box(renderer, game.ship.position, {40, 20}, white);
}

// ---- The loop. ----

struct Clock {
    Uint64 last_frame = SDL_GetTicks64(); // In milliseconds.
    double unspent = 0;                   // Time that no tick has used yet, counted in ticks.
};

/// How many ticks the game must run to catch up with the real time.
int ticks_due(Clock& clock) {
    const Uint64 now = SDL_GetTicks64();
    clock.unspent += static_cast<double>(now - clock.last_frame) * 60 / 1000;
    clock.last_frame = now;
    const int ticks = static_cast<int>(clock.unspent);
    clock.unspent -= ticks;
    return std::min(ticks, 5); // After a long pause, do not try to catch up.
}

bool held(SDL_Scancode key) { return SDL_GetKeyboardState(nullptr)[key] != 0; }

Input read_input() {
    Input input;
    if (held(SDL_SCANCODE_LEFT)) {
        input.move.x -= 1;
    }
    if (held(SDL_SCANCODE_RIGHT)) {
        input.move.x += 1;
    }
    if (held(SDL_SCANCODE_UP)) {
        input.move.y -= 1;
    }
    if (held(SDL_SCANCODE_DOWN)) {
        input.move.y += 1;
    }
    return input;
}

/// Deals with all that has happened since the last frame. Returns false when it is time to quit.
bool handle_events() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) {
            return false;
        }
    }
    return true;
}

void frame(SDL_Renderer* renderer, Game& game, Clock& clock) {
    const int ticks = ticks_due(clock);
    for (int i = 0; i < ticks; ++i) {
        tick(game, read_input());
    }
    draw(renderer, game);
    SDL_RenderPresent(renderer);
    SDL_Delay(1); // Lets the processor rest, even where vsync does not work.
}

int main() {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Tractrix course", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, 960, 540, SDL_WINDOW_RESIZABLE);
    if (window == nullptr) {
        std::cerr << "Cannot open a window: " << SDL_GetError() << "\n";
        return 1;
    }
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer == nullptr) {
        std::cerr << "Cannot draw in the window: " << SDL_GetError() << "\n";
        return 1;
    }
    SDL_RenderSetLogicalSize(renderer, 960, 540); // Stretch the picture to fit the window.

    Game game;
    Clock clock;
    while (handle_events()) {
        frame(renderer, game, clock);
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
