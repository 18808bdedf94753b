"""Prints the exercises' text as JSON, for `./run translations`, so that it needs no marks."""

import json

from catalogue import EXERCISES
from checker.task import read_task

if __name__ == "__main__":
    texts = [[e.title, read_task(e)[0], *e.examples, *e.mistakes, *e.hints] for e in EXERCISES]
    print(json.dumps([text for of_exercise in texts for text in of_exercise]))
