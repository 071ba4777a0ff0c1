"""Fields that read what people really send, and refuse what marshmallow's own would let through.

Each also gives `plain_type`, a msgspec type that takes only values that it would load unchanged, and
`json_schema`, for the OpenAPI document.
"""

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import Annotated, Any, Literal, NamedTuple, NoReturn

from marshmallow import Schema, ValidationError, fields, missing
from msgspec import Meta

from roundcall.combat.names import fold
from roundcall.combat.values import Json

LONGEST_TEXT = 200
LARGEST_DIE = 100

Refer = Callable[[type[Schema]], Json]

_NUMBER = re.compile(r"\s*([+\-−]?)\s*([0-9]{1,15}(?:\.[0-9]{1,15})?)\s*")
_DIE = re.compile(r"\s*1?d(?=[0-9])", re.IGNORECASE)
_DICE = re.compile(r"([1-9]|1[0-9]|20)d([2-9]|[1-9][0-9]|100)")
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


class Complaint(NamedTuple):
    """An error message. The nearest of `known` is looked for later, and only if the error is shown."""

    code: str
    detail: str
    typed: str = ""
    known: Collection[str] = ()


def complain(code: str, detail: str, typed: str = "", known: Collection[str] = ()) -> NoReturn:
    raise ValidationError([Complaint(code, detail, typed, known)])


def wrong_type(expected: str, value: object) -> NoReturn:
    kinds = {dict: "an object", list: "a list", bool: str(value is True).lower(), type(None): "null"}
    found = (
        f'the text "{value[:40]}"' if isinstance(value, str) else kinds.get(type(value)) or repr(value)[:40]
    )
    complain("wrong_type", f"Expected {expected}, not {found}.")


class Field(fields.Field[Any]):
    def __init__(self, description: str = "", *, required: bool = False, example: object = None) -> None:
        metadata = {"description": description, "examples": None if example is None else [example]}
        super().__init__(
            required=required, metadata={name: value for name, value in metadata.items() if value}
        )

    @abstractmethod
    def read(self, value: Any) -> Any: ...

    @abstractmethod
    def plain_type(self) -> Any: ...

    @abstractmethod
    def json_schema(self, refer: Refer) -> Json: ...

    def fits(self, loaded: Any) -> bool:
        """Whether a plain value keeps a limit that no type can state. Asked of a request's own fields."""
        return True

    def _validate_missing(self, value: Any) -> None:
        if value is missing and self.required:
            complain("required", f"`{self.name}` is required.")

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.read(value)


class Text(Field):
    def __init__(self, description: str = "", *, shortest: int = 0, **more: Any) -> None:
        super().__init__(description, **more)
        self._shortest = shortest

    def read(self, value: Any) -> str:
        if type(value) is int or (type(value) is float and value.is_integer()):
            value = str(int(value))
        if not isinstance(value, str):
            wrong_type("text", value)
        if len(value) > LONGEST_TEXT:
            complain("too_long", f"A text has at most {LONGEST_TEXT} characters; this has {len(value)}.")
        if len(value) < self._shortest:
            complain("empty", "This cannot be empty.")
        if _UNWRITABLE.search(value):
            complain("invalid_text", "This text holds a NUL or half of a surrogate pair.")
        return value

    def plain_type(self) -> Any:
        return Annotated[str, Meta(min_length=self._shortest, max_length=LONGEST_TEXT)]

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "string", "maxLength": LONGEST_TEXT} | ({"minLength": 1} if self._shortest else {})


class Id(Text):
    def __init__(self, description: str = "", **more: Any) -> None:
        super().__init__(description, shortest=1, **more)


class Keyword(Text):
    def __init__(self, choices: Iterable[str], description: str = "", **more: Any) -> None:
        super().__init__(description, **more)
        self.choices = tuple(choices)
        self._folded = {fold(choice): choice for choice in self.choices}

    def read(self, value: Any) -> str:
        typed = super().read(value)
        if fold(typed) not in self._folded:
            complain(
                "unknown_value", f'"{typed}" is not one of: {", ".join(self.choices)}.', typed, self.choices
            )
        return self._folded[fold(typed)]

    def plain_type(self) -> Any:
        return Literal[self.choices]

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "string", "enum": list(self.choices)}


class DamageDice(Text):
    def read(self, value: Any) -> str:
        dice = super().read(value).strip().lower()
        dice = "1" * dice.startswith("d") + dice
        if not _DICE.fullmatch(dice):
            complain("invalid_dice", 'Expected dice alone, such as "2d6": at most 20 of them, d2 to d100.')
        return dice

    def plain_type(self) -> Any:
        return Annotated[str, Meta(pattern=rf"^{_DICE.pattern}\Z")]

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "string", "pattern": f"^{_DICE.pattern}$"}


class Whole(Field):
    _expected = "a whole number"
    _step: float = 1

    def __init__(self, least: int, most: int, description: str = "", **more: Any) -> None:
        super().__init__(description, **more)
        self.least, self.most = least, most

    def read(self, value: Any) -> float:
        number = value
        if isinstance(value, str) and (written := _NUMBER.fullmatch(value)):
            number = float(written[1].replace("−", "-") + written[2])
        # NaN and the infinities leave a remainder of NaN.
        if type(number) not in (int, float) or (type(number) is float and number % self._step != 0):
            wrong_type(self._expected, value)
        if not self.least <= number <= self.most:
            complain("out_of_range", f"Expected a number from {self.least} to {self.most}.")
        return float(number) if number % 1 else int(number)

    def plain_type(self) -> Any:
        return Annotated[int, Meta(ge=self.least, le=self.most)]

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class DieSize(Whole):
    _expected = 'a die size, such as 6 or "d6"'

    def __init__(self, least: int, description: str = "", **more: Any) -> None:
        super().__init__(least, LARGEST_DIE, description, **more)

    def read(self, value: Any) -> float:
        prefix = _DIE.match(value) if isinstance(value, str) else None
        return super().read(value[prefix.end() :] if prefix else value)


class Face(Whole):
    """An average such as 4.5 may come back from an answer's `dice`."""

    _step = 0.5

    def __init__(self) -> None:
        super().__init__(1, LARGEST_DIE)

    def json_schema(self, refer: Refer) -> Json:
        return super().json_schema(refer) | {"type": "number", "multipleOf": self._step}


class Switch(Field):
    def read(self, value: Any) -> bool:
        if not isinstance(value, bool):
            wrong_type("true or false", value)
        return value

    def plain_type(self) -> Any:
        return bool

    def json_schema(self, refer: Refer) -> Json:
        return {"type": "boolean"}
