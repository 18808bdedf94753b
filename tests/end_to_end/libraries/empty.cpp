// A library whose author forgot to offer its function to the lessons.

float my_lerp(float from, float to, float t) { return from + (to - from) * t; }
