"""Checks an exercise each time that it is saved, and answers the learner's keys."""

import time
from pathlib import Path

from checker import progress, terminal
from checker.diagram import Diagram
from checker.errors import CourseError
from checker.exercise import Exercise
from checker.judge import Verdict, check
from checker.language import tr, tr_noop
from checker.paths import shown
from checker.task import translated_task

POLL_SECONDS = 0.1
NO_DIAGRAM = tr_noop("This exercise has no diagram.")

Stamp = tuple[int, int, int] | None


def stamp_of(file: Path) -> Stamp:
    """Changes with each save, also in an editor that writes a new file and then renames it."""
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Watcher:
    def __init__(
        self,
        exercises: list[Exercise],
        first: Exercise,
        other_file: Path | None,
        folder: Path,
        diagram: Diagram,
    ) -> None:
        self._exercises = exercises
        self._exercise = first
        self._other_file = other_file  # With one, progress is not kept.
        self._folder = folder
        self._diagram = diagram
        self._wants_diagram = False
        self._stamp: Stamp = None
        self._verdict = Verdict(False, "")
        self._finished = False

    @property
    def _file(self) -> Path:
        return self._other_file or self._exercise.file

    def run(self, until_window_closes: bool) -> None:
        if until_window_closes and self._exercise.lesson is None:
            raise CourseError(tr(NO_DIAGRAM))
        self._wants_diagram = until_window_closes
        # With no keyboard, nobody can press n.
        moves_on = not (terminal.is_interactive() or until_window_closes or self._other_file)
        with terminal.single_keys():
            self._check()
            while not self._finished:
                try:
                    if moves_on and self._verdict.right:
                        self._next()
                        continue
                    self._obey(terminal.read_key(POLL_SECONDS))
                    if self._was_saved():
                        self._check()
                    if self._diagram.poll():
                        self._wants_diagram = False
                        self._finished = self._finished or until_window_closes
                except CourseError as error:
                    terminal.say(str(error))

    def _was_saved(self) -> bool:
        stamp = stamp_of(self._file)
        if stamp == self._stamp:
            return False
        time.sleep(POLL_SECONDS)  # The editor may not have finished.
        return stamp == stamp_of(self._file)

    def _check(self) -> None:
        exercise = self._exercise
        self._stamp = stamp_of(self._file)
        self._verdict = check(exercise, self._file, self._folder)
        if self._other_file is None:
            progress.record(exercise, self._verdict.right)
        self._show_verdict()
        if self._wants_diagram and exercise.lesson:
            self._show_diagram()

    def _show_verdict(self) -> None:
        exercise = self._exercise
        solved = sum(map(progress.is_solved, self._exercises))
        terminal.clear()
        heading = tr(
            "{name}: {title} ({solved} of {count} solved)",
            name=exercise.name,
            title=tr(exercise.title),
            solved=solved,
            count=len(self._exercises),
        )
        terminal.say(heading + "\n" + tr("Edit and save {file}", file=shown(self._file)))
        if not self._verdict.right and (task := translated_task(exercise)):
            terminal.say(task)
        terminal.say(self._verdict.message)
        if self._verdict.right:
            terminal.say(tr("Compare it with {file}.", file=shown(exercise.solution)))
        if exercise.lesson:
            terminal.say(tr("h: hint   d: diagram   n: next exercise   l: list   q: quit"))
        else:
            terminal.say(tr("h: hint   n: next exercise   l: list   q: quit"))

    def _show_diagram(self) -> None:
        if self._verdict.library is None:
            terminal.say(
                tr("The diagram will take your function when it compiles and runs to its end.")
            )
        else:
            self._diagram.open(self._exercise, self._verdict.library)
            terminal.say(
                tr("Your function is driving the lesson '{name}'.", name=self._exercise.lesson)
            )

    def _next(self) -> None:
        following = progress.next_unsolved(self._exercises, after=self._exercise)
        if following is None:
            terminal.say(tr("You have solved every exercise. Well done!"))
            self._finished = True
            return
        self._diagram.close()
        self._exercise = following
        self._other_file = None
        self._check()

    def _obey(self, key: str) -> None:
        match key:
            case "h":
                self._show_verdict()  # Clears the earlier hints, which take_hint gives again.
                terminal.say(progress.take_hint(self._exercise))
            case "d" if self._exercise.lesson is None:
                terminal.say(tr(NO_DIAGRAM))
            case "d":
                self._wants_diagram = True
                self._show_diagram()
            case "n":
                self._next()
            case "l":
                terminal.say(progress.table(self._exercises))
            case "q" | "\x04":  # Ctrl+D
                self._finished = True
