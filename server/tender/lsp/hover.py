"""An answer's claims as Markdown. Goals and a model's words stay text."""

import re
from dataclasses import replace

from tender.selection.proposal import CheckedCondition
from tender.suggestion import Answer, Suggestion, describe

_MARKS = {"proved": "✓ ", "open": "", "refuted": "✗ "}
_LINE_BREAK = "  \n"
_LONGEST = 160
_MOST_OBLIGATIONS = 3


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST else line[: _LONGEST - 1] + "…"


def plain(text: str) -> str:
    """Escapes all that Markdown, its autolinks, HTML or VS Code's icons could act on."""
    return re.sub(r"[\\`*_\[\]()<>#|~&$!@]|[:.](?=\S)", r"\\\g<0>", _one_line(text))


def code(text: str) -> str:
    line = _one_line(text)
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    padding = " " if "`" in line else ""
    return f"{fence}{padding}{line}{padding}{fence}"


def _claim(text: str) -> str:
    """Keeps a model's backticked terms as code, and everything else as text."""
    parts = re.split(r"`([^`]*[^`\s][^`]*)`", _one_line(text))
    spaced = ((code if i % 2 else plain)(part) for i, part in enumerate(parts) if part.strip())
    return re.sub(r"` (?=[,.;:](?: |$))", "`", " ".join(spaced))


def on_hole(answer: Answer) -> str:
    """The best suggestion in full and the others in a line, to leave room for Lean's own hover."""
    best, others = answer.suggestions[:1], answer.suggestions[1:]
    sections = [
        _in_full(best[0]) if best else "Tender: no method in the library fits this goal.",
        _LINE_BREAK.join(map(_in_brief, others)),
        *(f"*{plain(note)}*" for note in answer.notes),
    ]
    return "\n\n".join(filter(None, sections))


def on_scaffold(suggestion: Suggestion) -> str:
    """Its lemma and its imports are in the file by now."""
    step = suggestion.step and replace(suggestion.step, lemma=None)
    return _in_full(replace(suggestion, step=step, imports=()))


def _in_full(suggestion: Suggestion) -> str:
    findings = suggestion.findings
    target = _claim(findings.target) if "`" in findings.target else code(findings.target or "?")
    stated = {condition.statement for condition in findings.conditions}
    left = [obligation for obligation in findings.obligations if obligation not in stated]
    lines = [
        f"Tender: **{plain(findings.title)}** · {suggestion.remainder}",
        f"Target: {target}",
        f"Action: {_claim(findings.action)}",
        *(f"Needs {_verdict(condition)}" for condition in findings.conditions),
        *(f"Leaves {code(obligation)}" for obligation in left[:_MOST_OBLIGATIONS]),
    ]
    if (more := len(left) - _MOST_OBLIGATIONS) > 0:
        lines[-1] += f" and {more} more"
    if findings.anchors:
        lines.append(f"Uses {', '.join(map(code, findings.anchors))}")
    return _LINE_BREAK.join([*lines, *(f"*{plain(remark)}*" for remark in suggestion.remarks)])


def _in_brief(suggestion: Suggestion) -> str:
    """Says only what speaks against it."""
    findings = suggestion.findings
    parts = [
        f"Or **{plain(findings.title)}**",
        suggestion.remainder,
        *(_verdict(condition) for condition in findings.conditions if condition.status != "proved"),
    ]
    if suggestion.demotion or suggestion.step is None:
        parts += (f"*{plain(remark)}*" for remark in suggestion.remarks[:1])
    return " · ".join(parts)


def _verdict(condition: CheckedCondition) -> str:
    return f"{code(condition.statement)}: {_MARKS[condition.status]}{plain(describe(condition))}"
