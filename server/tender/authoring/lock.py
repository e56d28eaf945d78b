"""The lock file of a folder of contracts: what was verified, and with which Lean and Mathlib."""

import hashlib
from pathlib import Path
from typing import Literal

import orjson
from pydantic import BaseModel, ConfigDict

from tender.library.contract import Contract
from tender.library.loading import SHIPPED, Library
from tender.toml_files import read_toml, toml_text, validate, write_text

NAME = "contracts.lock"


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    hash: str
    toolchain: str
    mathlib: str | None = None
    axioms: tuple[str, ...]


class _Lock(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    contracts: dict[str, Entry] = {}


def digest(contract: Contract) -> str:
    """Covers all that verification reads. A key that is left at its default does not count."""
    verified = {"variants", "examples", "near_misses", "lean"}
    values = contract.model_dump(include=verified, exclude_defaults=True)
    return hashlib.sha256(orjson.dumps(values, option=orjson.OPT_SORT_KEYS)).hexdigest()


def read_lock(root: Path) -> dict[str, Entry]:
    path = root / NAME
    return validate(_Lock, read_toml(path), lambda _: path).contracts if path.exists() else {}


def record(root: Path, contract: Contract, entry: Entry) -> None:
    entries = read_lock(root)
    if entries.get(contract.id) != entry:
        lock = _Lock(format=1, contracts=dict(sorted((entries | {contract.id: entry}).items())))
        write_text(root / NAME, toml_text(lock.model_dump(exclude_none=True)))


def unverified(library: Library) -> list[str]:
    """The contracts whose text is not what their lock file records."""
    locks = {root: read_lock(root) for root in (SHIPPED, *library.roots)}
    return [
        key
        for key, contract in library.contracts.items()
        if (entry := locks[library.folders[key].parent].get(key)) is None
        or entry.hash != digest(contract)
    ]


def differences(library: Library, toolchain: str, mathlib: str | None) -> str:
    """How the user's set-up differs from that in which the shipped contracts were verified."""
    entries = read_lock(SHIPPED).values()
    toolchains = sorted({entry.toolchain for entry in entries})
    revisions = sorted({entry.mathlib[:10] for entry in entries if entry.mathlib})
    parts = [f"verified with Lean {', '.join(toolchains)} and Mathlib {', '.join(revisions)}"]
    if toolchains != [toolchain]:
        parts.append(f"your Lean is {toolchain}")
    if mathlib is None:
        parts.append("without Mathlib, the variants that need it are left out")
    elif revisions != [mathlib[:10]]:
        parts.append(f"your Mathlib is {mathlib[:10]}, in which each edit is checked anew")
    if changed := unverified(library):
        parts.append(f"run `tender contracts verify` for {', '.join(changed)}")
    return "; ".join(parts)
