// Passes values between the checker, which is Python, and a learner's function. Both ways they go
// as a row of doubles: a vec2 is two of them, and a list is its length and then its items.

#pragma once

#include <glm/glm.hpp>

// The checker precompiles this header, so what exercises often include costs nothing later.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

namespace tractrix::course {

using glm::vec2;

void read(float& value);
void read(int& value);
void read(vec2& value);
void read(std::vector<vec2>& list);
void read(std::vector<int>& list);

void write(bool value);
void write(float value);
void write(int value);
void write(vec2 value);
void write(const std::vector<vec2>& list);
void write(const std::vector<int>& list);

/// Reads the arguments, calls the learner's function, and writes its answer. The checker generates
/// this function for each exercise.
void call_exercise();

/// Ends the program, with SIGPROF, if it uses a second of processor time while this object exists.
class TimeLimit {
public:
    TimeLimit();
    ~TimeLimit();
    TimeLimit(const TimeLimit&) = delete;
    TimeLimit& operator=(const TimeLimit&) = delete;
};

} // namespace tractrix::course
