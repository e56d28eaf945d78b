"""The local advertiser: scores each way that a contract matches the goal. It needs no network."""

import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from lean_bridge.goal import Goal, Match
from tender.library.contract import Contract, Variant
from tender.library.loading import Library
from tender.selection.gate import gate
from tender.selection.proposal import Candidate, Findings, Proposal, Question

_LEAST_SCORE = 25
_WIDEST_GAP = 45
_MOST_FOR_TEXT = 10
_OPEN_CONDITION = 15
_ALL_HOLES_CLOSED = 15
_WORD = re.compile(r"[A-Za-z][a-z]{3,}")


def match_score(variant: Variant, match: Match) -> int:
    weights = zip(variant.evidence.values(), match.evidence, strict=True)
    return variant.weight + sum(weight for weight, holds in weights if holds)


def _stems(text: str) -> set[str]:
    return {word.lower()[:6] for word in _WORD.findall(text)}


class LocalAdvertiser:
    def __init__(self, library: Library) -> None:
        self._library = library
        contracts = library.contracts.values()
        self._variants = [(c, variant) for c in contracts for variant in c.variants]
        self._patterns = [variant.pattern() for _, variant in self._variants]
        self._stems = {c.id: _stems(f"{c.name} {c.selection.summary}") for c in contracts}
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(len(contracts) / count) for stem, count in counts.items()}

    async def advertise(
        self, goal: Goal, question: Question, note: Callable[[str], None]
    ) -> list[Candidate]:
        """Unchecked candidates. `note` is told of the user's own variants that Lean refuses."""
        candidates: list[Candidate] = []
        words = _stems(f"{question.name or ''} {question.doc or ''}")
        results = await goal.match(self._patterns)
        for (contract, variant), matches in zip(self._variants, results, strict=True):
            if matches.error and contract.id in self._library.own:
                note(f"Correct {contract.id}, variant `{variant.id}`: {matches.error}")
            shared = words & self._stems[contract.id]
            from_text = min(_MOST_FOR_TEXT, sum(self._rarity[stem] for stem in shared))
            for match in matches.found:
                score = match_score(variant, match) + from_text
                if score >= _LEAST_SCORE:
                    proposal = Proposal(
                        contract.id, score, variant=variant.id, match=match, cites=(variant.id,)
                    )
                    candidates.append(Candidate(proposal, score))
        return candidates


def without_filler(candidates: list[Candidate]) -> list[Candidate]:
    """Drops the local matches that fit far worse than the best one that still stands."""
    local = [c for c in candidates if c.proposal.match and not c.demotion]
    best = max((min(c.score, c.proposal.score) for c in local), default=0)
    return [c for c in candidates if not c.proposal.match or c.score >= best - _WIDEST_GAP]


def rescored(proposal: Proposal, contract: Contract, findings: Findings) -> Candidate:
    """A local proposal once Lean has checked it. Open conditions count against it."""
    not_given = sum(condition.status == "open" for condition in findings.conditions)
    holes = findings.closed + len(findings.obligations)
    closed = (findings.closed / holes) ** 2 if holes else 0
    score = proposal.score - _OPEN_CONDITION * not_given + _ALL_HOLES_CLOSED * closed
    return replace(gate(proposal, contract, True, findings), score=score)
