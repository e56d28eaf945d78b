"""A place in a file where Lean has a goal, and the text around it."""

import re
from dataclasses import dataclass

from lean_bridge.goal import Goal
from lean_bridge.text import Document, Edit

HOLE = re.compile(r"(?<![\w.'])(?:sorry|admit)(?![\w'])")
BLOCK_OPENER = re.compile(r"(?:(?<![\w.'])by|\bdecreasing_by|=>|↦|·|\{|^ *\.|^)\s*$")


@dataclass(frozen=True)
class Hole:
    start: int
    stop: int
    is_tactic: bool
    block: int | None
    """Where the tactic block starts, if the hole is one of a block's own tactics."""
    is_last: bool
    owner: int
    """The start of the tactic, alternative or command from which a new block is indented."""
    is_operand: bool


@dataclass(frozen=True)
class Site:
    goal: Goal
    document: Document
    patch: Edit | None
    """Where the cursor is not on a hole, the edit that writes one there."""
    patched: Document
    hole: Hole
    """In `patched`."""
    start: int
    stop: int
    """The command's extent in `document`, up to where the next command starts."""
    name: str | None
    doc: str | None
    seconds: float
    """How long the declaration took to elaborate, and so will each check of an edit to it."""

    @property
    def is_between_tactics(self) -> bool:
        return self.patch is not None and not self.hole.is_last

    def unpatched(self, edit: Edit) -> Edit:
        """Turns an edit that replaces the hole in `patched` into one for `document`."""
        if self.patch is None:
            return edit
        text = self.patched.text
        start = min(edit.start, self.patch.start)
        patch_end = self.patch.start + len(self.patch.text)
        return Edit(
            start,
            self.patch.stop + max(0, edit.stop - patch_end),
            text[start : edit.start] + edit.text + text[edit.stop : patch_end],
        )


def nested_indent(document: Document, owner: int) -> int:
    """The indentation of a block that belongs to whatever starts at `owner`."""
    lead = re.match(r"[ ·]*", document.before(owner))
    return 2 + (lead.end() if lead else 0)


def hole_writing(
    document: Document, cursor: int, block: int | None, owner: int, following: int | None
) -> Edit | None:
    """The edit that writes a hole at the cursor in one tactic block, if a tactic fits there."""
    before, after = document.before(cursor), document.after(cursor)
    # A tactic after `try simp` belongs to the outer block, though the inner one would take it.
    if block is not None and not BLOCK_OPENER.search(document.before(block)):
        return None
    indent = nested_indent(document, owner) if block is None else len(document.before(block))
    end = document.line_end(cursor)
    if not (before + after).strip():
        return Edit(document.line_start(cursor), end, " " * indent + "sorry")
    if block is None and "--" not in before:
        return Edit(cursor, cursor, "sorry" if before.endswith(" ") else " sorry")
    if not after.strip() or after.lstrip().startswith("--") or "--" in before:
        return Edit(end, end, "\n" + " " * indent + "sorry")
    if block is not None and block == following:
        return Edit(block, block, "sorry\n" + " " * indent)
    return None
