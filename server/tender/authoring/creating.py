"""Writes a new contract: a starter to edit, or one derived from a theorem."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lean_bridge.errors import RefusedError
from lean_bridge.mathlib import find_mathlib
from lean_bridge.text import Document
from tender.authoring.deriving import VARIANT, application, derive_variant, signature
from tender.authoring.workshop import Workshop
from tender.errors import InputError
from tender.library.contract import ID
from tender.library.loading import LEAN, TOML, with_part_of_mathlib
from tender.toml_files import read_text, toml_text, write_text

_STARTER = Path(__file__).with_name("starter.toml")


def free_folder(workshop: Workshop, contract_id: str) -> Path:
    if not re.fullmatch(ID, contract_id):
        raise InputError(f"{contract_id} is no id. Write two capitalized words, as in OWN.CANCEL.")
    folder = workshop.destination / contract_id
    if contract_id in workshop.library.contracts or folder.exists():
        raise InputError(f"There already is a contract {contract_id}. Choose another id.")
    return folder


def write_contract(folder: Path, toml: str, lean: str) -> None:
    # The TOML file comes last, since a folder without one is not yet read as a contract.
    write_text(folder / LEAN, lean)
    write_text(folder / TOML, toml)


def starter(contract_id: str) -> tuple[str, str]:
    toml = read_text(_STARTER).replace("OWN.CANCEL", contract_id)
    return toml, read_text(_STARTER.with_suffix(".lean"))


def contract_text(
    contract_id: str,
    name: str,
    selection: dict[str, str],
    variant: dict[str, Any],
    examples: Sequence[tuple[str, Sequence[str]]],
    near_miss: str,
) -> str:
    """Each example is a source and its proofs."""
    return toml_text(
        {
            "format": 1,
            "id": contract_id,
            "name": name,
            "set": "everyday",
            "near_misses": [near_miss],
            "selection": selection,
            "variants": [variant],
            "examples": [{"variant": VARIANT, "source": s, "proofs": p} for s, p in examples],
        }
    )


async def from_theorem(
    workshop: Workshop, contract_id: str, name: str, imports: Sequence[str]
) -> tuple[str, str]:
    searched = imports or _built_libraries(workshop)
    header = "".join(f"import {module}\n" for module in searched)
    if not imports and workshop.has_mathlib and "Mathlib" not in searched:
        header += with_part_of_mathlib("import Mathlib\n")
    async with workshop.site(Document(f"{header}example : True := by sorry")) as site:
        try:
            theorem = await site.goal.theorem(name)
        except RefusedError as error:
            raise InputError(
                f"Lean says that {error}. Give its full name, and its module with --import."
            ) from None
    scaffold = contract_id.partition(".")[2].lower() + "_step"
    variant = derive_variant(theorem, name, scaffold)
    header = "".join(f"import {module}\n\n" for module in variant.get("imports", ()))
    statement = signature(theorem)
    premises = " and ".join(b.type for b in theorem.binders if b.kind == "premise")
    selection = {
        "summary": f"Use {name}.",
        "target": theorem.conclusion.text,
        "use_when": premises or "The goal speaks of the terms in its conclusion.",
        "avoid_when": "Its conclusion does not bear on the goal.",
    }
    source = f"{header}example {statement} := by\n  sorry\n"
    near_miss = f"{header}example : False := by\n  sorry\n"
    lean = (
        f"{header}theorem {scaffold} {statement} :=\n  {application(theorem, name)}\n\n"
        f"example {statement} :=\n  {application(theorem, scaffold)}\n"
    )
    return contract_text(contract_id, name, selection, variant, [(source, [])], near_miss), lean


def _built_libraries(workshop: Workshop) -> list[str]:
    """The top-level modules of the project and of its Mathlib."""
    mathlib = find_mathlib(workshop.project)
    roots = filter(None, (workshop.project.root, mathlib.folder if mathlib else None))
    return sorted(
        {path.stem for root in roots for path in root.glob(".lake/build/lib/lean/*.olean")}
    )
