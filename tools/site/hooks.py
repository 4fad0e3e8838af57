"""Gives MkDocs its pages: the manual, the generated references, and the files that they link to."""

import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from reference import Pages, c, csharp, godot, keys
from repository import Repository

ROOT = Path(__file__).resolve().parents[2]
# The manual's own answer to a search comes before a reference's.
RANKED_LOWER = "---\nsearch:\n  boost: 0.3\n---\n"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    def add(path: str, content: str | bytes, level: InclusionLevel) -> None:
        files.append(File.generated(config, path, content=content, inclusion=level))

    repository = Repository(ROOT)
    for path in repository.manual:
        add(path, unescape_bars(repository.page(path)), InclusionLevel.INCLUDED)
    for path, content in repository.linked_files():
        add(path, content, InclusionLevel.NOT_IN_NAV)

    section = next(item["Look it up"] for item in config.nav or [] if "Look it up" in list(item))
    for title, pages in references().items():
        section.append({title: list(pages)})
        for path, text in pages.items():
            add(path, RANKED_LOWER + text, InclusionLevel.INCLUDED)
    return files


def references() -> dict[str, Pages]:
    return {
        "All scenario keys": keys.pages(ROOT / "schema/conatus.schema.json"),
        "Godot classes": godot.pages(
            Path(os.environ["GODOT_CLASSES"]), ROOT / "bindings/godot/src"
        ),
        "C API": c.pages(ROOT / "include/conatus.h"),
        "C# API": csharp.pages(ROOT / "bindings/unity/com.conatus.npc/Runtime"),
    }


def unescape_bars(text: str) -> str:
    """GitHub needs a backslash before a bar in a table's code. Python-Markdown would show it."""

    def in_row(row: re.Match[str]) -> str:
        return re.sub(r"`[^`]*`", lambda code: code[0].replace(r"\|", "|"), row[0])

    return re.sub(r"(?m)^\|.*", in_row, text)
