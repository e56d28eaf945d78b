"""Compiles the Lean-side probe, once for each toolchain, into the user's cache."""

import hashlib
import re
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from lean_bridge import processes
from lean_bridge.errors import SetupError
from lean_bridge.toolchain import TESTED_VERSION, Toolchain

_SOURCES = Path(__file__).parent / "probe"
_SUFFIX = ".exe" if sys.platform == "win32" else ""


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


@cache
def _sources_digest() -> str:
    files = [_SOURCES / "lakefile.toml", *sorted(_SOURCES.glob("Probe/*.lean"))]
    return _digest(*(file.read_bytes() for file in files))


async def ensure_probe(toolchain: Toolchain, cache_dir: Path, say: Callable[[str], None]) -> Path:
    """The probe's executable. It is native, since `lean --run` would hold each import twice."""
    home = cache_dir / "probe" / _digest(toolchain.build.encode(), bytes(toolchain.prefix))
    probe = home / f"probe-{_sources_digest()}{_SUFFIX}"
    if probe.is_file():
        return probe
    from filelock import AsyncFileLock

    say(f"Compiling Tender's probe for Lean {toolchain.version} (once, about a minute)")
    try:
        home.mkdir(parents=True, exist_ok=True)
        async with AsyncFileLock(home / "lock"):
            if not probe.is_file():
                await _compile(toolchain, probe)
    except OSError as error:
        raise SetupError(
            f"Cannot write to the cache folder {cache_dir}: {error.strerror}. "
            "Free some space, or set TENDER_CACHE_DIR to another folder."
        ) from error
    return probe


async def _compile(toolchain: Toolchain, probe: Path) -> None:
    work = probe.parent / "work"
    shutil.rmtree(work, ignore_errors=True)
    shutil.copytree(_SOURCES, work, copy_function=shutil.copyfile)
    lake = await processes.run([toolchain.program("lake"), "build"], work, toolchain.environment())
    if lake.status != 0:
        log = probe.parent / "build.log"
        log.write_text(lake.stdout + lake.stderr, "utf-8")
        is_lean_error = re.search(r"error: \S+\.lean:\d+", lake.stdout + lake.stderr)
        remedy = (
            f"Use Lean {TESTED_VERSION}, on which it is tested."
            if is_lean_error
            else "Its C compiler failed: check CC and LEAN_CC, and that Lean's path has no space."
        )
        raise SetupError(
            f"Tender's probe does not compile with Lean {toolchain.version}. {remedy} "
            f"The errors are in {log}."
        )
    superseded = list(probe.parent.glob("probe-*"))
    (work / ".lake" / "build" / "bin" / f"probe{_SUFFIX}").replace(probe)
    shutil.rmtree(work, ignore_errors=True)
    for old in superseded:
        try:
            old.unlink()
        except PermissionError:  # Windows, while another editor still runs it
            continue
