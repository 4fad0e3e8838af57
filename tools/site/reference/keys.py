"""The reference of scenario keys, from the JSON schema: a page for each section of a scenario."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from . import Pages, escape_tags, table

Schema = dict[str, Any]
HEADER = ["Key", "Type", "Default", "Meaning"]


def pages(path: Path) -> Pages:
    root = json.loads(path.read_text(encoding="utf-8"))
    sections: Pages = {}
    rows = []
    for key, schema in sorted(root["properties"].items()):
        cells = row(key, resolve(schema, root))
        if text := "".join(tables(key, schema, root, ())):
            sections[f"reference/keys/{key}.md"] = f"# {key}\n\n{text}"
            cells[0] = f"[`{key}`]({key}.md)"
        rows.append(cells)
    index = (
        "# All scenario keys\n\nThese pages are generated from the JSON schema, and list every key "
        "that a scenario can have. [The scenario reference](../../docs/scenarios.md) explains "
        "the language, with examples.\n\n"
    )
    return {"reference/keys/index.md": index + table(HEADER, rows), **sections}


def tables(path: str, schema: Schema, root: Schema, above: tuple[Schema, ...]) -> Iterator[str]:
    """The table of keys at `path`, and those of the tables within it."""
    schema = resolve(schema, root)
    if any(schema is outer for outer in above):
        return
    above = (*above, schema)
    keys = {key: resolve(inner, root) for key, inner in schema.get("properties", {}).items()}
    if keys:
        rows = [row(key, inner) for key, inner in keys.items()]
        yield f"## `{path}`\n\n{describe(schema)[0]}\n\n{table(HEADER, rows)}"
    elif isinstance(schema.get("items"), dict):
        yield from tables(path, schema["items"], root, above)
    if isinstance(schema.get("additionalProperties"), dict):
        keys["NAME"] = schema["additionalProperties"]
    for key, inner in keys.items():
        yield from tables(f"{path}.{key}", inner, root, above)


def resolve(schema: Schema, root: Schema) -> Schema:
    name = schema.get("$ref", "").rpartition("/")[2]
    return root["definitions"][name] if name else schema


def row(key: str, schema: Schema) -> list[str]:
    types = schema.get("type", [])
    words = {"object": "table", "array": "list", "string": "text"}
    kinds = [words.get(kind, kind) for kind in ([types] if isinstance(types, str) else types)]
    choices = [f"`{json.dumps(choice)}`" for choice in schema.get("enum", [])]
    meaning, default = describe(schema)
    return [f"`{key}`", ", ".join(choices or kinds), default, meaning]


def describe(schema: Schema) -> tuple[str, str]:
    """The meaning and the default, as the manual words them."""
    entries = schema.get("additionalProperties")
    inner = entries.get("description", "") if isinstance(entries, dict) else ""
    text: str = schema.get("description") or inner
    meaning, _, default = escape_tags(text).partition("\n\nDefault: ")
    return meaning, default
