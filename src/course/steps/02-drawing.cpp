// Step 2: draw boxes and a line. Explained in docs/course/02-drawing.md.

#define SDL_MAIN_HANDLED // The program starts at our own main(), on every system.
#include <SDL.h>
#include <glm/glm.hpp>

#include <iostream>

using glm::vec2; // Two floats, x and y.

// Red, green, blue and opacity, each from 0 to 255.
const SDL_Color white = {238, 242, 255, 255};
const SDL_Color gold = {230, 184, 99, 255};

void draw_box(SDL_Renderer* renderer, vec2 centre, vec2 size, SDL_Color colour) {
    const vec2 corner = centre - size / 2.0f;
    const SDL_FRect box = {corner.x, corner.y, size.x, size.y};
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRectF(renderer, &box);
}

void draw(SDL_Renderer* renderer) {
    SDL_SetRenderDrawColor(renderer, 12, 21, 51, 255); // Dark blue.
    SDL_RenderClear(renderer);

    const vec2 ship = {240, 270};
    const vec2 offset = {400, -150}; // 400 to the right, and 150 up.
    const vec2 enemy = ship + offset;
    SDL_SetRenderDrawColor(renderer, 90, 110, 160, 255);
    SDL_RenderDrawLineF(renderer, ship.x, ship.y, enemy.x, enemy.y);
    draw_box(renderer, ship + offset * 0.5f, {10, 10}, white);
    draw_box(renderer, enemy, {30, 30}, gold);
    draw_box(renderer, ship, {40, 20}, white);
}

/// Deals with all that has happened since the last frame. Returns false when it is time to quit.
bool handle_events() {
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_QUIT) {
            return false;
        }
    }
    return true;
}

void frame(SDL_Renderer* renderer) {
    draw(renderer);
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

    while (handle_events()) {
        frame(renderer);
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
