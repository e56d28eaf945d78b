"""Times the server over stdio, and the command line, on everyday goals or on Mathlib's."""

import argparse
import asyncio
import statistics
import subprocess
import time
from pathlib import Path

from lsprotocol import types

from benchmarks import textbook
from benchmarks.editor import TENDER, Editor, open_editor
from lean_bridge.site import HOLE
from lean_bridge.text import Document, Encoding
from tender.library.loading import with_part_of_mathlib

GOALS = Path(__file__).with_name("Goals.lean")
_PADDING = "theorem padding{0} (a b : Nat) (h : a < b) : a + {0} < b + {0} := by\n  omega\n\n"


def _summary(name: str, seconds: list[float]) -> str:
    ordered = sorted(1000 * value for value in seconds)
    return (
        f"{name}: median {statistics.median(ordered):.1f} ms, "
        f"95th percentile {ordered[int(0.95 * len(ordered))]:.1f} ms, n = {len(ordered)}"
    )


async def _time_file(editor: Editor, text: str) -> list[str]:
    document = Document(text)
    first, *positions = (
        types.Position(*document.position(hole.start(), Encoding.UTF16))
        for hole in HOLE.finditer(text)
    )
    editor.open(text)
    started = time.perf_counter()
    await editor.suggest(first)
    cold = time.perf_counter() - started
    any_count, five, automatic, hovers = [], [], [], []
    for position in positions:
        started = time.perf_counter()
        result = await editor.suggest(position)
        any_count.append(time.perf_counter() - started)
        if sum(bool(suggestion["edits"]) for suggestion in result["suggestions"]) == 5:
            five.append(any_count[-1])
        started = time.perf_counter()
        await editor.actions(position)
        automatic.append(time.perf_counter() - started)
        started = time.perf_counter()
        await editor.hover(position)
        hovers.append(time.perf_counter() - started)
    return [
        f"first goal, cold: {cold:.2f} s",
        _summary("warm, goals with five checked suggestions", five),
        _summary("warm, all goals", any_count),
        _summary("automatic code actions, cached", automatic),
        _summary("hover, cached", hovers),
        _summary("automatic code actions, while Lean works", await _while_busy(editor, positions)),
    ]


async def _while_busy(editor: Editor, positions: list[types.Position]) -> list[float]:
    editor.type("\n", types.Position(10**6, 0))
    work = asyncio.create_task(editor.suggest(positions[-1]))
    seconds = []
    for position in positions:
        started = time.perf_counter()
        await editor.actions(position)
        seconds.append(time.perf_counter() - started)
    await work
    return seconds


def _time_command(*arguments: str) -> str:
    seconds = []
    for _ in range(5):
        started = time.perf_counter()
        subprocess.run([TENDER, *arguments], check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    return f"tender {arguments[0]}: median {statistics.median(seconds):.2f} s"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mathlib", type=Path, metavar="DIR", help="a built Lake project with it")
    project = parser.parse_args().mathlib
    subprocess.run([TENDER, "doctor"], check=True, capture_output=True)
    if project:
        text = with_part_of_mathlib(textbook.GOALS.read_text("utf-8"))
        async with open_editor(path=project.resolve() / "Unsaved.lean") as editor:
            print(*await _time_file(editor, text), sep="\n")
        return
    goals = GOALS.read_text("utf-8")
    for text in (goals, "".join(map(_PADDING.format, range(1000))) + goals):
        async with open_editor() as editor:
            lines = await _time_file(editor, text)
        print(f"A file of {text.count(chr(10))} lines", *lines, sep="\n  ")
    first = Document(goals).position(goals.index("sorry"))[0] + 1
    print(_time_command("--help"), _time_command("suggest", f"{GOALS}:{first}"), sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
