"""Lets a learner's function drive the real lessons, with and without a window."""

import os
import subprocess
import time
import unittest

from support import BINARIES, LearnerTest, aim_with, solution, temporary_folder

from catalogue import EXERCISES
from checker.compiler import compile_library

GAME = BINARIES / "tractrix"
DRIVING = "Your function is driving the lesson 'aim'."
# The checks make 200 calls, so only the lesson gets this far.
LATER = "static int calls = 0; if (++calls > 200)"


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen in two minutes."
        time.sleep(0.1)
    return result


class DiagramTest(LearnerTest):
    def setUp(self):
        super().setUp()
        self.folder = temporary_folder(self.addCleanup)
        self.environment = os.environ | {
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "x11",
            "XDG_DATA_HOME": str(self.folder),
        }

    def start_display(self):
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()

    def xdotool(self, *arguments):
        command = ["xdotool", "search", "--onlyvisible", "--name", "Tractrix", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True).returncode == 0

    def test_each_lesson_calls_its_exercise_with_the_same_types(self):
        for exercise in (exercise for exercise in EXERCISES if exercise.lesson):
            with self.subTest(exercise.name):
                entry = f"decltype(tractrix::lessons::Techniques::{exercise.function})"
                (self.folder / "probe.cpp").write_text(
                    '#include "lessons/techniques.hpp"\nusing glm::vec2;\n'
                    f"{exercise.signature} {{ std::_Exit(42); }}\n"
                    f"const {entry}::Pointer same_type = {exercise.function};\n"
                )
                library = compile_library(exercise, self.folder / "probe.cpp", self.folder)
                command = [GAME, "lesson", exercise.lesson, "--preset", str(exercise.preset)]
                command += ["--with", library, "--screenshot", self.folder / "lesson.png"]
                self.assertEqual(subprocess.call(command, env=self.environment), 42)

    def test_the_window_follows_each_save_and_outlives_accidents(self):
        def save_version(name):
            """A right answer that makes a file once the lesson has been calling it."""
            self.save("aim", aim_with(f'{LATER} std::fclose(std::fopen("{name}", "w"));'))

        self.start_display()
        save_version("first")
        watcher = self.start("watch", "aim", "--game", GAME, env=self.environment)
        watcher.expect("d: diagram")
        watcher.press("d")
        watcher.expect(DRIVING)
        wait_for((self.root / "first").exists)

        self.save("aim", solution("aim") + "oops")
        watcher.expect("when it compiles and runs to its end")
        self.assertTrue(self.xdotool(), "The last window should stay open.")

        for accident, words in [("std::abort();", "crashed"), ("for (;;) {}", "endless loop")]:
            self.save("aim", aim_with(f"{LATER} {accident}"))
            watcher.expect("The diagram has stopped")
            watcher.expect(words)

        save_version("second")
        wait_for((self.root / "second").exists)
        watcher.press("q")
        self.assertEqual(watcher.process.wait(60), 0)
        wait_for(lambda: not self.xdotool())

    def test_show_ends_when_the_lesson_is_left(self):
        self.start_display()
        self.save("aim", solution("aim"))
        show = self.start("show", "aim", "--game", GAME, env=self.environment)
        show.expect(DRIVING)

        def leave():
            self.xdotool("windowfocus", "key", "--window", "0", "Escape")
            return show.process.poll() is not None

        wait_for(leave)
        self.assertEqual(show.process.returncode, 0)


if __name__ == "__main__":
    unittest.main()
