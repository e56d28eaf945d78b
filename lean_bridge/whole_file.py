"""Compiles a whole file with the project's own `lean`, which skips no proof."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

import orjson

from lean_bridge import processes
from lean_bridge.errors import TimedOutError, UnknownError
from lean_bridge.project import Project, require_dependencies
from lean_bridge.toolchain import Toolchain


@dataclass(frozen=True)
class Message:
    line: int
    """From 1."""
    severity: str
    text: str


async def compile_file(
    project: Project, toolchain: Toolchain, text: str, seconds: float
) -> list[Message]:
    command: list[str | Path] = [toolchain.program("lean"), "--stdin", "--json"]
    if project.root and project.uses_lake:
        await require_dependencies(project.root)
        command = [toolchain.program("lake"), "env", *command]
    try:
        async with asyncio.timeout(seconds):
            lean = await processes.run(
                command, project.root, toolchain.environment(), text.encode()
            )
    except TimeoutError:
        raise TimedOutError(
            f"Lean was still compiling after {seconds:g} s. Raise the `lean_timeout` setting."
        ) from None
    replies = [orjson.loads(line) for line in lean.stdout.split("\n") if line.startswith('{"')]
    messages = [Message(r["pos"]["line"], r["severity"], r["data"]) for r in replies]
    if lean.status != 0 and all(message.severity != "error" for message in messages):
        raise UnknownError(f"Lean stopped with status {lean.status}: {lean.stderr.strip()[-300:]}")
    return messages
