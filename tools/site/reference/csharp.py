"""The C# reference, from the XML doc comments and the declarations under them.

The compiler's own XML file would lack return types and the names of parameters.
"""

import html
import re
from dataclasses import dataclass, field
from pathlib import Path

from . import Pages, entry, escape_tags, file_name, table

# `dotnet format` holds the sources to this layout: types are indented once, and members twice.
DECLARATION = re.compile(
    r"(?P<comment>(?:^ *///.*\n)*)(?:^ *\[.*\]\n)*"
    r"^(?P<indent> {4}| {8})(?:\[.*?\] )?(?P<code>\w(?:[^\n(]|\([^()]*\)|\()*)"
    r"(?=(?P<body>\n {8}\{\n(?:(?: {12}.*)?\n)*)?)",
    re.MULTILINE,
)
TYPE = re.compile(r"\b(class|struct|enum|interface) (\w+)")
GROUPS = {
    "World": "World",
    "class": "Other classes",
    "interface": "Other classes",
    "struct": "Structs",
    "enum": "Enums",
    "Hosting": "Sessions and drivers",
    "Unity": "Unity components",
}


@dataclass
class Type:
    """A public type, gathered from all the files that have a part of it."""

    group: str
    code: str
    text: str = ""
    methods: list[str] = field(default_factory=list)
    values: list[list[str]] = field(default_factory=list)


def pages(runtime: Path) -> Pages:
    types: dict[str, Type] = {}
    for path in sorted(runtime.rglob("*.cs")):
        read(path.read_text(encoding="utf-8"), path.relative_to(runtime).parts, types)
    groups = {title: f"# {title}\n\n" for title in GROUPS.values()}
    for name, found in sorted(types.items()):
        values = table(["Member", "Meaning"], found.values)
        text = f"{found.text}\n\n{values}{''.join(found.methods)}"
        groups[found.group] += entry(2, name, "csharp", found.code, text)
    names = {title: file_name(title) for title in groups}
    index = (
        "# C&num; API\n\nThese pages are generated from the doc comments. The guides to "
        "[C#](../../docs/csharp.md) and [Unity](../../docs/unity.md) show how to begin.\n\n"
    ) + "".join(f"- [{title}]({name})\n" for title, name in names.items())
    rest = {f"reference/csharp/{names[title]}": text for title, text in groups.items()}
    return {"reference/csharp/index.md": index, **rest}


def read(source: str, path: tuple[str, ...], types: dict[str, Type]) -> None:
    owner = None
    for found in DECLARATION.finditer(source):
        code, text = signature(found["code"] + (found["body"] or "")), prose(found["comment"])
        is_public = code.startswith(("public ", "protected "))
        if len(found["indent"]) == 4:
            owner = None
            if is_public and (declared := TYPE.search(code)):
                kind, name = declared.groups()
                layer = "Unity" if path[0] != "Core" else path[1]
                group = GROUPS.get(layer) or GROUPS.get(name) or GROUPS[kind]
                owner = types.setdefault(name, Type(group, code))
                if text:
                    owner.code, owner.text = code, text
        elif owner and text and (is_public or re.search(r"\b(enum|interface) ", owner.code)):
            if method := re.search(r"(\w+)(<[\w, ]+>)?\((?!.*\) \w+\()", code):
                owner.methods.append(entry(3, method[1], "csharp", code, text))
            else:
                owner.values.append([f"`{code.removeprefix('public ')}`", text])


def signature(code: str) -> str:
    """A declaration without its body, and without the modifiers that mean nothing to a caller."""
    is_settable = re.search(r"(?<!private )(?<!internal )\bset\s*[;={]", code)
    head = re.split(r" =>| \{| = new\b|;|(?<=\)) : (?:this|base)", " ".join(code.split()))[0]
    head = re.sub(r"\b(unsafe|partial|readonly) ", "", head).rstrip(",")
    return f"{head} {{ get; set; }}" if is_settable and "(" not in head else head


def prose(comment: str) -> str:
    text = re.sub(r"(?m)^ */// ?", "", comment)
    text = re.sub(r'<exception cref="(\w+)">', r"\n\nThrows `\1`: ", text)
    text = re.sub(r'<(?:see|paramref) \w+="([^"]*)" ?/>', r"`\1`", text)
    text = re.sub(r"</?c>", "`", text).replace("<returns>", "\n\nReturns: ")
    text = re.sub(r"</?\w+[^>]*>", "", text.replace("<remarks>", "\n\n"))
    return escape_tags(html.unescape(text).strip())
