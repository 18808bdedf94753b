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

/// Mixes rows of the fading picture with those of the new one.
class RowFader {
public:
    explicit RowFader(const FadingPicture& fading) : fading_(fading) {}

    /// Finds how much of the old picture to use along row `y` of the new one.
    void find_weights(const Bitmap& picture, int y, int pixel_size) {
        const Pixel in_each_channel = 0x01010101 * static_cast<Pixel>(fading_.opacity * 255);
        std::vector<Pixel> weights(picture.size().x);
        const Pixel* now = picture.row(y);
        const Pixel* before = fading_.first_new_picture.row(y);
        for (std::size_t x = 0; x < weights.size(); ++x) {
            weights[x] = now[x] == before[x] ? in_each_channel : 0;
        }
        weights_.widen(weights.data(), picture.size().x, pixel_size);
    }

    /// Returns the first `width` pixels of row `y` of the surface.
    const Pixel* mixed_with(WideRow& row, int y, int width) {
        const Bitmap& old = fading_.picture;
        mixed_.widen(old.row(y / fading_.pixel_size), old.size().x, fading_.pixel_size);
        const std::uint8_t* fresh = row.bytes();
        const std::uint8_t* weight = weights_.bytes();
        std::uint8_t* mixed = mixed_.bytes();
#pragma omp simd
        for (int i = 0; i < width * bytes_per_pixel; ++i) {
            const auto sum =
                static_cast<std::uint16_t>(mixed[i] * weight[i] + fresh[i] * (256 - weight[i]));
            mixed[i] = static_cast<std::uint8_t>(sum >> 8);
        }
        return mixed_.pixels();
    }

private:
    const FadingPicture& fading_;
    WideRow weights_;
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
                    fader.find_weights(picture, y / pixel_size, pixel_size);
                }
            }
            write_row(y, fades ? fader.mixed_with(row, y, size.x) : row.pixels());
        }
    });
}

} // namespace tractrix::render
