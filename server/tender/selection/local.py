"""The local advertiser: scores each way that a contract matches the goal. It needs no network."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from lean_bridge.goal import Goal, Match, Matches
from tender.errors import FileError
from tender.library.contract import Contract, Variant, is_mathlib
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


def _ceiling(variant: Variant) -> int:
    return variant.weight + sum(weight for weight in variant.evidence.values() if weight > 0)


def _stems(text: str) -> set[str]:
    return {word.lower()[:6] for word in _WORD.findall(text)}


class LocalAdvertiser:
    def __init__(self, library: Library) -> None:
        self.library = library
        contracts = library.contracts.values()
        self._entries = [(c, v, v.pattern()) for c in contracts for v in c.variants]
        self._stems = {c.id: _stems(f"{c.name} {c.selection.summary}") for c in contracts}
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(len(contracts) / count) for stem, count in counts.items()}

    async def advertise(
        self, goal: Goal, question: Question, report: Callable[[FileError], None]
    ) -> list[Candidate]:
        """Unchecked candidates. `report` is told of the user's own variants that Lean refuses."""
        entries = [entry for entry in self._entries if entry[1].is_about(goal.constants)]
        results = await goal.match([pattern for _, _, pattern in entries])
        candidates: list[Candidate] = []
        for (contract, variant, _), matches in zip(entries, results, strict=True):
            if matches.error and contract.id in self.library.own:
                reason = f"Correct {contract.id}, variant `{variant.id}`: {matches.error}"
                place = contract.variants.index(variant)
                report(self.library.fault(contract, reason, "variants", place, "find"))
            candidates += self._scored(contract, variant, matches, question)
        return candidates

    async def unimported(
        self, goal: Goal, question: Question, least: float, has_mathlib: bool
    ) -> list[Candidate]:
        """Those that would score at least this much, if the file imported their anchors."""
        entries = [
            (contract, variant, pattern)
            for contract, variant, pattern in self._entries
            if variant.imports
            and variant.is_about(goal.constants)
            and _ceiling(variant) >= least
            and (has_mathlib or not any(map(is_mathlib, variant.imports)))
        ]
        lacking = await goal.lacking([name for _, v, _ in entries for name in v.anchors])
        entries = [entry for entry in entries if lacking.intersection(entry[1].anchors)]
        results = await goal.match([replace(pattern, anchors=()) for _, _, pattern in entries])
        return [
            candidate
            for (contract, variant, _), matches in zip(entries, results, strict=True)
            for candidate in self._scored(contract, variant, matches, question)
            if candidate.score >= least
        ]

    def _scored(
        self, contract: Contract, variant: Variant, matches: Matches, question: Question
    ) -> Iterator[Candidate]:
        for match in matches.found:
            shared = (
                _stems(f"{question.name or ''} {question.doc or ''}") & self._stems[contract.id]
            )
            from_text = min(_MOST_FOR_TEXT, sum(self._rarity[stem] for stem in shared))
            score = match_score(variant, match) + from_text
            if score >= _LEAST_SCORE:
                proposal = Proposal(
                    contract.id, score, variant=variant.id, match=match, cites=(variant.id,)
                )
                yield Candidate(proposal, score)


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
