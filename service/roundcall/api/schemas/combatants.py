"""A combatant, and a correction to one."""

from copy import copy
from typing import Any

from roundcall.api.schemas.containers import Many, Object, Record, record
from roundcall.api.schemas.each_turn import TurnReminderSchema
from roundcall.api.schemas.fields import DamageDice, Field, Id, Keyword, Refer, Switch, Text, Whole
from roundcall.api.schemas.limits import (
    LARGEST_BONUS,
    MOST_COMBATANTS,
    MOST_FEET,
    MOST_NAMES,
    MOST_POINTS,
    MOST_USES,
)
from roundcall.api.schemas.sheets import SheetLists
from roundcall.combat.creatures import ABILITIES, MOST_TURNS, SIZES
from roundcall.combat.values import Json

_MOST_REMINDERS = 10


def _bonus(description: str = "") -> Whole:
    return Whole(-LARGEST_BONUS, LARGEST_BONUS, description)


AbilitiesSchema = record(
    "Abilities", {name: Whole(0, 50) for name in ABILITIES}, "Scores. Each defaults to 10."
)
SavesSchema = record(
    "Saves", {name: _bonus() for name in ABILITIES}, "Bonuses. Each defaults to the modifier."
)


class _NumberOrDice(Whole):
    _expected = 'a whole number, or dice such as "d4"'
    _dice = DamageDice()

    def read(self, value: Any) -> Any:
        return (
            self._dice.read(value) if isinstance(value, str) and "d" in value.lower() else super().read(value)
        )

    def json_schema(self, refer: Refer) -> Json:
        dice = {"type": "string", "pattern": "^[0-9]{0,2}d[0-9]{1,3}$"}
        return {"oneOf": [super().json_schema(refer), dice]}


class ModifierSchema(Record):
    """Something that helps or hinders initiative. Each rule set knows which way is earlier."""

    source = Id("Named in the rationale.", required=True, example="Weapon of Warning")
    effect = Keyword(["bonus", "penalty", "advantage", "disadvantage"], required=True)
    value = _NumberOrDice(
        -LARGEST_BONUS,
        LARGEST_BONUS,
        "The size of a bonus or penalty. Default 1. A penalty of 2 and of -2 are the same. "
        'Dice, such as "d4", are rolled, and always count.',
    )
    on_top = Switch("It counts on top of `initiative_bonus`, which is otherwise taken to include it.")


class HitPointsSchema(Record):
    current = Whole(-MOST_POINTS, MOST_POINTS, required=True)
    max = Whole(0, MOST_POINTS, required=True)
    temp = Whole(0, MOST_POINTS, "Temporary hit points, which are lost first.")


class UseSchema(Record):
    """Something that can be done only so often."""

    name = Id("What an action's `spends` or a `use` event names.", required=True, example="Second Wind")
    max = Whole(0, MOST_USES, required=True)
    left = Whole(0, MOST_USES, "Default `max`.")
    recharge = Whole(1, 6, "The lowest face of a d6 that brings it back as a round opens.")
    refresh = Keyword(["turn"], "It comes back with each of the creature's turns.")
    slot = Whole(1, 9, "These are spell slots of this level.")


class CombatantSchema(SheetLists):
    """A creature, as it stood when the round began."""

    id = Id("Unique in the fight, and kept exactly.", required=True, example="g1")
    name = Text("Default: the monster's name, told apart from its twins by the id; else the id.")
    kind = Keyword(
        ["player", "monster"], "`monster` is any creature the GM runs. Required without `monster`."
    )
    monster = Id(
        "An SRD monster. It fills size, abilities, saves, movement and attack names; explicit fields win.",
        example="goblin",
    )
    side = Text("Default `party` for players, otherwise `monsters`.")
    size = Keyword(SIZES, "Default `medium`.")
    abilities = Object(AbilitiesSchema)
    saves = Object(SavesSchema)
    initiative = _bonus("A d20-style score that the table already has. 0 is a score.")
    initiative_bonus = _bonus(
        "The sheet's whole bonus, but for exhaustion. Default: from Dexterity, feats and modifiers."
    )
    proficiency_bonus = Whole(0, 50, "For 2024's Alert. Default 2.")
    spellcasting_ability = Keyword(ABILITIES, "For the option `initiative_ability: action`.")
    spell_save_dc = Whole(1, LARGEST_BONUS, "For the saves that end its spells.")
    feats = Many(Text(), MOST_NAMES, "Names. `alert` matters; the rest are ignored.")
    modifiers = Many(Object(ModifierSchema), MOST_NAMES)
    conditions = Many(
        Text(),
        MOST_NAMES,
        "Names. These matter: dead, surprised, incapacitated, paralyzed, petrified, stunned, unconscious; "
        "and under some rule sets poisoned, frightened, invisible, hasted and slowed.",
    )
    reach_bonus = Whole(0, MOST_FEET, "Feet added to its melee reach.")
    movement = Whole(0, MOST_FEET, "Its speed in feet.")
    hp = Object(HitPointsSchema)
    ac = Whole(0, 100, "Its armour class.")
    exhaustion = Whole(0, 6, "Its level of exhaustion.")
    at_zero = Keyword(
        ["dead", "unconscious", "nothing"],
        "What 0 hit points do, with `track`. Default `unconscious` for a player, `nothing` for an SRD troll "
        "or vampire, otherwise `dead`.",
    )
    uses = Many(Object(UseSchema), MOST_NAMES, "With `track`, an SRD monster's own are added.")
    each_turn = Many(Object(TurnReminderSchema), _MOST_REMINDERS, "Default: an SRD monster's Regeneration.")
    acts_with = Text("The id of its rider or summoner. It rolls nothing, and goes right after that creature.")
    tags = Many(Text(), MOST_NAMES, "Words that a house rule may match, such as a class or `heavy armour`.")
    morale = Whole(2, 12, "Its B/X morale score.")
    leader = Switch("It leads its side, for morale.")
    group = Text("Members share their dice, but keep their own steps, conditions and declarations.")
    turns = Whole(
        1, MOST_TURNS, "How many turns it has in a round. Default 1. See a rule set's `several_turns`."
    )
    seat = Whole(
        0, MOST_COMBATANTS, "Its seat, clockwise. Monsters default to 0, and other players follow by id."
    )
    began_hidden = Switch(
        "It was hidden as the round was called, and so holds no slot. Default: `secret` has `all`. Set it "
        "before changing `secret` in mid-round."
    )
    secret = Many(
        Keyword(["details", "actions", "initiative", "all"]), 10, "What the players' view leaves out."
    )


class HitPointsEditSchema(Record):
    """Each figure that is absent stays as it is."""

    current = Whole(-MOST_POINTS, MOST_POINTS)
    max = Whole(0, MOST_POINTS)
    temp = Whole(0, MOST_POINTS)


CombatantEditSchema = record(
    "CombatantEdit",
    {
        **{
            name: copy(field)
            for name, field in CombatantSchema._declared_fields.items()
            if name != "id" and isinstance(field, Field)
        },
        "hp": Object(HitPointsEditSchema),
    },
    "Any of a combatant's fields but `id`. Each replaces the one that it had.",
)


FormSheetSchema = record(
    "FormSheet",
    {"id": Id("Ignored: the creature keeps its own.")},
    "A form, as any of a combatant's fields. A stat block's `combatant` will do.",
    CombatantEditSchema,
)
