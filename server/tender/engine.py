"""Suggests methods at a site, for any front end."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from lean_bridge.errors import RefusedError
from lean_bridge.goal import Goal
from lean_bridge.pool import LeanPool, PoolOptions
from lean_bridge.session import Session
from lean_bridge.text import Document
from tender.library.loading import load_library
from tender.model.endpoint import Endpoint
from tender.scaffold.insertion import Inserter, Insertion
from tender.scaffold.steps import Step, goal_after
from tender.selection.local import LocalAdvertiser
from tender.selection.model_advertiser import ModelAdvertiser
from tender.selection.proposal import Candidate, Question
from tender.settings import Settings, model_veto
from tender.shortlisting import Shortlister, together
from tender.suggestion import Answer

_SLOW_SECONDS = 0.5


@dataclass(frozen=True)
class Source:
    path: Path
    document: Document
    project: Path | None = None
    """The Lake project in which to check a loose file."""


def _ignore(_: object) -> None:
    return None


class Engine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.library = load_library(settings.contracts)
        self.pool = LeanPool(
            PoolOptions(
                settings.cache_dir,
                settings.lean,
                settings.workers,
                settings.idle_seconds,
                settings.lean_timeout,
            )
        )
        self._local = LocalAdvertiser(self.library)
        self._endpoint = Endpoint(settings)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self.pool.close()
        await self._endpoint.close()

    async def holes(
        self, source: Source, say: Callable[[str], None] = _ignore, before: int | None = None
    ) -> list[int]:
        async with self._open(source, say) as session:
            say("Finding the holes")
            return await session.holes(before)

    async def suggest(
        self,
        source: Source,
        cursor: int,
        *,
        ask_model: bool = False,
        may_defer: bool = False,
        say: Callable[[str], None] = _ignore,
        on_local: Callable[[Answer], object] = _ignore,
    ) -> Answer:
        """Every edit in the answer has been checked with its whole declaration.

        With `may_defer`, steps in a slow declaration get their edits from `place`, once chosen.
        `say` is told of progress. Before a model is asked, `on_local` gets the local answer.
        """
        async with self._open(source, say) as session:
            say("Reading the goal")
            async with session.site(cursor) as site:
                say("Checking methods")
                # Between tactics most steps do not fit, and only the whole check shows which.
                defer = may_defer and site.seconds > _SLOW_SECONDS and not site.is_between_tactics
                shortlister = Shortlister(session, site, self.library, defer)
                question = Question(site.goal.opened, site.name, site.doc)
                notes: list[str] = []
                closing, local = await together(
                    shortlister.closing(), self._advertise(site.goal, question, notes.append)
                )

                async def answer(pool: list[Candidate], diverse: bool = True) -> Answer:
                    best = await shortlister.best([*closing, *pool], self.settings.top, diverse)
                    return Answer(
                        site,
                        session.stamp,
                        cursor if site.patch else site.hole.start,
                        tuple(best),
                        (*notes, *shortlister.unknowns),
                        is_complete=not shortlister.unknowns,
                    )

                if not (ask_model and self.settings.model):
                    return await answer(local)
                if veto := model_veto(*filter(None, [session.path.parent, session.project.root])):
                    notes.append(f"The model was not asked. {veto}")
                    return await answer(local)
                on_local(await answer(local))
                say(f"Asking {self.settings.model}")
                model = ModelAdvertiser(self._endpoint, self.library, question, say)
                is_fast = self.settings.strategy == "fast"
                judged = await (model.fast(shortlister.check) if is_fast else model.paper())
                notes += model.notes
                if not model.judged:
                    notes[-1] += " These are the local results."
                    return await answer(local)
                offers = [candidate for candidate in judged if candidate.proposal.offers]
                return await answer([*offers, *_behind(local, model.judged)], diverse=is_fast)

    async def place(
        self, source: Source, answer: Answer, step: Step, say: Callable[[str], None] = _ignore
    ) -> Insertion:
        """Checks a deferred step with its whole declaration. Refused if it would add an error."""
        async with self._open(source, say) as session:
            say("Checking the edit")
            return await Inserter(session, answer.site).checked(step)

    async def _advertise(
        self, goal: Goal, question: Question, note: Callable[[str], None]
    ) -> list[Candidate]:
        """Local candidates for the goal, and the strong ones behind a step that only opens it."""
        candidates = await self._local.advertise(goal, question, note)
        for candidate in candidates:
            proposal = candidate.proposal
            variant = self.library.contracts[proposal.contract].variant(proposal.variant)
            if variant.opens and proposal.match:
                with suppress(RefusedError):
                    left = await goal_after(variant, proposal.match)
                    behind = await self._local.advertise(left, question, _ignore)
                    return candidates + [c for c in behind if c.score > candidate.score]
        return candidates

    def _open(
        self, source: Source, say: Callable[[str], None]
    ) -> AbstractAsyncContextManager[Session]:
        return self.pool.open(source.path, source.document, source.project, say)


def _behind(local: list[Candidate], judged: set[str]) -> list[Candidate]:
    """Where the model has spoken for a contract, that contract's local steps only fill the list."""
    return [
        replace(candidate, tier=3, role="support")
        if candidate.proposal.contract in judged
        else candidate
        for candidate in local
    ]
