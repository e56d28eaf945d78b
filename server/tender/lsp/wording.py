"""Suggestions in a few words, for menus and for the extension's picker."""

from typing import Any

from tender.lsp.answers import Kept
from tender.suggestion import Suggestion


def menu_title(suggestion: Suggestion) -> str:
    findings = suggestion.findings
    not_given = sum(condition.status == "open" for condition in findings.conditions)
    if suggestion.imports:
        return f"{findings.title} (adds an import)"
    remarks = {"template": "template", "advice": "no edit"}
    remark = remarks.get(findings.status, f"{not_given} not given" if not_given else None)
    return f"{findings.title} ({remark})" if remark else findings.title


def listing(kept: Kept) -> dict[str, Any]:
    entries = [
        {
            "answer": kept.id,
            "index": index,
            "title": suggestion.findings.title,
            "status": suggestion.findings.status,
            "summary": suggestion.summary,
            "target": " ".join(suggestion.findings.target.replace("`", "").split()),
            "remarks": suggestion.remarks,
        }
        for index, suggestion in enumerate(kept.answer.suggestions)
    ]
    return {"entries": entries, "notes": kept.answer.notes}
