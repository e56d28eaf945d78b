"""A file's text, positions in it, and edits to it.

Offsets count characters in `Document.text`, where every line ends in a line feed, as Lean reads it.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate

# Only these end a line in LSP. `str.splitlines` would also split at U+2028 and form feeds.
_LINE_END = re.compile(r"\r\n|\r|\n")


class Encoding(StrEnum):
    """The unit in which columns are counted."""

    UTF8 = "utf-8"
    UTF16 = "utf-16"
    UTF32 = "utf-32"

    @property
    def codec(self) -> str:
        return self.value if self is Encoding.UTF8 else f"{self.value}-le"

    @property
    def unit_bytes(self) -> int:
        return int(self.value.removeprefix("utf-")) // 8


@dataclass(frozen=True)
class Edit:
    start: int
    stop: int
    text: str


@dataclass(frozen=True)
class Document:
    raw: str
    """The text with its own line ends."""

    @cached_property
    def text(self) -> str:
        return self.raw.replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def before(self, offset: int) -> str:
        """The part of the line before `offset`."""
        return self.text[self.line_start(offset) : offset]

    def after(self, offset: int) -> str:
        """The part of the line from `offset` on."""
        return self.text[offset : self.line_end(offset)]

    def position(self, offset: int, encoding: Encoding = Encoding.UTF32) -> tuple[int, int]:
        """The line and column, both from 0."""
        line = bisect_right(self._line_starts, offset) - 1
        return line, len(self.before(offset).encode(encoding.codec)) // encoding.unit_bytes

    def offset(self, line: int, column: int, encoding: Encoding = Encoding.UTF32) -> int:
        """As in LSP, a position past the end of a line or of the file means that end."""
        if line >= len(self.lines):
            return len(self.text)
        units = self.lines[line].encode(encoding.codec)[: column * encoding.unit_bytes]
        return self._line_starts[line] + len(units.decode(encoding.codec, errors="ignore"))

    def with_own_line_ends(self, text: str) -> str:
        first = _LINE_END.search(self.raw)
        return text.replace("\n", first.group()) if first else text

    def edited(self, edits: Iterable[Edit]) -> "Document":
        """Applies edits that do not overlap. Every other byte stays as it is."""
        document = self
        for edit in sorted(edits, key=lambda edit: edit.start, reverse=True):
            document = document.spliced(edit.start, edit.stop, self.with_own_line_ends(edit.text))
        return document

    def spliced(self, start: int, stop: int, raw: str) -> "Document":
        """Replaces a span with text whose line ends stay as they are."""
        return Document(
            self.raw[: self._raw_offset(start)] + raw + self.raw[self._raw_offset(stop) :]
        )

    def _raw_offset(self, offset: int) -> int:
        if len(self.raw) == len(self.text):
            return offset
        line, column = self.position(offset)
        return [0, *(end.end() for end in _LINE_END.finditer(self.raw))][line] + column

    @cached_property
    def _utf8(self) -> bytes:
        return self.text.encode()

    def to_bytes(self, offset: int) -> int:
        return len(self.text[:offset].encode())

    def from_bytes(self, count: int) -> int:
        return len(self._utf8[:count].decode())
