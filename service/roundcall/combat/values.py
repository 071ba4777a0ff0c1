"""The decorator for values that a round makes by the thousand."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """Frozen to the type checker alone: frozen dataclasses and named tuples are much slower."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
