"""The Godot reference: a page for each class, from the XML that Godot's --doctool writes.

For a class that is written in Rust, that XML has the signatures but not the help. So the help is
read from the doc comments that the addon's built-in help is made of.
"""

import re
import textwrap
from pathlib import Path
from xml.etree.ElementTree import Element, parse

from . import Pages, entry, escape_tags, table

RUST_ITEM = re.compile(
    r"(?P<comment>(?:^ *///.*\n)*)(?P<attributes>(?:^ *#\[[^\]]*\]\n)*)"
    r"^ *(?:pub\S* )?(?:(?:impl(?: \S+ for)?|struct) (?P<owner>[$\w]+)"
    r"|(?:fn |const )?(?P<name>\w+)[(:<])",
    re.MULTILINE,
)
REFERENCE = re.compile(r"`[^`]*`|\[(?:(method|member|signal|constant|param) )?([\w.]+)\](?!\()")
SECTIONS = {
    "member": "Properties",
    "method": "Methods",
    "signal": "Signals",
    "constant": "Constants",
}
# The class's name in a macro, which gives several classes the same members.
IN_A_MACRO = "$class"

# The help of each (class, kind of member, name). A class's own has an empty kind and name.
Help = dict[tuple[str, str, str], str]


def pages(xml: Path, rust: Path) -> Pages:
    classes = {}
    for path in sorted(xml.rglob("Conatus*.xml"), key=lambda path: path.name):
        root = parse(path).getroot()
        # The scripts that are not nodes are the addon's own helpers.
        if "rust" in path.relative_to(xml).parts or root.attrib["inherits"].startswith(
            ("Node", "Conatus")
        ):
            classes[path.stem] = root
    from_rust = rust_help(rust)
    texts = {name: page(root, from_rust) for name, root in classes.items()}
    linked = {name: to_markdown(text, name, texts) for name, text in texts.items()}
    rows = [
        [f"[{name}]({name}.md)", text.split("\n\n")[2].replace("](#", f"]({name}.md#")]
        for name, text in linked.items()
    ]
    index = (
        "# Godot classes\n\nThese pages have the addon's built-in help, which F1 opens in the "
        "editor. [The guide](../../docs/godot.md) shows how the classes work together.\n\n"
    ) + table(["Class", "What it is"], rows)
    rest = {f"reference/godot/{name}.md": text for name, text in linked.items()}
    return {"reference/godot/index.md": index, **rest}


def rust_help(folder: Path) -> Help:
    found: Help = {}
    for path in sorted(folder.rglob("*.rs")):
        owner = ""
        for item in RUST_ITEM.finditer(path.read_text(encoding="utf-8")):
            owner = item["owner"] or owner
            text = re.sub(r"(?m)^ */// ?", "", item["comment"]).strip()
            marks = {"GodotClass": "", "#[func": "method", "#[signal": "signal"}
            marks |= {"#[var": "member", "#[export": "member", "#[constant": "constant"}
            for mark, kind in marks.items():
                if mark in item["attributes"]:
                    renamed = re.search(r"rename = (\w+)", item["attributes"])
                    found[owner, kind, renamed[1] if renamed else item["name"] or ""] = text
    return found


def page(root: Element, from_rust: Help) -> str:
    owner = root.attrib["name"]

    def help_of(kind: str, name: str, *from_xml: str | None) -> str:
        own = "\n\n".join(textwrap.dedent(text or "").strip() for text in from_xml).strip()
        return own or from_rust.get(
            (owner, kind, name), from_rust.get((IN_A_MACRO, kind, name), "")
        )

    about = help_of("", "", root.findtext("brief_description"), root.findtext("description"))
    if not about:
        raise ValueError(f"found no help for the class {owner}")
    text = f"# {owner}\n\nInherits [{root.attrib['inherits']}].\n\n{about}\n\n"
    for kind, title in SECTIONS.items():
        entries = ""
        for item in root.iter(kind):
            name = item.attrib["name"]
            words = help_of(kind, name, item.findtext("description", item.text))
            # A script's member is private, unless the class's help says to override it.
            if words and (not name.startswith("_") or f"[method {name}]" in about):
                entries += entry(3, name, "gdscript", signature(item), words)
        text += f"## {title}\n\n{entries}" if entries else ""
    return text


def signature(item: Element) -> str:
    def variable(it: Element) -> str:
        default = f" = {it.attrib['default']}" if "default" in it.attrib else ""
        return f"{it.attrib['name']}: {type_of(it)}{default}"

    def type_of(it: Element) -> str:
        return re.sub(r"(\w+)\[\]", r"Array[\1]", it.attrib["type"])

    if item.tag == "member":
        return f"var {variable(item)}"
    if item.tag == "constant":
        return f"const {item.attrib['name']} = {item.attrib['value']}"
    call = f"{item.attrib['name']}({', '.join(map(variable, item.iter('param')))})"
    returned = item.find("return")
    static = "static " if "static" in item.get("qualifiers", "") else ""
    return f"signal {call}" if returned is None else f"{static}func {call} -> {type_of(returned)}"


def to_markdown(text: str, owner: str, pages: dict[str, str]) -> str:
    """Turns Godot's BBCode into Markdown, with a link for each reference to what has an entry."""

    def link(found: re.Match[str]) -> str:
        kind, target = found.groups()
        if not target:
            return found[0]
        page, _, member = target.rpartition(".") if kind else (target, "", "")
        has_entry = not member or f"### `{member}`" in pages.get(page or owner, "")
        if kind == "param" or (page or owner) not in pages or not has_entry:
            return f"`{target}`"
        return f"[`{target}`]({page and f'{page}.md'}{member and f'#{member.lower()}'})"

    def convert(prose: str) -> str:
        prose = re.sub(r"\[/?b\]", "**", re.sub(r"\[/?code\]", "`", prose))
        return escape_tags(REFERENCE.sub(link, re.sub(r"\s*\[br\] ?", "\n\n", prose)))

    parts = re.sub(r"\[/?codeblock\]", "\n```\n", text).split("```")
    return "```".join(part if at % 2 else convert(part) for at, part in enumerate(parts))
