// A learner's own functions can drive the lessons. These tests put in functions that are right,
// wrong, or return values that cannot be drawn.

#include "reader.hpp"

#include <glm/geometric.hpp>

#include <limits>
#include <set>

namespace tractrix::lessons {
namespace {

enum class Fault : std::uint8_t { not_a_number, infinite, huge, large, zero, throws };

template <Fault fault, class Result, class... Arguments>
Result faulty(Arguments... /*arguments*/) { // NOLINT(performance-unnecessary-value-param)
    using Limits = std::numeric_limits<float>;
    constexpr std::array values{
        Limits::quiet_NaN(), -Limits::infinity(), Limits::max(), 9000.0f, 0.0f, 0.0f};
    constexpr float value = values[static_cast<std::size_t>(fault)];
    if constexpr (fault == Fault::throws) {
        throw std::out_of_range("index");
    } else if constexpr (std::is_same_v<Result, Techniques::Points>) {
        return Result(fault == Fault::zero ? 0 : 3, glm::vec2{value});
    } else if constexpr (std::is_same_v<Result, int>) {
        return fault == Fault::huge ? std::numeric_limits<int>::max() : -1;
    } else if constexpr (std::is_same_v<Result, bool>) {
        return fault != Fault::zero;
    } else {
        return Result{value};
    }
}

template <Fault fault, class Result, class... Arguments>
void make_faulty(Technique<Result(Arguments...)>& entry) {
    entry.learners = faulty<fault, Result, Arguments...>;
}

template <Fault fault>
Techniques all_faulty() {
    Techniques table = shipped_techniques();
    for_each_technique(table, [](std::string_view, auto& entry) { make_faulty<fault>(entry); });
    return table;
}

bool has_no_technique(const Lesson& lesson) {
    return lesson.name == "randomness" || lesson.name == "coroutines";
}

/// Everything that is drawn in the diagram while a lesson's first preset plays.
std::vector<glm::vec2> film_of(std::string_view lesson, const Techniques& techniques) {
    Reader reader(lesson, techniques);
    std::vector<glm::vec2> film;
    for (int i = 0; i < 4; ++i) {
        reader.step(40);
        for (const draw::Command& command : reader.screen()) {
            std::ranges::copy_if(points_of(command), std::back_inserter(film),
                                 [](glm::vec2 at) { return contains(layout::diagram, at); });
        }
    }
    return film;
}

} // namespace

TEST_CASE("every entry of the table is called by some lesson, and the window says so") {
    Techniques copies = shipped_techniques();
    std::set<std::string_view> unused;
    for_each_technique(copies, [&](std::string_view name, auto& entry) {
        entry.learners = entry.shipped;
        unused.insert(name);
    });
    CHECK(unused.size() == sizeof(Techniques) / sizeof(copies.aim));
    for (const Lesson& lesson : catalogue()) {
        Reader reader(lesson.name, copies);
        for (int preset = 0; preset < std::ssize(lesson.presets); ++preset) {
            reader.choose(preset);
            reader.session.run_to_picture_tick();
            const std::string text = reader.text();
            if (preset == 0) {
                reader.sees(has_no_technique(lesson) ? "has not been called"
                                                     : "driving this diagram");
            }
            CHECK(text.find("() returned") == std::string::npos);
            for_each_technique(reader.session.controls().use,
                               [&](std::string_view name, const auto& entry) {
                                   if (entry.status.called) {
                                       unused.erase(name);
                                   }
                               });
        }
    }
    CHECK(unused.empty());
}

TEST_CASE("a wrong function changes the diagram of every lesson that has one") {
    for (const Lesson& lesson : catalogue()) {
        const bool same = film_of(lesson.name, shipped_techniques()) ==
                          film_of(lesson.name, all_faulty<Fault::zero>());
        CHECK_MESSAGE(same == has_no_technique(lesson), std::string(lesson.name));
    }
}

TEST_CASE("every lesson survives whatever a learner's function returns") {
    for (const Techniques& table :
         {all_faulty<Fault::not_a_number>(), all_faulty<Fault::infinite>(),
          all_faulty<Fault::huge>(), all_faulty<Fault::large>(), all_faulty<Fault::zero>(),
          all_faulty<Fault::throws>()}) {
        for (const Lesson& lesson : catalogue()) {
            Reader reader(lesson.name, table);
            for (int preset = 0; !has_no_technique(lesson) && preset < std::ssize(lesson.presets);
                 ++preset) {
                reader.choose(preset);
                reader.session.run_to_picture_tick();
                CHECK_MESSAGE(can_be_drawn(reader.screen()), std::string(lesson.name), preset);
            }
        }
    }
}

TEST_CASE("the window says what went wrong, until the lesson is reset") {
    Reader("aim", all_faulty<Fault::not_a_number>()).sees("Your aim() returned NaN");
    Reader("orbit", all_faulty<Fault::infinite>()).sees("Your orbit() returned infinity");
    Reader("wave", all_faulty<Fault::huge>()).sees("Your wave() returned a huge number");
    Reader("lasso", all_faulty<Fault::throws>()).sees("Your in_polygon() threw an exception");
    Reader("broad-phase", all_faulty<Fault::huge>()).sees("outside the grid");
    Reader rope("rope", all_faulty<Fault::zero>());
    rope.step(1);
    rope.sees("the wrong number of points");

    Techniques table = shipped_techniques();
    table.normalise.learners = [](glm::vec2 vector) { return glm::normalize(vector); };
    Reader vectors("vectors", table);
    vectors.choose(3);
    vectors.sees("Your normalise() returned NaN");
    vectors.choose(0);
    vectors.sees("Your normalise() is driving this diagram");
    CHECK(Reader("vectors").text().find("Your") == std::string::npos);
}

} // namespace tractrix::lessons
