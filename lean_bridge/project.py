"""Finds a file's project, and asks Lake how the file is set up without building or fetching."""

import asyncio
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from lean_bridge import processes
from lean_bridge.errors import SetupError
from lean_bridge.toolchain import Toolchain

_LAKEFILES = ("lakefile.lean", "lakefile.toml")
_IMPORTS_OUT_OF_DATE = 3


@dataclass(frozen=True)
class Stamp:
    """The state of some files at one moment."""

    files: tuple[tuple[str, tuple[int, int] | None], ...] = ()

    @staticmethod
    def of(paths: Iterable[str | Path]) -> "Stamp":
        return Stamp(tuple((str(path), _state(str(path))) for path in paths))

    def is_current(self) -> bool:
        return all(_state(path) == state for path, state in self.files)


def _state(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116 (a `Path` each would triple the time)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass(frozen=True)
class Project:
    root: Path | None
    """None for a loose file."""
    pin: str | None
    """What `lean-toolchain` says."""
    uses_lake: bool

    def configuration(self) -> list[Path]:
        names = (*_LAKEFILES, "lake-manifest.json", "lean-toolchain")
        return [self.root / name for name in names] if self.root else []

    def is_dependency(self, path: str) -> bool:
        """Whether a file belongs to a package that the manifest pins."""
        return self.root is not None and path.startswith(str(self.root / ".lake" / "packages"))


def find_project(file: Path, chosen: Path | None = None) -> Project:
    """The project that holds `file`, or the one that the user chose for it."""
    if chosen and not _has_lakefile(chosen):
        raise SetupError(f"{chosen} is not a Lake project. Name the folder with its lakefile.")
    folders = [chosen.resolve(), *chosen.resolve().parents] if chosen else list(file.parents)
    # A dependency's files are built in the project that requires it.
    folders = [folder for folder in folders if ".lake" not in folder.parts] or folders
    pinned = next((folder for folder in folders if (folder / "lean-toolchain").is_file()), None)
    root = next((folder for folder in folders if folder == pinned or _has_lakefile(folder)), None)
    pin = (pinned / "lean-toolchain").read_text("utf-8-sig", "replace").strip() if pinned else None
    return Project(root, pin or None, uses_lake=root is not None and _has_lakefile(root))


def _has_lakefile(folder: Path) -> bool:
    return any((folder / name).is_file() for name in _LAKEFILES)


async def module_setup(
    project: Project, toolchain: Toolchain, file: Path, header: dict[str, Any]
) -> dict[str, Any]:
    """The file's module name, options and built imports, in the form of Lean's `ModuleSetup`."""
    if project.root is None or not project.uses_lake:
        empty: dict[str, Any] = {"importArts": {}, "dynlibs": [], "plugins": [], "options": {}}
        return {"name": "_stdin", "isModule": header["isModule"], **empty}
    await require_dependencies(project.root)
    lake = await processes.run(
        [toolchain.program("lake"), "setup-file", file, "-", "--no-build", "--no-cache"],
        cwd=project.root,
        env=toolchain.environment(),
        stdin=orjson.dumps(header) + b"\n",
    )
    if lake.status == _IMPORTS_OUT_OF_DATE:
        raise SetupError(
            f"The imports of {file.name} are not built, or are out of date. "
            f"Run `lake build` in {project.root}."
        )
    if lake.status != 0:
        errors = [line for line in lake.stderr.splitlines() if line.startswith("error")]
        cause = "\n".join(errors[:3]) or lake.stderr.strip()[-500:]
        raise SetupError(
            f"Lake cannot set up {file.name}. Mend this, then run `lake build` in "
            f"{project.root}:\n{cause}"
        )
    setup: dict[str, Any] = orjson.loads(lake.stdout.strip().splitlines()[-1])
    return setup


@dataclass(frozen=True)
class Package:
    folder: Path
    revision: str | None
    """None for one that is required by its path."""


def packages(root: Path) -> list[Package]:
    """The dependencies that Lake has resolved."""
    path = root / "lake-manifest.json"
    if not path.is_file():
        return []
    try:
        manifest = orjson.loads(path.read_bytes())
        folder = root / (manifest.get("packagesDir") or ".lake/packages")
        return [
            Package(folder / package["name"].strip("«»"), package["rev"])
            if package["type"] == "git"
            else Package(root / package["dir"], None)
            for package in manifest["packages"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SetupError(f"{path} is damaged. Run `lake update` in {root}.") from error


async def require_dependencies(root: Path) -> None:
    """Refuses a project that Lake would answer by cloning or fetching something."""
    remedy = f"Tender downloads nothing: run `lake build` in {root}."
    if not (root / "lake-manifest.json").is_file():
        lakefile = next(root / name for name in _LAKEFILES if (root / name).is_file())
        requirement = r"^\s*(\[\[\s*)?require\b"
        if re.search(requirement, lakefile.read_text("utf-8-sig", "replace"), re.MULTILINE):
            raise SetupError(f"The project's dependencies have not been resolved. {remedy}")

    async def require(checkout: Path, revision: str) -> None:
        if not checkout.is_dir():
            raise SetupError(f"The dependency {checkout.name} is missing. {remedy}")
        head = await processes.run(["git", "rev-parse", "HEAD"], cwd=checkout)
        if head.stdout.strip() != revision:
            raise SetupError(f"{checkout.name} is not at the manifest's revision. {remedy}")

    await asyncio.gather(*(require(p.folder, p.revision) for p in packages(root) if p.revision))
