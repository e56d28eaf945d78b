"""Runs a contract's examples and near misses through the engine that users run."""

from lean_bridge.site import HOLE
from lean_bridge.text import Document, Edit
from tender.authoring.workshop import Workshop, example_document
from tender.errors import InputError
from tender.library.contract import Contract, Example
from tender.scaffold.script import indented
from tender.scaffold.steps import build_step
from tender.suggestion import Answer, Suggestion


async def offered(
    workshop: Workshop, contract: Contract, example: Example
) -> tuple[Answer, Suggestion]:
    """The example's suggestion, with its edit. Raises `InputError` to say why there is none."""
    answer = await workshop.suggest(example.source)
    if answer.notes:
        raise InputError(answer.notes[0])
    own = [
        suggestion
        for suggestion in answer.suggestions
        if (suggestion.contract, suggestion.findings.variant) == (contract.id, example.variant)
    ]
    wanted = [s for s in own if example.title in (None, s.findings.title)]
    if own and not wanted:
        raise InputError(f"Its title is “{own[0].findings.title}”, not “{example.title}”.")
    if not wanted:
        rivals = "; ".join(f"{s.findings.title} ({s.score})" for s in answer.suggestions)
        cause = await _cause(workshop, contract, example) or f"These rank higher: {rivals}"
        raise InputError(f"It is not in the top five. {cause.rstrip('.')}.")
    if not wanted[0].edits:
        raise InputError(f"It has no edit. {wanted[0].findings.obstacle}")
    return answer, wanted[0]


async def proved(workshop: Workshop, contract: Contract, example: Example) -> Document:
    """The example with its edit, and with its proofs in the holes."""
    answer, suggestion = await offered(workshop, contract, example)
    assert suggestion.step and suggestion.insertion
    holes = suggestion.insertion.holes()
    written = f"\n{suggestion.step.script}"
    if len(holes) != len(example.proofs):
        goals = "".join(f"\n⊢ {goal}" for goal in suggestion.findings.obligations)
        raise InputError(
            f"It has {len(example.proofs)} proofs for the {len(holes)} holes of:{written}{goals}"
        )
    if any(HOLE.search(proof) for proof in example.proofs):
        raise InputError("One of its proofs has a hole.")
    edited = answer.document.edited(suggestion.edits)
    document = edited.edited(
        [
            Edit(hole, hole + len("sorry"), f"({indented(proof, len(edited.before(hole)) + 1)})")
            for hole, proof in zip(holes, example.proofs, strict=True)
        ]
    )
    async with workshop.session(document) as session:
        report = await session.check(document, 0, len(document.text))
    if report.errors or report.holes:
        cause = report.errors[0].message if report.errors else "Its source has a second hole."
        raise InputError(f"Its proofs do not close the holes of:{written}\n{cause}")
    return document


async def refuse_near_miss(workshop: Workshop, contract: Contract, source: str) -> None:
    answer = await workshop.suggest(source)
    if answer.notes:
        raise InputError(answer.notes[0])
    for suggestion in answer.suggestions:
        if suggestion.contract == contract.id and suggestion.findings.status == "ready":
            raise InputError(f"“{suggestion.findings.title}” is ready on this near miss.")


async def _cause(workshop: Workshop, contract: Contract, example: Example) -> str | None:
    """What keeps the variant from making a step at this goal, if anything does."""
    variant = contract.variant(example.variant)
    async with workshop.site(example_document(example.source)) as site:
        goal = site.goal
        if not variant.is_about(goal.constants):
            return "The goal lacks what `mentions` asks for"
        if lacking := await goal.lacking(variant.anchors):
            return f"Its source does not import `{min(lacking)}`"
        (matches,) = await goal.match([variant.pattern()])
        if not matches.found:
            return matches.error or "Its `find` clauses do not match"
        findings, _ = await build_step(site, contract, variant, matches.found[0])
    return findings.obstacle and f"“{findings.title}” makes no step: {findings.obstacle}"
