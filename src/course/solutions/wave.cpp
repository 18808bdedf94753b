// One right answer to the exercise "wave".

#include <cmath>

float wave(float axis, float amplitude, float phase) { return axis + amplitude * std::sin(phase); }
