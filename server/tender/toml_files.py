"""Reads a TOML file into a pydantic model, with errors that name the file and the key."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tender.errors import InputError

Model = TypeVar("Model", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None


def validate(model: type[Model], values: dict[str, Any], source_of: Callable[[str], str]) -> Model:
    """`source_of` says where a top-level key came from."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        location = [str(part) for part in first["loc"]]
        reason = {"missing": "This key is missing", "extra_forbidden": "There is no such key"}.get(
            first["type"], first["msg"].removeprefix("Value error, ")
        )
        key = f" `{'.'.join(location)}`" if location else ""
        source = source_of(location[0] if location else "")
        raise InputError(f"Correct{key} in {source}. {reason}.") from None
