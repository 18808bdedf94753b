// One right answer to the exercise "easing".

float ease_in_out(float t) { return t * t * (3 - 2 * t); }
