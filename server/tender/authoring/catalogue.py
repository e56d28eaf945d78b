"""The catalogue page: each contract's selection side, and what it writes on an example."""

import re
from collections.abc import Callable
from itertools import groupby

from lean_bridge.text import Document
from tender.authoring.examples import offered
from tender.authoring.workshop import Workshop
from tender.errors import InputError
from tender.library.contract import IMPORT, Contract

_AREAS = {
    "ALG": "Algebra",
    "ANA": "Analysis",
    "COMB": "Combinatorics",
    "GEO": "Geometry",
    "INEQ": "Inequalities",
    "LIN": "Linear algebra",
    "NT": "Number theory",
    "POLY": "Polynomials",
    "PROB": "Probability",
    "STEP": "Everyday steps",
}
_INTRODUCTION = """\
# Catalogue

`tender contracts catalogue` generates this page. Each method shows its first example, before and
after its edit. A form marked * needs an import, as a rule from Mathlib.
"""


async def catalogue(workshop: Workshop, say: Callable[[str], None]) -> str:
    index, sections = [], []
    contracts = workshop.library.contracts.values()
    for prefix, group in groupby(contracts, lambda contract: contract.id.partition(".")[0]):
        members, area = list(group), _AREAS.get(prefix, prefix)
        links = (f"[{c.name}](#{c.id.replace('.', '').lower()})" for c in members)
        index.append(f"- **{area}:** {', '.join(links)}")
        sections.append(f"## {area}\n")
        for contract in members:
            say(f"Running the example of {contract.id}")
            sections.append(description(contract) + await _after(workshop, contract))
    return "\n".join([_INTRODUCTION, *index, "", *sections])


def description(contract: Contract) -> str:
    """All of a contract's entry that takes no Lean to write."""
    side = contract.selection
    forms = "; ".join(v.summary + "*" * bool(v.imports) for v in contract.variants)
    items = {"Use when": side.use_when, "Not when": side.avoid_when, "Forms": f"{forms}."}
    lines = [f"### {contract.id}\n", f"**{_plain(contract.name)}.** {_plain(side.summary)}\n"]
    lines += [f"- {label}: {_plain(text)}" for label, text in items.items()]
    before = (_fenced(IMPORT.sub("", example.source)) for example in contract.examples[:1])
    return "\n".join([*lines, "", *before])


async def _after(workshop: Workshop, contract: Contract) -> str:
    if not contract.examples:
        return ""
    try:
        answer, suggestion = await offered(workshop, contract, contract.examples[0])
    except InputError as error:
        raise workshop.library.fault(contract, str(error), "examples", 0) from None
    edited: Document = answer.document.edited(suggestion.edits)
    return "\nbecomes\n\n" + _fenced(re.sub(r"(?m)^import .*\n", "", edited.text))


def _fenced(lean: str) -> str:
    return f"```lean\n{lean.strip()}\n```\n"


def _plain(text: str) -> str:
    return re.sub(r"[\\`*_\[<]", r"\\\g<0>", text)
