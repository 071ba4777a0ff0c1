"""The catalogue's answers, for the OpenAPI document. Nothing is dumped through these."""

from typing import Any

from marshmallow import Schema, fields, validate

from roundcall.api.schemas.answer import WarningSchema
from roundcall.api.schemas.request import CombatantSchema, action_field
from roundcall.combat.creatures import SIZES
from roundcall.combat.weapons import PROPERTIES


def _always(description: str, **more: object) -> dict[str, Any]:
    return {"required": True, "metadata": {"description": description, **more}}


class WeaponSchema(Schema):
    name = fields.String(**_always("What an attack's `weapon` takes.", examples=["Glaive"]))
    properties = fields.List(
        fields.String(validate=validate.OneOf(PROPERTIES)), **_always("In alphabetical order.")
    )
    ranged = fields.Boolean(**_always("False for a melee weapon, even one that can be thrown."))
    reach = fields.Integer(**_always("Feet, in melee.", examples=[10]))
    damage = fields.String(allow_none=True, **_always("Its dice, or null if it has none.", examples=["1d10"]))


class WeaponsSchema(Schema):
    weapons = fields.List(fields.Nested(WeaponSchema), **_always("By name, or best match first."))


class SpellSchema(Schema):
    name = fields.String(**_always("What a spell action's `spell` takes.", examples=["Fireball"]))
    level = fields.Integer(**_always("0 is a cantrip.", examples=[3]))
    casting_time = fields.String(**_always("As the SRD words it.", examples=["1 action"]))
    bonus = fields.Boolean(**_always("It is cast as a bonus action."))


class SpellsSchema(Schema):
    spells = fields.List(fields.Nested(SpellSchema), **_always("By name, or best match first."))


class MonsterSummarySchema(Schema):
    name = fields.String(**_always("What a combatant's `monster` takes.", examples=["Goblin"]))
    size = fields.String(validate=validate.OneOf(SIZES), **_always("A swarm has its listed size."))
    hp = fields.Integer(**_always("Average hit points.", examples=[7]))
    movement = fields.Integer(**_always("Its fastest speed, in feet.", examples=[30]))


class MonstersSchema(Schema):
    monsters = fields.List(fields.Nested(MonsterSummarySchema), **_always("By name, or best match first."))


class ChoiceSchema(Schema):
    label = fields.String(
        **_always("For a menu; unique among the monster's choices.", examples=["Multiattack: Bite, 2 × Claw"])
    )
    actions = fields.List(action_field(), **_always("A declaration's `actions`, valid as they are."))


class MonsterSchema(Schema):
    combatant = fields.Nested(
        CombatantSchema, **_always("Valid in a round request as it is. Give each copy its own `id`.")
    )
    choices = fields.List(
        fields.Nested(ChoiceSchema), **_always("What it can declare in one click, multiattacks first.")
    )
    warnings = fields.List(
        fields.Nested(WarningSchema), **_always("What could not be read. Pointers are into the stat block.")
    )
