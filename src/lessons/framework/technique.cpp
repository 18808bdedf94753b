#include "lessons/framework/technique.hpp"

#include "i18n/tr.hpp"

#include <algorithm>
#include <cmath>

namespace tractrix::lessons {
namespace {

// Both are far beyond any right answer in a lesson, and small enough to draw.
constexpr float largest_number = 1e6f;
constexpr float largest_coordinate = 1e4f;

std::string_view limit_to(float& value, float largest) {
    if (std::isnan(value)) {
        value = 0;
        return tr_noop("Your {}() returned NaN (not a number)");
    }
    if (std::abs(value) <= largest) {
        return {};
    }
    const bool infinite = std::isinf(value);
    value = std::clamp(value, -largest, largest);
    return infinite ? tr_noop("Your {}() returned infinity")
                    : tr_noop("Your {}() returned a huge number");
}

} // namespace

std::string_view exception_fault() { return tr_noop("Your {}() threw an exception"); }

std::string_view repair(float& value) { return limit_to(value, largest_number); }

std::string_view repair(glm::vec2& value) {
    const std::string_view x = limit_to(value.x, largest_coordinate);
    const std::string_view y = limit_to(value.y, largest_coordinate);
    return x.empty() ? y : x;
}

std::string_view repair(std::vector<glm::vec2>& values) {
    std::string_view fault;
    for (glm::vec2& value : values) {
        const std::string_view found = repair(value);
        fault = fault.empty() ? found : fault;
    }
    return fault;
}

} // namespace tractrix::lessons
