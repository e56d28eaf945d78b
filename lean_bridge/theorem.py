"""A theorem's statement, taken apart by the probe."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Binder:
    name: str
    type: str
    kind: Literal["explicit", "implicit", "instance", "premise"]
    mentions: list[str]
    """The earlier binders that its type uses."""


@dataclass(frozen=True)
class Part:
    text: str
    mentions: list[str]


@dataclass(frozen=True)
class Theorem:
    name: str
    module: str | None
    """None if the file itself declares it."""
    needs: list[str]
    """What its statement uses from outside Lean's own library."""
    binders: list[Binder]
    conclusion: Part
    topics: list[Part]
    """The parts of the conclusion that are neither logic nor arithmetic, or else its sides."""

    @staticmethod
    def read(reply: dict[str, Any]) -> "Theorem":
        return Theorem(
            reply["name"],
            reply["module"],
            reply["needs"],
            [Binder(**binder) for binder in reply["binders"]],
            Part(**reply["conclusion"]),
            [Part(**topic) for topic in reply["topics"]],
        )
