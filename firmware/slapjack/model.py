"""Reads values as people type them or as JSON holds them, and says what is wrong."""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from slapjack.problem import BadInput


def plain(word: str) -> str:
    return word.strip().lower().replace("_", "-").replace(" ", "-")


def nearest(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return f" (did you mean {close[0]}?)" if close else ""


def key_name(key: str) -> str:
    return plain(key).replace("-", "_")


def _choose(choices: Iterable[str], value: object) -> str:
    word = plain(str(value))
    if word not in choices:
        raise ValueError(f"{value!r:.60} is not one of {', '.join(choices)}")
    return word


def one_of(choices: Iterable[str]) -> BeforeValidator:
    return BeforeValidator(lambda value: _choose(choices, value))


def _split(value: object) -> object:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",")] if value.strip() else []
    return [value] if isinstance(value, int | float) else value


def _refuse_yes_or_no(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


LISTED = BeforeValidator(_split)
NUMBER = BeforeValidator(_refuse_yes_or_no)
Whole = Annotated[int, NUMBER]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    shorthands: ClassVar[Mapping[str, Mapping[str, Mapping[str, Any]]]] = {}
    """Keys whose value stands for several others, which keys beside it then override."""

    @classmethod
    def spell(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        """The same values under the fields' own names."""
        known, values = [*cls.model_fields, *cls.shorthands], {}
        for key, value in given.items():
            name = key_name(key)
            if name not in known:
                raise BadInput(f"unknown key {key!r:.60}{nearest(name, known)}")
            if name in values:
                raise BadInput(f"{name} is given twice")
            values[name] = value
        for name in values.keys() & cls.shorthands:
            try:
                meant = cls.shorthands[name][_choose(cls.shorthands[name], values.pop(name))]
            except ValueError as error:
                raise BadInput(f"{name}: {error}") from None
            values = {**meant, **values}
        return values

    @model_validator(mode="before")
    @classmethod
    def _spell_keys(cls, given: Any) -> Any:
        try:
            return cls.spell(given) if isinstance(given, Mapping) else given
        except BadInput as error:
            raise ValueError(str(error)) from None

    @classmethod
    def read(cls, values: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise BadInput(_explain(error)) from None

    def changed(self, **values: Any) -> Self:
        return self.read(self.model_dump(exclude_unset=True) | values)


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    where = "".join(f" #{at + 1}" if isinstance(at, int) else f" {at}" for at in first["loc"])
    cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
    cause = cause.replace("Tuple", "list").replace("tuple", "list").replace(" after validation", "")
    if first["type"] == "missing":
        cause = "is missing"
    elif first["type"] == "model_type":
        cause = "should be a table of keys"
    elif first["type"] != "value_error" and not isinstance(first["input"], list | tuple | dict):
        cause += f" (got {first['input']!r:.40})"
    return f"{where.strip()}: {cause}" if where else cause


Value = TypeVar("Value")
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def to_plain(value: object) -> Any:
    return _adapter(type(value)).dump_python(value, mode="json")


def from_plain(kind: type[Value], plain: object) -> Value:
    """Raises ValueError unless it has that kind's fields."""
    value: Value = _adapter(kind).validate_python(plain)
    return value
