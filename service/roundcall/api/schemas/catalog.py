"""The catalogue's answers, for the OpenAPI document. Nothing is dumped through these."""

from marshmallow import Schema, fields, validate

from roundcall.api.schemas.answer import WarningSchema
from roundcall.api.schemas.described import about
from roundcall.api.schemas.request import CombatantSchema, action_field
from roundcall.combat.creatures import SIZES
from roundcall.combat.weapons import PROPERTIES


class WeaponSchema(Schema):
    name = fields.String(**about("What an attack's `weapon` takes.", examples=["Glaive"]))
    properties = fields.List(
        fields.String(validate=validate.OneOf(PROPERTIES)), **about("In alphabetical order.")
    )
    ranged = fields.Boolean(**about("False for a melee weapon, even one that can be thrown."))
    reach = fields.Integer(**about("Feet, in melee.", examples=[10]))
    damage = fields.String(allow_none=True, **about("Its dice, or null if it has none.", examples=["1d10"]))


class WeaponsSchema(Schema):
    weapons = fields.List(fields.Nested(WeaponSchema), **about("By name, or best match first."))


class SpellSchema(Schema):
    name = fields.String(**about("What a spell action's `spell` takes.", examples=["Fireball"]))
    level = fields.Integer(**about("0 is a cantrip.", examples=[3]))
    casting_time = fields.String(**about("As the SRD words it.", examples=["1 action"]))
    bonus = fields.Boolean(**about("It is cast as a bonus action."))


class SpellsSchema(Schema):
    spells = fields.List(fields.Nested(SpellSchema), **about("By name, or best match first."))


class MonsterSummarySchema(Schema):
    name = fields.String(**about("What a combatant's `monster` takes.", examples=["Goblin"]))
    size = fields.String(validate=validate.OneOf(SIZES), **about("A swarm has its listed size."))
    hp = fields.Integer(**about("Average hit points.", examples=[7]))
    movement = fields.Integer(**about("Its fastest speed, in feet.", examples=[30]))


class MonstersSchema(Schema):
    monsters = fields.List(fields.Nested(MonsterSummarySchema), **about("By name, or best match first."))


class ChoiceSchema(Schema):
    label = fields.String(
        **about("For a menu; unique among the monster's choices.", examples=["Multiattack: Bite, 2 × Claw"])
    )
    actions = fields.List(action_field(), **about("A declaration's `actions`, valid as they are."))


class MonsterSchema(Schema):
    combatant = fields.Nested(
        CombatantSchema, **about("Valid in a round request as it is. Give each copy its own `id`.")
    )
    choices = fields.List(
        fields.Nested(ChoiceSchema), **about("What it can declare in one click, multiattacks first.")
    )
    warnings = fields.List(
        fields.Nested(WarningSchema), **about("What could not be read. Pointers are into the stat block.")
    )
