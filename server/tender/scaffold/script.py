"""Fills a variant's templates in, and adds the lines that name what the script uses."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from lean_bridge.goal import Clause, Goal, Remainder, Verdict
from tender.library.contract import Condition, Variant
from tender.library.notation import PRINTERS, Name, parse_template

_IDENTIFIER = re.compile(r"[^\W\d][\w'!?]*")
_HOLE = re.compile(r"(?P<lead>\n *)?(?P<each>(?(lead)all_goals |(?!)))?\bsorry\b")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_ANY = "any"


def indented(text: str, columns: int) -> str:
    """Indents every line but the first."""
    return text.replace("\n", "\n" + " " * columns)


def statement_clause(condition: Condition) -> Clause:
    return Clause("term", (condition.statement,))


def clauses_of(variant: Variant) -> list[Clause]:
    """Everything that Lean must print for this variant."""
    tactics = (tactic for condition in variant.conditions for tactic in condition.tactics)
    code = [variant.template, *variant.closers, *tactics]
    prose = [variant.title, variant.target, variant.action]
    pieces = [
        *(piece for text in code for piece in parse_template(text, is_code=True)),
        *(piece for text in prose for piece in parse_template(text, is_code=False)),
        *map(statement_clause, variant.conditions),
    ]
    return list(dict.fromkeys(piece for piece in pieces if isinstance(piece, Clause)))


@dataclass
class Filler:
    texts: Mapping[Clause, str | None]
    """None for a binding that is left to the user."""
    taken: set[str]
    hypotheses: Sequence[str] = ()
    names: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for clause, text in self.texts.items():
            if text and clause.name not in PRINTERS:  # other phrases introduce names of their own
                self.taken.update(_IDENTIFIER.findall(text))

    def is_complete(self, template: str) -> bool:
        pieces = parse_template(template, is_code=True)
        return all(self.texts[piece] is not None for piece in pieces if isinstance(piece, Clause))

    def name(self, wish: str) -> str:
        if wish not in self.names:
            self.names[wish] = free_name(wish, self.taken)
            self.taken.add(self.names[wish])
        return self.names[wish]

    def code(self, template: str) -> str:
        return self._fill(template, is_code=True)

    def tactics(self, templates: Iterable[str]) -> list[str]:
        """One with `$any` comes once for each hypothesis; one with a missing binding, never."""
        tactics = []
        for template in filter(self.is_complete, templates):
            is_general = Name(_ANY) in parse_template(template, is_code=True)
            for hypothesis in self.hypotheses if is_general else [""]:
                self.names[_ANY] = hypothesis
                tactics.append(self.code(template))
        return list(dict.fromkeys(tactics))

    def prose(self, template: str) -> str:
        return " ".join(self._fill(template, is_code=False).split())

    def _fill(self, template: str, *, is_code: bool) -> str:
        result = ""
        for piece in parse_template(template, is_code=is_code):
            if isinstance(piece, Clause):
                text = self.texts[piece]
                column = len(result.rpartition("\n")[2])
                result += (
                    indented(text, column) if text is not None else "sorry" if is_code else "?"
                )
            else:
                result += self.name(piece.name) if isinstance(piece, Name) else piece
        return result

    def establish(self, condition: Condition, statement: str, verdict: Verdict) -> str | None:
        """The `have` that states a condition, unless its proof is written where it is used."""
        if verdict.hypothesis:
            self.names[condition.name] = verdict.hypothesis
            return None
        is_proved = verdict.status == "proved"
        proof = f"by {plainly(verdict.tactic or '')}" if is_proved else "by\n  sorry"
        proof = proof.removeprefix("by exact ")
        if is_proved and condition.inline:
            self.names[condition.name] = f"({proof})" if " " in proof else proof
            return None
        return f"have {self.name(condition.name)} : {indented(statement, 4)} := {proof}"


def free_name(wish: str, taken: Iterable[str]) -> str:
    taken = set(taken)
    stem = wish.rstrip("₀₁₂₃₄₅₆₇₈₉")
    numbered = (stem + str(number).translate(_SUBSCRIPTS) for number in range(1, len(taken) + 2))
    return next(name for name in (wish, *numbered) if name not in taken)


def with_closers(script: str, holes: Sequence[Remainder]) -> str:
    """Fills the holes that a quick tactic closes, and gives each other goal its own hole."""

    def fill(hole: re.Match[str]) -> str:
        offset = hole.end() - len("sorry")
        proofs = [plainly(h.closer) if h.closer else "sorry" for h in holes if h.offset == offset]
        lead = hole["lead"] or ""
        if not hole["each"]:
            closer = proofs[0] if len(set(proofs)) == 1 else "sorry"
            is_short_proof = closer != "sorry" and script.endswith(":= by", 0, hole.start())
            return f" {closer}" if lead and is_short_proof else lead + closer
        if len(proofs) == 1:
            return lead + proofs[0]
        if len(set(proofs)) == 1 and proofs[0] != "sorry":
            return f"{lead}all_goals {proofs[0]}"
        return "".join(f"{lead}· {proof}" for proof in proofs)

    return re.sub(r":= by exact (\S+)$", r":= \1", _HOLE.sub(fill, script), flags=re.MULTILINE)


def plainly(closer: str) -> str:
    """The strict form fails fast when tried, and where it succeeds the usual one does too."""
    return closer.removeprefix("with_reducible ")


def opened(script: str, goal: Goal) -> str:
    """Prefixes the `rename_i`, the `intro` and the earlier steps that the script counts on."""
    used = set(_IDENTIFIER.findall(script))
    renamed = " ".join(name if name in used else "_" for name in goal.renamed).lstrip("_ ")
    lines = [f"rename_i {renamed}"] if renamed else []
    if goal.introduced:
        lines.append(f"intro {' '.join(goal.introduced)}")
    script = "\n".join([*lines, script])
    return opened(f"{goal.origin[1]}\n{script}", goal.origin[0]) if goal.origin else script
