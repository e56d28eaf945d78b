"""Drafts a contract with a model, and repairs it until it verifies."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from lean_bridge.errors import NoGoalError, RefusedError, UnknownError
from tender.authoring import draft_prompts, lock
from tender.authoring.creating import contract_text, free_folder, write_contract
from tender.authoring.deriving import derive_variant
from tender.authoring.draft_prompts import Draft, MalformedError, Method, ask
from tender.authoring.verifying import Verification, verify
from tender.authoring.workshop import Workshop, example_document
from tender.errors import InputError
from tender.scaffold.script import indented

ROUNDS = 4
_ANY_GOAL = "\nexample : True := by sorry"


async def draft_contract(workshop: Workshop, method: Method, say: Callable[[str], None]) -> Path:
    """Writes the contract and its lock entry. Raises `InputError` with the last round's faults."""
    folder = free_folder(workshop, method.id)
    theorem = method.id.partition(".")[2].lower() + "_step"
    failure: tuple[Draft | None, str] | None = None
    for round_number in range(1, ROUNDS + 1):
        say(f"Drafting {method.id}, round {round_number} of {ROUNDS}")
        draft = None
        try:
            request = draft_prompts.drafting(method, theorem, workshop.has_mathlib, failure)
            draft = await ask(workshop.engine.endpoint, request, Draft)
            texts = await _contract_texts(workshop, method, theorem, draft)
            verification = await _verify_aside(workshop, method.id, texts)
        except (InputError, MalformedError, NoGoalError, RefusedError, UnknownError) as error:
            failure = (draft, str(error))
            continue
        if verification.entry:
            write_contract(folder, *texts)
            lock.record(folder.parent, verification.contract, verification.entry)
            workshop.engine.forget_contracts()
            return folder
        failure = (draft, "\n".join(fault.reason for fault in verification.faults))
    assert failure is not None
    raise InputError(f"It did not verify in {ROUNDS} rounds. The last faults were: {failure[1]}")


async def _contract_texts(
    workshop: Workshop, method: Method, name: str, draft: Draft
) -> tuple[str, str]:
    """The model writes only terms and tactic blocks. Tender derives what runs as trusted."""
    header = "import Mathlib\n\n" if workshop.has_mathlib else ""
    statements = [draft.statement, draft.instance_statement, draft.near_miss]
    statements += [goal.statement for goal in draft.goals]
    proofs = [draft.proof, draft.instance_proof, *(p for goal in draft.goals for p in goal.proofs)]
    async with workshop.site(example_document(header + _ANY_GOAL)) as site:
        for texts, is_tactic in ((statements, False), (proofs, True)):
            for text in texts:
                try:
                    await site.goal.admit(text, is_tactic=is_tactic)
                except RefusedError as error:
                    raise InputError(f"Lean refuses `{text}`: {error}") from None

    def declaration(head: str, statement: str, proof: str) -> str:
        return f"{head} :\n    {_block(statement, 4)} := by\n  {_block(proof, 2)}\n"

    stated = declaration(f"theorem {name}", draft.statement, draft.proof)
    for message in await workshop.compile(header + stated):
        if message.severity == "error":
            raise InputError(f"The theorem does not compile: {message.text}")
    async with workshop.site(example_document(header + stated + _ANY_GOAL)) as site:
        theorem = await site.goal.theorem(name)
    instance = declaration("example", draft.instance_statement, draft.instance_proof)
    toml = contract_text(
        method.id,
        method.name,
        method.model_dump(exclude={"id", "name"}),
        derive_variant(theorem, method.name, name),
        [(header + declaration("example", g.statement, "sorry"), g.proofs) for g in draft.goals],
        header + declaration("example", draft.near_miss, "sorry"),
    )
    return toml, f"{header}{stated}\n{instance}"


def _block(text: str, columns: int) -> str:
    """Without blank lines, which part the declarations of a contract's `.lean` file."""
    return indented("\n".join(line for line in text.split("\n") if line.strip()), columns)


async def _verify_aside(workshop: Workshop, key: str, texts: tuple[str, str]) -> Verification:
    with tempfile.TemporaryDirectory() as root:
        write_contract(Path(root, key), *texts)
        with workshop.engine.also_reading(Path(root)):
            library = workshop.library
            for problem in library.problems:
                if problem.path.is_relative_to(root):
                    raise InputError(problem.reason)
            return await verify(workshop, library.contracts[key])
