// One right answer to the exercise "randomness".

int roll(int random, int low, int high) {
    const int choices = high - low + 1;
    return low + random % choices;
}
