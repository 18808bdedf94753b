"""Calls a learner's function in a process of its own, where a crash does no harm to the checker.

    child.py LIBRARY CASES ANSWERS

CASES is a JSON list with a row of numbers for each call. After each call, a line of JSON goes to
ANSWERS: the answer's row, and how many bytes have been printed so far.
"""

import ctypes
import json
import os
import resource
import signal
import sys

LIMITS = {resource.RLIMIT_AS: 256 << 20, resource.RLIMIT_FSIZE: 8 << 20, resource.RLIMIT_CORE: 0}


def main(library: str, cases: str, answers: str) -> None:
    for kind, limit in LIMITS.items():
        resource.setrlimit(kind, (limit, limit))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)  # Python ignores it, but it must stop us.
    signal.setitimer(signal.ITIMER_PROF, 1)  # Loading runs the constructors of global variables.
    call = ctypes.CDLL(library).course_call
    call.restype = ctypes.POINTER(ctypes.c_double)

    with open(cases, encoding="ascii") as rows, open(answers, "w", encoding="ascii") as output:
        for row in json.load(rows):
            length = ctypes.c_int()
            answer = call((ctypes.c_double * len(row))(*row), ctypes.byref(length))
            printed = os.fstat(sys.stdout.fileno()).st_size
            print(json.dumps([answer[: length.value], printed]), file=output, flush=True)
    os._exit(0)  # The destructors of global variables have no time limit, so skip them.


if __name__ == "__main__":
    main(*sys.argv[1:])
