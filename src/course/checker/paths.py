"""Where the course's files are."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

COURSE = Path(__file__).resolve().parent.parent
ROOT = COURSE.parent.parent
BUILD = ROOT / "build" / "course"
PROGRESS = ROOT / ".course-progress"  # Not in build/, which people delete.


def shown(path: Path) -> str:
    """A path as the learner would type it from where they are."""
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return str(path) if str(path).isprintable() else ascii(str(path))


@contextmanager
def workspace() -> Iterator[Path]:
    """A folder for one command's files, which is removed afterwards."""
    BUILD.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="work-", dir=BUILD) as folder:
        yield Path(folder)
