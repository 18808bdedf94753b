#include "pilot/forecast.hpp"

#include <bit>
#include <limits>

namespace tractrix::pilot {
namespace {

constexpr std::size_t bits_in_a_set = std::numeric_limits<Forecast::Bullets>::digits;

} // namespace

Forecast::Forecast(const std::vector<MovingCircle>& bullets)
    : cells_(std::size_t{columns} * rows * steps),
      bullets_per_bit_(bullets.size() / bits_in_a_set + 1) {
    for (std::size_t bit = 0; bit * bullets_per_bit_ < bullets.size(); ++bit) {
        const MovingCircle& bullet = bullets[bit * bullets_per_bit_];
        for (int step = 0; step < steps; ++step) {
            const glm::vec2 point = bullet.at(static_cast<float>(step + 1) * ticks_per_step);
            if (math::contains(sim::field, point)) {
                cells_[cell_of(point, step)] |= Bullets{1} << bit;
            }
        }
    }
}

float Forecast::count(Bullets bullets) const {
    return bullets == 0 ? 0 : static_cast<float>(bullets_per_bit_ * std::popcount(bullets));
}

} // namespace tractrix::pilot
