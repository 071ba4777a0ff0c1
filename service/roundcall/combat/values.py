"""The plain values that everything else is made of."""

from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct

Json = dict[str, Any]


class Value(Struct, frozen=True, gc=False):
    """Quicker to make than a dataclass. The collector skips these, so none may be part of a cycle."""

    if TYPE_CHECKING:

        def but(self, **changes: Any) -> Self: ...
    else:
        but = Struct.__replace__  # A copy with some fields changed.
