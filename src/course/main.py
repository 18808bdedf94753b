"""The command line of `./run course`. docs/course/exercises.md describes it."""

import argparse
import os
import signal
import sys
from pathlib import Path

from catalogue import EXERCISES, find
from checker import progress
from checker.diagram import Diagram
from checker.errors import CourseError
from checker.judge import check
from checker.paths import shown, workspace
from checker.steps import run_step
from checker.watcher import Watcher


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="./run course",
        description="With no command, watches your current exercise and checks it on each save.",
        epilog="The course begins at docs/course/README.md.",
    )
    parser.set_defaults(name=None, file=None, game=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    step = commands.add_parser("step", help="compile and run a step: 1 to 12")
    step.add_argument("name", metavar="STEP", help="its number or its name")
    commands.add_parser("list", help="list the exercises")
    hint = commands.add_parser("hint", help="show one more hint for an exercise")
    hint.add_argument("name", metavar="NAME", nargs="?", help="by default, the current one")
    for name, summary in (
        ("check", "check an exercise once"),
        ("watch", "watch an exercise of your choice"),
        ("show", "watch an exercise, while your function drives its lesson's diagram"),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("name", metavar="NAME", help="the exercise")
        command.add_argument("--file", type=Path, help="use this file in place of the exercise's")
        if name != "check":
            command.add_argument("--game", type=Path, help="a tractrix that is already built")
    return parser


def run(options: argparse.Namespace) -> int:
    if options.command == "step":
        return run_step(options.name)
    if options.command == "list":
        print(progress.table(EXERCISES))
        return 0

    exercise = progress.next_unsolved(EXERCISES) if options.name is None else find(options.name)
    if exercise is None:
        print("You have solved every exercise. Well done!")
        return 0
    if options.command == "hint":
        print(progress.take_hint(exercise))
        return 0

    with workspace() as folder:
        if options.command == "check":
            file = options.file or exercise.file
            verdict = check(exercise, file, folder)
            print(f"{shown(file)}\n\n{verdict.message}")
            if options.file is None:
                progress.record(exercise, verdict.right)
            return 0 if verdict.right else 1
        with Diagram(options.game) as diagram:
            watcher = Watcher(EXERCISES, exercise, options.file, folder, diagram)
            watcher.run(until_window_closes=options.command == "show")
        return 0


def main() -> int:
    for stop in (signal.SIGTERM, signal.SIGHUP):  # Tidy up after these as after Ctrl+C.
        signal.signal(stop, signal.default_int_handler)
    options = make_parser().parse_args()
    options.command = options.command or "watch"
    try:
        status = run(options)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As in `./run course list | head -1`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (CourseError, OSError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
