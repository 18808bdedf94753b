"""Uses the checker in Japanese."""

import os
import shutil
import unittest

from support import LearnerTest, solution, temporary_folder

from catalogue import EXERCISES
from checker.language import tr

ENGLISH, JAPANESE = "Write the dot product", "内積を書く"


def environment(**variables):
    return {k: v for k, v in os.environ.items() if not k.startswith(("LANG", "LC_"))} | variables


class LanguageTest(LearnerTest):
    def test_the_option_comes_first_and_then_the_environment(self):
        for arguments, variables, title in [
            ("list", {"LANG": "ja_JP.UTF-8"}, JAPANESE),
            ("list", {"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, ENGLISH),
            ("list", {"LANGUAGE": "xx:ja", "LC_ALL": "C"}, JAPANESE),
            ("list", {"LANGUAGE": "en:ja"}, ENGLISH),
            ("list --language en", {"LANG": "ja_JP.UTF-8"}, ENGLISH),
            ("--language ja list", {"LANG": "en_GB.UTF-8"}, JAPANESE),
        ]:
            with self.subTest(arguments, **variables):
                _, listing = self.course(*arguments.split(), env=environment(**variables))
                self.assertIn(f"dot          -       {title}\n", listing)
        self.assertEqual(self.course("list", "--language", "xx")[0], 2)

    def test_a_check_gives_the_task_the_pages_and_the_diagnosis(self):
        file = self.root / "mine.cpp"
        file.write_text(solution("aim").replace("to - from", "from - to"))
        status, message = self.course("check", "aim", "--file", file, "--language", "ja")
        self.assertEqual(status, 1)
        for words in ("関数を書いてください", "docs/ja/course/09-homing.md", "目標が真上", "目標と反対の向き"):
            self.assertIn(words, message)

    def test_the_watcher_gives_hints_and_passes_the_language_to_the_lesson(self):
        game = self.root / "game"
        game.write_text('#!/bin/sh\necho "$@" >&2\nexit 1\n')
        game.chmod(0o755)
        self.save("lerp", solution("lerp"))
        watcher = self.start("show", "lerp", "--game", game, "--language", "ja")
        watcher.expect("正解です")
        watcher.expect("レッスンを実行できませんでした")
        watcher.expect("--language ja")
        watcher.press("h")
        watcher.expect("ヒント 1/2")

    def test_real_braces_in_the_catalogue_are_written_twice(self):
        texts = [t for e in EXERCISES for t in (e.title, *e.examples, *e.mistakes, *e.hints)]
        self.assertIn("return {0, 0} and", " ".join(map(tr, texts)))

    def test_english_needs_no_other_program(self):
        nothing = environment(PATH=str(temporary_folder(self.addCleanup)))
        self.assertTrue(self.course("list", env=nothing)[1].startswith("lerp"))
        status, listing = self.course("list", "--language", "ja", env=nothing)
        self.assertEqual(status, 0)
        self.assertIn("Going on in English", listing)

    def test_a_translation_may_come_from_windows_but_must_keep_its_placeholders(self):
        file = self.root / "assets/translations/ja/course.po"
        self.addCleanup(shutil.move, shutil.copy(file, self.root), file)
        text = file.read_text(encoding="utf-8")
        file.write_text(text, encoding="utf-8-sig", newline="\r\n")
        self.assertIn(JAPANESE, self.course("list", "--language", "ja")[1])
        file.write_text(text.replace("ヒント {number}", "ヒント {n}"), encoding="utf-8")
        self.assertIn("Hint 1 of 2", self.course("hint", "--language", "ja")[1])


if __name__ == "__main__":
    unittest.main()
