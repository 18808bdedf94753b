#pragma once

#include "platform/image.hpp"
#include "platform/sdl.hpp"

#include <cstdint>
#include <vector>

namespace tractrix::platform {

/// Where an image was put.
struct Region {
    SDL_Texture* texture = nullptr;
    glm::vec2 texture_size{1, 1};
    SDL_Rect texels{};
};

/// Packs small images onto shared textures, so that they can be drawn in one batch. Rows fill
/// from left to right, and a full page is followed by a new one. A big image gets its own texture.
class Atlas {
public:
    Atlas(SDL_Renderer* renderer, int page_size) : renderer_(renderer), page_size_(page_size) {}

    [[nodiscard]] Region add(const Image& image);

    /// Ends the life of every Region.
    void clear();

    /// Over all of its textures.
    [[nodiscard]] std::int64_t texel_count() const { return texel_count_; }

private:
    struct Shelf {
        SDL_Texture* page = nullptr;
        glm::ivec2 next{}; ///< The corner of the space that is left.
        int height = 0;
    };

    SDL_Texture* add_texture(glm::ivec2 size);
    Shelf& shelf_for(glm::ivec2 size);

    SDL_Renderer* renderer_;
    int page_size_;
    std::vector<OwnedTexture> textures_;
    std::vector<Shelf> shelves_;
    std::int64_t texel_count_ = 0;
};

} // namespace tractrix::platform
