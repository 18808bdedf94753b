"""Checks the verdict on each exercise as it is given, on its solution, and on other answers."""

import os
import re
import unittest
from unittest import mock

from answers import ANSWERS, BODY, RIGHT
from support import ROOT, temporary_folder

from catalogue import EXERCISES
from checker.compiler import compile_library
from checker.judge import NOT_WRITTEN, check, judge

INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


def edited(code, old, new):
    if old is BODY:
        start = list(re.finditer(r"^\w.*\) \{", code, re.MULTILINE))[-1].end()
        return f"{code[:start]} {new} }}\n"
    heading, _, rest = code.partition("\n")
    assert old in rest, f"{old!r} is not in {heading}"
    return rest.replace(old, new)


def all_in_one(exercise, versions):
    """Compiling is the slow part, so one file holds them all, and $VERSION chooses one."""
    includes = {"#include <cstdlib>", *INCLUDE.findall("".join(versions))}
    spaces = [f"namespace v{i} {{\n{INCLUDE.sub('', code)}\n}}" for i, code in enumerate(versions)]
    functions = ", ".join(f"v{i}::{exercise.function}" for i in range(len(versions)))
    choice = f'std::vector{{{functions}}}.at(std::atoi(std::getenv("VERSION")))'
    return "\n".join([*sorted(includes), *spaces, f"const auto {exercise.function} = {choice};"])


class ExercisesTest(unittest.TestCase):
    def verdicts(self, exercise, versions):
        folder = temporary_folder(self.addCleanup)
        (folder / "all.cpp").write_text(all_in_one(exercise, versions))
        library = compile_library(exercise, folder / "all.cpp", folder)
        for i, code in enumerate(versions):
            with mock.patch.dict(os.environ, VERSION=str(i)):
                yield judge(exercise, library, code)

    def check_exercise(self, exercise):
        solution = exercise.solution.read_text()
        answers = [(edited(solution, old, new), why) for old, new, why in ANSWERS[exercise.name]]

        messages = []
        verdicts = self.verdicts(exercise, [code for code, _ in answers])
        for (code, why), verdict in zip(answers, verdicts):
            self.assertIn(why, verdict.message, code)
            self.assertEqual(verdict.right, why == RIGHT)
            messages.append(verdict.message)
        for mistake in exercise.mistakes:
            self.assertIn(mistake, "".join(messages), "No answer in answers.py gets this message.")

    def test_each_answer_gets_the_right_verdict(self):
        for exercise in EXERCISES:
            with self.subTest(exercise.name):
                self.check_exercise(exercise)

    def test_each_solution_passes(self):
        for exercise in EXERCISES:
            verdict = check(exercise, exercise.solution, temporary_folder(self.addCleanup))
            self.assertTrue(verdict.right, f"{exercise.name}: {verdict.message}")
            self.assertIn(exercise.signature, " ".join(exercise.solution.read_text().split()))

    @unittest.skipUnless(os.environ.get("CI"), "outside CI, a learner may have solved them")
    def test_each_exercise_fails_as_it_is_given(self):
        for exercise in EXERCISES:
            verdict = check(exercise, exercise.file, temporary_folder(self.addCleanup))
            is_bug = exercise.file.read_text().startswith("// Find the bug.")
            expected = next(iter(exercise.mistakes)) if is_bug else NOT_WRITTEN
            self.assertIn(expected, verdict.message, exercise.name)
            self.assertFalse(verdict.right)

    def test_the_catalogue_lists_every_solution(self):
        files = sorted((ROOT / "src/course/solutions").glob("*.cpp"))
        self.assertEqual(sorted(exercise.solution for exercise in EXERCISES), files)


if __name__ == "__main__":
    unittest.main()
