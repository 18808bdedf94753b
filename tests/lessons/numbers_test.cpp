// Operates each lesson as a reader would, and checks the numbers that appear on its screen. Most
// tests also flip the "break it" switch, to check that the mistake has the effect that the lesson
// claims.

#include "reader.hpp"

namespace tractrix::lessons {

TEST_CASE("timestep: three monitors agree until the game moves once a frame") {
    Reader reader("timestep");
    reader.move(0, {260, 300});
    reader.sees("clock 667 ms = 40.0 ticks");
    reader.sees("  30 Hz      20     40    195.0");
    reader.sees(" 144 Hz      96     40    195.0");
    reader.flip_switch();
    reader.sees("  30 Hz      20     20    100.0");
    reader.sees("  60 Hz      40     40    200.0");
    reader.sees(" 144 Hz      96     96    480.0");
}

TEST_CASE("timestep: under overload, frames stay level with a bound and grow without one") {
    Reader reader("timestep");
    reader.choose(2);
    reader.move(0, {600, 104});
    reader.sees("took   110.0 ms");
    reader.sees("ran    5 (at most 5)");
    reader.flip_switch();
    reader.sees("took   396.0 ms");
    reader.sees("24 ticks, with no limit");
}

TEST_CASE("rects: an overlap is measured, and corners taken for centres miss it") {
    Reader reader("rects");
    reader.move(0, {240, 190});
    reader.sees("130 ≤ 160  yes");
    reader.sees("60 ≤ 110  yes");
    reader.sees("overlap: 30 × 50");
    reader.sees("push A out by (−30, 0)");
    reader.move(0, {510, 250});
    reader.sees("touches: HIT");
    reader.flip_switch();
    reader.sees("180 ≤ 160  no");
    reader.sees("touches: miss");
}

TEST_CASE("rects: the two tests disagree on the edge and only there") {
    Reader reader("rects");
    reader.choose(1);
    reader.sees("touches: HIT");
    reader.sees("overlap: none");
    reader.flip_switch();
    reader.sees("garbage");
    reader.move(0, {211, 230});
    reader.sees("overlap: 1 × 80");
    reader.move(0, {209, 230});
    reader.sees("touches: miss");
}

TEST_CASE("circles: touching counts, and bounding boxes hit too soon") {
    Reader reader("circles");
    reader.choose(1);
    reader.sees("150.0 ≤ 150  yes");
    reader.sees("22500 ≤ 22500  yes");
    reader.move(0, {239, 190});
    reader.sees("22741 ≤ 22500  no");
    reader.move(0, {250, 190});
    reader.flip_switch();
    reader.sees("touches: HIT\n60² + 90² = 11700: miss");
    reader.choose(0);
    reader.move(0, {210, 170});
    reader.sees("touches: miss\nboxes:   HIT");
    reader.move(1, {500, 280});
    reader.sees("boxes:   miss");
}

TEST_CASE("circles: a rect is hit at its nearest point") {
    Reader reader("circles");
    reader.choose(2);
    reader.sees("70.7 ≤ 60  no");
    reader.slide(0, 71);
    reader.sees("touches: HIT");
}

TEST_CASE("circles: a fast bullet tunnels unless its path is tested") {
    Reader reader("circles");
    reader.choose(3);
    reader.step(3);
    reader.sees("45.0 ≤ 62  yes");
    reader.flip_switch();
    reader.step(3);
    reader.sees("91.8 ≤ 62  no");
    reader.sees("It went straight through.");
}

TEST_CASE("wave: the classic figures, the handles, and degrees for radians") {
    Reader reader("wave");
    reader.step(1);
    reader.sees("= 300 + 100 × 0.479\n  = 347.9");
    reader.move(0, {0, 250});
    reader.sees("= 250 + 100 × 0.479");
    reader.move(1, {0, 200});
    reader.sees("= 250 + 50 × 0.479\n  = 274.0");
    reader.flip_switch();
    reader.step(1);
    reader.sees("sin(28.65)\n  = 250 + 50 × −0.365");
}

TEST_CASE("orbit: the radius holds, but grows when stepping along the tangent") {
    Reader reader("orbit");
    reader.step(1);
    reader.sees("= 395.5");
    reader.sees("= 329.6");
    reader.step(20);
    reader.sees("distance from centre 100.0");
    reader.flip_switch();
    reader.step(21);
    reader.sees("distance from centre 247.2");
    reader.flip_switch();
    reader.move(0, {200, 300});
    reader.move(1, {230, 260});
    reader.sees("= 200 + 50 × 1.000");
}

TEST_CASE("heading: truncating changes both the angle and the speed") {
    Reader reader("heading");
    reader.sees("position += (2.7, 4.21)");
    reader.sees("at 57.30°, speed 5.00");
    reader.flip_switch();
    reader.sees("position += (2, 4)");
    reader.sees("at 63.43°, speed 4.47");
    reader.move(1, {200, 212});
    reader.sees("position += (3, 3)");
    reader.slide(0, 1);
    reader.sees("speed 0.00");
}

TEST_CASE("aim: atan loses the left half, and swapped operands aim away") {
    Reader reader("aim");
    reader.move(0, {120, 400});
    reader.sees("atan2(150, −200)\n      = 2.498 radians\n      = 143.1°");
    reader.flip_switch();
    reader.sees("= −36.9°");
    reader.sees("off target by 180°");
    reader.move(1, {20, 300});
    reader.sees("off target by 0°");
    reader.choose(2);
    reader.sees("= −90.0°");
    reader.choose(3);
    reader.sees("NaN");
    reader.flip_switch();
    reader.sees("= 0.000 radians");
}

TEST_CASE("homing: the missile turns the short way, unless the error is not wrapped") {
    Reader reader("homing");
    reader.sees("= 160.0° − −90.0° = 250.0°");
    reader.sees("the short way = −110.0°");
    reader.sees("heading += −3.0°");
    reader.sees("= 76 px");
    reader.step(130);
    reader.sees("HIT after");
    reader.flip_switch();
    reader.sees("heading += 3.0°");
    reader.step(130);
    reader.sees("flying for 130 ticks");
}

TEST_CASE("homing: a target inside the turning circle is orbited until it is moved") {
    Reader reader("homing");
    reader.choose(1);
    reader.step(240);
    reader.sees("flying for 240 ticks");
    reader.move(0, {270, 100});
    reader.step(50);
    reader.sees("HIT after");
}

TEST_CASE("leash: the option keeps to the tractrix, and stays still when the ship turns back") {
    Reader reader("leash");
    reader.step(60);
    reader.sees("0.88 px from the tractrix");
    reader.sees("it moved 5.0 px");
    reader.move(0, {430, 140});
    reader.step(2);
    reader.sees("50.0 ≤ 60  yes: slack, stay still");
    reader.sees("it moved 0.0 px");
}

TEST_CASE("leash: with no test for slack, options are pushed, and a zero offset is NaN") {
    Reader reader("leash");
    reader.choose(3);
    reader.flip_switch();
    reader.move(0, {310, 240});
    reader.step(1);
    reader.sees("it moved 5.0 px");
    reader.choose(2);
    reader.step(1);
    reader.sees("(NaN, NaN)");
    reader.flip_switch();
    reader.step(1);
    reader.sees("0.0 ≤ 60  yes");
}

TEST_CASE("elastic: the gap settles at 80, but per frame it depends on the monitor") {
    Reader reader("elastic");
    reader.move(0, {620, 316});
    reader.step(1);
    reader.sees("gap  = 64.0");
    reader.step(59);
    reader.sees("gap  = 80.0");
    reader.sees("60 + 5 × 0.80 / 0.20 = 80.0");
    reader.press(Action::retry);
    reader.press(Action::freeze);
    reader.flip_switch();
    reader.step(64);
    reader.sees(" 30 Hz: gap 100.0");
    reader.sees("144 Hz: gap 68.3");
}

TEST_CASE("rope: head first keeps its length, and tail first stretches") {
    Reader reader("rope");
    reader.flip_switch();
    reader.move(0, {620, 250});
    reader.step(10);
    reader.sees("head first  length 450\n            longest link 9.0");
    reader.sees("tail first  length 570\n            longest link 21.0");
    reader.slide(0, 200);
    reader.step(1);
    reader.sees("200 options × leash 9 = 1800");
    reader.slide(0, 1);
    reader.step(1);
    reader.sees("1 option × leash 9");
}

TEST_CASE("vectors: a diagonal is no faster, unless the keys are not normalised") {
    Reader reader("vectors");
    reader.choose(2);
    reader.sees("length of step = 5.00");
    reader.flip_switch();
    reader.sees("length of step = 7.07");
}

TEST_CASE("dot: one pixel decides between in front and behind") {
    Reader reader("dot");
    reader.choose(1);
    reader.sees("exactly to the side");
    reader.move(0, {244, 140});
    reader.sees("= −200\n");
    reader.sees("behind\n");
}

TEST_CASE("segments and triangles: touching is not crossing, but an edge is inside") {
    Reader segments("segments");
    segments.choose(3);
    segments.sees("they cross: no");
    segments.move(0, {320, 271});
    segments.sees("they cross: yes");

    Reader triangles("triangles");
    triangles.choose(2);
    triangles.sees("all three ≥ 0? yes");
    triangles.move(0, {401, 230});
    triangles.sees("all three ≥ 0? no");
}

TEST_CASE("options: a trail keeps its length at rest, unless it is measured in ticks") {
    Reader reader("options");
    reader.choose(2);
    reader.step(60);
    reader.sees("trail          35.0        0.0");
    reader.flip_switch();
    reader.step(60);
    reader.sees("trail           0.0        0.0");
}

TEST_CASE("camera: small dodges never move it") {
    Reader reader("camera");
    reader.choose(1);
    for (int tick = 0; tick < 150; tick += 3) {
        reader.step(3);
        reader.sees("it moved (0.0, 0.0)");
    }
}

TEST_CASE("leading: the shot arrives when the formula says, and an unled one misses") {
    Reader reader("leading");
    reader.sees("= 75.0 ticks");
    reader.step(75);
    reader.sees("HIT");
    reader.flip_switch();
    reader.step(120);
    reader.sees("miss");
}

TEST_CASE("broad-phase: no hit is missed, and each mistake that loses hits does so") {
    for (int preset = 0; preset < 4; ++preset) {
        Reader reader("broad-phase");
        reader.choose(preset);
        reader.session.run_to_picture_tick();
        reader.sees("missed hits      0");
        reader.flip_switch();
        reader.session.run_to_picture_tick();
        CHECK((reader.text().find("missed hits      0") == std::string::npos) == (preset < 3));
    }
}

TEST_CASE("randomness: a shared generator agrees only until the first spark") {
    Reader reader("randomness");
    reader.choose(1);
    reader.step(100);
    reader.sees("They agree.");
    reader.flip_switch();
    reader.sees("a desync");
    reader.move(0, {120, 104});
    reader.sees("They agree.");
}

TEST_CASE("coroutines: two tasks keep their own lines, and a loop with no wait is stopped") {
    Reader reader("coroutines");
    reader.choose(1);
    reader.step(50);
    reader.sees("task 1 is paused on line 11");
    reader.sees("task 2 is paused on line 4");
    reader.flip_switch();
    reader.sees("bullets fired: 0");
    reader.choose(2);
    reader.sees("The game stopped the script");
}

} // namespace tractrix::lessons
