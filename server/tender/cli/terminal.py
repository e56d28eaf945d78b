"""Writes to the terminal. Text from files and models is never read as markup or as escapes."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import orjson
from rich.console import Console
from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")

out = Console(highlight=False, soft_wrap=True)
err = Console(highlight=False, soft_wrap=True, stderr=True)


def styled(*parts: str | tuple[str, str]) -> Text:
    pairs = ((part, "") if isinstance(part, str) else part for part in parts)
    return Text.assemble(*((_CONTROL.sub(" ", text), style) for text, style in pairs))


def say(*parts: str | tuple[str, str]) -> None:
    out.print(styled(*parts))


def say_block(text: str, margin: str, style: str = "") -> None:
    for line in text.split("\n"):
        say((margin if line else margin.rstrip(), "dim"), (line, style))


def complain(kind: str, message: str) -> None:
    err.print(styled((f"{kind}: ", "bold red" if kind == "error" else "yellow"), message))


def print_json(value: object) -> None:
    sys.stdout.buffer.write(orjson.dumps(value, option=orjson.OPT_INDENT_2) + b"\n")
    sys.stdout.flush()


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal. In a pipe, only the one step that takes a minute is announced."""
    if not err.is_terminal:
        yield lambda step: complain("note", step) if step.startswith("Compiling") else None
        return
    with err.status("Starting Lean") as status:
        yield lambda step: status.update(styled(step))
