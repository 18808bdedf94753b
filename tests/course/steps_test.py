"""Plays each step's real program with keys, and looks at the pictures that it draws."""

import math
import os
import re
import shutil
import subprocess
import unittest

from support import BINARIES, ROOT, STEPS, temporary_folder

NAVY, WHITE, CYAN = (12, 21, 51), (238, 242, 255), (69, 220, 255)
GOLD, PINK, GREEN = (230, 184, 99), (255, 90, 160), (110, 230, 150)
FIELD, HUD = range(45, 540), range(45)
AUTOPLAY = {
    "SDL_VIDEODRIVER": "dummy",
    "LD_PRELOAD": "./libautoplay.so",  # The loader would split a whole path at its spaces.
    "ASAN_OPTIONS": "verify_asan_link_order=0:detect_leaks=0",  # SDL leaks within D-Bus.
}


class Picture:
    """A 960 x 540 BMP file, whose rows are stored from the bottom up as blue, green, red."""

    def __init__(self, file):
        pixels = file.read_bytes()[-960 * 540 * 3 :]
        self.rows = [pixels[y * 2880 : (y + 1) * 2880] for y in reversed(range(540))]

    def boxes(self, colour, rows=FIELD):
        """The centres of the areas that have this colour, from left to right."""
        pattern = re.compile(b"(?:%s)+" % re.escape(bytes(reversed(colour))))
        found = []  # Each is left, right, top and bottom.
        for y in rows:
            for run in pattern.finditer(self.rows[y]):
                left, right = run.start() // 3, run.end() // 3
                above = [box for box in found if box[3] == y and box[0] < right and left < box[1]]
                for box in above:
                    box[3] = y + 1
                if not any(box[3] > y and box[0] < right and left < box[1] for box in found):
                    found.append([left, right, y, y + 1])
        return sorted(((a + b) / 2, (c + d) / 2) for a, b, c, d in found)

    def bright(self, x, y, reach=25):
        """How many pixels near a point have a lot of red or green."""
        rows = (row[(x - reach) * 3 : (x + reach) * 3] for row in self.rows[y - reach : y + reach])
        return sum(max(pair) > 170 for row in rows for pair in zip(row[1::3], row[2::3]))


def program_of(step):
    return BINARIES / ("tractrix-mini" if step == 13 else f"steps/step-{STEPS[step - 1].stem}")


def from_step(first, last=13):
    """Runs a test for each of these steps, since a later step must not lose what an earlier had."""

    def decorate(test):
        def for_each_step(self):
            for step in range(first, last + 1):
                with self.subTest(step=step):
                    test(self, program_of(step))

        return for_each_step

    return decorate


class StepsTest(unittest.TestCase):
    def setUp(self):
        self.folder = temporary_folder(self.addCleanup)
        (self.folder / "assets").symlink_to(ROOT / "assets")
        (self.folder / "libautoplay.so").symlink_to(BINARIES / "tests/course/libautoplay.so")

    def launch(self, command, script, **environment):
        return subprocess.run(
            command,
            input=script,
            cwd=self.folder,
            env=os.environ | AUTOPLAY | environment,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def play(self, program, *commands, frame=50, end="close window"):
        """Returns a picture for each command that is only a time."""
        lines = [f"{c} save {c}.bmp" if isinstance(c, int) else c for c in commands]
        result = self.launch([program], "\n".join([str(frame), *lines, f"{commands[-1]} {end}\n"]))
        self.assertEqual(result.returncode, 0, result.stderr)
        return [Picture(self.folder / f"{c}.bmp") for c in commands if isinstance(c, int)]

    def assert_near(self, points, expected, reach=1.5):
        self.assertEqual(len(points), len(expected), points)
        self.assertLessEqual(max(map(math.dist, points, expected)), reach, points)

    def test_the_window_is_blue_and_can_be_closed(self):
        (picture,) = self.play(program_of(1), 100)
        self.assertEqual(picture.boxes(NAVY, range(540)), [(480, 270)])

    @from_step(1)
    def test_no_display_is_explained(self, program):
        result = self.launch([program], "", SDL_VIDEODRIVER="none")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Cannot open a window", result.stderr)

    def test_boxes_are_placed_by_their_centres(self):
        (picture,) = self.play(program_of(2), 0)
        self.assertEqual(picture.boxes(WHITE), [(240, 270), (440, 195)])
        self.assertEqual(picture.boxes(GOLD), [(640, 120)])

    def test_the_speed_is_the_same_at_any_frame_rate(self):
        for frame in (5, 20, 50):
            (picture,) = self.play(program_of(3), 1000, frame=frame)
            self.assert_near(picture.boxes(WHITE), [(540, 270)], reach=5)

    @from_step(4, 10)
    def test_arrows_fly_the_ship_and_escape_quits(self, program):
        keys = ["0 press Right", 500, "500 press Up", 1000, "1000 release Right", 2000]
        across, diagonal, top = self.play(program, *keys, end="press Escape")
        self.assert_near(across.boxes(WHITE), [(390, 270)])
        self.assert_near(diagonal.boxes(WHITE), [(496, 164)])
        self.assert_near(top.boxes(WHITE, HUD)[:1], [(496, 5)])

    @from_step(5, 9)
    def test_shots_are_a_cooldown_apart(self, program):
        firing, after = self.play(program, "0 press Z", 400, "400 release Z", 1500)
        self.assert_near(firing.boxes(CYAN), [(352, 270), (464, 270), (576, 270)])
        self.assertEqual(after.boxes(CYAN), [])

    @from_step(6, 7)
    def test_enemies_fly_in_as_a_row(self, program):
        before, after = self.play(program, 50, 2000)
        self.assertEqual(before.boxes(GOLD), [])
        row = after.boxes(GOLD)
        self.assert_near(row, [(630 + 48 * i, row[0][1]) for i in range(6)])

    def test_shots_score_and_enemies_take_lives_until_a_restart(self):
        program = program_of(7)
        (scouted,) = self.play(program, 2000)
        rise = 270 - scouted.boxes(GOLD)[0][1]
        key, time = "Up" if rise > 0 else "Down", round(abs(rise) / 15) * 50
        line_up = [f"0 press {key}", f"{time} release {key}"]

        (won,) = self.play(program, *line_up, "1000 press Z", 4000)
        self.assert_near(won.boxes(GOLD, HUD), [(20 + 600 / 10 / 2, 28)])
        hit, again = self.play(program, *line_up, 5000, "5000 press R", 5050)
        self.assertEqual(len(hit.boxes(WHITE, HUD)), 2)
        self.assertEqual(len(again.boxes(WHITE, HUD)), 3)
        self.assertEqual(again.boxes(WHITE), [(240, 270)])

    def test_enemies_fly_on_a_sine_wave_and_in_a_ring(self):
        first, later = self.play(program_of(8), 2000, 4850)
        row = first.boxes(GOLD)
        swings = [70 * math.sin(120 * 0.05 - 0.8 * i) for i in range(6)]
        axis = row[0][1] - swings[0]
        self.assert_near(row, [(630 + 48 * i, axis + swings[i]) for i in range(6)], reach=2)
        ring = later.boxes(GOLD)[-6:]
        centre = [sum(numbers) / 6 for numbers in zip(*ring)]
        for enemy in ring:
            self.assertAlmostEqual(math.dist(enemy, centre), 70, delta=2)

    def test_bullets_turn_after_a_ship_that_moves(self):
        """The ship moves after the first bullet is aimed, so only homing can bend its path."""
        times = range(1000, 4000, 100)
        pictures = self.play(program_of(9), *times)
        time, still = next((t, p) for t, p in zip(times, pictures) if p.boxes(PINK))
        (start,) = still.boxes(PINK)
        heights = []
        for key in ("Up", "Down"):
            (moved,) = self.play(program_of(9), f"{time} press {key}", time + 1000)
            bullet = min(moved.boxes(PINK), key=lambda at: abs(math.dist(at, start) - 180))
            heights.append(bullet[1])
        self.assertGreater(heights[1] - heights[0], 30)

    def test_the_chain_is_dragged_into_line_and_fires(self):
        rest, flying = self.play(program_of(10), 0, "0 press Right", "1650 press Z", 1700)
        self.assert_near(rest.boxes(GREEN), [(75, 295), (105, 340), (160, 350), (200, 310)])
        self.assert_near(flying.boxes(GREEN), [(430 + 80 * i, 270) for i in range(4)], reach=10)
        guns = {round((x - 457) / 80) for x, _ in flying.boxes(CYAN)}  # A link can cut a shot.
        self.assertEqual(guns, {0, 1, 2, 3, 4})

    @from_step(11)
    def test_images_of_the_ship_and_its_options_follow_the_keys(self, program):
        keys = [0, "0 press Right", "1000 release Right", 1100]
        before, after = self.play(program, *keys, end="press Escape")
        self.assertGreater(before.bright(240, 270), 200)
        self.assertEqual(before.bright(540, 270) + before.bright(470, 270), 0)
        self.assertGreater(after.bright(540, 270), 200)
        self.assertGreater(after.bright(470, 270), 20)

    @from_step(11, 12)
    def test_missing_images_are_named(self, program):
        (self.folder / "assets").unlink(missing_ok=True)
        result = self.launch([program], "")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Cannot load assets/base/looks/ship.svg", result.stderr)

    @from_step(12)
    def test_a_game_is_scored_lost_and_restarted(self, program):
        keys = ["0 press Z", "8000 release Z", 40000, "40000 press R", 40050]
        lost, again = self.play(program, *keys)
        self.assertGreater(lost.bright(68, 28, reach=10), 20)  # A third digit of the score.
        self.assertGreater(lost.bright(440, 245), 200)  # The words GAME OVER.
        self.assertEqual(again.bright(68, 28, reach=10) + again.bright(440, 245), 0)

    def test_mini_needs_no_other_file(self):
        (self.folder / "assets").unlink()
        copy = shutil.copy(program_of(13), self.folder)
        (picture,) = self.play(copy, 0)
        self.assertGreater(picture.bright(240, 270), 200)
        self.assertNotIn(bytes(ROOT / "assets"), program_of(13).read_bytes())

    def test_the_pages_commands_build_the_game_in_another_folder(self):
        (self.folder / "assets").unlink()
        shutil.copy(STEPS[-1], self.folder / "game.cpp")
        for page, start in (("01-window", "g++ "), ("11-images", "ln ")):
            lines = (ROOT / f"docs/course/{page}.md").read_text().splitlines()
            (command,) = [line for line in lines if line.startswith(start)]
            command = command.replace("~/tractrix", '"$1"')
            subprocess.run(["sh", "-c", command, "sh", ROOT], cwd=self.folder, check=True)
        (picture,) = self.play(self.folder / "game", 0)
        self.assertGreater(picture.bright(240, 270), 200)


if __name__ == "__main__":
    unittest.main()
