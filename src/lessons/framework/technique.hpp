// A pointer to a function that a learner may replace with their own. A function that is still being
// written can return anything, so a call through this pointer checks the result before the lesson
// uses it.

#pragma once

#include <glm/vec2.hpp>

#include <exception>
#include <string_view>
#include <vector>

namespace tractrix::lessons {

// Each of these changes a value that cannot be drawn into one that can. It returns a description of
// what was wrong, which is empty if nothing was.
std::string_view repair(float& value);
std::string_view repair(glm::vec2& value);
std::string_view repair(std::vector<glm::vec2>& values);
/// Any whole number or truth value can be drawn.
inline std::string_view repair(int /*value*/) { return {}; }

/// The description of a function that threw an exception.
std::string_view exception_fault();

/// What the window tells the learner about one of their functions.
struct TechniqueStatus {
    bool called = false;
    /// The latest thing that went wrong, as a sentence with "{}" for the function's name.
    std::string_view fault;
};

template <class Signature>
struct Technique;

template <class Result, class... Arguments>
struct Technique<Result(Arguments...)> {
    using Pointer = Result (*)(Arguments...);

    Pointer shipped = nullptr;  ///< The game's own function.
    Pointer learners = nullptr; ///< If set, this is called instead.
    mutable TechniqueStatus status{};

    Result operator()(Arguments... arguments) const {
        if (!learners) {
            return shipped(arguments...);
        }
        status.called = true;
        try {
            Result result = learners(arguments...);
            if (const std::string_view fault = repair(result); !fault.empty()) {
                status.fault = fault;
            }
            return result;
        } catch (const std::exception&) {
            status.fault = exception_fault();
            return Result{};
        }
    }
};

} // namespace tractrix::lessons
