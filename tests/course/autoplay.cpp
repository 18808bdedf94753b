// Plays an unchanged SDL program from a script, faster than real time and the same way every time.
// Loaded with LD_PRELOAD, it takes the place of SDL's clock and keyboard. The script is on standard
// input. It begins with the length of a frame, and then has a command a line. Times are in ms.
//
//     50
//     0 press Right
//     500 release Right
//     1000 save picture.bmp
//     1000 close window

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <array>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

struct Command {
    Uint64 time = 0;
    std::string verb; ///< Empty when the script has ended.
    std::string object;
};

Command read_command() {
    Command command;
    std::cin >> command.time >> command.verb >> command.object;
    return command;
}

[[noreturn]] void give_up(const std::string& reason) {
    std::cerr << "autoplay: " << reason << "\n";
    std::_Exit(3);
}

Uint64 now = 0;
std::array<Uint8, SDL_NUM_SCANCODES> keys{};

void set_key(const std::string& name, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = SDL_GetScancodeFromName(name.c_str());
    if (event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) {
        give_up("there is no key called " + name);
    }
    keys.at(event.key.keysym.scancode) = down ? 1 : 0;
    SDL_PushEvent(&event);
}

void save_picture(SDL_Renderer* renderer, const std::string& file) {
    SDL_Rect view{};
    SDL_RenderGetViewport(renderer, &view);
    const Uint32 format = SDL_PIXELFORMAT_BGR24;
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, view.w, view.h, 24, format);
    if (picture == nullptr ||
        SDL_RenderReadPixels(renderer, nullptr, format, picture->pixels, picture->pitch) != 0 ||
        SDL_SaveBMP(picture, file.c_str()) != 0) {
        give_up(SDL_GetError());
    }
    SDL_FreeSurface(picture);
}

void obey(const Command& command, SDL_Renderer* renderer) {
    if (command.verb == "press" || command.verb == "release") {
        set_key(command.object, command.verb == "press");
    } else if (command.verb == "save") {
        save_picture(renderer, command.object);
    } else if (command.verb == "close") {
        SDL_Event event{};
        event.type = SDL_QUIT;
        SDL_PushEvent(&event);
    } else {
        give_up("there is no command called " + command.verb);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): these replace SDL's functions of the same names.

Uint64 SDL_GetTicks64() { return now; }

void SDL_Delay(Uint32 /*ms*/) {}

const Uint8* SDL_GetKeyboardState(int* /*numkeys*/) { return keys.data(); }

void SDL_RenderPresent(SDL_Renderer* renderer) {
    static Uint64 frame_length = 0;
    static Command next;
    if (frame_length == 0) {
        std::cin >> frame_length;
        next = read_command();
    }
    if (next.verb.empty()) {
        give_up("the script has ended, but the program has not");
    }
    for (; !next.verb.empty() && next.time <= now; next = read_command()) {
        obey(next, renderer);
    }
    now += frame_length;

    // To save time, draw only one pixel of a frame for which there is no command.
    const SDL_Rect one_pixel{0, 0, 1, 1};
    SDL_RenderFlush(renderer);
    SDL_RenderSetClipRect(renderer, next.time <= now ? nullptr : &one_pixel);
}

// NOLINTEND(readability-identifier-naming)
