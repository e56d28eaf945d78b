"""Derives a variant from a theorem: how to find its bindings, and how to apply it."""

import re
from collections.abc import Iterable
from typing import Any

from lean_bridge.theorem import Binder, Theorem
from tender.errors import InputError

_BRACKETS = {"explicit": "()", "premise": "()", "implicit": "{}", "instance": "[]"}
_WEIGHT = 55
_CONCLUDES_THE_GOAL = 35
VARIANT = "direct"


def signature(theorem: Theorem) -> str:
    """Its binders and its conclusion, as they follow a declaration's name."""
    binders = (_binder(binder, _BRACKETS[binder.kind]) for binder in theorem.binders)
    return " ".join([*binders, ":", theorem.conclusion.text])


def application(theorem: Theorem, name: str) -> str:
    """The theorem `name`, which has this one's signature, at the binders of that signature."""
    return " ".join([name, *(b.name for b in theorem.binders if b.kind in ("explicit", "premise"))])


def derive_variant(theorem: Theorem, title: str, scaffold: str) -> dict[str, Any]:
    """It states an instance of the theorem. If the file declares that, the edit lifts it."""
    data = [b for b in theorem.binders if b.kind in ("explicit", "implicit") and not _is_type(b)]
    if not data:
        raise InputError(f"{theorem.name} has no variable to bind. Choose a more general theorem.")
    # Inside a literal or a quoted name, these could end a placeholder and start one of their own.
    if marks := re.findall(r'["«$;]', signature(theorem)):
        raise InputError(f"A contract cannot be derived from a statement that has `{marks[0]}`.")
    premises = [binder for binder in theorem.binders if binder.kind == "premise"]
    names = {binder.name: _condition_name(binder, n) for n, binder in enumerate(premises, 1)}
    conclusion = theorem.conclusion.text
    arguments = [
        f"${names[binder.name]}" if binder.kind == "premise" else f"$({binder.name})"
        for binder in theorem.binders
        if binder.kind in ("explicit", "premise")
    ]
    call = " ".join([theorem.name if theorem.module else "$lemma", *arguments])
    variant: dict[str, Any] = {
        "id": VARIANT,
        "summary": f"An instance of {theorem.name}",
        "parameters": [
            _binder(binder, "()" if binder in data else "{}" if _is_type(binder) else "[]")
            for binder in theorem.binders
            if binder.kind != "premise"
        ],
        "find": _find(theorem, data, premises),
        "weight": _WEIGHT,
        "evidence": {f"goal ({conclusion})": _CONCLUDES_THE_GOAL},
        "limit": 2,
        "title": f"{title} for {', '.join(f'${{{binder.name}}}' for binder in data[:3])}",
        "target": f"${{{data[0].name}}}",
        "action": f"Conclude ${{{conclusion}}}",
        "conditions": [{"name": names[b.name], "statement": b.type} for b in premises],
        "obligations": ["the goal, given the conclusion"],
        "anchors": [theorem.name] if theorem.module else theorem.needs,
        "imports": [theorem.module] if theorem.module and _is_outside_core(theorem.module) else [],
        "closers": ["omega", "linarith", "grind"],
        "scaffold": scaffold,
        "lift": theorem.module is None,
        "template": f"have $hfact : ${{{conclusion}}} := {call}\nsorry\n",
    }
    return {key: value for key, value in variant.items() if value}


def _find(theorem: Theorem, data: list[Binder], premises: list[Binder]) -> list[str]:
    """The goal binds what the conclusion mentions; failing that, its terms and hypotheses do."""
    goal = f"goal ({theorem.conclusion.text})"
    in_conclusion = _closure(theorem, theorem.conclusion.mentions)
    sources = [
        *(
            (f"subterm ({t.text})", t.mentions)
            for t in sorted(theorem.topics, key=lambda t: len(t.text))
        ),
        *((f"assumed ({premise.type})", premise.mentions) for premise in premises),
        *((f"variable {binder.name}", [binder.name]) for binder in data),
    ]
    unbound = {binder.name for binder in data}
    clauses: list[str] = []
    for clause, mentions in sources:
        if new := unbound & _closure(theorem, mentions):
            unbound -= new
            is_blind = clause.startswith("variable") and not clauses and new <= in_conclusion
            # Where nothing in the goal hints at the theorem, any variables at all would match.
            if is_blind:
                unbound -= in_conclusion
                clauses.append(f"guess {goal}")
            else:
                clauses.append(
                    f"guess {goal} or {clause}" if new <= in_conclusion else f"guess {clause}"
                )
    return clauses


def _closure(theorem: Theorem, names: Iterable[str]) -> set[str]:
    """With the binders that their types mention, which unification finds along with them."""
    found = set(names)
    for binder in reversed(theorem.binders):
        if binder.name in found:
            found.update(binder.mentions)
    return found


def _binder(binder: Binder, brackets: str) -> str:
    inside = binder.type if binder.kind == "instance" else f"{binder.name} : {binder.type}"
    return f"{brackets[0]}{inside}{brackets[1]}"


def _is_type(binder: Binder) -> bool:
    return re.match(r"(Type|Sort)\b", binder.type) is not None


def _is_outside_core(module: str) -> bool:
    return module.partition(".")[0] != "Init"


def _condition_name(premise: Binder, number: int) -> str:
    is_usable = re.fullmatch(r"h[A-Za-z0-9_₀-₉]*", premise.name) and premise.name != "hfact"
    return premise.name if is_usable else f"hpremise{number}"
