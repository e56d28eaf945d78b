"""What the server is doing, and what stands in its way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from lean_bridge.errors import MissingLeanError
from tender.lsp.client import Client


def problem_json(error: Exception) -> dict[str, Any]:
    return {"message": str(error), "isLeanMissing": isinstance(error, MissingLeanError)}


class Status:
    """The extension shows it in its status bar. Any other client is told of each problem once."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._steps: dict[object, str] = {}
        self._problem: Exception | None = None
        self._told: set[str] = set()

    @contextmanager
    def working(self) -> Iterator[Callable[[str], None]]:
        """Yields a function that names the current step. Work that ends well clears the problem."""
        work = object()

        def say(step: str) -> None:
            # Imports go on loading after the work that wanted them is cancelled.
            if work in self._steps:
                self._steps[work] = step
                self._send()

        self._steps[work] = ""
        try:
            say("Starting Lean")
            yield say
            self._problem = None
        finally:
            del self._steps[work]
            self._send()

    def report(self, problem: Exception) -> None:
        self._problem = problem
        self._send()
        if not (self._client.is_extension or str(problem) in self._told):
            self._told.add(str(problem))
            self._client.tell(str(problem))

    def _send(self) -> None:
        status = {
            "step": next(reversed(self._steps.values()), None),
            "problem": self._problem and problem_json(self._problem),
        }
        self._client.notify_extension("tender/status", status)
