"""The manual's table of contents. Each folder's pages come in the order of its README."""

import re
from pathlib import Path

from links import DOCS, README, targets_in, uri_of

# The folders of docs/ that hold translations, and each language's name for itself.
LANGUAGES = {"ja": "日本語"}

Entry = str | dict[str, list["Entry"]]


def title_of(folder: Path) -> str:
    index = folder / "README.md"
    heading = index.exists() and re.search(r"^# (.+)", index.read_text("utf-8"), re.MULTILINE)
    return LANGUAGES.get(folder.name, heading[1] if heading else folder.name.capitalize())


def contents_of(folder: Path) -> list[Entry]:
    index = README if folder == DOCS else folder / "README.md"
    lines = index.read_text("utf-8").splitlines() if index.exists() else []
    tables_first = sorted(lines, key=lambda line: not line.startswith("|"))
    linked = [
        target.parent if target.name == "README.md" else target
        for target in targets_in("\n".join(tables_first), index)
    ]
    contents: list[Entry] = [uri_of(index)] if index.exists() else []
    for path in dict.fromkeys([*linked, *sorted(folder.iterdir())]):
        if path.parent != folder or path == index:
            continue
        if path.suffix == ".md":
            contents.append(uri_of(path))
        elif path.is_dir() and (inner := contents_of(path)):
            contents.append({title_of(path): inner})
    return contents
