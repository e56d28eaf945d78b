"""What the trained model sees of a goal. Its source and its printed form give nearly the same."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, product

from tender.selection.proposal import Question

_LONGEST = 20_000
_MOST_TYPES = 12
_TOKEN = re.compile(r"∑'|∏'|∃!|⁻¹|''|=>|:=|[ℕℤℚℝℂ]|[^\W\d][\w']*|\d+|\S")
_SPELLINGS = {
    **{"=>": "↦", "λ": "fun", "𝓝": "nhds", "√": "sqrt", "!": "factorial", "π": "pi"},
    **{"Nat": "ℕ", "Int": "ℤ", "Rat": "ℚ", "Real": "ℝ", "Complex": "ℂ", "abs": "|", "#": "card"},
    **{"ncard": "card", "encard": "card", "floor": "⌊", "ceil": "⌈", "ZMOD": "MOD", "in": "∈"},
    **{"≥": "≤", ">": "<", "natDegree": "degree", "∠": "angle", "rexp": "exp"},
}
_NAMESPACE = re.compile(
    r"(?<![\w.])(?:Nat|Int|Real|Set|Filter|Finset|Function|MeasureTheory|Metric"
    r"|EuclideanGeometry)\."
)
_SILENT = frozenset("()↑⇑.") | {"sorry", "abbrev", "noncomputable", "inst", "✝"}
_ANSWER = re.compile(r"(?<![\w.])(?:\w*solution\w*|answer)\b")
_TYPE = r"(?:(?!=>|//)[^,|↦:(){}\n]|\([^():]*\))+"
_BINDER = re.compile(rf"(?:^|[(∀∃{{∑∏∫']|fun) ?((?:[^\W\d][\w'✝]* )+): (?=({_TYPE}))", re.MULTILINE)
_ASCRIPTION = re.compile(rf" : {_TYPE}")
_FIELD = re.compile(r"(?<![\w.])([^\W\d][\d₀-₉']?)\.([^\W\d]\w*)")
_IS_STATEMENT = re.compile(r"[=<>≤≥≠∈∣↔∀∃∧∨¬⊆≡]")
_NUMBERS = frozenset("ℕℤℚℝℂ")
_SUBWORD = re.compile(r"[A-Z]?[a-z]{3,}")


def features(question: Question) -> dict[str, float]:
    """Each with the weight of its family, which is higher for those that carry over better."""
    goal = _ANSWER.sub("ANSWER", _NAMESPACE.sub("", question.goal[-_LONGEST:]))
    goal = _FIELD.sub(r"\2 \1", re.sub(r"\n +", " ", goal))
    kinds = _kinds(goal)
    types = sorted(set(kinds.values()))[:_MOST_TYPES]
    found: dict[str, float] = {}

    def add(family: str, weight: float, items: Iterable[str]) -> None:
        found.update({f"{family} {item}": weight for item in items})

    add("type", 1.5, types)
    add("prose", 2, _stems(f"{question.name or ''} {question.doc or ''}"))
    for line in goal.split("\n"):
        is_target = line.startswith("⊢")
        statement = line[1:] if is_target else line.partition(" : ")[2] or line
        # Lean prints types where a source has none, and leaves out those that it has.
        tokens = _tokens(_ASCRIPTION.sub(" ", statement))
        typed = [_typed(token, kinds) for token in tokens]
        shape = ["v" if token[0] == "<" and token != "<" else token for token in typed]
        operators = [token for token in shape if token not in ("v", ",") and token[0] != "#"]
        add("token", 2, typed)
        add("word", 1.5, _stems(" ".join(tokens)))
        add("pair", 1.2, _runs(typed, 2))
        add("operators", 1.2, _runs([token for token, _ in groupby(operators)], 2))
        add("shape", 0.9, _runs(shape, 3))
        add("shape", 0.7, _runs(shape, 4))
        add("beside", 0.7, map(" ".join, product(set(operators), types)))
        if is_target:
            add("target", 1, [*typed, *_runs(shape, 2)])
            add("start", 1, (" ".join(typed[:stop]) for stop in (1, 2)))
    return found


def _tokens(text: str) -> list[str]:
    tokens = (_SPELLINGS.get(token, token) for token in _TOKEN.findall(text))
    return [token for token in tokens if token not in _SILENT]


def _kinds(goal: str) -> dict[str, str]:
    """Each variable's type, in outline."""
    kinds: dict[str, str] = {}
    for names, written in _BINDER.findall(goal):
        tokens = _tokens(written)
        if tokens and not _IS_STATEMENT.search(written):
            parts = [_outline(part.split()) for part in " ".join(tokens).split("→")]
            kind = parts[0] if len(parts) == 1 else f"{parts[0]}→{parts[-1]}"
            kinds = dict.fromkeys(names.split(), kind) | kinds
    return kinds


def _outline(tokens: list[str]) -> str:
    if "X" in tokens:
        return "Polynomial"
    if "×" in tokens:
        return "pair"
    return tokens[0] if tokens and (len(tokens[0]) > 2 or tokens[0] in _NUMBERS) else "α"


def _typed(token: str, kinds: dict[str, str]) -> str:
    if token.isdecimal():
        return f"#{token}" if len(token) == 1 and token < "3" else f"#{min(len(token), 3)} digits"
    if token in kinds:
        return f"<{kinds[token]}>"
    is_local = token[0].isalpha() and len(token.rstrip("0123456789₀₁₂₃'")) == 1
    return "<>" if is_local and token not in _NUMBERS else token


def _runs(tokens: list[str], length: int) -> Iterator[str]:
    return (" ".join(tokens[at : at + length]) for at in range(len(tokens) - length + 1))


def _stems(text: str) -> list[str]:
    return [word.lower()[:6] for word in _SUBWORD.findall(text[:_LONGEST])]
