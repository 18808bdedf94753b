"""The learner's language. docs/translating.md describes the files and how one is chosen."""

import gettext
import io
import os
import re
import shutil
import subprocess
import sys

from checker.paths import ROOT

ENGLISH = "en"
TRANSLATIONS = ROOT / "assets" / "translations"

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    return [ENGLISH, *sorted(file.parent.name for file in TRANSLATIONS.glob("*/course.po"))]


def system_language() -> str:
    """The first language that the environment asks for and that the course has."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    known = {language.lower(): language for language in languages()}
    for locale in [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), "")]:
        code = re.split("[.@]", locale)[0].lower().replace("-", "_")
        if language := known.get(code) or known.get(code.partition("_")[0]):
            return language
    return ENGLISH


def set_language(language: str) -> None:
    """If the translation cannot be read, says why, and stays in English."""
    global _language, _catalogue
    if language == ENGLISH:
        return
    file = TRANSLATIONS / language / "course.po"
    try:
        if shutil.which("msgfmt") is None:
            subprocess.call([ROOT / "run", "need", "gettext"])
        compiled = subprocess.check_output(
            ["msgfmt", "--check-format", "--output-file=-", "-"],
            input=file.read_text(encoding="utf-8-sig").encode(),
        )
    except (OSError, UnicodeError, subprocess.CalledProcessError) as error:
        print(f"Going on in English, since msgfmt could not read {file}: {error}", file=sys.stderr)
        return
    if compiled:  # It is empty if nothing is translated yet.
        _language, _catalogue = language, gettext.GNUTranslations(io.BytesIO(compiled))


def tr(text: str, /, **values: object) -> str:
    """Translates the text, and fills in its {placeholders}. A real brace is written twice."""
    return _catalogue.gettext(text).format(**values)


def tr_noop(text: str) -> str:
    """Marks text for extraction. It is given to tr() later, when it is shown."""
    return text


def is_translated(text: str) -> bool:
    return bool(text) and _catalogue.gettext(text) != text


def page(english: str) -> str:
    """The path of a page of docs/ in the learner's language, or else in English."""
    translated = english.replace("docs/", f"docs/{_language}/", 1)
    return translated if (ROOT / translated).is_file() else english
