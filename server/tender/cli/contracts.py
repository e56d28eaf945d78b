"""`tender contracts list` and `tender contracts show`."""

from difflib import get_close_matches
from pathlib import Path

from rich.table import Table

from lean_bridge.project import find_project
from tender.cli import terminal
from tender.cli.terminal import complain, say, say_block, styled
from tender.errors import InputError
from tender.library.contract import Contract, Variant
from tender.library.loading import Library, load_library, own_folders
from tender.settings import load_settings


def _library(own: Path | None) -> Library:
    project = find_project(Path.cwd() / "Any.lean")
    library = load_library(*own_folders(load_settings(contracts=own), project))
    for problem in library.problems:
        complain("error", str(problem))
    return library


def list_all(own: Path | None, as_json: bool) -> int:
    library = _library(own)
    rows = [
        {
            "id": contract.id,
            "name": contract.name,
            "set": contract.set,
            "summary": contract.selection.summary,
            "variants": [variant.id for variant in contract.variants],
        }
        for contract in library.contracts.values()
    ]
    if as_json:
        terminal.print_json(rows)
    else:
        table = Table(box=None, show_header=False, pad_edge=False)
        table.add_column(no_wrap=True, style="bold")
        for contract in library.contracts.values():
            table.add_row(contract.id, styled(contract.selection.summary))
        terminal.out.print(table, soft_wrap=False)
    return 2 if library.problems else 0


def find_contract(library: Library, wanted: str) -> Contract:
    contracts = library.contracts
    contract = contracts.get(wanted.upper())
    if contract is None:
        close = get_close_matches(wanted.upper(), contracts, n=1)
        hint = f"Did you mean {close[0]}?" if close else "`tender contracts list` shows them all."
        raise InputError(f"There is no contract {wanted}. {hint}")
    return contract


def show(wanted: str, own: Path | None, as_json: bool) -> None:
    contract = find_contract(_library(own), wanted)
    if as_json:
        terminal.print_json(contract.model_dump(mode="json"))
        return
    side = contract.selection
    say((f"{contract.id}: {contract.name}", "bold"))
    say(f"{side.summary}\n")
    say(("Target    ", "dim"), side.target)
    say(("Use when  ", "dim"), side.use_when)
    say(("Not when  ", "dim"), side.avoid_when)
    for variant in contract.variants:
        _show_variant(variant)
    for example in contract.examples[:1]:
        say(("\nFor example", "bold"), f", it offers “{example.title or contract.name}” on:")
        say_block(example.source.strip(), "  │ ", "cyan")


def _show_variant(variant: Variant) -> None:
    say((f"\n{variant.id}", "bold"), f": {variant.summary}")
    details = {
        "takes ": variant.binders,
        "needs ": "; ".join(condition.statement for condition in variant.conditions),
        "leaves": "; ".join(variant.obligations),
        "uses  ": ", ".join(variant.theorems),
    }
    for label, text in details.items():
        if text:
            say((f"  {label} ", "dim"), text)
    say_block(variant.template, "  │ ", "cyan")
