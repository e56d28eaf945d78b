"""Starts and ends child processes."""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from lean_bridge.errors import SetupError

_LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)
_LONGEST_LINE = 64 * 2**20


@dataclass(frozen=True)
class Finished:
    status: int
    stdout: str
    stderr: str


async def spawn(
    command: Sequence[str | Path], cwd: Path | None, env: Mapping[str, str] | None
) -> asyncio.subprocess.Process:
    """Starts a process at low priority, so that the editor's own Lean goes first."""
    pipe = asyncio.subprocess.PIPE
    try:
        process = await asyncio.create_subprocess_exec(
            *command, cwd=cwd, env=env, stdin=pipe, stdout=pipe, stderr=pipe, limit=_LONGEST_LINE
        )
    except OSError as error:
        raise SetupError(
            f"Cannot run {command[0]}: {error.strerror}. `tender doctor` shows what is missing."
        ) from error
    with contextlib.suppress(psutil.Error):
        psutil.Process(process.pid).nice(_LOW_PRIORITY)
    return process


async def kill(process: asyncio.subprocess.Process) -> None:
    """Ends a process and everything that it started."""
    if process.returncode is None:
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(process.pid)
            for member in [root, *root.children(recursive=True)]:
                with contextlib.suppress(psutil.Error):
                    member.kill()
    await process.wait()


async def run(
    command: Sequence[str | Path],
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: bytes = b"",
) -> Finished:
    process = await spawn(command, cwd, env)
    try:
        stdout, stderr = await process.communicate(stdin)
    finally:
        await kill(process)
    return Finished(
        await process.wait(), stdout.decode(errors="replace"), stderr.decode(errors="replace")
    )
