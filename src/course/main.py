"""The command line of `./run course`. docs/course/exercises.md describes it."""

import argparse
import functools
import os
import signal
import sys
from pathlib import Path

from catalogue import EXERCISES, find
from checker import progress
from checker.diagram import Diagram
from checker.errors import CourseError
from checker.judge import check
from checker.language import languages, page, set_language, system_language, tr
from checker.paths import shown, workspace
from checker.steps import run_step
from checker.task import translated_task
from checker.watcher import Watcher


def language_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="./run course", add_help=False)
    parser.add_argument("--language", choices=languages(), help=tr("by default, the system's"))
    return parser


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="./run course",
        description=tr(
            "With no command, watches your current exercise and checks it on each save."
        ),
        epilog=tr("The course begins at {page}.", page=page("docs/course/README.md")),
        parents=[language_parser()],
    )
    parser.set_defaults(name=None, file=None, game=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    add_command = functools.partial(commands.add_parser, parents=[language_parser()])

    step = add_command("step", help=tr("compile and run a step: 1 to 12"))
    step.add_argument("name", metavar="STEP", help=tr("its number or its name"))
    add_command("list", help=tr("list the exercises"))
    hint = add_command("hint", help=tr("show one more hint for an exercise"))
    hint.add_argument("name", metavar="NAME", nargs="?", help=tr("by default, the current one"))
    for name, summary in (
        ("check", tr("check an exercise once")),
        ("watch", tr("watch an exercise of your choice")),
        ("show", tr("watch an exercise, while your function drives its lesson's diagram")),
    ):
        command = add_command(name, help=summary)
        command.add_argument("name", metavar="NAME", help=tr("the exercise"))
        command.add_argument(
            "--file", type=Path, help=tr("use this file in place of the exercise's")
        )
        if name != "check":
            command.add_argument("--game", type=Path, help=tr("a tractrix that is already built"))
    return parser


def parse_options() -> argparse.Namespace:
    """The language is read first, wherever it stands, since the help is translated too."""
    chosen, others = language_parser().parse_known_args()
    set_language(chosen.language or system_language())
    options = make_parser().parse_args(others)
    options.language = chosen.language
    options.command = options.command or "watch"
    return options


def run(options: argparse.Namespace) -> int:
    if options.command == "step":
        return run_step(options.name)
    if options.command == "list":
        print(progress.table(EXERCISES))
        return 0

    exercise = progress.next_unsolved(EXERCISES) if options.name is None else find(options.name)
    if exercise is None:
        print(tr("You have solved every exercise. Well done!"))
        return 0
    if options.command == "hint":
        print(progress.take_hint(exercise))
        return 0

    with workspace() as folder:
        if options.command == "check":
            file = options.file or exercise.file
            verdict = check(exercise, file, folder)
            task = None if verdict.right else translated_task(exercise)
            print("\n\n".join(filter(None, [shown(file), task, verdict.message])))
            if options.file is None:
                progress.record(exercise, verdict.right)
            return 0 if verdict.right else 1
        with Diagram(options.game, options.language) as diagram:
            watcher = Watcher(EXERCISES, exercise, options.file, folder, diagram)
            watcher.run(until_window_closes=options.command == "show")
        return 0


def main() -> int:
    for stop in (signal.SIGTERM, signal.SIGHUP):  # Tidy up after these as after Ctrl+C.
        signal.signal(stop, signal.default_int_handler)
    try:
        status = run(parse_options())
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
