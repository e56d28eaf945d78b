"""The model advertiser: one batched call, the gate, and a runoff, in either strategy."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from typing import Any

from tender.errors import ModelError
from tender.library.loading import Library
from tender.model.endpoint import Prompt, Replier
from tender.selection import prompts
from tender.selection.gate import gate, names_goal_tokens
from tender.selection.proposal import Candidate, Findings, Proposal, Question
from tender.selection.ranking import placed, rank
from tender.selection.replies import Reply

_FINALISTS = 10

Check = Callable[[Proposal], Coroutine[Any, Any, Findings]]


@dataclass
class ModelAdvertiser:
    """One run on one goal. A failure becomes a note, and what arrived before it is kept."""

    endpoint: Replier
    library: Library
    question: Question
    say: Callable[[str], None] = lambda _: None
    update: Callable[[Sequence[Candidate]], Awaitable[None]] = lambda _: asyncio.sleep(0)
    """Gets the candidates so far, whenever there are more."""
    has_runoff: bool = True
    judged: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    has_failed: bool = False

    async def fast(self, check: Check | None) -> list[Candidate]:
        """Checks proposals as they stream in, then compares the best in one call."""
        checks: dict[Proposal, asyncio.Task[Candidate]] = {}
        gated: list[Candidate] = []
        updating = asyncio.Lock()

        async def check_one(proposal: Proposal) -> Candidate:
            if check is None:
                return self._gate_by_tokens(proposal)
            found = await check(proposal)
            contract = self.library.contracts[proposal.contract]
            gated.append(candidate := gate(proposal, contract, found.is_concrete, found))
            async with updating:
                if candidate is gated[-1]:
                    await self.update(list(gated))
            return candidate

        def check_new(reply: Reply) -> None:
            for proposal in reply.proposals.values():
                if proposal.offers and proposal not in checks:
                    self.say(
                        f"The model proposes: {self.library.contracts[proposal.contract].name}"
                    )
                    checks[proposal] = asyncio.create_task(check_one(proposal))

        try:
            prompt = prompts.advertisement(self.library, self.question, "fast")
            reply = await self._ask(prompt, check_new)
            self._account_for(reply)
            offers = [proposal for proposal in reply.proposals.values() if proposal.offers]
            ranked = rank([await checks[proposal] for proposal in offers])
        finally:
            for task in checks.values():
                task.cancel()
        return await self._compare(ranked[:_FINALISTS]) + ranked[_FINALISTS:]

    async def paper(self) -> list[Candidate]:
        """The published procedure, without Lean: full proposals, then one pass of duels."""
        reply = await self._ask(prompts.advertisement(self.library, self.question, "paper"))
        self._account_for(reply)
        ranked = rank(map(self._gate_by_tokens, reply.proposals.values()))
        await self.update(ranked)
        return await self._duel_downwards(ranked[:_FINALISTS]) + ranked[_FINALISTS:]

    def _gate_by_tokens(self, proposal: Proposal) -> Candidate:
        contract = self.library.contracts[proposal.contract]
        return gate(proposal, contract, names_goal_tokens(proposal, self.question.goal))

    async def _compare(self, finalists: list[Candidate]) -> list[Candidate]:
        if len(finalists) < 2 or self.has_failed or not self.has_runoff:
            return finalists
        self.say("The model is comparing the best proposals")
        reply = await self._ask(prompts.comparison(self.question, finalists))
        by_id = {candidate.proposal.contract: candidate for candidate in finalists}
        ordered = [by_id.pop(contract) for contract in reply.listed("order") if contract in by_id]
        if by_id and not self.has_failed:
            self.notes.append(f"The model's runoff left out {_some(list(by_id))}.")
        return placed([*ordered, *by_id.values()])

    async def _duel_downwards(self, finalists: list[Candidate]) -> list[Candidate]:
        order = list(finalists)
        unanswered = []
        for place in range(1, len(order)):
            if self.has_failed or not self.has_runoff:
                break
            self.say(f"Runoff {place} of {len(order) - 1}")
            upper, lower = order[place - 1], order[place]
            contract = lower.proposal.contract
            reply = await self._ask(
                prompts.duel(self.library, self.question, upper.proposal, lower.proposal)
            )
            if contract not in reply.proposals:
                unanswered.append(contract)
                continue
            lower = replace(
                self._gate_by_tokens(reply.proposals[contract]), runoff_merit=lower.merit
            )
            order[place - 1 : place + 1] = (
                [lower, upper] if contract in reply.better else [upper, lower]
            )
        if unanswered and not self.has_failed:
            self.notes.append(f"The model's runoff left out {_some(unanswered)}.")
        return placed(order)

    async def _ask(self, prompt: Prompt, on_chunk: Callable[[Reply], None] | None = None) -> Reply:
        reply = Reply(self.library.contracts)
        try:
            async with aclosing(self.endpoint.stream(prompt)) as chunks:
                async for chunk in chunks:
                    reply.feed(chunk)
                    if on_chunk:
                        on_chunk(reply)
        except ModelError as error:
            self.has_failed = True
            self.notes.append(str(error))
        return reply

    def _account_for(self, reply: Reply) -> None:
        self.judged = {*reply.proposals, *reply.listed("declined")}
        if not self.judged:
            if not self.has_failed:
                self.notes.append("The model's reply held no usable proposal. Try another model.")
            self.has_failed = True
            return
        for fault, ids in reply.faults.items():
            if ids:
                self.notes.append(f"Left out of the model's reply as {fault}: {_some(ids)}.")
        if missing := [
            contract for contract in self.library.contracts if contract not in self.judged
        ]:
            self.notes.append(f"The model did not judge {_some(missing)}; local scores stand in.")


def _some(ids: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(ids))
    shown = ", ".join(ascii(contract[:40]).strip("'") for contract in distinct[:3])
    return shown if len(distinct) <= 3 else f"{shown} and {len(distinct) - 3} more"
