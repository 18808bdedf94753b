#include "render/software/upscaling.hpp"

#include <SDL.h>
#include <glm/common.hpp>

#include <algorithm>

namespace tractrix::render {
namespace {

constexpr int rows_per_job = 24; ///< Of the picture.
constexpr int bytes_per_pixel = sizeof(Pixel);

/// A row of pixels at the surface's resolution.
class WideRow {
public:
    /// Repeats each of `count` pixels `pixel_size` times.
    void widen(const Pixel* from, int count, int pixel_size) {
        // Writing four copies at once is quickest. If that is too many, later writes cover the
        // rest.
        constexpr int copies = 4;
        pixels_.resize(count * pixel_size + copies);
        for (int part = (pixel_size - 1) / copies * copies; part >= 0; part -= copies) {
            Pixel* to = &pixels_[part];
            for (int x = 0; x < count; ++x, to += pixel_size) {
                std::fill_n(to, copies, Pixel{from[x]});
            }
        }
    }

    [[nodiscard]] const Pixel* pixels() const { return pixels_.data(); }
    [[nodiscard]] std::uint8_t* bytes() { return reinterpret_cast<std::uint8_t*>(pixels_.data()); }

private:
    std::vector<Pixel> pixels_;
};

/// For each pixel of row `y`, takes each channel from the nine pixels there as `choose` says. At
/// the edges this includes the bitmap's border.
template <class Choose>
std::vector<Pixel> choose_among_neighbours(const Bitmap& picture, int y, Choose choose) {
    std::vector<Pixel> chosen(picture.row(y), picture.row(y) + picture.size().x);
    auto* bytes = reinterpret_cast<std::uint8_t*>(chosen.data());
    const int count = picture.size().x * bytes_per_pixel;
    for (const int row : {y - 1, y, y + 1}) {
        const auto* middle = reinterpret_cast<const std::uint8_t*>(picture.row(row));
#pragma omp simd
        for (int i = 0; i < count; ++i) {
            bytes[i] = choose(choose(bytes[i], middle[i]),
                              choose(middle[i - bytes_per_pixel], middle[i + bytes_per_pixel]));
        }
    }
    return chosen;
}

constexpr auto darker = [](std::uint8_t a, std::uint8_t b) { return a < b ? a : b; };
constexpr auto lighter = [](std::uint8_t a, std::uint8_t b) { return a > b ? a : b; };

/// Mixes rows of the fading picture with those of the new one.
class RowFader {
public:
    explicit RowFader(const FadingPicture& fading) : fading_(fading) {}

    /// Call for each row of the new picture.
    void find_limits(const Bitmap& picture, int y, int pixel_size) {
        const int count = picture.size().x;
        low_.widen(choose_among_neighbours(picture, y, darker).data(), count, pixel_size);
        high_.widen(choose_among_neighbours(picture, y, lighter).data(), count, pixel_size);
    }

    /// Returns the first `width` pixels of row `y` of the surface.
    const Pixel* mixed_with(WideRow& row, int y, int width) {
        const auto& [picture, pixel_size, opacity] = fading_;
        mixed_.widen(picture.row(y / pixel_size), picture.size().x, pixel_size);
        const auto weight = static_cast<std::uint8_t>(opacity * 255);
        const std::uint8_t* fresh = row.bytes();
        const std::uint8_t* low = low_.bytes();
        const std::uint8_t* high = high_.bytes();
        std::uint8_t* mixed = mixed_.bytes();
#pragma omp simd
        for (int i = 0; i < width * bytes_per_pixel; ++i) {
            const std::uint8_t old = darker(lighter(mixed[i], low[i]), high[i]);
            const auto sum = static_cast<std::uint16_t>(old * weight + fresh[i] * (256 - weight));
            mixed[i] = static_cast<std::uint8_t>(sum >> 8);
        }
        return mixed_.pixels();
    }

private:
    const FadingPicture& fading_;
    WideRow low_;
    WideRow high_;
    WideRow mixed_;
};

} // namespace

void upscale(const Bitmap& picture, int pixel_size, const FadingPicture& fading,
             SDL_Surface& surface, ThreadPool& threads) {
    const bool fades = fading.opacity > 0;
    glm::ivec2 size = glm::min(picture.size() * pixel_size, {surface.w, surface.h});
    if (fades) {
        size = glm::min(size, fading.picture.size() * fading.pixel_size);
    }
    const auto write_row = [&](int y, const Pixel* from) {
        SDL_ConvertPixels(size.x, 1, SDL_PIXELFORMAT_RGB888, from, size.x * bytes_per_pixel,
                          surface.format->format,
                          static_cast<std::byte*>(surface.pixels) +
                              std::ptrdiff_t{y} * surface.pitch,
                          surface.pitch);
    };
    const int job_height = rows_per_job * pixel_size;
    threads.for_each((size.y + job_height - 1) / job_height, [&](int job) {
        WideRow row;
        RowFader fader(fading);
        for (int y = job * job_height; y < std::min((job + 1) * job_height, size.y); ++y) {
            if (pixel_size == 1 && !fades) {
                write_row(y, picture.row(y));
                continue;
            }
            if (y % pixel_size == 0) {
                row.widen(picture.row(y / pixel_size), picture.size().x, pixel_size);
                if (fades) {
                    fader.find_limits(picture, y / pixel_size, pixel_size);
                }
            }
            write_row(y, fades ? fader.mixed_with(row, y, size.x) : row.pixels());
        }
    });
}

} // namespace tractrix::render
