"""Loads the shipped contracts and the user's own."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from tender.errors import InputError
from tender.library.contract import Contract
from tender.toml_files import read_text, read_toml, validate

SHIPPED = Path(str(files("tender_contracts")))


@dataclass(frozen=True)
class Library:
    contracts: dict[str, Contract]
    """By id, in the order of ids."""
    own: frozenset[str]
    """The ids that came from the user's folder."""
    problems: tuple[str, ...]
    """One message for each contract that was left out."""


def load_contract(folder: Path) -> Contract:
    path = folder / "contract.toml"
    values = {**read_toml(path), "lean": read_text(folder / "scaffolds.lean")}
    return validate(Contract, values, lambda _: str(path))


def load_library(own_folder: Path | None = None) -> Library:
    """A user's contract replaces a shipped one with the same id. A broken one is left out."""
    if own_folder and not own_folder.is_dir():
        raise InputError(
            f"The contracts folder {own_folder} does not exist. Correct the `contracts` setting."
        )
    problems: list[str] = []

    def load_all(root: Path) -> dict[str, Contract]:
        found: dict[str, Contract] = {}
        for path in sorted(root.glob("*/contract.toml")):
            try:
                contract = load_contract(path.parent)
                if found.setdefault(contract.id, contract) is not contract:
                    raise InputError(f"{path} repeats the id {contract.id}. Give it its own.")
            except InputError as error:
                problems.append(f"A contract was left out. {error}")
        return found

    own = load_all(own_folder) if own_folder else {}
    contracts = dict(sorted((load_all(SHIPPED) | own).items()))
    return Library(contracts, frozenset(own), tuple(problems))
