"""The C reference: a page for each section of conatus.h, and an entry for each declaration."""

import re
from pathlib import Path

from . import Pages, entry, escape_tags, file_name, table

BANNER = re.compile(r"^// =+\n// (.*)\n((?://.*\n)*?)// =+\n", re.MULTILINE)
# A function pointer, a function, a struct, an alias or a constant.
NAME = re.compile(r"\(\*(\w+)\)|(\w+)\(|struct (\w+)|(\w+);|#define (\w+)")
CONSTANT = re.compile(r"((?:^///.*\n)*)^#define (\w+) (.*)\n?", re.MULTILINE)


def pages(header: Path) -> Pages:
    source = header.read_text(encoding="utf-8").split("#ifdef __cplusplus\n}")[0]
    opening, *parts = BANNER.split(source)
    sections: Pages = {}
    links = []
    for title, introduction, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        entries = "".join(declaration(text) for text in body.strip().split("\n\n"))
        sections[f"reference/c/{file_name(title)}"] = (
            f"# {title}\n\n{prose(introduction)}\n\n{entries}"
        )
        links.append(f"- [{title}]({file_name(title)})\n")
    rules = re.sub(r"(?m)^// ?", "", opening.split("\n\n")[0])
    index = (
        "# C API\n\nThese pages are generated from `conatus.h`. "
        "[The guide](../../docs/c-abi.md) shows how to link the library and call it.\n\n"
        f"{''.join(links)}\n## Rules for all calls\n\n```text\n{rules}\n```\n"
    )
    return {"reference/c/index.md": index, **sections}


def declaration(paragraph: str) -> str:
    lines = paragraph.splitlines(keepends=True)
    start = next((at for at, line in enumerate(lines) if not line.startswith("//")), len(lines))
    comment, code = "".join(lines[:start]), "".join(lines[start:])
    name = NAME.search(code)
    if not name:
        return f"{prose(comment)}\n\n"
    rows = []
    if code.startswith("typedef"):
        rows = [[f"`{key}`", value, prose(doc)] for doc, key, value in CONSTANT.findall(code)]
        code = CONSTANT.sub("", code)
    text = f"{prose(comment)}\n\n{table(['Constant', 'Value', 'Meaning'], rows)}"
    return entry(2, next(filter(None, name.groups())), "c", code.strip(), text)


def prose(comment: str) -> str:
    text = re.sub(r"(?m)^///? ?", "", comment).strip()
    # The header writes its own names bare.
    names = r"`[^`]*`|\b(?:conatus|CONATUS)_\w+"
    return escape_tags(re.sub(names, lambda name: f"`{name[0].strip('`')}`", text))
