"""Turns a proposal into a step that Lean has run at the goal."""

import re
from dataclasses import dataclass, replace

from lean_bridge.errors import RefusedError, UnknownError
from lean_bridge.goal import Goal, Match, Remainder, Verdict
from lean_bridge.site import Site
from tender.library.contract import Contract, Variant
from tender.scaffold.script import (
    Filler,
    clauses_of,
    free_name,
    opened,
    plainly,
    statement_clause,
    with_closers,
)
from tender.selection.proposal import CheckedCondition, Findings, Proposal

QUICK_TACTICS = (
    *("assumption", "with_reducible rfl", "contradiction", "omega", "decide", "simp"),
    *("positivity", "norm_num", "linarith", "ring", "simp_all", "rfl", "grind"),
)
"""Tried in this order. Those that the file does not import are passed over."""
_LONGEST_TITLE = 80


@dataclass(frozen=True)
class Step:
    script: str
    """Tactics that close the goal, with `sorry` for what remains."""
    comment: str | None = None
    lemma: str | None = None
    """A theorem that the script uses, to be added above the declaration."""


Outcome = tuple[Findings, Step | None]


async def closing_step(site: Site) -> Outcome | None:
    """A quick tactic that closes the whole goal."""
    (hole,) = await site.goal.trial("sorry", QUICK_TACTICS)
    if hole.closer is None:
        return None
    tactic = plainly(hole.closer)
    findings = Findings(
        f"Close the goal with {tactic}", hole.target, f"Run {tactic}", "ready", closed=1
    )
    return findings, Step(opened(tactic, site.goal))


async def local_step(site: Site, contract: Contract, proposal: Proposal) -> Outcome:
    assert proposal.match is not None
    return await build_step(site, contract, contract.variant(proposal.variant), proposal.match)


async def goal_after(variant: Variant, match: Match) -> Goal:
    """What an opening step leaves, for other methods to be tried on."""
    filler = await _filler(variant, match)
    return await match.goal.after(filler.code(variant.template).removesuffix("\nsorry"))


async def _filler(variant: Variant, match: Match) -> Filler:
    clauses = clauses_of(variant)
    texts = await match.goal.render(match, variant.binders, clauses)
    return Filler(dict(zip(clauses, texts, strict=True)), set(match.goal.names))


def advice(contract: Contract, error: Exception | str) -> Findings:
    side = contract.selection
    return Findings(
        contract.name,
        side.target,
        side.summary,
        "advice",
        obstacle=str(error).partition("\n")[0],
        is_unknown=isinstance(error, UnknownError),
    )


def checked_condition(verdict: Verdict) -> CheckedCondition:
    if verdict.counterexample:
        reason = f"false for {verdict.counterexample}"
    elif verdict.hypothesis or verdict.tactic:
        reason = f"by {verdict.hypothesis or verdict.tactic}"
    elif verdict.rejection:
        reason = "the model's proof was rejected: " + verdict.rejection.partition("\n")[0]
    else:
        reason = None
    return CheckedCondition(verdict.statement, verdict.status, reason)


async def build_step(site: Site, contract: Contract, variant: Variant, match: Match) -> Outcome:
    goal = match.goal
    findings = replace(
        advice(contract, ""),
        obstacle=None,
        subject=match.subject,
        variant=variant.id,
        anchors=variant.anchors,
    )
    try:
        filler = await _filler(variant, match)
        is_ready = filler.is_complete(variant.template)
        if not (is_ready or variant.insight):
            raise RefusedError("A parameter has no value")
        title = filler.prose(variant.title)
        findings = replace(
            findings,
            title=title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…",
            target=filler.prose(variant.target),
            action=filler.prose(variant.action),
        )
        lines = []
        for condition in variant.conditions:
            statement = filler.texts[statement_clause(condition)] or ""
            verdict = await goal.judge(statement, filler.tactics(condition.tactics), trusted=True)
            findings = replace(
                findings, conditions=(*findings.conditions, checked_condition(verdict))
            )
            if verdict.status == "refuted":
                return replace(findings, obstacle="One of its conditions is false"), None
            lines.append(filler.establish(condition, verdict))
        step, holes = await _try(site, goal, contract, variant, filler, list(filter(None, lines)))
    except (RefusedError, UnknownError) as error:
        failure = advice(contract, error)
        return replace(findings, obstacle=failure.obstacle, is_unknown=failure.is_unknown), None
    if any(hole.is_unchanged for hole in holes):
        return replace(findings, obstacle="It leaves the goal as it was"), None
    left = [hole for hole in holes if hole.closer is None]
    return (
        replace(
            findings,
            status="ready" if is_ready else "template",
            obligations=tuple(hole.target for hole in sorted(left, key=lambda hole: hole.offset)),
            closed=len(holes) - len(left) if holes else 1,
        ),
        Step(opened(with_closers(step.script, holes), goal), findings.title, step.lemma),
    )


async def _try(
    site: Site, goal: Goal, contract: Contract, variant: Variant, filler: Filler, haves: list[str]
) -> tuple[Step, list[Remainder]]:
    async def run(name: str, lemma: str | None) -> tuple[Step, list[Remainder]]:
        filler.names["lemma"] = name
        script = "\n".join([*haves, filler.code(variant.template)])
        return Step(script, lemma=lemma), await goal.trial(
            script, filler.tactics(variant.closers), lemma
        )

    name = variant.scaffold or ""
    theorem = contract.theorem(name) if variant.lift else None
    if theorem is None:
        return await run(name, None)
    # An earlier edit may have added it, under its own name or a numbered one.
    signature = theorem.partition(f"theorem {name}")[2].partition(":= by")[0]
    declared = re.compile(rf"theorem ({name}[₀-₉]*){re.escape(signature)}")
    for earlier in declared.findall(site.document.text, 0, site.start):
        try:
            return await run(earlier, None)
        except RefusedError:  # it is out of scope here
            continue
    free = free_name(name, re.findall(rf"{name}[₀-₉]*", site.document.text))
    return await run(free, theorem.replace(f"theorem {name}", f"private theorem {free}", 1))
