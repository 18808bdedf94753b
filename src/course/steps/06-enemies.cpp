// Step 6: spawn enemies on a timer. Explained in docs/course/06-enemies.md.

#define SDL_MAIN_HANDLED // The program starts at our own main(), on every system.
#include <SDL.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

using glm::vec2; // Two floats, x and y.

// ---- The state. Distances are in pixels, and times are in ticks. ----

const vec2 screen_size = {960, 540};
const float ship_speed = 5;
const float shot_speed = 14;

/// Anything that moves.
struct Body {
    vec2 position = {0, 0};
    bool alive = true;
};

struct Enemy {
    Body body;
};

/// Everything that changes while the game is played.
struct Game {
    Body ship = {.position = {240, 270}};
    std::vector<Body> shots;
    int cooldown = 0; // Ticks until the ship can fire again.
    std::vector<Enemy> enemies;
    int wave_timer = 0; // Ticks until the next wave.
    int waves = 0;      // How many have come so far.
};

/// What the player asks for in one tick.
struct Input {
    vec2 move = {0, 0};
    bool fire = false;
};

// ---- The rules. They know nothing of SDL or of the clock. ----

bool on_screen(vec2 point) {
    return point.x >= 0 && point.x <= screen_size.x && point.y >= 0 && point.y <= screen_size.y;
}

bool is_dead(const Body& body) { return !body.alive; }

bool is_dead_enemy(const Enemy& enemy) { return !enemy.body.alive; }

float random_between(float low, float high) {
    const float fraction = static_cast<float>(std::rand() % 1000) / 1000;
    return low + (high - low) * fraction;
}

void fly_ship(Game& game, Input input) {
    vec2 velocity = {0, 0};
    if (glm::length(input.move) > 0) {
        velocity = glm::normalize(input.move) * ship_speed;
    }
    game.ship.position = glm::clamp(game.ship.position + velocity, {0, 0}, screen_size);
}

void fire(Game& game, Input input) {
    if (game.cooldown > 0) {
        game.cooldown -= 1;
    }
    if (input.fire && game.cooldown == 0) {
        game.shots.push_back({.position = game.ship.position});
        game.cooldown = 8;
    }
}

void fly_shots(Game& game) {
    for (Body& shot : game.shots) {
        shot.position.x += shot_speed;
        shot.alive = on_screen(shot.position);
    }
}

/// Adds six enemies, just past the right edge of the screen.
void spawn_wave(Game& game) {
    const float y = random_between(110, 430);
    for (int i = 0; i < 6; ++i) {
        const auto place = static_cast<float>(i);
        Enemy enemy;
        enemy.body.position = {990 + place * 48, y};
        game.enemies.push_back(enemy);
    }
    game.waves += 1;
}

void spawn_when_due(Game& game) {
    game.wave_timer -= 1;
    if (game.wave_timer <= 0) {
        spawn_wave(game);
        game.wave_timer = std::max(45, 150 - game.waves * 3); // Each wait is a little shorter.
    }
}

void fly_enemies(Game& game) {
    for (Enemy& enemy : game.enemies) {
        enemy.body.position.x -= 3;
        enemy.body.alive = enemy.body.position.x > -200;
    }
}

/// Moves the game on by one sixtieth of a second.
void tick(Game& game, Input input) {
    fly_ship(game, input);
    fire(game, input);
    fly_shots(game);
    spawn_when_due(game);
    fly_enemies(game);

    std::erase_if(game.shots, is_dead);
    std::erase_if(game.enemies, is_dead_enemy);
}

// ---- The drawing. It reads the state and never changes it. ----

// Red, green, blue and opacity, each from 0 to 255.
const SDL_Color white = {238, 242, 255, 255};
const SDL_Color cyan = {69, 220, 255, 255};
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

    for (const Body& shot : game.shots) {
        draw_box(renderer, shot.position, {20, 6}, cyan);
    }
    for (const Enemy& enemy : game.enemies) {
        draw_box(renderer, enemy.body.position, {30, 30}, gold);
    }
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
    input.fire = held(SDL_SCANCODE_Z);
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
