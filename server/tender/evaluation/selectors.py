"""The selectors that can be measured. Each ranks the whole library for one problem."""

import random
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from tender.evaluation import baselines
from tender.evaluation.calls import Calls
from tender.evaluation.posing import Posed
from tender.library.loading import Library
from tender.selection import prompts
from tender.selection.model_advertiser import ModelAdvertiser
from tender.selection.replies import Reply
from tender.selection.trained import shipped_model
from tender.settings import Strategy

WITHOUT_MODEL = ("random", "frequency", "bm25", "tfidf", "embedding", "local")
WITH_MODEL = ("rerank", "paper", "paper-no-runoff", "fast", "fast-no-runoff")
_RERANKED = 10


@dataclass(frozen=True)
class Ranking:
    methods: list[str]
    is_unusable: bool = False
    """The model's reply held nothing to rank by."""


Selector = Callable[[Posed], Awaitable[Ranking]]


@dataclass
class Selectors:
    library: Library
    calls: Calls
    embedder: Callable[[], baselines.Embed]

    def named(self, name: str) -> Selector:
        """Loads what it needs now, so that this is not timed and a lack shows at once."""
        match name:
            case "random":
                return self._random
            case "frequency":
                return self._frequency
            case "local":
                shipped_model()
                return self._local
            case "bm25":
                return partial(self._alike, baselines.bm25(self._descriptions))
            case "tfidf":
                return partial(self._alike, baselines.tfidf(self._descriptions))
            case "embedding":
                return self._embedding
            case "rerank":
                return partial(self._rerank, self._embedding)
        strategy: Strategy = "fast" if name.startswith("fast") else "paper"
        return partial(self._advertised, strategy, not name.endswith("no-runoff"))

    @cached_property
    def _descriptions(self) -> list[str]:
        return list(map(prompts.selection_side, self.library.contracts.values()))

    @cached_property
    def _embedding(self) -> Selector:
        return partial(self._alike, baselines.embedding(self._descriptions, self.embedder()))

    def _completed(self, leaders: Iterable[str]) -> list[str]:
        known = self.library.contracts
        return [method for method in dict.fromkeys([*leaders, *known]) if method in known]

    async def _random(self, posed: Posed) -> Ranking:
        methods = list(self.library.contracts)
        return Ranking(random.Random(posed.question.goal).sample(methods, len(methods)))

    async def _frequency(self, _: Posed) -> Ranking:
        return Ranking(self._completed(shipped_model().most_frequent()))

    async def _local(self, posed: Posed) -> Ranking:
        return Ranking(self._completed(shipped_model().ranking(posed.question)))

    async def _alike(self, scorer: baselines.Scorer, posed: Posed) -> Ranking:
        scores = np.asarray(await scorer(prompts.describe(posed.question)))
        methods = list(self.library.contracts)
        return Ranking([methods[at] for at in np.argsort(-scores, kind="stable")])

    async def _rerank(self, retrieve: Selector, posed: Posed) -> Ranking:
        retrieved = (await retrieve(posed)).methods
        reply = Reply(retrieved[:_RERANKED])
        prompt = prompts.reranking(self.library, posed.question, retrieved[:_RERANKED])
        async for chunk in self.calls.stream(prompt):
            reply.feed(chunk)
        order = reply.listed("order")
        return Ranking(self._completed([*order, *retrieved]), is_unusable=not order)

    async def _advertised(self, strategy: Strategy, runoff: bool, posed: Posed) -> Ranking:
        model = ModelAdvertiser(self.calls, self.library, posed.question, has_runoff=runoff)
        judged = await (model.fast(posed.check) if strategy == "fast" else model.paper())
        leaders = [candidate.proposal.contract for candidate in judged]
        return Ranking(self._completed(leaders), is_unusable=not model.judged)
