"""Compiles a learner's file into a shared library, which child.py or a lesson can then load."""

import hashlib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from checker.errors import CourseError, quoted
from checker.exercise import Exercise
from checker.language import tr, tr_noop
from checker.paths import BUILD, COURSE, shown, workspace

COMPILER = [
    "g++",
    "-std=c++20",
    "-fPIC",
    "-fvisibility=hidden",
    "-Wfatal-errors",  # The first error is the only one that a beginner should read.
    "-D_GLIBCXX_ASSERTIONS",  # Stops at an index that is outside a vector.
    "-fsanitize=return",  # With the next flag, stops at the end of a function that must return.
    "-fsanitize-undefined-trap-on-error",
    f"-I{COURSE.parent}",
]
HARNESS = COURSE / "checker" / "harness"
MAX_FILE_BYTES = 1_000_000
MAX_SECONDS = 60

# Advice for the errors that beginners meet most, by a pattern in the compiler's message.
ADVICE = {
    r"no match for 'operator[-+*/].*vec2": tr_noop(
        "Beside a vec2, a number must be a float: write 2.0f,"
        " not 2 or 2.0. Use static_cast<float>(n) for a variable."
    ),
    r"no matching function for call to '(clamp|min|max)\(": tr_noop(
        "All of its arguments must have the same type. Beside a float, write 0.0f, not 0 or 0.0."
    ),
    r"expected ('[,;]' or )?';'": tr_noop(
        "A semicolon is probably missing, here or on the line before."
    ),
    r"to binary 'operator\^'": tr_noop(
        "In C++, ^ does not mean a power. To square x, write x * x."
    ),
    r"'tau' was not declared": tr_noop(
        "This file has no tau of its own. Write math::tau if the file has"
        " `namespace math`. If not, add this above your function: const float tau = 6.2831853f;"
    ),
    r"lerp.* conflicts with": tr_noop("<math.h> has a lerp of its own. Include <cmath> instead."),
    r"expected '}' at end of input": tr_noop("A {{ has no }} to match it."),
    r"extended character|stray '\\": tr_noop(
        "There is a character that C++ does not allow here, such as"
        " a curly quote or a special space. They come from pasted text: type the line again."
    ),
}


def read_source(file: Path) -> str:
    if not file.is_file():
        raise CourseError(tr("There is no file called {file}.", file=shown(file)))
    if file.stat().st_size > MAX_FILE_BYTES:
        raise CourseError(tr("This file is larger than 1 MB, so it cannot be an exercise."))
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    if "\0" in text:
        raise CourseError(
            tr("This file is saved as UTF-16, or is not text. In your editor, save it as UTF-8.")
        )
    return text


def run_compiler(*arguments: str | Path, source: str = "") -> str | None:
    """Returns the compiler's messages if it fails, and None if it succeeds."""
    with subprocess.Popen(
        [*COMPILER, *arguments],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"LC_ALL": "C"},  # ADVICE knows only its English messages.
        start_new_session=True,  # So that the programs which it starts can be stopped with it.
    ) as compiler:
        try:
            _, messages = compiler.communicate(source, timeout=MAX_SECONDS)
        except subprocess.TimeoutExpired:
            raise CourseError(tr("The compiler did not finish in a minute.")) from None
        finally:
            if compiler.returncode is None:
                os.killpg(compiler.pid, signal.SIGKILL)
    return messages if compiler.returncode != 0 else None


def prepared_harness() -> Path:
    """A folder with the harness's precompiled header and object file, which are made only once."""
    header, source = HARNESS.with_suffix(".hpp"), HARNESS.with_suffix(".cpp")
    version = subprocess.check_output([COMPILER[0], "--version"])
    inputs = version + header.read_bytes() + source.read_bytes() + os.fsencode(" ".join(COMPILER))
    folder = BUILD / f"harness-{hashlib.sha256(inputs).hexdigest()[:12]}"
    if not (folder / "harness.o").exists():
        folder.mkdir(parents=True, exist_ok=True)
        with workspace() as work:  # Another check may be running, so move in only finished files.
            (work / "all.hpp").write_text('#include "course/checker/harness.hpp"\n')
            messages = run_compiler("-c", work / "all.hpp", "-o", work / "all.hpp.gch")
            messages = messages or run_compiler("-c", source, "-o", work / "harness.o")
            if messages is not None:
                raise CourseError(
                    tr("The checker itself does not compile:") + f"\n\n{quoted(messages)}"
                )
            for name in ("all.hpp", "all.hpp.gch", "harness.o"):
                (work / name).replace(folder / name)
    return folder


def glue(exercise: Exercise) -> str:
    """The C++ that joins the learner's function to the harness and to the lessons."""
    parameters = ", ".join(f"{kind} {name}" for name, kind in exercise.parameters.items())
    names = ", ".join(exercise.parameters)
    call = f"::{exercise.function}({names})"
    reads = "".join(
        f"std::decay_t<{kind}> {name}; read({name});" for name, kind in exercise.parameters.items()
    )
    return f"""
        #pragma GCC diagnostic error "-Wconversion" // A float parameter was changed to an int.
        namespace tractrix::course {{
        {exercise.return_type} call_with_time_limit({parameters}) {{
            static_assert(std::is_same_v<std::decay_t<decltype({call})>, {exercise.return_type}>);
            const TimeLimit time_limit;
            return {call};
        }}
        void call_exercise() {{
            {reads}
            write(call_with_time_limit({names}));
        }}
        extern "C" {{ // The name that lessons/techniques.hpp describes.
        [[gnu::visibility("default")]] auto tractrix_{exercise.function} = &call_with_time_limit;
        }}
        }}
    """


def explain(messages: str, file: Path) -> str:
    """The compiler's first error, shortened, with the learner's line that it is about."""
    if missing := re.search(r"undefined reference to `(.*)'", messages):
        return tr("This is declared and used, but it has no body:") + f"\n\n{quoted(missing[1])}"
    messages = re.sub(r" \{aka [^}]*\}", "", messages)
    messages = re.sub(r"glm::vec<2, float[^>]*>|glm::vec2", "vec2", messages)
    error = re.search(r"(?:fatal )?error: (.*)\n((?: *\d* \|.*\n)*)", messages)
    if error is None:
        return tr("It does not compile:") + f"\n\n{quoted(messages)}"
    # An error inside a library's header comes after a note of the learner's line that led there.
    lines = re.findall(re.escape(str(file)) + r":(\d+)", messages[: error.start()])
    if lines:
        heading = tr("It does not compile. See line {line}:", line=lines[-1])
    else:
        heading = tr("It does not compile:")
    advice = [tr(text) for pattern, text in ADVICE.items() if re.search(pattern, error[1])]
    return "\n\n".join([heading, quoted(f"{error[1]}\n{error[2]}"), *advice])


def compile_library(exercise: Exercise, file: Path, folder: Path) -> Path:
    harness = prepared_harness()
    file = file.resolve()
    # Each library has a new name, since a lesson may still be using the last one.
    library = Path(tempfile.mkdtemp(dir=folder)) / f"{exercise.name}.so"
    header: list[str | Path] = ["-include", harness / "all.hpp"]
    link: list[str | Path] = ["-shared", "-Wl,--no-undefined", harness / "harness.o", "-o", library]
    messages = run_compiler(*header, "-include", file, *link, "-xc++", "-", source=glue(exercise))
    if messages is None:
        return library

    if "<stdin>:" in messages and "undefined reference" not in messages:
        # The glue failed. That is the signature's fault only if the file compiles by itself.
        messages = run_compiler(*header, "-fsyntax-only", "-xc++", file)
    if messages is None:
        raise CourseError(
            tr(
                "The checker cannot call your function. Keep its name, parameters and return type"
                " as they were:"
            )
            + f"\n\n    {exercise.signature}"
        )
    raise CourseError(explain(messages, file))
