"""Runs a compiled exercise on its cases, and explains it if the run ends early."""

import json
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from checker.exercise import Case, Exercise
from checker.language import tr, tr_noop
from checker.values import Value, from_row, to_row

MAX_SECONDS = 15  # For all the cases together. harness.hpp limits each call's processor time.

ENDLESS_LOOP = tr_noop(
    "Your function was still running after a second, so it probably has an endless loop. Does each"
    " loop change the thing that its condition tests?"
)
ENDLESS_PRINTING = tr_noop(
    "Your function printed without end. Look for an endless loop round the printing."
)
TOO_SLOW = tr_noop("Your function takes too long. Is it sleeping, or waiting for something?")
EXITED = tr_noop(
    "Your function ended the whole program. It must return its answer, and not call exit()."
)
CRASHED = tr_noop(
    "Your function crashed. The usual causes are a bad pointer, an index outside an array, and a"
    " function that calls itself without end."
)
BY_SIGNAL: dict[int, str] = {
    signal.SIGPROF: ENDLESS_LOOP,
    signal.SIGXFSZ: ENDLESS_PRINTING,
    signal.SIGFPE: tr_noop(
        "Your function crashed: it used / or % to divide a whole number by zero."
    ),
    # The compiler's trap is one signal on x86, and another on Arm.
    **dict.fromkeys(
        (signal.SIGILL, signal.SIGTRAP),
        tr_noop("Your function reached its end without a return. Every path through it needs one."),
    ),
}
# When the C++ library aborts a program, it prints why.
BY_LAST_WORDS = {
    "bad_alloc": tr_noop(
        "Your function ran out of memory. Is a loop adding to a list without end?"
    ),
    "length_error": tr_noop(
        "Your function asked for a list of an impossible size. Is the size negative?"
    ),
    **dict.fromkeys(
        ("< this->size()", "!this->empty()", "out_of_range"),
        tr_noop(
            "Your function crashed: it used an item that is not in the list. A list of n items has"
            " the indexes 0 to n - 1."
        ),
    ),
    "__hi < __lo": tr_noop(
        "Your function crashed: std::clamp(value, low, high) needs low <= high."
    ),
    "terminate called": tr_noop("Your function threw an exception that nothing caught."),
    "Assertion": tr_noop("Your function stopped at an assertion that was false."),
}


@dataclass(frozen=True)
class Outcome:
    answers: list[Value]
    printed: list[str]  # By each call, including one that did not finish.
    failure: str | None  # Why there are fewer answers than cases.


def explain_exit(status: int, printed: str) -> str:
    """Why a process that was running the learner's function ended."""
    if status >= 0:
        return tr(EXITED)
    if -status == signal.SIGPROF and len(printed) > 10_000:
        return tr(ENDLESS_PRINTING)
    if -status == signal.SIGABRT:
        last_words = printed[-1000:]
        reasons = (why for words, why in BY_LAST_WORDS.items() if words in last_words)
        return tr(next(reasons, CRASHED))
    return tr(BY_SIGNAL.get(-status, CRASHED))


def run_cases(exercise: Exercise, library: Path, cases: list[Case]) -> Outcome:
    cases_file, answers_file, output_file = (
        library.with_name(name) for name in ("cases", "answers", "output")
    )
    rows = [[number for value in case.arguments for number in to_row(value)] for case in cases]
    cases_file.write_text(json.dumps(rows))
    answers_file.write_text("")
    child = Path(__file__).with_name("child.py")
    with output_file.open("wb") as output:
        try:
            status = subprocess.run(
                [sys.executable, "-I", "-S", child, library, cases_file, answers_file],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=MAX_SECONDS,
            ).returncode
        except subprocess.TimeoutExpired:
            status = None

    records = [json.loads(line) for line in answers_file.read_text().splitlines()]
    answers = [from_row(exercise.return_type, iter(row)) for row, _ in records]
    everything = output_file.read_bytes()
    output_file.unlink()
    ends = [end for _, end in records] + [len(everything)]
    printed = [everything[a:b].decode(errors="replace") for a, b in zip([0, *ends], ends)]
    if len(answers) == len(cases):
        return Outcome(answers, printed, None)
    failure = tr(TOO_SLOW) if status is None else explain_exit(status, printed[-1])
    return Outcome(answers, printed, failure)
