// The types that describe a lesson. Most of a lesson is plain data: its handles, sliders, presets
// and deliberate mistakes. Its behaviour is a subclass of `Experiment`, which the `start` factory
// function creates. The text in this data is marked with `tr_noop`, and is translated when it is
// drawn.

#pragma once

#include "i18n/tr.hpp"
#include "lessons/framework/layout.hpp"
#include "lessons/techniques.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <memory>
#include <string_view>
#include <vector>

namespace tractrix::lessons {

class Figure;

using HandlePositions = std::array<glm::vec2, 4>;

/// A point of the diagram that can be dragged.
struct Handle {
    std::string_view name;
    glm::vec2 side{0, -1}; ///< The side of the handle on which its name is written.
    math::Rect range = layout::handle_area;
    bool attached = false; ///< If true, this handle moves along with the first one.
};

struct Slider {
    std::string_view name;
    float low = 0;
    float high = 1;
    float step = 1;
};

/// What the "break it" switch does. Notes may colour their words; see markup.hpp.
struct Mistake {
    std::string_view name;
    std::string_view note;
};

/// A starting arrangement of the handles and sliders. A lesson opens on its first preset.
struct Preset {
    std::string_view name;
    std::string_view note;
    HandlePositions handles{};
    std::vector<float> sliders; ///< The sliders' values. A slider that has none here is hidden.
    bool automatic = false;     ///< If true, the lesson moves the handles until the reader does.
    int mistake = 0;            ///< Index into the lesson's mistakes.
    int ticks_per_second = 60;
    int picture_tick = 60; ///< The tick that makes the best still picture.
};

/// Everything that the reader can change.
struct Controls {
    HandlePositions handles{};
    std::array<float, 3> sliders{};
    int preset = 0;
    int mistake = 0; ///< The index of the mistake that the "break it" switch turns on.
    bool broken = false;
    bool automatic = false;
    bool dragging = false;
    Techniques use; ///< The functions to call, which may be the reader's own.
};

/// Whether the switch is on, and its mistake is this one.
[[nodiscard]] inline bool makes(const Controls& controls, int mistake) {
    return controls.broken && controls.mistake == mistake;
}

/// The simulation inside a lesson. A new one is created whenever the reader resets the lesson,
/// chooses a preset or flips the "break it" switch.
class Experiment {
public:
    virtual ~Experiment() = default;
    virtual void tick(Controls& controls) = 0;
    /// Draws the diagram and writes the formula.
    virtual void show(const Controls& controls, Figure& figure) const = 0;
};

template <class Kind>
std::unique_ptr<Experiment> start(const Controls& controls) {
    return std::make_unique<Kind>(controls);
}

struct Lesson {
    /// Names the lesson on the command line, and its page. Translated in the context "lesson", it
    /// is also the title.
    std::string_view name;
    std::string_view question;
    std::vector<Handle> handles;   ///< At most four.
    std::vector<Slider> sliders;   ///< At most three.
    std::vector<Preset> presets;   ///< At most four.
    std::vector<Mistake> mistakes; ///< At least one.
    std::unique_ptr<Experiment> (*start)(const Controls&) = nullptr;
};

} // namespace tractrix::lessons
