"""Reads a model's reply as it streams in, and keeps what is whole."""

import json
import re
from collections.abc import Collection
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from tender.selection.proposal import Fact, Proposal

_OBJECT_START = re.compile(r'\{\s*"')
_LONGEST_ENTRY = 20_000
_MOST_FACTS = 6
_DECODER = json.JSONDecoder(strict=False)


class _Lenient(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Binding(_Lenient):
    name: str
    value: str


class _Fact(_Lenient):
    statement: str
    proof: str | None = None


def _as_bindings(value: object) -> object:
    if isinstance(value, dict):
        return [{"name": name, "value": term} for name, term in value.items()]
    return value


class _Entry(_Lenient):
    """An endpoint that ignores the schema still tends to one of these shapes."""

    offers: bool = True
    role: str = "main"
    score: float = Field(0, allow_inf_nan=False)
    variant: str | None = None
    bindings: Annotated[list[_Binding], BeforeValidator(_as_bindings)] = []
    target: str = ""
    action: str = ""
    required: list[str | _Fact] = []
    cites: list[str] = []
    better: bool = False

    def proposal(self, contract: str) -> Proposal:
        facts = (
            Fact(fact) if isinstance(fact, str) else Fact(fact.statement, fact.proof or None)
            for fact in self.required[:_MOST_FACTS]
        )
        return Proposal(
            contract,
            score=min(100, max(0, self.score)),
            offers=self.offers,
            role="support" if self.role.lower().startswith("support") else "main",
            variant=self.variant or None,
            bindings=tuple((b.name, b.value) for b in self.bindings if b.value.strip()),
            target=self.target,
            action=self.action,
            required=tuple(facts),
            cites=tuple(self.cites),
        )


class Reply:
    """Finds entries wherever they stand: in prose, in a fence, or in a list that is cut short."""

    def __init__(self, ids: Collection[str]) -> None:
        self._ids = ids
        self._text = ""
        self._begin_answer(0)

    def _begin_answer(self, start: int) -> None:
        self._start = self._cursor = start
        self.proposals: dict[str, Proposal] = {}
        self.better: set[str] = set()
        self.faults: dict[str, list[str]] = {"unknown": [], "repeated": [], "malformed": []}

    def feed(self, chunk: str) -> None:
        self._text += chunk
        if "}" not in chunk and ">" not in chunk:
            return
        thought_end = self._text.rfind("</think>", self._start)
        if thought_end >= 0:
            self._begin_answer(thought_end + len("</think>"))
        if self._is_thinking():
            return
        position = self._cursor
        while opening := _OBJECT_START.search(self._text, position):
            position = opening.start() + 1
            try:
                window = self._text[opening.start() : opening.start() + _LONGEST_ENTRY]
                value, length = _DECODER.raw_decode(window)
            except (ValueError, RecursionError):
                continue
            # An inner object is whole before its entry is, and may have an `id` of its own.
            if isinstance(value.get("id"), str) and value.keys() & _Entry.model_fields.keys():
                self._add(value)
                self._cursor = position = opening.start() + length
        self._cursor = max(self._cursor, len(self._text) - _LONGEST_ENTRY)

    def listed(self, key: str) -> list[str]:
        """The known ids in the list under `key`, each once, even if the list is never closed."""
        lists = re.findall(rf'"{key}"\s*:\s*\[([^\]]*)', self._text[self._start :])
        ids = re.findall(r'"([^"]*)"', lists[-1]) if lists and not self._is_thinking() else []
        return [known for known in dict.fromkeys(ids) if known in self._ids]

    def _is_thinking(self) -> bool:
        return self._text.find("<think>", self._start) >= 0

    def _add(self, value: dict[str, Any]) -> None:
        contract = value["id"].strip()
        if contract not in self._ids or contract in self.proposals:
            self.faults["repeated" if contract in self.proposals else "unknown"].append(contract)
            return
        try:
            # Round-tripping also refuses half of a surrogate pair, which nothing could print.
            present = {key: item for key, item in value.items() if item is not None}
            entry = _Entry.model_validate_json(json.dumps(present))
        except ValidationError:
            self.faults["malformed"].append(contract)
            return
        self.proposals[contract] = entry.proposal(contract)
        if entry.better:
            self.better.add(contract)
