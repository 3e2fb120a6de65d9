"""Reads the manual: each page's code blocks with their marks, its links and its headings."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

REPOSITORY = Path(__file__).resolve().parents[2]
BUILD = REPOSITORY / "target/debug"
PATTERNS = (
    "*.md",
    "docs/**/*.md",
    "spec/**/*.md",
    "sdk-*/README.md",
    "sdk-csharp/unity/*/README.md",
    "tools/*/README.md",
)
MARK = re.compile(r"<!-- (all )?(run|run by|not run): (.+?) -->", re.DOTALL)


@dataclass(frozen=True)
class Block:
    page: Path
    line: int
    language: str
    code: str
    mark: str
    """What the comment above the block asks for, such as `not run`."""
    detail: str
    """The rest of that comment: a script, a test's path or a reason."""

    def __str__(self) -> str:
        return f"{self.page.relative_to(REPOSITORY)}:{self.line}"


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))

    def __str__(self) -> str:
        return str(self.path.relative_to(REPOSITORY))

    def blocks(self) -> Iterator[Block]:
        default = ("run", "example")
        for before, token in pairwise(self.tokens):
            found = MARK.match(before.content.strip()) if before.type == "html_block" else None
            mark, detail = (found[2], found[3]) if found else default
            if found and found[1]:
                default = (mark, detail)
            if token.type in ("fence", "code_block") and token.map:
                yield Block(self.path, token.map[0] + 1, token.info, token.content, mark, detail)

    def code_spans(self) -> list[str]:
        return [token.content for token in self._inline("code_inline")]

    def links(self) -> list[str]:
        """Those that lead to a file of the repository, pictures included."""
        targets = [str(token.attrs["href"]) for token in self._inline("link_open")]
        targets += [str(token.attrs["src"]) for token in self._inline("image")]
        return [target for target in targets if "://" not in target]

    def anchors(self) -> Iterator[str]:
        """As GitHub makes them from the headings."""
        seen: Counter[str] = Counter()
        for before, token in pairwise(self.tokens):
            if before.type == "heading_open":
                title = "".join(part.content for part in token.children or [])
                slug = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
                yield f"{slug}-{seen[slug]}" if seen[slug] else slug
                seen[slug] += 1

    def _inline(self, kind: str) -> list[Token]:
        return [part for token in self.tokens for part in token.children or [] if part.type == kind]


PAGES = {path: Page(path) for pattern in PATTERNS for path in sorted(REPOSITORY.glob(pattern))}
BLOCKS = [block for page in PAGES.values() for block in page.blocks()]
