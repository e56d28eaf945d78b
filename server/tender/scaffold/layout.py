"""Lays a script out in the place of a hole, as a person would indent it."""

import re
from collections.abc import Iterator

from lean_bridge.site import Site, nested_indent
from lean_bridge.text import Document, Edit
from tender.scaffold.script import indented
from tender.scaffold.steps import Step

_WIDTH = 100
_BREAKS = (":= by ", ":= ", "=> ", "↔ ", "→ ", ", ", "∨ ", "∧ ", ") ", " ")


def layouts(site: Site, step: Step) -> Iterator[Edit]:
    """The usual layout, then one that is plain but holds wherever the hole stands."""
    hole, document = site.hole, site.patched
    script = step.script
    if site.goal.others and hole.block is not None and (step.comment or "\n" in script):
        script = "· " + indented(script, 2)
    if step.comment:
        script = f"-- {step.comment}\n{script}"
    usual = _tactic(site, script) if hole.is_tactic else _term(site, script)
    column = len(document.before(usual.start))
    yield site.unpatched(Edit(usual.start, usual.stop, _wrapped(usual.text, column)))
    opening = "(" if hole.is_tactic else "(by "
    hanging = indented(script, len(document.before(hole.start)) + len(opening))
    yield site.unpatched(Edit(hole.start, hole.stop, f"{opening}{hanging})"))


def lemma_above(document: Document, command: int, lemma: str) -> Edit:
    """Goes above the command's doc comment, attributes and `… in`, and above its own comments."""
    start = command
    while start > 0 and document.text[start - 1] == "\n":
        if not document.before(start - 1).startswith("--"):
            break
        start = document.line_start(start - 1)
    column = len(document.before(start))
    return Edit(start, start, indented(f"{lemma}\n", column) + "\n" + " " * column)


def _block(site: Site, script: str, owner: int | None = None) -> str:
    return indented(f"\n{script}", nested_indent(site.patched, owner or site.hole.owner))


def _tactic(site: Site, script: str) -> Edit:
    hole, document = site.hole, site.patched
    is_one_line = "\n" not in script
    is_followed = not hole.is_last and not re.match(r"\s*(--|$)", document.after(hole.stop))
    if hole.block is None or is_followed:
        grouped = f"({_block(site, script, hole.block and hole.start)})"
        return Edit(hole.start, hole.stop, script if is_one_line else grouped)
    opener = document.before(hole.block)
    earlier = document.text[hole.block : hole.start]
    lead = earlier.rstrip("; \n")
    needs_lines = not is_one_line or (site.patch and "\n" in earlier)
    if needs_lines and hole.is_last and opener.strip(" ·.") and "\n" not in lead:
        # The block began on its opener's line, where there is no room for several lines.
        start = hole.block - (len(opener) - len(opener.rstrip()))
        return Edit(start, hole.stop, _block(site, f"{lead}\n{script}" if lead else script))
    if not is_one_line and earlier.rstrip(" ").endswith(";"):
        return Edit(hole.block + len(lead), hole.stop, indented(f"\n{script}", len(opener)))
    return Edit(hole.start, hole.stop, indented(script, len(opener)))


def _term(site: Site, script: str) -> Edit:
    hole = site.hole
    term = f"by{_block(site, script)}" if "\n" in script else f"by {script}"
    if hole.is_operand:
        return Edit(hole.start, hole.stop, f"({term})")
    document = site.patched
    previous = len(document.text[: hole.start].rstrip())
    line = document.before(previous)
    if "\n" in script and line.endswith((":=", "=>", "↦")) and "--" not in line:
        is_adjacent = hole.start == previous + 1
        return Edit(
            hole.start if is_adjacent else previous, hole.stop, term if is_adjacent else f" {term}"
        )
    return Edit(hole.start, hole.stop, term)


def _wrapped(text: str, column: int) -> str:
    """Breaks the lines that pass Mathlib's width. The first line starts at `column`."""
    lines = []
    for line in (" " * column + text).split("\n"):
        indent = len(line) - len(line.lstrip(" ·"))
        while len(line) > _WIDTH and "--" not in line and '"' not in line:
            # The latest break of the best kind, unless it would leave a stub of a line.
            found = ((line.rfind(kind, indent + 30, _WIDTH + 1), kind) for kind in _BREAKS)
            cut = next((start + len(kind) for start, kind in found if start >= 0), 0)
            if not cut:
                break
            lines.append(line[:cut].rstrip())
            step = 2 if lines[-1].endswith((":=", ":= by")) else 4
            line = " " * (indent + step) + line[cut:].lstrip()
        lines.append(line)
    return "\n".join(lines)[column:]
