"""Finds the Mathlib that a project uses."""

from dataclasses import dataclass
from pathlib import Path

from lean_bridge import processes
from lean_bridge.project import Project, packages


@dataclass(frozen=True)
class Mathlib:
    folder: Path

    async def revision(self) -> str:
        if not (self.folder / ".git").exists():  # git would answer for a repository above it
            return "unknown"
        head = await processes.run(["git", "rev-parse", "HEAD"], cwd=self.folder)
        return head.stdout.strip() if head.status == 0 else "unknown"


def find_mathlib(project: Project) -> Mathlib | None:
    """The project's dependency, or the project itself."""
    if project.root is None or not project.uses_lake:
        return None
    folders = [project.root, *(package.folder for package in packages(project.root))]
    return next((Mathlib(f) for f in folders if (f / "Mathlib" / "Init.lean").is_file()), None)
