// Step 10: a chain of options that the ship drags. Explained in docs/course/10-chain.md.

#define SDL_MAIN_HANDLED // The program starts at our own main(), on every system.
#include <SDL.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <vector>

using glm::vec2; // Two floats, x and y.

// ---- The state. Distances are in pixels, and times are in ticks. ----

const vec2 screen_size = {960, 540};
const float ship_speed = 5;
const float shot_speed = 14;
const float ship_radius = 3; // Far smaller than the ship looks: near misses feel good.
const float shot_radius = 6;
const float enemy_radius = 15;
const float tau = 6.2831853f; // One whole turn, in radians.
const float bullet_radius = 4;
const float bullet_speed = 3;
const float turn_rate = 0.015f; // The most that a bullet turns in one tick, in radians.
const float option_radius = 16;
const float leash = 60;  // How far an option can be from its parent before it is pulled.
const float pull = 0.2f; // The part of the way that a pulled option moves in one tick.

/// Anything that moves.
struct Body {
    vec2 position = {0, 0};
    float heading = 0; // The angle at which it flies.
    int age = 0;
    bool alive = true;
    vec2 previous = position; // Where it was before its last move.
};

struct Enemy {
    Body body;
    int health = 3;
    vec2 anchor = {0, 0}; // An unseen point that flies in a straight line.
    bool circles = false; // If true, it circles its anchor. If false, it swings up and down.
    float phase = 0;      // How far round the circle or the swing it is, in radians.
};

/// Everything that changes while the game is played.
struct Game {
    Body ship = {.position = {240, 270}};
    std::vector<Body> shots;
    int cooldown = 0; // Ticks until the ship can fire again.
    std::vector<Enemy> enemies;
    int wave_timer = 0; // Ticks until the next wave.
    int waves = 0;      // How many have come so far.
    int score = 0;
    int lives = 3;
    int shield = 0; // Ticks for which the ship cannot be hit.
    std::vector<Body> bullets;
    std::vector<Body> options = {{.position = {200, 310}},
                                 {.position = {160, 350}},
                                 {.position = {105, 340}},
                                 {.position = {75, 295}}};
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

/// A step of length 1 at this angle. 0 points right, and a quarter of a turn points down.
vec2 direction(float angle) { return {std::cos(angle), std::sin(angle)}; }

/// The angle that points from one place to another.
float aim(vec2 from, vec2 to) { return std::atan2(to.y - from.y, to.x - from.x); }

/// The heading after it has turned the short way towards `wanted`, by `limit` at most.
float turn_towards(float heading, float wanted, float limit) {
    const float error = std::remainder(wanted - heading, tau);
    return heading + std::clamp(error, -limit, limit);
}

/// Where a follower must be to stay within `length` of its parent.
vec2 drag(vec2 follower, vec2 parent, float length) {
    if (glm::distance(follower, parent) <= length) {
        return follower; // The leash is slack.
    }
    return parent + glm::normalize(follower - parent) * length;
}

void move_to(Body& body, vec2 position) {
    body.previous = body.position;
    body.position = position;
}

void fly_ship(Game& game, Input input) {
    vec2 velocity = {0, 0};
    if (glm::length(input.move) > 0) {
        velocity = glm::normalize(input.move) * ship_speed;
    }
    move_to(game.ship, glm::clamp(game.ship.position + velocity, {0, 0}, screen_size));
}

/// The ship drags the first option, and each option drags the next.
void drag_options(Game& game) {
    vec2 parent = game.ship.position;
    for (Body& option : game.options) {
        const vec2 goal = drag(option.position, parent, leash);
        move_to(option, option.position + (goal - option.position) * pull);
        parent = option.position;
    }
}

void fire(Game& game, Input input) {
    if (game.cooldown > 0) {
        game.cooldown -= 1;
    }
    if (input.fire && game.cooldown == 0) {
        game.shots.push_back({.position = game.ship.position});
        for (const Body& option : game.options) {
            game.shots.push_back({.position = option.position});
        }
        game.cooldown = 8;
    }
}

void fly_shots(Game& game) {
    for (Body& shot : game.shots) {
        move_to(shot, shot.position + vec2(shot_speed, 0));
        shot.alive = on_screen(shot.position);
    }
}

/// Adds six enemies, just past the right edge of the screen.
void spawn_wave(Game& game) {
    const float y = random_between(110, 430);
    for (int i = 0; i < 6; ++i) {
        const auto place = static_cast<float>(i);
        Enemy enemy;
        enemy.circles = game.waves % 3 == 1;
        if (enemy.circles) {
            enemy.anchor = {1070, y};
            enemy.phase = place * tau / 6;
        } else {
            enemy.anchor = {990 + place * 48, y};
            enemy.phase = place * -0.8f;
        }
        enemy.body.position = enemy.anchor;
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
        vec2 offset = {0, 0};
        if (enemy.circles) {
            enemy.anchor.x -= 1.5f;
            enemy.phase += 0.03f;
            offset = direction(enemy.phase) * 70.0f;
        } else {
            enemy.anchor.x -= 3;
            enemy.phase += 0.05f;
            offset.y = std::sin(enemy.phase) * 70;
        }
        move_to(enemy.body, enemy.anchor + offset);
        enemy.body.alive = enemy.body.position.x > -200;
    }
}

/// An enemy fires about once in 300 ticks, but only if the player can see it and has time to dodge.
void enemies_fire(Game& game) {
    for (const Enemy& enemy : game.enemies) {
        const vec2 from = enemy.body.position;
        const bool fair = on_screen(from) && glm::distance(from, game.ship.position) > 200;
        if (fair && random_between(0, 300) < 1) {
            game.bullets.push_back({.position = from, .heading = aim(from, game.ship.position)});
        }
    }
}

void fly_bullets(Game& game) {
    for (Body& bullet : game.bullets) {
        bullet.age += 1;
        if (bullet.age < 150) { // It stops homing in the end, so that it leaves the screen.
            const float wanted = aim(bullet.position, game.ship.position);
            bullet.heading = turn_towards(bullet.heading, wanted, turn_rate);
        }
        move_to(bullet, bullet.position + direction(bullet.heading) * bullet_speed);
        bullet.alive = on_screen(bullet.position);
    }
}

/// Whether two living bodies touch, if each is a circle.
bool hits(const Body& a, float a_radius, const Body& b, float b_radius) {
    return a.alive && b.alive && glm::distance(a.position, b.position) <= a_radius + b_radius;
}

void hit_enemies(Game& game) {
    for (Enemy& enemy : game.enemies) {
        for (Body& shot : game.shots) {
            if (hits(shot, shot_radius, enemy.body, enemy_radius)) {
                shot.alive = false;
                enemy.health -= 1;
                if (enemy.health == 0) {
                    enemy.body.alive = false;
                    game.score += 100;
                }
            }
        }
    }
}

/// An option sweeps up the bullets that it touches, but only while it is being dragged.
void sweep_bullets(Game& game) {
    for (const Body& option : game.options) {
        const bool dragged = glm::distance(option.previous, option.position) > 0.5f;
        for (Body& bullet : game.bullets) {
            if (dragged && hits(option, option_radius, bullet, bullet_radius)) {
                bullet.alive = false;
                game.score += 50;
            }
        }
    }
}

void hit_ship(Game& game) {
    bool hit = false;
    for (const Enemy& enemy : game.enemies) {
        hit = hit || hits(enemy.body, enemy_radius, game.ship, ship_radius);
    }
    for (const Body& bullet : game.bullets) {
        hit = hit || hits(bullet, bullet_radius, game.ship, ship_radius);
    }
    if (game.shield > 0) {
        game.shield -= 1;
    }
    if (hit && game.shield == 0) {
        game.lives -= 1;
        game.ship.alive = game.lives > 0;
        game.shield = 120;
    }
}

/// Moves the game on by one sixtieth of a second.
void tick(Game& game, Input input) {
    if (!game.ship.alive) {
        input = Input(); // The game is over, so the keys do nothing.
    }
    fly_ship(game, input);
    drag_options(game);
    fire(game, input);
    fly_shots(game);
    spawn_when_due(game);
    fly_enemies(game);
    enemies_fire(game);
    fly_bullets(game);
    hit_enemies(game);
    sweep_bullets(game);
    hit_ship(game);

    std::erase_if(game.shots, is_dead);
    std::erase_if(game.enemies, is_dead_enemy);
    std::erase_if(game.bullets, is_dead);
}

// ---- The drawing. It reads the state and never changes it. ----

// Red, green, blue and opacity, each from 0 to 255.
const SDL_Color white = {238, 242, 255, 255};
const SDL_Color cyan = {69, 220, 255, 255};
const SDL_Color gold = {230, 184, 99, 255};
const SDL_Color pink = {255, 90, 160, 255};
const SDL_Color green = {110, 230, 150, 255};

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
    vec2 parent = game.ship.position;
    for (const Body& option : game.options) {
        const vec2 position = option.position;
        SDL_SetRenderDrawColor(renderer, 90, 140, 190, 255);
        SDL_RenderDrawLineF(renderer, parent.x, parent.y, position.x, position.y);
        parent = position;
    }
    for (const Body& option : game.options) {
        draw_box(renderer, option.position, {16, 16}, green);
    }
    if (game.ship.alive && game.shield % 8 < 4) { // It blinks while it has a shield.
        draw_box(renderer, game.ship.position, {40, 20}, white);
    }
    for (const Body& bullet : game.bullets) {
        draw_box(renderer, bullet.position, {10, 10}, pink);
    }
}

/// The HUD (head-up display) shows the score and the lives.
void draw_hud(SDL_Renderer* renderer, const Game& game) {
    const float bar = static_cast<float>(game.score) / 10;
    draw_box(renderer, {20 + bar / 2, 28}, {bar, 8}, gold);
    for (int i = 0; i < game.lives; ++i) {
        draw_box(renderer, {932 - 28 * i, 28}, {20, 10}, white);
    }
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
bool handle_events(Game& game) {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_ESCAPE) {
            return false;
        }
        if (event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_R) {
            game = Game();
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
    draw_hud(renderer, game);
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
    while (handle_events(game)) {
        frame(renderer, game, clock);
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
