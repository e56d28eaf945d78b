"""Loads the shipped contracts, the user's own and a project's."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from lean_bridge.project import Project
from tender.errors import FileError, InputError
from tender.library.contract import IMPORT, Contract
from tender.settings import Settings, config_path
from tender.toml_files import Key, line_of, read_text, read_toml, validate

SHIPPED = Path(str(files("tender_contracts")))
TOML = "contract.toml"
LEAN = "scaffolds.lean"


@dataclass(frozen=True, eq=False)
class Library:
    contracts: dict[str, Contract]
    """By id, in the order of ids."""
    folders: dict[str, Path]
    """Each contract's own."""
    roots: tuple[Path, ...]
    """The folders of contracts that were read besides the shipped one."""
    problems: tuple[FileError, ...]
    """One for each contract that was left out."""

    @cached_property
    def own(self) -> frozenset[str]:
        return frozenset(key for key, folder in self.folders.items() if folder.parent != SHIPPED)

    def fault(self, contract: Contract, reason: str, *location: Key) -> FileError:
        path = self.folders[contract.id] / TOML
        return FileError(path, line_of(path, location), reason)


def user_folder(settings: Settings) -> Path:
    if settings.contracts and not settings.contracts.is_dir():
        raise InputError(
            f"The contracts folder {settings.contracts} does not exist. "
            "Correct the `contracts` setting."
        )
    return settings.contracts or config_path().absolute().with_name("contracts")


def project_folder(project: Project) -> Path | None:
    return project.root / ".tender" / "contracts" if project.root else None


def own_folders(settings: Settings, project: Project) -> tuple[Path, ...]:
    """Those that exist, the user's before the project's."""
    folders = (user_folder(settings), project_folder(project))
    return tuple(dict.fromkeys(folder for folder in folders if folder and folder.is_dir()))


def load_contract(folder: Path) -> Contract:
    values = {**read_toml(folder / TOML), "lean": read_text(folder / LEAN)}
    return validate(Contract, values, lambda _: folder / TOML)


def load_library(*roots: Path) -> Library:
    """A contract replaces a shipped or an earlier one with its id. A broken one is left out."""
    found: dict[str, tuple[Contract, Path]] = {}
    problems: list[FileError] = []
    for contracts, faults in (_shipped(), *map(_load_all, roots)):
        found |= contracts
        problems += faults
    return Library(
        {key: found[key][0] for key in sorted(found)},
        {key: folder for key, (_, folder) in found.items()},
        roots,
        tuple(problems),
    )


def with_part_of_mathlib(text: str) -> str:
    """Reads `import Mathlib` as what the shipped contracts import, which is quicker to build."""
    return IMPORT.sub(lambda line: _mathlib_header() if line[1] == "Mathlib" else line[0], text)


@cache
def _mathlib_header() -> str:
    modules = {module for contract, _ in _shipped()[0].values() for module in contract.imports}
    # On one line, so that the lines after it keep their numbers.
    return " ".join(f"import {module}" for module in sorted(modules)) + "\n"


@cache
def _shipped() -> tuple[dict[str, tuple[Contract, Path]], list[FileError]]:
    return _load_all(SHIPPED)


def _load_all(root: Path) -> tuple[dict[str, tuple[Contract, Path]], list[FileError]]:
    found: dict[str, tuple[Contract, Path]] = {}
    problems: list[FileError] = []
    for path in sorted(root.glob(f"*/{TOML}")):
        try:
            contract = load_contract(path.parent)
            if contract.id in found:
                reason = f"It repeats the id {contract.id}. Give it its own."
                raise FileError(path, line_of(path, ["id"]), reason)
            found[contract.id] = (contract, path.parent)
        except FileError as error:
            reason = f"{error.reason} Until then, the contract is left out."
            problems.append(FileError(error.path, error.line, reason))
    return found, problems
