"""Checks that the course's pages are enough to write its programs. Their excerpts are compared with
the files by tests/lessons/pages_test.cpp."""

import collections
import itertools
import re
import unittest

from support import MINI, ROOT, STEPS

from catalogue import EXERCISES

PAGES = ROOT / "docs/course"


def new_lines(old, new):
    def lines(text):
        return collections.Counter(line.strip() for line in text.splitlines() if line.strip())

    return lines(new) - lines(old)


class PagesTest(unittest.TestCase):
    def test_a_page_shows_every_line_that_its_step_adds(self):
        before = ""
        for step in STEPS:
            page = (PAGES / f"{step.stem}.md").read_text()
            missing = [line for line in new_lines(before, step.read_text()) if line not in page]
            headings = [line for line in missing if line.startswith(("// Step ", "// ---- "))]
            self.assertEqual(missing, headings, step.name)
            before = step.read_text()

    def test_no_step_is_large(self):
        for old, new in itertools.pairwise([*STEPS, MINI]):
            self.assertLessEqual(new_lines(old.read_text(), new.read_text()).total(), 70, new.name)

    def test_each_step_has_its_picture_and_things_to_try(self):
        index = (PAGES / "README.md").read_text()
        for name in [*(step.stem for step in STEPS), "mini"]:
            self.assertIn(f"]({name}.md)", index)
            for part in (f"](pictures/{name}.png)", "<!-- excerpt: src/", "## Things to try"):
                self.assertIn(part, (PAGES / f"{name}.md").read_text(), name)

    def test_each_exercise_is_listed_and_has_a_place_in_the_teaching_order(self):
        listing, teaching = ((PAGES / f"{n}.md").read_text() for n in ("exercises", "teaching"))
        for exercise in EXERCISES:
            self.assertIn(f"/{exercise.name}.cpp) | {exercise.title} |", listing)
            self.assertIn(f"`{exercise.name}`", teaching)

    def test_every_link_leads_somewhere(self):
        for page in (ROOT / "docs").glob("**/course/*.md"):
            for link in re.findall(r"\]\(([^)#\s]+)[)#]", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")
        for source in (ROOT / "src/course").glob("*/*.cpp"):
            for path in re.findall(r"docs/[\w/-]+\.md", source.read_text(errors="replace")):
                self.assertTrue((ROOT / path).exists(), f"{source.name}: {path}")


if __name__ == "__main__":
    unittest.main()
