"""Tender's own failures. Every message is written for the user."""

from pathlib import Path

from lean_bridge.errors import BridgeError


class InputError(Exception):
    """A file, a position, a setting or a contract that Tender cannot use."""


class FileError(InputError):
    """A fault at one line of a file, counted from 1."""

    def __init__(self, path: Path, line: int, reason: str) -> None:
        super().__init__(f"{path}:{line}: {reason}")
        self.path, self.line, self.reason = path, line, reason


class ModelError(Exception):
    """The model's endpoint failed, or its reply cannot be used."""


EXPECTED = (InputError, ModelError, BridgeError)
"""What a front end shows as a message. Anything else is a fault in Tender."""
