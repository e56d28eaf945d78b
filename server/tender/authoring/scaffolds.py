"""Checks a contract's `.lean` file and anchors, with no proof skipped."""

import re
from dataclasses import dataclass

from tender.authoring.workshop import Workshop
from tender.errors import FileError
from tender.library.contract import IMPORT, Contract
from tender.library.loading import LEAN, Library

STANDARD_AXIOMS = frozenset({"propext", "Classical.choice", "Quot.sound"})
_TAUTOLOGY = (
    "example : type_of% @{0} := by "
    "(fail_if_success (intros; solve_by_elim (maxDepth := 4) only [*, rfl, trivial])); exact @{0}"
)


@dataclass(frozen=True)
class Report:
    axioms: frozenset[str]
    faults: list[FileError]


async def check_scaffolds(workshop: Workshop, library: Library, contract: Contract) -> Report:
    path = library.folders[contract.id] / LEAN
    lines = contract.lean.split("\n")
    scaffolds = list(dict.fromkeys(v.scaffold for v in contract.variants if v.scaffold))
    anchors = {name: i for i, variant in enumerate(contract.variants) for name in variant.theorems}
    queries = [
        *(("axioms", name, f"#print axioms {name}") for name in scaffolds),
        *(("tautology", name, _TAUTOLOGY.format(name)) for name in scaffolds),
        *(("anchor", name, f"#check @{name}") for name in anchors),
    ]
    unlisted = sorted(contract.imports - set(IMPORT.findall(contract.lean)))
    header = "".join(f"import {module}\n" for module in unlisted)
    text = header + "\n".join([*lines, *(query for _, _, query in queries)])

    def at_scaffold(name: str, reason: str) -> FileError:
        line = next(
            n for n, text in enumerate(lines, 1) if f"{text} ".startswith(f"theorem {name} ")
        )
        return FileError(path, line, f"`{name}` {reason}")

    faults: list[FileError] = []
    axioms: dict[str, frozenset[str]] = {}
    for message in await workshop.compile(text):
        line = message.line - len(unlisted)
        is_fault = message.severity == "error" or (
            message.severity == "warning" and re.search("sorry|deprecated", message.text)
        )
        if line <= len(lines):
            if is_fault:
                faults.append(FileError(path, max(1, line), message.text))
            continue
        kind, name, _ = queries[min(line - len(lines), len(queries)) - 1]
        if kind == "axioms" and not is_fault:
            axioms[name] = frozenset(re.findall(r"[^\s,\]]+", message.text.partition("[")[2]))
        elif kind == "tautology" and is_fault and name in axioms:
            faults.append(at_scaffold(name, "is a tautology. State the method's own step."))
        elif kind == "anchor" and is_fault:
            faults.append(library.fault(contract, message.text, "variants", anchors[name]))
    worked = " ".join(
        part for part in contract.lean.split("\n\n") if re.search("(?m)^example", part)
    )
    for name in [] if faults else scaffolds:
        if name not in axioms:
            faults.append(at_scaffold(name, "cannot be found by that name. Leave namespaces out."))
        elif foreign := axioms[name] - STANDARD_AXIOMS:
            faults.append(at_scaffold(name, f"rests on the axiom `{min(foreign)}`."))
        if not re.search(rf"\b{name}\b", worked):
            faults.append(at_scaffold(name, "has no worked `example` that uses it."))
    return Report(frozenset().union(*axioms.values()), faults)
