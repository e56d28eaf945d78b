"""A theorem's source, read as a goal where Lean cannot elaborate it."""

import re

from tender.selection.proposal import Question

_COMMENT = re.compile(r"/-.*?-/|--[^\n]*", re.DOTALL)
_DOC = re.compile(r"/--(.*?)-/", re.DOTALL)
_PREAMBLE = re.compile(r"^(?:import|open|set_option|namespace|section|end)\b.*", re.MULTILINE)
_THEOREM = re.compile(r"(?<![\w.'])(?:(?:theorem|lemma)\s+([^\s:({\[]+)|example\b)")
_PROOF = re.compile(r":=\s*(?:by\s+)?sorry\s*$")
_OPENING, _CLOSING = "([{⟨⦃", ")]}⟩⦄"


def without_comments(source: str) -> str:
    return _COMMENT.sub(" ", source)


def read_statement(source: str) -> Question:
    """The last theorem, laid out as Lean prints a goal, after the definitions above it."""
    code = _PREAMBLE.sub("", without_comments(source))
    theorems = list(_THEOREM.finditer(code))
    docs = _DOC.findall(source)
    doc = docs[-1].strip() if docs else None
    if not theorems:
        return Question(code.strip(), None, doc)
    last = theorems[-1]
    binders, target = _split(_PROOF.sub("", code[last.end() :]))
    above = (" ".join(part.split()) for part in re.split(r"\n(?=\S)", code[: last.start()]))
    lines = [*filter(None, above), *binders, f"⊢ {target}"]
    return Question("\n".join(lines), last[1], doc)


def _split(signature: str) -> tuple[list[str], str]:
    """The binders without their brackets, and what follows the colon."""
    binders, depth, start = [], 0, 0
    for at, character in enumerate(signature):
        if character in _OPENING:
            depth += 1
            start = at if depth == 1 else start
        elif character in _CLOSING:
            depth -= 1
            if depth == 0:
                lead = "inst : " if character == "]" else ""
                binders.append(lead + " ".join(signature[start + 1 : at].split()))
        elif character == ":" and depth == 0:
            return binders, " ".join(signature[at + 1 :].split())
    return binders, ""
