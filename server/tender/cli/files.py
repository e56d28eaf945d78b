"""Reads the file and position that the user names, and writes the file back safely."""

import codecs
import os
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from lean_bridge.text import Document
from tender.errors import InputError


@dataclass(frozen=True)
class Place:
    path: Path
    line: int | None
    column: int | None

    @staticmethod
    def parse(text: str) -> "Place":
        parts = re.fullmatch(r"(.*?)(?::(-?\d+)(?::(-?\d+))?)?", text, re.DOTALL)
        assert parts is not None
        line, column = (int(number) if number else None for number in parts.groups()[1:])
        return Place(Path(parts[1]), line, column)

    def line_span(self, document: Document) -> tuple[int, int]:
        assert self.line is not None
        if not 1 <= self.line <= len(document.lines):
            count = len(document.text.removesuffix("\n").split("\n"))
            raise InputError(
                f"Line {self.line} is outside {self.path}. Give a line from 1 to {count}."
            )
        start = document.offset(self.line - 1, 0)
        return start, document.line_end(start)

    def offset(self, document: Document) -> int:
        assert self.column is not None
        start, end = self.line_span(document)
        if not 1 <= self.column <= end - start + 1:
            raise InputError(
                f"Column {self.column} is outside line {self.line} of {self.path}. "
                f"Give a column from 1 to {end - start + 1}."
            )
        return start + self.column - 1


@dataclass(frozen=True)
class SavedFile:
    path: Path
    content: bytes
    document: Document

    @staticmethod
    def read(path: Path) -> "SavedFile":
        try:
            content = path.read_bytes()
            return SavedFile(path, content, Document(content.decode("utf-8-sig")))
        except UnicodeDecodeError:
            raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise InputError(
                f"Cannot read {path}: {error.strerror}. Give the path of a Lean file."
            ) from None

    def replace_with(self, document: Document) -> None:
        """Writes atomically, and only if the file is as it was read."""
        target = self.path.resolve()
        mark = codecs.BOM_UTF8 if self.content.startswith(codecs.BOM_UTF8) else b""
        try:
            if not os.access(target, os.W_OK) and target.exists():
                raise InputError(f"{self.path} is read-only. Make it writable, and run again.")
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tender-") as folder:
                draft = Path(folder, target.name)
                with draft.open("wb") as stream:
                    stream.write(mark + document.raw.encode())
                    stream.flush()
                    os.fsync(stream.fileno())
                shutil.copymode(target, draft)
                if target.read_bytes() != self.content:
                    raise InputError(
                        f"{self.path} changed while Tender was working, so nothing was written. "
                        "Run the command again."
                    )
                draft.replace(target)
        except OSError as error:
            raise InputError(
                f"Cannot write {self.path}: {error.strerror}. The file is unchanged."
            ) from None
