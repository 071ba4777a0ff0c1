"""What happens as each of a creature's turns starts or ends."""

import re
from typing import Annotated, Any

from msgspec import Meta

from roundcall.api.schemas.containers import Object, Record
from roundcall.api.schemas.fields import Id, Keyword, Refer, Whole, complain
from roundcall.api.schemas.limits import LARGEST_BONUS, MOST_POINTS
from roundcall.combat.creatures import ABILITIES
from roundcall.combat.values import Json

_ROLL = re.compile(r"[1-9][0-9]?d(?:[2-9]|[1-9][0-9]|100)(?:[+-][0-9]{1,3})?")


class Amount(Whole):
    """A number of hit points, or dice such as "2d6+3"."""

    def __init__(self, description: str, **more: Any) -> None:
        super().__init__(0, MOST_POINTS, description, **more)

    def read(self, value: Any) -> Any:
        if not isinstance(value, str) or "d" not in value.lower():
            return super().read(value)
        dice = "".join(value.lower().replace("−", "-").split())
        dice = "1" * dice.startswith("d") + dice
        if not _ROLL.fullmatch(dice):
            complain("invalid_dice", 'Expected a number, or dice such as "2d6+3".')
        return dice

    def plain_type(self) -> Any:
        return super().plain_type() | Annotated[str, Meta(pattern=rf"^{_ROLL.pattern}\Z")]

    def json_schema(self, refer: Refer) -> Json:
        return {"oneOf": [super().json_schema(refer), {"type": "string", "pattern": f"^{_ROLL.pattern}$"}]}


class TurnSaveSchema(Record):
    """A save that ends the effect."""

    ability = Keyword(ABILITIES, required=True)
    dc = Whole(1, LARGEST_BONUS, required=True)


class EachTurnSchema(Record):
    """What an effect brings on each of its creature's turns."""

    at = Keyword(["start", "end"], "Of the turn.", required=True)
    save = Object(TurnSaveSchema)
    damage = Amount("A number, or dice such as `2d6+3`.")
    heal = Amount("A number, or dice such as `2d6+3`.")


class TurnReminderSchema(Record):
    """Something that a creature does or suffers on each of its turns, such as Regeneration."""

    name = Id("Shown in the reminder.", required=True, example="Regeneration")
    at = Keyword(["start", "end"], "Of the turn.", required=True)
    damage = Amount("A number, or dice such as `2d6+3`.")
    heal = Amount("A number, or dice such as `2d6+3`.")
