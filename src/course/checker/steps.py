"""Compiles and runs a step, with the same g++ command that the course teaches."""

import shlex
import subprocess

from checker.errors import CourseError
from checker.language import tr
from checker.paths import BUILD, COURSE, ROOT


def run_step(wanted: str) -> int:
    steps = sorted((COURSE / "steps").glob("*.cpp"))
    for source in steps:
        number, _, name = source.stem.partition("-")
        if wanted in (number, number.lstrip("0"), name, source.stem):
            break
    else:
        names = "\n".join(f"    {step.stem}" for step in steps)
        problem = tr("There is no step {name}. Give a number or a name:", name=repr(wanted))
        raise CourseError(f"{problem}\n{names}")

    BUILD.mkdir(parents=True, exist_ok=True)
    program = BUILD / source.stem
    files = shlex.join([str(source.relative_to(ROOT)), "-o", str(program.relative_to(ROOT))])
    command = f"g++ -std=c++20 {files} $(pkg-config --cflags --libs sdl2 SDL2_image)"
    print(command, flush=True)
    if subprocess.call(command, shell=True, cwd=ROOT) != 0:
        raise CourseError(tr("The step does not compile. Begin with the first error above."))
    status = subprocess.call([program], cwd=ROOT)  # The steps look for assets/ in this folder.
    if status < 0:
        raise CourseError(tr("The step crashed. Did it use an item that is not in a list?"))
    return status
