"""Has Lean judge a step's conditions, and writes the lines that establish them."""

import re

from lean_bridge.goal import PATIENT, QUICK, Goal, Match, Rendering, Verdict
from tender.library.contract import Condition, Variant
from tender.scaffold.script import Filler, free_name, plainly, statement_clause
from tender.scaffold.ways import ways_to_prove
from tender.selection.proposal import CheckedCondition


def heartbeats(variant: Variant) -> int:
    return PATIENT if variant.imports else QUICK


def rule_call(variant: Variant, match: Match, rendering: Rendering) -> list[str | Condition]:
    """The words of `$applied`. The rule's premises are conditions, as a variant's own are."""
    if "$applied" not in variant.template:
        return []
    words: list[str | Condition] = list(match.rules[:1])
    taken = {*match.goal.names, *(condition.name for condition in variant.conditions)}
    taken.update(re.findall(r"\$(\w+)", variant.template))
    for argument in rendering.arguments:
        if argument.premise:
            taken.add(name := free_name(argument.premise, taken))
            words.append(Condition.model_construct(name=name, statement=argument.text, inline=True))
        else:
            words.append(argument.text)
    return words


async def establish(
    goal: Goal, variant: Variant, filler: Filler, call: list[str | Condition]
) -> tuple[tuple[CheckedCondition, ...], list[str]]:
    """The verdicts, up to the first refutation, and the `have` lines. It names each proof."""
    stated = [(c, filler.texts[statement_clause(c)] or "") for c in variant.conditions]
    stated += [(word, word.statement) for word in call if isinstance(word, Condition)]
    checked, lines = [], []
    for condition, statement in stated:
        ways = ways_to_prove(statement, is_core=not variant.imports)
        tactics = filler.tactics((*condition.tactics, *ways))
        verdict = await goal.judge(statement, tactics, trusted=True, heartbeats=heartbeats(variant))
        checked.append(checked_condition(verdict))
        if verdict.status == "refuted":
            return tuple(checked), []
        lines.append(filler.establish(condition, statement, verdict))
    filler.names["applied"] = " ".join(
        word if isinstance(word, str) else filler.names[word.name] for word in call
    )
    return tuple(checked), list(filter(None, lines))


def checked_condition(verdict: Verdict) -> CheckedCondition:
    if verdict.counterexample:
        reason = f"false for {verdict.counterexample}"
    elif verdict.hypothesis or verdict.tactic:
        reason = f"by {verdict.hypothesis or plainly(verdict.tactic or '')}"
    elif verdict.rejection:
        reason = "the model's proof was rejected: " + verdict.rejection.partition("\n")[0]
    else:
        reason = None
    return CheckedCondition(verdict.statement, verdict.status, reason)
