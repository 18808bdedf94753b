"""Compares a learner's answers with the right ones, and names the mistake if it is a usual one."""

import math
from dataclasses import dataclass
from pathlib import Path

from checker.compiler import compile_library, read_source
from checker.errors import CourseError, quoted
from checker.exercise import Case, Exercise, Model
from checker.language import tr, tr_noop
from checker.runner import run_cases
from checker.values import Value, describe, is_finite, same

PLACEHOLDER = "// Your code goes here."
NOT_WRITTEN = tr_noop(
    "The function is not written yet. The comment at the top of the file says what to do."
)
ALWAYS_THE_SAME = tr_noop("Your function gives the same answer whatever it is asked.")
NOT_A_NUMBER = tr_noop(
    'nan means "not a number", and inf means infinity. They come from dividing by zero, normalising'
    " (0, 0), or taking the square root of a negative number."
)


@dataclass(frozen=True)
class Verdict:
    right: bool
    message: str
    library: Path | None = None  # Set if the function ran to the end, so a lesson may call it.


def agreements(
    exercise: Exercise, model: Model, cases: list[Case], answers: list[Value]
) -> list[bool]:
    """For each case, whether the learner's answer is what the model gives."""

    def agrees(case: Case, answer: Value) -> bool:
        try:
            expected = model(*case.arguments)
        except ZeroDivisionError:  # C++ does not stop at this.
            expected = math.nan
        return same(answer, expected, exercise.tolerance, exercise.returns_angle)

    return [agrees(case, answer) for case, answer in zip(cases, answers)]


def usual_mistake(
    exercise: Exercise, cases: list[Case], answers: list[Value], wrong: list[int]
) -> str | None:
    """The message of the model that is most like the learner's function, if any is very like it."""
    candidates = {}
    for message, model in exercise.mistakes.items():
        alike = agreements(exercise, model, cases, answers)
        explains_the_errors = alike[wrong[0]] and sum(alike[i] for i in wrong) >= 0.9 * len(wrong)
        if explains_the_errors and sum(alike) >= 0.97 * len(cases):
            candidates[message] = sum(alike)
    return max(candidates, key=candidates.__getitem__) if candidates else None


def show_call(exercise: Exercise, case: Case, printed: str) -> list[str]:
    pairs = zip(exercise.parameters, case.arguments)
    arguments = ", ".join(f"{name} = {describe(value)}" for name, value in pairs)
    parts = [f"    {exercise.function}({arguments})"]
    if printed.strip():
        parts += [tr("In that call it printed:"), quoted(printed, max_lines=6)]
    return parts


def judge(exercise: Exercise, library: Path, source: str) -> Verdict:
    # The same code always gets the same cases. Code that has the last answer typed in gets others.
    cases = exercise.cases(seed="".join(source.split()))
    outcome = run_cases(exercise, library, cases)
    answers = outcome.answers
    if outcome.failure is not None:
        call = show_call(exercise, cases[len(answers)], outcome.printed[-1])
        return Verdict(
            False, "\n\n".join([outcome.failure, tr("It happened in this call:"), *call])
        )

    right = agreements(exercise, exercise.answer, cases, answers)
    wrong = [i for i in range(len(cases)) if not right[i]]
    if not wrong:
        return Verdict(
            True, tr("Right! Your function passed all {count} cases.", count=len(cases)), library
        )
    constant = all(answer == answers[0] for answer in answers)
    if constant and PLACEHOLDER in source:
        return Verdict(False, tr(NOT_WRITTEN), library)

    case, answer = cases[wrong[0]], answers[wrong[0]]
    gave = describe(answer, exercise.returns_angle)
    expected = describe(exercise.answer(*case.arguments), exercise.returns_angle)
    parts = [
        # TRANSLATORS: {case} is a phrase such as "a target straight up".
        tr(
            "For {case} you gave {gave}, but the answer is {expected}.",
            case=tr(case.description) if case.description else tr("the values below"),
            gave=gave,
            expected=expected,
        ),
        *show_call(exercise, case, outcome.printed[wrong[0]]),
    ]
    if mistake := usual_mistake(exercise, cases, answers, wrong):
        parts.append(tr(mistake))
    elif not is_finite(answer):
        parts.append(tr(NOT_A_NUMBER))
    elif constant:
        parts.append(tr(ALWAYS_THE_SAME))
    else:
        parts.append(
            tr(
                "Your function is right in {right} of {count} cases.",
                right=sum(right),
                count=len(cases),
            )
        )
    return Verdict(False, "\n\n".join(parts), library)


def check(exercise: Exercise, file: Path, folder: Path) -> Verdict:
    try:
        source = read_source(file)
        return judge(exercise, compile_library(exercise, file, folder), source)
    except (CourseError, OSError) as error:
        return Verdict(False, str(error))
