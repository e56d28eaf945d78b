"""A goal that a worker holds, and what can be asked of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from lean_bridge.text import Document
from lean_bridge.worker import Worker

# Heartbeats are in the units of Lean's `maxHeartbeats`. They give the same verdict on every
# machine; the seconds only stop what heartbeats do not, such as `sleep`.
_MATCH_HEARTBEATS = 1_500
_STEP_HEARTBEATS = 50_000
_CLOSER_HEARTBEATS = 600
_MATCH_SECONDS = 60
TRIAL_SECONDS = 10


@dataclass(frozen=True)
class Clause:
    """A relation or a phrase, applied to Lean terms over a pattern's parameters."""

    name: str
    arguments: tuple[str, ...]
    negated: bool = False
    alternative: bool = False
    """Joined to the clause before it by `or`."""


@dataclass(frozen=True)
class Pattern:
    parameters: str
    """Lean binders."""
    explicit: tuple[str, ...]
    """The parameters that tell two matches apart. The step acts on the first."""
    anchors: tuple[str, ...]
    find: tuple[Clause, ...]
    evidence: tuple[tuple[Clause, ...], ...]
    limit: int
    given: tuple[tuple[str, str], ...] = ()
    """Untrusted values for parameters."""


@dataclass(frozen=True)
class Match:
    goal: "Goal"
    id: int
    evidence: tuple[bool, ...]
    subject: str
    """Equal for matches that act on the same term."""


@dataclass(frozen=True)
class Matches:
    found: tuple[Match, ...]
    error: str | None
    """Why the pattern could not be tried to the end."""


@dataclass(frozen=True)
class Remainder:
    """What one hole of a step is left to prove."""

    offset: int
    target: str
    is_unchanged: bool
    closer: str | None


@dataclass(frozen=True)
class Verdict:
    status: Literal["proved", "open", "refuted"]
    statement: str
    hypothesis: str | None
    tactic: str | None
    """Proves the statement or, if it is refuted, its negation."""
    counterexample: str | None
    rejection: str | None
    """Why the offered proof was not accepted."""


@dataclass(frozen=True, eq=False)
class Goal:
    """Requests run with `renamed` named and `introduced` introduced, and change nothing."""

    _worker: Worker
    _handle: int
    text: str
    """As Lean shows it at the hole."""
    opened: str
    renamed: tuple[str, ...]
    """Names for all the hypotheses that have none, in the order of `rename_i`."""
    introduced: tuple[str, ...]
    names: frozenset[str]
    others: int
    """How many other goals are open at the hole."""
    origin: tuple["Goal", str] | None = None
    """The goal and the tactics that led here, unless this is the goal at the hole."""
    _followers: list["Goal"] = field(default_factory=list)

    @staticmethod
    def read(
        worker: Worker, reply: dict[str, Any], origin: tuple["Goal", str] | None = None
    ) -> "Goal":
        view = reply["view"]
        return Goal(
            worker,
            reply["handle"],
            view["text"],
            view["opened"],
            tuple(view["renamed"]),
            tuple(view["introduced"]),
            frozenset(view["names"]),
            view["others"],
            origin,
        )

    async def after(self, script: str) -> "Goal":
        """The one goal that trusted tactics leave. It is released with this one."""
        reply = await self._ask("after", TRIAL_SECONDS, script=script)
        self._followers.append(Goal.read(self._worker, reply, (self, script)))
        return self._followers[-1]

    async def match(self, patterns: Sequence[Pattern]) -> list[Matches]:
        replies = await self._ask("match", _MATCH_SECONDS, _MATCH_HEARTBEATS, patterns=patterns)
        return [
            Matches(
                tuple(
                    Match(self, m["id"], tuple(m["evidence"]), m["subject"])
                    for m in reply["matches"]
                ),
                reply["error"],
            )
            for reply in replies
        ]

    async def render(
        self, match: Match, parameters: str, phrases: Sequence[Clause]
    ) -> list[str | None]:
        """The text of each phrase, or None where it needs a parameter that has no value."""
        texts: list[str | None] = await self._ask(
            "render", TRIAL_SECONDS, match=match.id, parameters=parameters, clauses=phrases
        )
        return texts

    async def trial(
        self,
        script: str,
        closers: Sequence[str] = (),
        lemma: str | None = None,
        seconds: float | None = None,
    ) -> list[Remainder]:
        """Runs trusted tactics that must close the goal, and tries `closers` on their holes."""
        replies = await self._ask(
            "trial", seconds or TRIAL_SECONDS, script=script, lemma=lemma, closers=_limited(closers)
        )
        offset = Document(script).from_bytes
        return [
            Remainder(offset(hole["offset"]), hole["target"], hole["isUnchanged"], hole["closer"])
            for hole in replies
        ]

    async def judge(
        self, statement: str, tactics: Sequence[str], *, trusted: bool, proof: str | None = None
    ) -> Verdict:
        """Tries to prove or refute a statement. `proof` is an untrusted tactic block."""
        reply = await self._ask(
            "judge",
            TRIAL_SECONDS,
            statement=statement,
            trusted=trusted,
            proof=proof,
            closers=_limited(tactics),
        )
        return Verdict(**reply)

    async def is_mentioned_by(self, term: str) -> bool:
        """Whether an untrusted term speaks of the goal's objects. Refused if it is no term."""
        return bool(await self._ask("mentions", TRIAL_SECONDS, text=term))

    def release(self) -> None:
        self._worker.notify("release", self._handle)
        for follower in self._followers:
            follower.release()

    async def _ask(
        self, operation: str, seconds: float, heartbeats: int = _STEP_HEARTBEATS, **rest: object
    ) -> Any:
        return await self._worker.request(
            operation, seconds, handle=self._handle, heartbeats=heartbeats, **rest
        )


def _limited(tactics: Sequence[str]) -> dict[str, object]:
    return {"tactics": tactics, "heartbeats": _CLOSER_HEARTBEATS}
