"""Tender's own failures. Every message is written for the user."""

from lean_bridge.errors import BridgeError


class InputError(Exception):
    """A file, a position, a setting or a contract that Tender cannot use."""


class ModelError(Exception):
    """The model's endpoint failed, or its reply cannot be used."""


EXPECTED = (InputError, ModelError, BridgeError)
"""What a front end shows as a message. Anything else is a fault in Tender."""
