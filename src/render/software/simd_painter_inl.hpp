// This painter gives the picture that plain_painter.cpp does, apart from rounding. It is faster in
// two ways. It finds the span of each row that a primitive covers, and visits no other pixels
// (scanline rasterisation). And it works on several pixels at once.
//
// This is not an ordinary header: simd_painters.cpp includes it once for each number of lanes. It
// has no lambdas, because compilers do not always give them the instruction set of the code around.

// A blender puts new pixels onto those of the picture. Choosing one for a whole primitive keeps
// that decision out of the inner loop.

struct Untinted {
    [[nodiscard]] static Pixels blend(Pixels above, Pixels below) { return over(above, below); }
};

struct Tinted {
    Channels tint;
    [[nodiscard]] Pixels blend(Pixels above, Pixels below) const {
        return over(scaled(above, tint), below);
    }
};

/// For a tint with no alpha, which hides nothing of what is below.
struct Additive {
    Channels tint;
    [[nodiscard]] Pixels blend(Pixels above, Pixels below) const {
        return added(scaled(above, tint), below);
    }
};

/// Blends `source.at(x)` onto a span of a row. The last step may pass the end of the span, so the
/// pixels beyond it are made transparent. A Bitmap's rows have room for that.
template <class Source, class Blender>
void paint_span(Pixel* row, int from, int to, const Source& source, const Blender& blender) {
    Ints remaining = (to - from) - lane_numbers;
    for (int x = from; x < to; x += lanes, remaining -= lanes) {
        const Pixels above = source.at(x) & reinterpret_cast<Pixels>(remaining > 0);
        store(row + x, blender.blend(above, load(row + x)));
    }
}

/// The spans of as many rows as there are lanes. Each is the range in which a pixel's x must be.
struct Spans {
    Floats from;
    Floats to;
};

/// Paints a shape that has `narrow(y, spans)`, to cut down the spans of the rows from `y`, and
/// `start_row(y)`, to be called before `at(x)`.
template <class Shape, class Blender>
void paint_spans(Shape shape, const Blender& blender, PixelBox area, Bitmap& picture) {
    const auto left = static_cast<float>(area.low.x);
    const auto right = static_cast<float>(area.high.x);
    const int stride = picture.stride();
    Pixel* row = picture.row(area.low.y);
    for (int top = area.low.y; top < area.high.y; top += lanes) {
        Spans spans{.from = broadcast(left), .to = broadcast(right)};
        shape.narrow(top, spans);
        const Ints from = rounded_up(clamped(spans.from, left, right));
        const Ints to = rounded_up(clamped(spans.to, left, right));
        for (int i = 0; i < std::min(lanes, area.high.y - top); ++i) {
            shape.start_row(top + i);
            paint_span(row, from[i], to[i], shape, blender);
            row += stride;
        }
    }
}

struct FlatColour {
    Pixels colour;
    [[nodiscard]] Pixels at(int /*x*/) const { return colour; }
};

inline void paint_shape(const Gradient& gradient, PixelBox area, Bitmap& picture) {
    for (int y = area.low.y; y < area.high.y; ++y) {
        const draw::Colour colour = gradient.colour_of_row(y);
        const FlatColour flat{Pixels{} + pixel_of(colour)};
        Pixel* row = picture.row(y);
        int x = area.low.x;
        for (; colour.a == 255 && x + lanes <= area.high.x; x += lanes) {
            store(row + x, flat.colour);
        }
        paint_span(row, x, area.high.x, flat, Untinted{});
    }
}

struct ImageRow {
    const Pixel* pixels;
    int left; ///< Where in the picture the row begins.
    [[nodiscard]] Pixels at(int x) const { return load(pixels + (x - left)); }
};

template <class Blender>
void paint_image(Blit blit, const Blender& blender, PixelBox area, Bitmap& picture) {
    const auto& [image, corner, tint] = blit;
    for (const Bitmap::Run run : image->runs(area.low.y - corner.y, area.high.y - corner.y)) {
        paint_span(picture.row(corner.y + run.y), std::max(corner.x + run.from, area.low.x),
                   std::min(corner.x + run.to, area.high.x),
                   ImageRow{.pixels = image->row(run.y), .left = corner.x}, blender);
    }
}

class ImageSampler {
public:
    explicit ImageSampler(const FilteredImage& filtered)
        : image_(*filtered.image), border_corner_(image_.row(-1) - 1), stride_(image_.stride()),
          origin_(filtered.origin), texel_(filtered.texel), step_(256.0f * texel_.along_x),
          low_(in_fixed_point(glm::vec2(filtered.inset))),
          high_(in_fixed_point(glm::vec2(image_.size()) - filtered.inset)) {}

    /// Cuts the spans down to the octagon round the image's visible pixels.
    void narrow(int y, Spans& spans) const {
        constexpr float min_rate = 1e-6f; // This avoids dividing by zero.
        const Floats down = as_floats(lane_numbers + (y - origin_.y));
        for (const Bitmap::Slab& slab : image_.bounds()) {
            const float rate = glm::dot(texel_.along_x, slab.direction);
            const float pixels_per_unit = 1 / (std::abs(rate) < min_rate ? min_rate : rate);
            const Floats at_origin = glm::dot(texel_.start, slab.direction) +
                                     glm::dot(texel_.along_y, slab.direction) * down;
            const Floats a = (slab.low - at_origin) * pixels_per_unit;
            const Floats b = (slab.high - at_origin) * pixels_per_unit;
            spans.from = larger(smaller(a, b) + static_cast<float>(origin_.x), spans.from);
            spans.to = smaller(larger(a, b) + static_cast<float>(origin_.x), spans.to);
        }
    }

    void start_row(int y) {
        row_ = in_fixed_point(texel_.start + texel_.along_y * static_cast<float>(y - origin_.y));
    }

    [[nodiscard]] Pixels at(int x) const {
        const Floats across = as_floats(lane_numbers + (x - origin_.x));
        return bilinear(border_corner_, stride_,
                        truncated(clamped(row_.x + step_.x * across, low_.x, high_.x)),
                        truncated(clamped(row_.y + step_.y * across, low_.y, high_.y)));
    }

private:
    /// In 256ths of a pixel, from the centre of the border's top left pixel. The extra half makes
    /// truncating round to the nearest.
    static glm::vec2 in_fixed_point(glm::vec2 texel) { return 256.0f * texel + 128.5f; }

    const Bitmap& image_;
    const Pixel* border_corner_;
    int stride_;
    glm::ivec2 origin_;
    Interpolant<glm::vec2> texel_;
    glm::vec2 step_;
    glm::vec2 low_;
    glm::vec2 high_;
    glm::vec2 row_{};
};

template <class Blender>
void paint_image(const FilteredImage& filtered, const Blender& blender, PixelBox area,
                 Bitmap& picture) {
    paint_spans(ImageSampler(filtered), blender, area, picture);
}

/// Paints a Blit or a FilteredImage, with the cheapest blender that suits its tint.
template <class AnyImage>
void paint_tinted(const AnyImage& image, PixelBox area, Bitmap& picture) {
    const Channels channels = split(Pixels{} + pixel_of(image.tint));
    const Channels tint{.blue_red = as_weight(channels.blue_red),
                        .green_alpha = as_weight(channels.green_alpha)};
    if (image.tint == draw::palette::white) {
        paint_image(image, Untinted{}, area, picture);
    } else if (image.tint.a == 0) {
        paint_image(image, Additive{tint}, area, picture);
    } else {
        paint_image(image, Tinted{tint}, area, picture);
    }
}

/// `OneColour` says that the polygon's colour is the same all over.
template <bool OneColour>
class PolygonShader {
public:
    explicit PolygonShader(const ConvexPolygon& polygon)
        : polygon_(polygon), origin_(polygon.origin), half_width_(polygon.half_width),
          distance_step_(polygon.distance.along_x), colour_step_(polygon.colour.along_x),
          colour_(polygon.colour.start), one_colour_(colours_at(Floats{})) {}

    void narrow(int y, Spans& spans) const {
        const Floats centres = as_floats(lane_numbers + y) + 0.5f;
        for (const auto& edge : std::span(polygon_.edges).first(polygon_.edge_count)) {
            const Floats x = edge.top.x + (centres - edge.top.y) * edge.inverse_slope - 0.5f;
            if (edge.left) {
                spans.from = larger(x, spans.from);
            } else {
                spans.to = smaller(x, spans.to);
            }
        }
    }

    void start_row(int y) {
        const auto down = static_cast<float>(y - origin_.y);
        distance_ = polygon_.distance.start + polygon_.distance.along_y * down;
        if constexpr (!OneColour) {
            colour_ = polygon_.colour.start + polygon_.colour.along_y * down;
        }
    }

    [[nodiscard]] Pixels at(int x) const {
        const Floats across = as_floats(lane_numbers + (x - origin_.x));
        const Floats distance = distance_ + distance_step_ * across;
        // This is `stroke_coverage`, as a weight out of 256.
        const Floats covered = smaller(distance + 0.5f, broadcast(half_width_)) -
                               larger(distance - 0.5f, broadcast(-half_width_));
        const Pairs weight = paired(truncated(larger(covered, Floats{}) * 256 + 0.5f));
        const Channels colours = OneColour ? one_colour_ : colours_at(across);
        return joined(colours.blue_red * weight, colours.green_alpha * weight);
    }

private:
    [[nodiscard]] static Ints channel(float start, float step, Floats across) {
        return truncated(clamped(start + 0.5f + step * across, 0, 255));
    }

    [[nodiscard]] Channels colours_at(Floats across) const {
        const Ints red = channel(colour_.r, colour_step_.r, across);
        const Ints green = channel(colour_.g, colour_step_.g, across);
        const Ints blue = channel(colour_.b, colour_step_.b, across);
        const Ints alpha = channel(colour_.a, colour_step_.a, across);
        return {.blue_red = reinterpret_cast<Pairs>(blue | red << 16),
                .green_alpha = reinterpret_cast<Pairs>(green | alpha << 16)};
    }

    const ConvexPolygon& polygon_;
    glm::ivec2 origin_;
    float half_width_;
    float distance_step_;
    glm::vec4 colour_step_;
    // These two are the values in the current row, under the origin.
    float distance_ = 0;
    glm::vec4 colour_;
    Channels one_colour_;
};

inline void paint_shape(const ConvexPolygon& polygon, PixelBox area, Bitmap& picture) {
    if (polygon.colour.along_x == glm::vec4{} && polygon.colour.along_y == glm::vec4{}) {
        paint_spans(PolygonShader<true>(polygon), Untinted{}, area, picture);
    } else {
        paint_spans(PolygonShader<false>(polygon), Untinted{}, area, picture);
    }
}

/// `flatten` inlines everything that this calls, so that the vectors stay in registers.
[[gnu::flatten]] inline void paint(const Primitive& primitive, const PixelBox& area,
                                   Bitmap& picture) {
    if (const auto* blit = std::get_if<Blit>(&primitive.shape)) {
        paint_tinted(*blit, area, picture);
    } else if (const auto* filtered = std::get_if<FilteredImage>(&primitive.shape)) {
        paint_tinted(*filtered, area, picture);
    } else if (const auto* polygon = std::get_if<ConvexPolygon>(&primitive.shape)) {
        paint_shape(*polygon, area, picture);
    } else {
        paint_shape(std::get<Gradient>(primitive.shape), area, picture);
    }
}
