"""The claims of scaffolds that stand in a file, found by the comment that heads each."""

import re
from dataclasses import dataclass

from lean_bridge.project import Stamp
from lean_bridge.text import Document, Edit
from tender.engine import Source
from tender.library.loading import Library
from tender.library.notation import parse_template
from tender.lsp.sites import Guess
from tender.suggestion import Answer, Suggestion

_MOST_KEPT = 256


@dataclass(frozen=True)
class Claims:
    stamp: Stamp
    suggestion: Suggestion | None
    """None if no method has that title there."""


class Scaffolds:
    """Claims hold for as long as the imports and the text up to their comment do."""

    def __init__(self) -> None:
        self._claims: dict[int, Claims] = {}

    def keep(self, source: Source, comment: Guess, answer: Answer) -> None:
        titled = (entry for entry in answer.suggestions if entry.findings.title == comment.title)
        suggestion = next(titled, None)
        if suggestion or answer.is_complete:
            self._claims[_key(source, comment)] = Claims(answer.stamp, suggestion)
        if len(self._claims) > _MOST_KEPT:
            del self._claims[next(iter(self._claims))]

    def cached(self, source: Source, comment: Guess) -> Claims | None:
        claims = self._claims.get(_key(source, comment))
        return claims if claims and claims.stamp.is_current() else None


def _key(source: Source, comment: Guess) -> int:
    return hash((source.path, source.document.text[: comment.stop]))


def could_be_title(library: Library, text: str) -> bool:
    """Spares Lean the user's own comments."""
    return text.endswith("…") or any(
        all(
            piece.strip() in text
            for piece in parse_template(variant.title, is_code=False)
            if isinstance(piece, str)
        )
        for contract in library.contracts.values()
        for variant in contract.variants
    )


def without_scaffold(document: Document, comment: Guess) -> Document:
    """The file with a hole in place of the comment and the rest of its block."""
    column = len(document.before(comment.start))
    block = re.compile(rf"(?:\n+ {{{column}}}.*)*").match(
        document.text, document.line_end(comment.start)
    )
    return document.edited([Edit(comment.start, block.end() if block else comment.stop, "sorry")])
