// One right answer to the exercise "lerp".

float lerp(float from, float to, float t) { return from + (to - from) * t; }
