"""Where each file of the checkout is in the manual, and the links that lead there."""

import os
import posixpath
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[4]
DOCS = ROOT / "docs"
README = ROOT / "README.md"

# The path in a Markdown link, without its anchor.
LINK = re.compile(r"(?<=\]\()[^()#:\s]+(?=[)#])")
EXCERPT = re.compile(r"^<!-- excerpt: (\S+).*-->$", re.MULTILINE)


def uri_of(path: Path) -> str:
    """The name by which MkDocs knows a file or a folder of the checkout."""
    if path == README:
        return "index.md"
    if path.is_relative_to(DOCS):
        return (path / "README.md" if path.is_dir() else path).relative_to(DOCS).as_posix()
    # Some hosts will not serve a name that begins with a dot.
    name = "/".join(["source", *(part.lstrip(".") for part in path.relative_to(ROOT).parts)])
    return f"{name}/index.md" if path.is_dir() else f"{name}.md"


def link_to(target: Path, page: Path) -> str:
    return posixpath.relpath(uri_of(target), posixpath.dirname(uri_of(page)) or ".")


def target_of(link: str, page: Path) -> Path | None:
    target = (page.parent / link).resolve()
    return target if target.is_relative_to(ROOT) and target.exists() else None


def targets_in(markdown: str, page: Path) -> list[Path]:
    return [target for link in LINK.findall(markdown) if (target := target_of(link, page))]


def with_site_links(markdown: str, page: Path) -> str:
    def replace(link: re.Match[str]) -> str:
        target = target_of(link[0], page)
        return link_to(target, page) if target else link[0]

    return LINK.sub(replace, markdown)


def with_excerpt_links(markdown: str, page: Path) -> str:
    """Turns the comment that says where an excerpt is from into a link above it."""

    def replace(comment: re.Match[str]) -> str:
        link = os.path.relpath(ROOT / comment[1], page.parent)
        return f"\n[`{comment[1]}`]({link})\n{{ .excerpt }}\n"

    return EXCERPT.sub(replace, markdown)
