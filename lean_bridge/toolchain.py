"""Finds an installed Lean. It never runs elan's proxies, which download what they lack."""

import asyncio
import os
import re
import shutil
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

from lean_bridge import processes
from lean_bridge.errors import MissingLeanError

TESTED_VERSION = "4.33.0"


@dataclass(frozen=True)
class Toolchain:
    prefix: Path
    version: str
    build: str
    """The whole of `lean --version`, which tells two builds of one version apart."""

    def program(self, name: str) -> Path:
        return self.prefix / "bin" / name

    def environment(self) -> dict[str, str]:
        """The user's variables, less the keys that a project's Lean code has no use for."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("TENDER_API_KEY", "OPENAI_API_KEY")
        }
        path = os.pathsep.join([str(self.prefix / "bin"), inherited.get("PATH", "")])
        return {**inherited, "PATH": path, "LEAN_SYSROOT": str(self.prefix)}


async def find_toolchain(pin: str | None, chosen: Path | None = None) -> Toolchain:
    """Finds the Lean that a `lean-toolchain` file pins. `chosen` is a `lean` that the user set."""
    if chosen and not chosen.is_file():
        raise MissingLeanError(
            f"Lean was not found at {chosen}. Correct or remove the `lean` setting (TENDER_LEAN)."
        )
    lean = chosen or _standalone_lean()
    if lean and not _is_elan_proxy(lean):
        toolchain = await _describe(lean)
        if chosen or pin is None or _release(pin) == _release(toolchain.version):
            return toolchain
        if installed := _installed_by_elan(pin):
            return await _describe(installed)
        raise MissingLeanError(
            f"This project pins {pin}, but the Lean found here is {toolchain.version}. "
            f"Run `elan toolchain install {pin}`, or put that Lean on PATH."
        )
    wanted = pin or _elan_default()
    if wanted and (installed := _installed_by_elan(wanted)):
        return await _describe(installed)
    if wanted and _elan_home().is_dir():
        raise MissingLeanError(
            f"Lean {wanted} is not installed, and Tender downloads nothing. "
            f"Run `elan toolchain install {wanted}`."
        )
    raise MissingLeanError(
        "Lean was not found. Install Lean 4 with elan or from conda-forge (`lean4`), "
        "and put `lean` on PATH."
    )


def _standalone_lean() -> Path | None:
    """The `lean` on PATH, or else the one that `make` puts in Tender's own environment."""
    found = shutil.which("lean") or shutil.which("lean", path=Path(sys.prefix, "lean", "bin"))
    return Path(found) if found else None


def _is_elan_proxy(lean: Path) -> bool:
    return any(shutil.which("elan", path=path.parent) for path in (lean, lean.resolve()))


async def _describe(lean: Path) -> Toolchain:
    prefix, build = await asyncio.gather(
        processes.run([lean, "--print-prefix"]), processes.run([lean, "--version"])
    )
    version = re.search(r"version (4\.[^,)]+)", build.stdout)
    if prefix.status != 0 or version is None:
        raise MissingLeanError(
            f"{lean} is not a working Lean 4. Install Lean 4, and put it on PATH."
        )
    return Toolchain(Path(prefix.stdout.strip()), version[1], build.stdout.strip())


def _release(name: str) -> str:
    """A toolchain's name without its origin, and without `-rc1`: Lake still checks the build."""
    return re.sub(r"-rc\d+$", "", name.rpartition(":")[2].removeprefix("v"))


def _elan_home() -> Path:
    return Path(os.environ.get("ELAN_HOME") or Path.home() / ".elan")


def _elan_default() -> str | None:
    settings = _elan_home() / "settings.toml"
    if not settings.is_file():
        return None
    default: str | None = tomllib.loads(settings.read_text("utf-8")).get("default_toolchain")
    return default


def _installed_by_elan(name: str) -> Path | None:
    origin, _, release = name.rpartition(":")
    origin = origin or "leanprover/lean4"
    if release.startswith("nightly") and not origin.endswith("-nightly"):
        origin += "-nightly"
    channels = {"stable": "v*", "beta": "v*", "nightly": "nightly-*"}
    tag = channels.get(release, f"v{release}" if release[:1].isdigit() else release)
    toolchains = _elan_home() / "toolchains"
    folders = sorted(
        toolchains.glob(f"{origin.replace('/', '--')}---{tag}"),
        key=lambda folder: [int(number) for number in re.findall(r"\d+", folder.name)],
    )
    if release == "stable":
        folders = [folder for folder in folders if "-rc" not in folder.name]
    found = shutil.which("lean", path=(folders[-1] if folders else toolchains / name) / "bin")
    return Path(found) if found else None
