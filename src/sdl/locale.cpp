#include "sdl/locale.hpp"

#include <SDL.h>

#include <sstream>

namespace tractrix::sdl {

std::vector<std::string> preferred_locales() {
    // SDL overlooks LC_ALL and puts LANG before LANGUAGE, so the variables are read as gettext
    // does.
    std::vector<std::string> locales;
    const char* list = SDL_getenv("LANGUAGE");
    std::istringstream languages(list ? list : "");
    for (std::string one; std::getline(languages, one, ':');) {
        locales.push_back(one);
    }
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = SDL_getenv(name); value && *value != '\0') {
            locales.emplace_back(value);
            return locales;
        }
    }
    SDL_Locale* const all = SDL_GetPreferredLocales();
    for (const SDL_Locale* one = all; one && one->language; ++one) {
        locales.push_back(one->language + (one->country ? "_" + std::string(one->country) : ""));
    }
    SDL_free(all);
    return locales;
}

} // namespace tractrix::sdl
