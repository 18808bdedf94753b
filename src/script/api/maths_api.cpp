// The Lua API for trigonometry, exponentials and random numbers. A replay must give the same
// results on every machine, so these use the game's own deterministic maths and its seeded
// generator instead of the C library's. The global functions work in degrees.

#include "math/aim.hpp"
#include "math/angle.hpp"
#include "math/heading.hpp"
#include "math/lead.hpp"
#include "script/api/api.hpp"
#include "script/library/exponentials.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace tractrix::script {
namespace {

glm::vec2 point_argument(const Call& call, int first) {
    return {call.arg(first, "x").coordinate(), call.arg(first + 1, "y").coordinate()};
}

void sine_of_degrees(Call& call) { call.push_result(math::sin(call.arg(1, "the angle").angle())); }
void cosine_of_degrees(Call& call) {
    call.push_result(math::cos(call.arg(1, "the angle").angle()));
}

void angle_between(Call& call) {
    const glm::vec2 from = point_argument(call, 1);
    call.push_angle_result(math::aim(from, point_argument(call, 3)));
}

void distance_between(Call& call) {
    const glm::vec2 from = point_argument(call, 1);
    call.push_result(glm::distance(from, point_argument(call, 3)));
}

void intercept_point(Call& call) {
    const glm::vec2 gun = point_argument(call, 1);
    const glm::vec2 target = point_argument(call, 3);
    const glm::vec2 velocity{call.arg(5, "vx").speed(), call.arg(6, "vy").speed()};
    const glm::vec2 point =
        math::lead(gun, target, velocity, call.arg(7, "the shot's speed").speed());
    call.push_result(point.x);
    call.push_result(point.y);
}

void random_real(Call& call) {
    const double low = call.arg_count() == 0 ? 0 : call.arg(1, "the lower bound").real();
    const double high = call.arg_count() == 0 ? 1 : call.arg(2, "the upper bound").real();
    call.push_result(low + (high - low) * call.random().unit());
}

// Replacements for Lua's own `math` functions. They use radians, as Lua's do, but give the same
// results on every machine.

/// Like Lua's own, these take infinity, NaN and a string that spells a number.
double any_number(const Call& call, int index, std::string_view name) {
    const Value value = call.arg(index, name);
    if (lua_isnumber(call.thread(), value.index()) == 0) {
        value.reject("a number");
    }
    return lua_tonumber(call.thread(), value.index());
}

bool has_api_1(const Call& call) {
    return call.context().packs.in_order[call.running_pack()].api == 1;
}

template <float (*function)(float)>
void of_radians(Call& call) {
    // Whole turns are removed before the angle becomes a float, which has fewer digits. With api =
    // 1 they were not.
    const double max_angle = has_api_1(call) ? 1e9 : std::numbers::pi;
    const double angle = any_number(call, 1, "the angle");
    call.push_result(function(static_cast<float>(
        std::abs(angle) <= max_angle ? angle : std::remainder(angle, 2 * std::numbers::pi))));
}

void lua_arctangent(Call& call) {
    const auto bounded = [](double number) {
        return static_cast<float>(std::clamp(number, -1e30, 1e30));
    };
    const float y = bounded(any_number(call, 1, "y"));
    const double angle = math::atan2(y, call.arg(2, "x") ? bounded(any_number(call, 2, "x")) : 1);
    // The float nearest to pi is a little more than `math.pi`.
    call.push_result(has_api_1(call) ? angle
                                     : std::clamp(angle, -std::numbers::pi, std::numbers::pi));
}

constexpr double exponential_cost = 30;

template <double (*function)(double)>
void exponential(Call& call) {
    call.charge(exponential_cost);
    call.push_result(function(any_number(call, 1, "x")));
}

void lua_logarithm(Call& call) {
    call.charge(exponential_cost);
    const double x = any_number(call, 1, "x");
    call.push_result(call.arg(2, "the base") ? portable::log(x, any_number(call, 2, "the base"))
                                             : portable::log(x));
}

void lua_power(Call& call) {
    call.charge(exponential_cost);
    const double base = any_number(call, 1, "the base");
    call.push_result(portable::pow(base, any_number(call, 2, "the exponent")));
}

void lua_split_exponent(Call& call) {
    const double x = any_number(call, 1, "x");
    int exponent = 0;
    call.push_result(std::frexp(x, &exponent));
    call.push_result(std::isfinite(x) ? exponent : 0);
}

void lua_scale_by_exponent(Call& call) {
    constexpr int max = std::numeric_limits<int>::max();
    const double x = any_number(call, 1, "x");
    call.push_result(std::ldexp(x, call.arg(2, "the exponent").integer(-max, max)));
}

/// With no argument Lua would seed from the clock, so here the numbers just go on as they were.
void lua_random_seed(Call& call) {
    if (const Value seed = call.arg(1, "the seed")) {
        call.random() = math::Random(std::bit_cast<std::uint64_t>(seed.real()));
    }
}

void lua_random(Call& call) {
    if (call.arg_count() == 0) {
        return random_real(call);
    }
    constexpr int max = std::numeric_limits<int>::max();
    const int low = call.arg_count() == 1 ? 1 : call.arg(1, "the lower bound").integer(-max, max);
    const int high = call.arg(call.arg_count(), "the upper bound").integer(low, max);
    call.push_result(call.random().whole(low, high));
}

} // namespace

void add_maths_api(Api& api) {
    api.add_globals({{"sin", sine_of_degrees},
                     {"cos", cosine_of_degrees},
                     {"angle_to", angle_between},
                     {"distance", distance_between},
                     {"intercept", intercept_point},
                     {"random", random_real}},
                    Effect::none);
    api.math = {{"sin", of_radians<math::sin>},   {"cos", of_radians<math::cos>},
                {"atan", lua_arctangent},         {"frexp", lua_split_exponent},
                {"ldexp", lua_scale_by_exponent}, {"random", lua_random}};
    // The prelude adds these to `math`.
    api.add_internal({{"exp", exponential<portable::exp>},
                      {"log", lua_logarithm},
                      {"pow", lua_power},
                      {"sinh", exponential<portable::sinh>},
                      {"cosh", exponential<portable::cosh>},
                      {"tanh", exponential<portable::tanh>},
                      {"randomseed", lua_random_seed}});
}

} // namespace tractrix::script
