"""Reads a TOML file into its settings model, with errors that name the file and the key."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from gesturemill.schemas.errors import InputError, unknown_name
from gesturemill.schemas.settings import Settings


def read_toml[Model: Settings](path: Path, model: type[Model]) -> Model:
    try:
        return validated(model, parse_toml(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text ({error.reason} at byte {error.start}); save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None


def parse_toml(text: str) -> dict[str, Any]:
    """The message names what is hard to see in the faulty line, but does not quote it: it may hold a secret."""
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError("its brackets are nested too deeply") from None
    except ValueError as error:
        hint = ""
        if place := re.search(r"at line (\d+), column (\d+)\)$", str(error)):
            line = text.split("\n")[int(place[1]) - 1]
            if not (found := line[int(place[2]) - 1 :][:1]).isascii():
                hint = f". There is a {unicodedata.name(found, 'special character')} there; use plain spaces and quotes"
            elif "\\" in line:
                hint = ". Write a path with /, or in single quotes"
        raise InputError(f"{error}{hint}") from None


def validated[Model: Settings](model: type[Model], fields: dict[str, Any]) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(describe(error, model)) from None


def describe(error: ValidationError, model: type[BaseModel] | None = None) -> str:
    """Given the model, a mistyped key is answered with the nearest valid one."""
    faults = []
    for fault in error.errors():
        place, message = fault["loc"], fault["msg"].removeprefix("Value error, ")
        if model and fault["type"] == "extra_forbidden" and (keys := _keys_at(model, place[:-1])):
            place, message = place[:-1], str(unknown_name("key", str(place[-1]), keys)).removesuffix(".")
            if place and fault["loc"][-1] in _keys(model):
                message = f"move `{fault['loc'][-1]}` above the first table, since it is a key of the whole file"
        elif fault["type"] == "model_type" and place and isinstance(place[-1], str):
            message = (
                f"write a table, as [{'.'.join(step for step in place if isinstance(step, str))}] with keys below it"
            )
        elif fault["type"] in ("tuple_type", "list_type") and isinstance(fault["input"], dict):
            message = f"write [[{place[-1]}]], with double brackets"
        steps = "".join(f" #{step + 1}" if isinstance(step, int) else f".{step}" for step in place)
        faults.append(f"{steps.removeprefix('.')}: {message}".lstrip(": "))
    return "; ".join(faults)


def _keys_at(model: type[BaseModel], place: Sequence[int | str]) -> dict[str, Any]:
    keys = _keys(model)
    for step in place:  # list indices and a dict's own keys name no field, and are passed over
        if step in keys:
            keys = {key: kind for inner in _models(keys[str(step)]) for key, kind in _keys(inner).items()}
    return keys


def _keys(model: type[BaseModel]) -> dict[str, Any]:
    return {str(field.validation_alias or name): field.annotation for name, field in model.model_fields.items()}


def _models(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models(inner)
