"""What can go wrong on the way to a goal. Every message is written for the user."""

from enum import StrEnum


class BridgeError(Exception):
    """A problem whose message names its cause and, where there is one, its remedy."""


class SetupError(BridgeError):
    """Lean, the project or the input is not in a state that Tender can work with."""


class MissingLeanError(SetupError):
    """No Lean is installed that can read the file."""


class RefusedError(BridgeError):
    """Lean ran the request and said no."""


class UnknownError(BridgeError):
    """Lean gave no answer: it timed out or crashed. This says nothing about the request."""


class TimedOutError(UnknownError):
    """Lean did not answer within the request's limit."""


class Absence(StrEnum):
    NO_GOAL = "no-goal"
    FINISHED = "no-goals-left"
    HIDDEN = "hidden-by-error"
    ELABORATING = "still-elaborating"


class NoGoalError(BridgeError):
    def __init__(self, absence: Absence, message: str) -> None:
        super().__init__(message)
        self.absence = absence
