"""The window of a lesson whose diagram is driven by the learner's function."""

import subprocess
from contextlib import AbstractContextManager
from pathlib import Path

from checker.errors import CourseError, quoted
from checker.exercise import Exercise
from checker.language import tr
from checker.paths import ROOT
from checker.runner import explain_exit


class Diagram(AbstractContextManager["Diagram"]):
    def __init__(self, game: Path | None, language: str | None) -> None:
        self._game = game
        self._language = language  # Without one, the game chooses as it always does.
        self._window: subprocess.Popen[bytes] | None = None
        self._log = Path()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _built_game(self) -> Path:
        if self._game is None:
            print(
                tr("The lessons are part of the game, whose first build takes minutes."), flush=True
            )
            if subprocess.call([ROOT / "run", "build"]) != 0:
                raise CourseError(tr("The game did not build, so the diagram cannot open."))
            self._game = ROOT / "build" / "release" / "tractrix"
        return self._game.absolute()

    def open(self, exercise: Exercise, library: Path) -> None:
        """A lesson loads its library only once, so each new library needs a new window."""
        game = self._built_game()
        self.close()
        self._log = library.with_name("lesson.log")
        lesson = ["lesson", str(exercise.lesson), "--preset", str(exercise.preset)]
        if self._language is not None:
            lesson += ["--language", self._language]
        with self._log.open("wb") as log:
            self._window = subprocess.Popen(
                [game, *lesson, "--with", library],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    def close(self) -> None:
        if self._window is not None:
            self._window.kill()  # It may be inside the learner's function, and not listening.
            self._window.wait()
            self._window = None

    def poll(self) -> bool:
        """True once, when the learner has closed the window. Raises if it ended in another way."""
        if self._window is None or (status := self._window.poll()) is None:
            return False
        self._window = None
        if status == 0:
            return True
        printed = self._log.read_text(errors="replace")
        if status > 0:
            raise CourseError(tr("The lesson could not run:") + f"\n\n{quoted(printed)}")
        raise CourseError(
            tr(
                "The diagram has stopped, on values that the checks did not try. Save to open it"
                " again."
            )
            + f"\n\n{explain_exit(status, printed)}"
        )
