#pragma once

#include "content/pack.hpp"

namespace tractrix::content {

/// An SVG's size in pixels. Throws a files::Error if it is not well formed.
[[nodiscard]] glm::vec2 svg_size(const Asset& svg);

} // namespace tractrix::content
