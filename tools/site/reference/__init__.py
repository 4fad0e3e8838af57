"""The generated references. Each module turns one source into Markdown pages."""

import re

# The text of each page, by its path on the site. The first page is the reference's index.
Pages = dict[str, str]


def entry(level: int, name: str, language: str, code: str, text: str) -> str:
    """Each entry has a heading, because that is what a search finds and a link leads to."""
    return f"{'#' * level} `{name}`\n\n```{language}\n{code}\n```\n\n{text}\n\n"


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    cells = [[" ".join(cell.split()) for cell in line] for line in lines]
    return "".join(f"| {' | '.join(line)} |\n" for line in cells) + "\n" if rows else ""


def file_name(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-") + ".md"


def escape_tags(text: str) -> str:
    """Keeps a `<` outside code from being read as the start of HTML."""
    return re.sub(r"`[^`]*`|<", lambda found: "&lt;" if found[0] == "<" else found[0], text)
