"""The two small notations of a contract: clauses, and templates with placeholders."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from lean_bridge.goal import Clause

_CLOSING = {"(": ")", "[": "]", "{": "}", "⟨": "⟩"}
PRINTERS = ("term", "argument", "shown")
_NAME = re.compile(r"[^\W\d][\w']*")


@dataclass(frozen=True)
class Name:
    """`$name`: a condition's proof, or a name that the edit introduces."""

    name: str


Piece = str | Name | Clause


def _bracketed_end(text: str, start: int) -> int:
    """The position after the bracket that closes the one at `start`."""
    expected: list[str] = []
    for position, character in enumerate(text[start:], start):
        if character in _CLOSING:
            expected.append(_CLOSING[character])
        elif character == expected[-1]:
            expected.pop()
            if not expected:
                return position + 1
    raise ValueError(f"A `{text[start]}` is never closed in `{text[start : start + 40]}`")


def _words(text: str) -> Iterator[str]:
    """Splits at the spaces that are outside brackets."""
    start = position = 0
    while position <= len(text):
        if position == len(text) or text[position].isspace():
            if position > start:
                yield text[start:position]
            start = position = position + 1
        else:
            is_opening = text[position] in _CLOSING
            position = _bracketed_end(text, position) if is_opening else position + 1


def _clause(text: str, alternative: bool = False, needs_terms: bool = True) -> Clause:
    words = list(_words(text))
    negated = words[:1] == ["not"]
    name, *arguments = words[negated:] or [""]
    if not _NAME.fullmatch(name) or (needs_terms and not arguments):
        raise ValueError(f"`{text.strip()}` should be a relation followed by its terms")
    return Clause(name, tuple(arguments), negated, alternative)


@cache
def parse_clauses(text: str) -> tuple[Clause, ...]:
    """Reads `[not] relation term…`, joined by `or` and, more loosely, by `;`."""
    return tuple(
        _clause(option, alternative=place > 0)
        for part in text.split(";")
        for place, option in enumerate(re.split(r"\sor\s", part))
    )


@cache
def parse_template(text: str, *, is_code: bool) -> tuple[Piece, ...]:
    """In code a term is printed so that it reads back the same; in prose, as Lean shows it."""
    pieces: list[Piece] = []
    position = 0
    while (dollar := text.find("$", position)) >= 0:
        pieces.append(text[position:dollar])
        opening = text[dollar + 1 : dollar + 2]
        if name := _NAME.match(text, dollar + 1):
            pieces.append(Name(name.group()))
            position = name.end()
        elif opening in ("(", "{", "["):
            position = _bracketed_end(text, dollar + 1)
            inner = text[dollar + 2 : position - 1]
            printer = "argument" if opening == "(" else "term" if is_code else "shown"
            pieces.append(
                _clause(inner, needs_terms=False) if opening == "[" else Clause(printer, (inner,))
            )
        else:
            raise ValueError("A `$` must be followed by a name, `{`, `(` or `[`")
    return (*pieces, text[position:])
