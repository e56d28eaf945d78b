"""The gate that a main nomination must pass, and the tier that follows from it."""

import re

from tender.library.contract import Contract
from tender.selection.proposal import Candidate, Findings, Proposal

_TOKEN = re.compile(r"[^\W\d][\w']*")


def gate(
    proposal: Proposal, contract: Contract, is_concrete: bool, findings: Findings | None = None
) -> Candidate:
    """A nomination that fails becomes support, with its score unchanged and the reason kept."""
    if not proposal.offers:
        return Candidate(proposal, proposal.score, 3, "support", None, findings)
    refuted = [c for c in findings.conditions if c.status == "refuted"] if findings else []
    if refuted:
        demotion = f"Lean refutes its condition {refuted[0].statement}"
    elif not is_concrete:
        demotion = "It is vague: its target and its action must each name a term of this goal"
    elif not contract.manifest.intersection(proposal.cites):
        demotion = "It cites nothing from its manifest"
    else:
        demotion = None
    if proposal.role == "main" and demotion is None:
        return Candidate(proposal, proposal.score, 1, "main", None, findings)
    reason = demotion if proposal.role == "main" else None
    return Candidate(proposal, proposal.score, 2, "support", reason, findings)


def names_goal_tokens(proposal: Proposal, goal: str) -> bool:
    """Concreteness without Lean: the target and the action each hold a whole token of the goal."""
    tokens = set(_TOKEN.findall(goal))
    return all(
        tokens.intersection(_TOKEN.findall(text)) for text in (proposal.target, proposal.action)
    )


def quoted_terms(text: str) -> list[str]:
    """The terms that a claim could be about: what it puts in backticks, or else all of it."""
    return (re.findall(r"`([^`]+)`", text) or [text])[:4]
