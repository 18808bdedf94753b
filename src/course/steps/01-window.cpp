// Step 1: open a window, and keep it open. Explained in docs/course/01-window.md.

#define SDL_MAIN_HANDLED // The program starts at our own main(), on every system.
#include <SDL.h>

#include <iostream>

void draw(SDL_Renderer* renderer) {
    SDL_SetRenderDrawColor(renderer, 12, 21, 51, 255); // Dark blue.
    SDL_RenderClear(renderer);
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

    while (handle_events()) {
        frame(renderer);
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
