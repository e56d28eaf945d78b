"""An answer's claims as Markdown. Goals and a model's words stay text."""

import re

from tender.suggestion import Answer, Suggestion, describe

_MARKS = {"proved": "✓", "open": "?", "refuted": "✗"}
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


def render(answer: Answer) -> str:
    sections = [_suggestion(n, entry) for n, entry in enumerate(answer.suggestions, 1)]
    notes = [f"*{plain(note)}*" for note in answer.notes]
    return "\n\n".join([*(sections or ["No method in Tender's library fits this goal."]), *notes])


def _suggestion(number: int, suggestion: Suggestion) -> str:
    findings = suggestion.findings
    target = _claim(findings.target) if "`" in findings.target else code(findings.target or "?")
    items = [
        f"Target: {target}",
        f"Action: {_claim(findings.action)}",
        *(
            f"{_MARKS[condition.status]} {code(condition.statement)} {plain(describe(condition))}"
            for condition in findings.conditions
        ),
        *(f"Leaves {code(left)}" for left in findings.obligations[:_MOST_OBLIGATIONS]),
    ]
    if (more := len(findings.obligations) - _MOST_OBLIGATIONS) > 0:
        items.append(f"and {more} more")
    if findings.anchors:
        items.append(f"Uses {', '.join(map(code, findings.anchors))}")
    items += map(plain, suggestion.remarks)
    heading = f"**{number}\\. {plain(findings.title)}** · {findings.status}, {suggestion.remainder}"
    return "\n".join([heading, *(f"- {item}" for item in items)])
