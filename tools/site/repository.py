"""Makes links to the repository's files work on the site, by giving each such file a page."""

import posixpath
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

# Code is matched too, so that what looks like a link within it is left alone.
LINK = re.compile(r"```.*?```|`[^`\n]*`|\]\((?P<path>[^)#:\s]+)(?P<anchor>#[^)\s]*)?\)", re.DOTALL)
IMAGES = (".gif", ".png", ".svg", ".webp")
LANGUAGES = {".gd": "gdscript", ".h": "c", ".hpp": "cpp", ".rs": "rust", ".yml": "yaml"}
# Colouring more characters than this would take seconds.
LONGEST_COLOURED = 40_000
UNSEARCHED = "---\nsearch:\n  exclude: true\n---\n"


class Repository:
    """The site has the repository's layout, so links between pages need no change."""

    def __init__(self, root: Path) -> None:
        self._root = root
        docs = sorted(f"docs/{page.name}" for page in root.glob("docs/*.md"))
        self.manual = ["README.md", "CHANGELOG.md", *docs]
        self._linked: list[str] = []
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        names = subprocess.check_output(listing, cwd=root, encoding="utf-8").split("\0")
        self._files = {name for name in names if (root / name).is_file()}

    def page(self, path: str) -> str:
        """A Markdown file, with its links to other files led to their pages."""
        return self._relink(path, (self._root / path).read_text(encoding="utf-8"))

    def linked_files(self) -> Iterator[tuple[str, str | bytes]]:
        """The address and content of each file that a page links to, however indirectly."""
        for path in self._linked:  # The list grows meanwhile.
            if path.endswith(IMAGES):
                yield path, (self._root / path).read_bytes()
            elif path.endswith(".md"):
                yield path, UNSEARCHED + self.page(path)
            else:
                text = self._source(path) if path in self._files else self._listing(path)
                yield address_of(path), f"{UNSEARCHED}# `{path}`\n\n{text}"

    def _relink(self, page: str, text: str) -> str:
        folder = posixpath.dirname(page) or "."

        def relink(link: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(folder, link["path"]))
            exists = path in self._files or self._files_in(path)
            # MkDocs reports a link to what does not exist.
            if path in self.manual or not exists:
                return link[0]
            if path not in self._linked:
                self._linked.append(path)
            return f"]({posixpath.relpath(address_of(path), folder)}{link['anchor'] or ''})"

        return LINK.sub(lambda link: relink(link) if link["path"] else link[0], text)

    def _files_in(self, folder: str) -> list[str]:
        return sorted(name for name in self._files if name.startswith(f"{folder}/"))

    def _source(self, path: str) -> str:
        text = (self._root / path).read_text(encoding="utf-8", errors="replace")
        suffix = Path(path).suffix
        language = LANGUAGES.get(suffix, suffix[1:]) if len(text) <= LONGEST_COLOURED else ""
        return f"`````{language or 'text'}\n{text}\n`````\n"

    def _listing(self, folder: str) -> str:
        # Godot's ids, scenes and assets are for its editor to read.
        readable = (".c", ".cpp", ".cs", ".gd", ".h", ".md", ".rs", ".toml")
        lines = []
        for path in self._files_in(folder):
            name = path.removeprefix(f"{folder}/")
            if name.endswith(readable):
                lines.append(f"- [`{name}`]({posixpath.basename(folder)}/{name})")
            elif not name.endswith((".uid", ".import", ".meta")):
                lines.append(f"- `{name}`")
        return self._relink(folder, "\n".join(lines))


def address_of(path: str) -> str:
    return path if path.endswith((".md", *IMAGES)) else f"{path}.md"
