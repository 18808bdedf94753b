"""Uses the checker's commands as a learner does, accidents included."""

import os
import subprocess
import termios
import unittest

from support import ROOT, LearnerTest, aim_with, solution, temporary_folder

UNWRITTEN = "float lerp(float from, float to, float t) { return 0; }"
BACKWARDS = solution("lerp").replace("to - from", "from - to")


class CheckerTest(LearnerTest):
    def check(self, code, name="aim"):
        """Checks a file that is named relative to the caller's folder."""
        folder = temporary_folder(self.addCleanup)
        (folder / "my aim.cpp").write_bytes(code.encode() if isinstance(code, str) else code)
        return self.course("check", name, "--file", "my aim.cpp", cwd=folder)

    def assert_rejected(self, code, words):
        status, message = self.check(code)
        self.assertIn(words, message)
        self.assertEqual(status, 1)
        self.assertLess(len(message.splitlines()), 20, message)
        return message

    def solved(self):
        rows = [line.split() for line in self.course("list")[1].splitlines()]
        return [row[0] for row in rows if row[1] == "solved"]

    def test_run_lists_one_exercise_a_line(self):
        lines = subprocess.check_output([ROOT / "run", "course", "list"], text=True).splitlines()
        names = [file.stem for file in (ROOT / "src/course/solutions").glob("*.cpp")]
        self.assertCountEqual([line.split()[0] for line in lines], names)

    def test_a_right_answer_may_print_and_have_its_own_main(self):
        code = aim_with('std::cout << "x" << std::endl; std::fprintf(stderr, "y");')
        code = code.replace("(vec2 from, vec2 to)", "(const vec2& from, const vec2& to)")
        self.assertEqual(self.check(code + "int main() {}")[0], 0)
        self.assertEqual(self.solved(), [])

    def test_what_the_wrong_call_printed_is_shown_as_plain_text(self):
        code = aim_with('std::printf("\\x1b[2Jx is %g", to.x); if (to.x == 20) return 1;')
        message = self.assert_rejected(code, "?[2Jx is 20")
        self.assertNotIn("x is 100", message)

    def test_typing_in_the_shown_answers_does_not_pass(self):
        shown = "if (to.y == 20) return -1.571; if (to.x == 180) return 0;"
        shown += "if (to.x == 20) return 3.142; return 2.356;"
        self.assert_rejected(aim_with(shown), "For the values below")

    def test_accidents_at_run_time_are_explained(self):
        for code, words in [
            ("std::exit(0);", "ended the whole program"),
            ("*static_cast<volatile int*>(nullptr) = 1;", "crashed"),
            ("return aim(to, from) + 1;", "calls itself"),
            ("std::vector<int> list(2); list[2] = 1;", "not in the list"),
            ("throw 1;", "exception"),
            ("while (true) {}", "endless loop"),
            ('while (true) std::cout << "hello, world\\n";', "printed without end"),
            (
                "std::vector<std::vector<char>> v; while (true) v.emplace_back().reserve(1 << 20);",
                "memory",
            ),
        ]:
            with self.subTest(code):
                self.assert_rejected(aim_with(code), words)
        self.assert_rejected(solution("aim").replace("return ", ""), "without a return")

    def test_compile_errors_give_the_line_and_advice(self):
        right = solution("aim")
        line = right[: right.index("to - from")].count("\n") + 1
        message = self.assert_rejected(right.replace("to - from", "to * 2"), "write 2.0f")
        self.assertIn(f"line {line}:", message)
        self.assert_rejected(right.replace("from;", "from"), "semicolon")
        self.assert_rejected(aim_with("return to.x ^ 2;"), "write x * x")
        self.assert_rejected(aim_with("return tau;"), "no tau of its own")
        self.assert_rejected(right.rstrip().rstrip("}"), "has no }")
        self.assert_rejected(right.replace("to - from", "to − from"), "pasted text")
        self.assert_rejected("float f();\n" + aim_with("f();"), "has no body")

    def test_a_changed_signature_is_explained(self):
        for old, new in [("aim(", "aim2("), ("vec2 to)", "vec2 to, int n)"), ("float a", "int a")]:
            self.assert_rejected(solution("aim").replace(old, new), "float aim(vec2 from, vec2 to)")
        _, message = self.check(solution("lerp").replace("float t)", "int t)"), "lerp")
        self.assertIn("Keep its name, parameters and return type", message)

    def test_files_as_editors_save_them(self):
        windows = solution("aim").replace("\n", "\r\n")
        self.assertEqual(self.check(windows.encode("utf-8-sig"))[0], 0)
        self.assertEqual(self.check(("// 90°\n" + windows).encode("latin-1"))[0], 0)
        self.assert_rejected(windows.encode("utf-16"), "UTF-16")
        self.assert_rejected(" " * 1_000_001, "larger than 1 MB")

    def test_wrong_names_are_explained(self):
        for arguments, words in [
            (["check", "homming"], "Did you mean homing?"),
            (["check", "aim", "--file", "none.cpp"], "no file called none.cpp"),
            (["step", "99"], "01-window"),
            (["show", "erase"], "no diagram"),
        ]:
            status, message = self.course(*arguments)
            self.assertEqual(status, 1)
            self.assertIn(words, message)

    def test_a_step_is_compiled_and_started(self):
        environment = {**os.environ, "SDL_VIDEODRIVER": "none"}
        _, message = self.course("step", "1", env=environment)
        self.assertIn("g++ -std=c++20 src/course/steps/01-window.cpp", message)
        self.assertIn("Cannot open a window", message)

    def test_progress_follows_the_last_check_and_is_not_in_the_build_folder(self):
        self.save("aim", solution("aim"))
        self.assertEqual(self.course("check", "aim")[0], 0)
        (self.root / "build").rename(self.root / "moved")
        self.assertEqual(self.solved(), ["aim"])
        (self.root / "moved").rename(self.root / "build")
        self.save("aim", "")
        self.assertEqual(self.course("check", "aim")[0], 1)
        self.assertEqual(self.solved(), [])

    def test_hints_come_one_at_a_time(self):
        first, second, third = (self.course("hint")[1] for _ in range(3))
        self.assertNotIn("Hint 2", first)
        self.assertIn("Hint 2 of 2", second)
        self.assertNotIn("solutions", second)
        self.assertIn("solutions/lerp.cpp", third)

    def test_the_watcher_answers_saves_and_keys(self):
        self.save("lerp", UNWRITTEN)
        watcher = self.start()
        watcher.expect("same answer whatever")
        watcher.press("h")
        watcher.expect("Hint 1 of 2")
        self.save("lerp", BACKWARDS)
        watcher.expect("away from")

        file = self.root / "src/course/exercises/lerp.cpp"  # Now save as vim does.
        file.rename(file.with_suffix(".old"))
        file.with_suffix(".new").write_text(solution("lerp"))
        file.with_suffix(".new").rename(file)
        watcher.expect("Right!")
        watcher.press("n")
        watcher.expect("exercises/vectors.cpp")
        watcher.press("q")
        self.assertEqual(watcher.process.wait(60), 0)
        self.assertTrue(termios.tcgetattr(watcher.terminal)[3] & termios.ECHO)
        self.start().expect("exercises/vectors.cpp")

    def test_with_no_keyboard_the_watcher_goes_on_by_itself(self):
        self.save("lerp", solution("lerp"))
        watcher = self.start(keyboard=False)
        watcher.expect("Right!")
        watcher.expect("exercises/vectors.cpp")


if __name__ == "__main__":
    unittest.main()
