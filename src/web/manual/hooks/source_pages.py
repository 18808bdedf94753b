"""A page for each source file or folder that the manual links to."""

from collections.abc import Iterable
from pathlib import Path

from links import ROOT, link_to

FRONT_MATTER = "---\nsearch: {exclude: true}\nhide: [toc]\n---\n"
FENCE = "`" * 8  # Longer than any in the files.
LANGUAGES = {".txt": "cmake", ".svg": "xml", ".tmx": "xml", ".tsx": "xml", "": "text"}
BINARY = {".png", ".wav", ".ogg", ".trx", ".zip"}


def entries_of(folder: Path) -> list[Path]:
    return sorted(
        entry
        for entry in folder.iterdir()
        if not (entry.name.startswith((".", "__")) or entry.is_symlink() or entry.suffix in BINARY)
    )


def with_contents(paths: Iterable[Path]) -> set[Path]:
    """The paths, and everything in those that are folders."""
    found = set(paths)
    return found.union(*(with_contents(entries_of(path)) for path in found if path.is_dir()))


def source_page(path: Path) -> str:
    if path.is_dir():
        body = "\n".join(
            f"- [`{entry.name}{'/' if entry.is_dir() else ''}`]({link_to(entry, path)})"
            for entry in entries_of(path)
        )
    else:
        language = LANGUAGES.get(path.suffix, path.suffix[1:])
        body = f'{FENCE}{language} linenums="1"\n{path.read_text("utf-8").rstrip()}\n{FENCE}'
    return f"{FRONT_MATTER}# `{path.relative_to(ROOT)}`\n\n{body}\n"
