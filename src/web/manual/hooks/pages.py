"""MkDocs calls these hooks. They adapt Markdown that was written for a repository browser."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from links import DOCS, README, link_to, targets_in, uri_of, with_excerpt_links, with_site_links
from navigation import LANGUAGES, contents_of
from source_pages import source_page, with_contents

FIRST_PICTURE = re.compile(r"<p>(?:<a [^>]*>)?(<img [^>]*>)(?:</a>)?</p>")


def language_of(path: Path) -> str:
    return next((code for code in LANGUAGES if path.is_relative_to(DOCS / code)), "en")


def versions_of(path: Path) -> dict[str, Path]:
    """This page in each language that has it."""
    language = language_of(path)
    folder = DOCS if language == "en" else DOCS / language
    name = Path("README.md") if path == README else path.relative_to(folder)
    english = README if name == Path("README.md") else DOCS / name
    versions = {"en": english} | {code: DOCS / code / name for code in LANGUAGES}
    return {code: version for code, version in versions.items() if version.exists()}


def language_links(path: Path) -> str:
    names = {"en": "English"} | LANGUAGES
    return " ".join(
        f"[{names[code]}]({link_to(version, path)}){{ .language lang={code} hreflang={code} }}"
        for code, version in versions_of(path).items()
        if version != path
    )


def adapted(markdown: str, path: Path) -> str:
    # MkDocs takes the title only from a heading that comes first.
    markdown = re.sub(r"\A<!--.*-->\n", "", markdown)
    heading, _, body = with_site_links(markdown, path).partition("\n")
    body = re.sub(r"^<details", "<details markdown", body, flags=re.MULTILINE)
    return f"{heading}\n\n{language_links(path)}\n\n{body}"


def on_config(config: MkDocsConfig) -> None:
    config.nav = [*(config.nav or []), *contents_of(DOCS)]
    config.theme.static_templates.clear()  # 404.html and the sitemap need the site's address.


def on_files(files: Files, config: MkDocsConfig) -> None:
    files.append(File.generated(config, uri_of(README), content=""))
    sources: set[Path] = set()
    for file in files.documentation_pages():
        path = README if file.src_uri == uri_of(README) else DOCS / file.src_uri
        markdown = with_excerpt_links(path.read_text("utf-8-sig"), path)
        sources.update(t for t in targets_in(markdown, path) if not t.is_relative_to(DOCS))
        file.content_string = adapted(markdown, path)
    for path in sorted(with_contents(sources - {README})):
        unlisted = InclusionLevel.NOT_IN_NAV
        text = source_page(path)
        files.append(File.generated(config, uri_of(path), content=text, inclusion=unlisted))


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    # In a table, a bar is escaped even in code.
    html = re.sub(r"<td.*</td>", lambda cell: cell[0].replace("\\|", "|"), html)
    path = DOCS / page.file.src_uri
    lesson = "leash" if path.stem == "README" else path.stem  # The index's picture is of that one.
    if path.parent.name == "lessons" and (DOCS / f"lessons/pictures/{lesson}.png").exists():
        figure = rf'<figure data-lesson="{lesson}">\1</figure>'  # manual.ts brings it to life.
        html = FIRST_PICTURE.sub(figure, html, count=1)
        page.meta["hide"] = ["toc"]  # The diagram needs the width.
    return html


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> str:
    language = language_of(DOCS / page.file.src_uri)
    return html.replace('<html lang="en"', f'<html lang="{language}"', 1)
