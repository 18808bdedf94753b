#!/usr/bin/env python3
"""Keeps translations in step with the English. docs/translating.md says how to use it.

GNU gettext's tools do the reading and writing of .po files. Whether a translation's placeholders
are right is checked by the game itself, in its tests and in `tractrix mod check`. For Python's
text, msgfmt checks it too.
"""

import argparse
import hashlib
import json
import re
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatch
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
GAME = ROOT / "assets" / "translations"
CAMPAIGN = ROOT / "assets" / "campaign"
EXAMPLES = ROOT / "assets" / "mods"
DOCS = ROOT / "docs"

# The languages in which `check` wants every text translated. Others may lag behind.
COMPLETE_LANGUAGES = ["ja"]

KEYWORDS = {
    "C++": ["tr", "trc:1c,2", "trn:1,2", "tr_noop", "trc_noop:1c,2"],
    "Lua": ["tr", "trc:1c,2", "trn:1,2", "caption", "say", "ask", "section"],
    "Python": ["tr", "tr_noop"],
    "JavaScript": ["tr", "tr_noop"],
}
SHOWN_TABLES = ["stage", "mode", "challenge", "figure", "setting"]
STAMP = re.compile(r"<!-- translated from (\S+), digest (\w+) -->\n")
# With no line numbers and no wrapping, an entry changes only when its text does.
PO_STYLE = ["--no-wrap", "--add-location=file"]


class Failure(Exception):
    """Something that the user must mend."""


def run(*command: str | Path, folder: Path = ROOT, given: str | None = None) -> str:
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise Failure(done.stderr.strip())
    return done.stdout


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def entries_for(texts: list[str], source: str) -> str:
    """Plain entries of a template. A JSON string is also a string of a .po file."""
    quoted = (json.dumps(text, ensure_ascii=False) for text in dict.fromkeys(texts) if text)
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    return header + "".join(f'#: {source}\nmsgid {text}\nmsgstr ""\n\n' for text in quoted)


def extract(template: Path, language: str, folder: Path, sources: list[str], *options: str) -> None:
    """Adds the marked text of the sources to the template."""
    run(
        *["xgettext", "--join-existing", "--force-po", "--from-code=UTF-8", "--files-from=-"],
        *["--keyword=", *(f"--keyword={keyword}" for keyword in KEYWORDS[language])],
        *[f"--language={language}", "--add-comments=TRANSLATORS", f"--output={template}", *options],
        folder=folder,
        given="\n".join(sources),
    )
    # xgettext takes any "%" for printf's, `caption("")` for the header, and plain text for ASCII.
    text = re.sub(
        r'^#, .*-format\n|^#: .*\n(?=(#.*\n)*msgid ""\nmsgstr)', "", read(template), flags=re.M
    )
    if language == "Python":  # All of its text goes through str.format.
        text = re.sub(r'^(?=msgid (?!""\nmsgstr))', "#, python-brace-format\n", text, flags=re.M)
    template.write_text(text.replace("charset=CHARSET", "charset=UTF-8"), encoding="utf-8")


def names_under(folder: Path, pattern: str) -> list[str]:
    names = (path.relative_to(folder) for path in folder.glob(pattern))
    return sorted(name.as_posix() for name in names if not name.parts[0].startswith("."))


def sources_of(domain: dict[str, Any], names: list[str]) -> list[str]:
    return [name for name in names if any(fnmatch(name, one) for one in domain["sources"])]


def python_template(template: Path, domain: dict[str, Any]) -> None:
    texts = json.loads(run(sys.executable, domain["also_from"]))
    template.write_text(entries_for(texts, domain["also_from"]), encoding="utf-8")
    extract(template, "Python", ROOT, sources_of(domain, names_under(ROOT, "src/**/*.py")))


class PageTexts(HTMLParser):
    """Gathers the words and labels of an HTML page, as src/web/play/page_language.ts does."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.skipping = False
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.skipping = (
            self.skipping or tag in ("script", "noscript") or ("translate", "no") in attrs
        )
        self.handle_data(dict(attrs).get("aria-label") or "")

    def handle_endtag(self, tag: str) -> None:
        self.skipping = False

    def handle_data(self, data: str) -> None:
        if not self.skipping and any(character.isalpha() for character in data):
            self.texts.append(" ".join(data.split()))


def web_template(template: Path, domain: dict[str, Any]) -> None:
    pages = sources_of(domain, names_under(ROOT, "src/web/*/*.html"))
    texts = [text for page in pages for text in PageTexts(read(ROOT / page)).texts]
    template.write_text(entries_for(texts, " ".join(pages)), encoding="utf-8")
    extract(template, "JavaScript", ROOT, sources_of(domain, names_under(ROOT, "src/web/*/*.ts")))


def game_templates(scratch: Path) -> Iterator[Path]:
    unclaimed = names_under(ROOT, "src/**/*.[ch]pp")
    earlier: list[str] = []
    for name, domain in tomllib.loads(read(GAME / "domains.toml")).items():
        template = scratch / f"{name}.pot"
        if "language" in domain:
            make = {"Python": python_template, "JavaScript": web_template}[domain["language"]]
            make(template, domain)
            yield template
            continue
        sources = sources_of(domain, unclaimed)
        unclaimed = [one for one in unclaimed if one not in sources]
        template.write_text(entries_for(domain.get("also", []), "domains.toml"), encoding="utf-8")
        extract(template, "C++", ROOT, sources, *earlier)
        earlier.append(f"--exclude-file={template}")
        yield template
    for source in unclaimed:
        if not source.startswith("src/i18n/") and re.search(
            r'\btr[cn]?(_noop)?\(\s*"', read(ROOT / source)
        ):
            raise Failure(f"{source} has text to translate; add it to {GAME / 'domains.toml'}")


def shown_texts(table: dict[str, Any]) -> Iterator[str]:
    """The text of a pack.toml that menus show."""
    for value in [table.get("name"), table.get("description"), *table.get("choices", [])]:
        if isinstance(value, str):
            yield value
    for key in SHOWN_TABLES:
        rows = table.get(key, [])
        if isinstance(rows, dict):  # Settings are tables with names, as in [setting.speed].
            rows = rows.values() if key == "setting" else [rows]
        for row in rows:
            yield from shown_texts(row)


def manifest_of(pack: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read(pack / "pack.toml"))
    except ValueError as error:
        raise Failure(f"{pack / 'pack.toml'}: {error}") from error


def pack_template(pack: Path, scratch: Path) -> Path:
    texts = list(shown_texts(manifest_of(pack)))
    template = scratch / "pack.pot"
    template.write_text(entries_for(texts, "pack.toml"), encoding="utf-8")
    extract(template, "Lua", pack, names_under(pack, "**/*.lua"))
    return template


def messages_in(catalogue: str, *filters: str) -> set[str]:
    """The entries that msgattrib lets through, each as its context and its English."""
    text = run("msgattrib", "--no-obsolete", "--no-wrap", *filters, "-", given=catalogue)
    found = re.findall(r"^((?:msgctxt|msgid) .*?)\nmsgstr", text, flags=re.MULTILINE | re.DOTALL)
    return {entry.replace("\n", " ") for entry in found} - {'msgid ""'}


def update(template: Path, catalogue: Path, language: str) -> None:
    """Merges the template into the .po file, or makes a new file of it."""
    if catalogue.exists():
        text = run("msgmerge", "--quiet", *PO_STYLE, "-", template, given=read(catalogue))
    elif messages_in(read(template)):
        text = run(
            "msginit", "--no-translator", f"--locale={language}.UTF-8", "-i", template, "-o-"
        )
        text = run("msgconv", "--to-code=UTF-8", *PO_STYLE, "-", given=text)
    else:
        return
    text = re.sub(r'^"POT-Creation-Date: .*\n', "", text, flags=re.MULTILINE)
    catalogue.parent.mkdir(parents=True, exist_ok=True)
    catalogue.write_text(text, encoding="utf-8")
    print(f"{catalogue}: {len(untranslated(text))} to translate")


def untranslated(catalogue: str) -> set[str]:
    return messages_in(catalogue, "--untranslated") | messages_in(catalogue, "--only-fuzzy")


def catalogue_problems(template: Path, catalogue: Path, language: str) -> Iterator[str]:
    text = ""
    if catalogue.exists():
        run("msgfmt", "--check", "--output-file", template.with_suffix(".mo"), catalogue)
        text = read(catalogue)
    if language in COMPLETE_LANGUAGES:
        for entry in sorted(messages_in(read(template)) - messages_in(text)):
            yield f"{catalogue}: not extracted, so run `./run translations`: {entry}"
        for entry in sorted(untranslated(text)):
            yield f"{catalogue}: not translated, or fuzzy: {entry}"


def game_languages() -> list[str]:
    return sorted(path.name for path in GAME.iterdir() if path.is_dir())


def game_catalogues(scratch: Path, languages: list[str]) -> Iterator[tuple[Path, Path, str]]:
    """Each template, with its .po file in each language."""
    packs = [CAMPAIGN, *sorted(path.parent for path in EXAMPLES.glob("*/pack.toml"))]
    # A pack with api = 1 cannot carry translations, so the game has those of its pack.toml.
    old_packs = [pack for pack in packs if manifest_of(pack)["api"] == 1]
    texts = [text for pack in old_packs for text in shown_texts(manifest_of(pack))]
    examples = scratch / "examples.pot"
    examples.write_text(entries_for(texts, "pack.toml"), encoding="utf-8")
    for template in [*game_templates(scratch), examples]:
        for language in languages:
            yield template, GAME / language / f"{template.stem}.po", language
    for pack in packs:
        if pack not in old_packs:
            template = pack_template(pack, scratch)
            for language in languages:
                yield template, pack / "translations" / f"{language}.po", language


def english_of(page: Path) -> Path:
    """docs/ja/lessons/aim.md is from docs/lessons/aim.md, and docs/ja/README.md from the README."""
    if not page.is_relative_to(DOCS) or len(page.relative_to(DOCS).parts) < 2:
        raise Failure(f"{page} is not a translated page, which would be in docs/LANGUAGE/")
    inner = Path(*page.relative_to(DOCS).parts[1:])
    english = ROOT / inner if inner == Path("README.md") else DOCS / inner
    if not english.is_file():
        raise Failure(f"{page} has no English page; it would be {english}")
    return english


def stamp_for(page: Path) -> str:
    english = english_of(page)
    digest = hashlib.sha256(read(english).encode()).hexdigest()[:12]
    return f"<!-- translated from {english.relative_to(ROOT).as_posix()}, digest {digest} -->\n"


def page_problems() -> Iterator[str]:
    for language in game_languages():
        for page in sorted((DOCS / language).glob("**/*.md")):
            if stamp_for(page) not in read(page):
                yield (
                    f"{page}: {english_of(page)} has changed since this was stamped; translate the "
                    f"change, then run `./run translations stamp {page.relative_to(ROOT)}`"
                )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run translations", description=__doc__)
    commands = parser.add_subparsers(dest="command")
    game = commands.add_parser("update", help="merge the game's text into its .po files (default)")
    game.add_argument("languages", nargs="*", help="languages to add, such as de or pt_BR")
    pack = commands.add_parser("pack", help="do the same for a pack")
    pack.add_argument("folder", type=Path)
    pack.add_argument("languages", nargs="*", help="languages to add")
    commands.add_parser("check", help="list what is not extracted, translated or up to date")
    stamp = commands.add_parser("stamp", help="record the digest of each page's English in it")
    stamp.add_argument("pages", nargs="+", type=Path)
    return parser.parse_args(sys.argv[1:] or ["update"])


def update_pack(pack: Path, new_languages: list[str], scratch: Path) -> None:
    template = pack_template(pack, scratch)
    languages = {*new_languages, *(path.stem for path in pack.glob("translations/*.po"))}
    if not languages:
        raise Failure(f"{pack} has no translations yet; name a language to add, such as ja")
    for language in sorted(languages):
        update(template, pack / "translations" / f"{language}.po", language)


def main(arguments: argparse.Namespace, scratch: Path) -> None:
    if arguments.command == "update":
        for each in game_catalogues(scratch, sorted({*game_languages(), *arguments.languages})):
            update(*each)
    elif arguments.command == "pack":
        update_pack(arguments.folder.resolve(), arguments.languages, scratch)
    elif arguments.command == "stamp":
        for page in arguments.pages:
            stamp = stamp_for(page.resolve())
            page.write_text(stamp + STAMP.sub("", read(page)), encoding="utf-8")
            print(f"{page}: {stamp}", end="")
    else:
        catalogues = game_catalogues(scratch, game_languages())
        problems = [problem for each in catalogues for problem in catalogue_problems(*each)]
        if problems := problems + list(page_problems()):
            raise Failure("\n".join(problems))


if __name__ == "__main__":
    try:
        with tempfile.TemporaryDirectory() as temporary:
            main(parse_arguments(), Path(temporary))
    except (Failure, OSError, UnicodeError) as failure:
        sys.exit(str(failure))
