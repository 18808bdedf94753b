"""What the course's tests share. Run one by hand as `python3 tests/course/NAME_test.py`."""

import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARIES = Path(os.environ.get("TRACTRIX_BINARY_DIR", ROOT / "build" / "release"))
STEPS = sorted((ROOT / "src/course/steps").glob("*.cpp"))
MINI = ROOT / "src/mini/main.cpp"

sys.path.insert(0, str(ROOT / "src/course"))
os.environ["LANGUAGE"] = "en"  # Whatever the language of the person who runs the tests.


def temporary_folder(add_cleanup):
    folder = tempfile.TemporaryDirectory(prefix="tractrix test é ")
    add_cleanup(folder.cleanup)
    return Path(folder.name).resolve()


def solution(name):
    return (ROOT / f"src/course/solutions/{name}.cpp").read_text()


def aim_with(code):
    """A right answer to the exercise `aim`, which first does something else."""
    headers = "#include <cstdio>\n#include <cstdlib>\n#include <iostream>\n#include <vector>\n"
    return headers + solution("aim").replace("const vec2 offset", f"{code}\nconst vec2 offset")


class Session:
    """A command that keeps running, on a terminal of its own."""

    def __init__(self, command, add_cleanup, keyboard=True, **options):
        self.terminal, theirs = os.openpty()
        self.process = subprocess.Popen(
            command,
            stdin=theirs if keyboard else subprocess.DEVNULL,
            stdout=theirs,
            stderr=theirs,
            **options,
        )
        self.unread = b""
        add_cleanup(os.close, self.terminal)
        add_cleanup(os.close, theirs)
        add_cleanup(self.process.wait)
        add_cleanup(self.process.terminate)

    def press(self, keys):
        os.write(self.terminal, keys.encode())

    def expect(self, text):
        """Waits until the text is printed, however it is wrapped. Returns what came before it."""
        deadline = time.monotonic() + 120
        while text.encode() not in (flat := self.unread.replace(b"\r\n", b" ")):
            if select.select([self.terminal], [], [], 0.2)[0]:
                self.unread += os.read(self.terminal, 65536)
            elif self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"{text!r} is not in {flat.decode()!r}")
        before, _, self.unread = flat.partition(text.encode())
        return before.decode()


class LearnerTest(unittest.TestCase):
    """Works in a copy of the course, so that the real exercises and progress do not matter."""

    @classmethod
    def setUpClass(cls):
        cls.root = temporary_folder(cls.addClassCleanup)
        for folder in ("src/course", "src/math", "assets/translations", "docs/ja"):
            shutil.copytree(ROOT / folder, cls.root / folder)
        cls.command = [sys.executable, cls.root / "src/course/main.py"]

    def setUp(self):
        shutil.rmtree(self.root / ".course-progress", ignore_errors=True)

    def save(self, name, code):
        (self.root / f"src/course/exercises/{name}.cpp").write_text(code)

    def course(self, *arguments, **options):
        result = subprocess.run(
            [*self.command, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
            **options,
        )
        return result.returncode, result.stdout

    def start(self, *arguments, **options):
        return Session([*self.command, *arguments], self.addCleanup, cwd=self.root, **options)
