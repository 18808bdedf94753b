// One right answer to the exercise "fan".

float fan_heading(float middle, float arc, int index, int count) {
    if (count == 1) {
        return middle;
    }
    const float fraction = static_cast<float>(index) / static_cast<float>(count - 1);
    return middle + arc * (fraction - 0.5f);
}
