"""The bodies of POST /v1/rounds and POST /v1/odds."""

from roundcall.api.schemas.actions import ACTION, actions_field
from roundcall.api.schemas.carry import CarryField
from roundcall.api.schemas.containers import Many, Map, Object, Record, Tagged, record
from roundcall.api.schemas.events import EVENT
from roundcall.api.schemas.fields import DieSize, Face, Id, Keyword, Switch, Text, Whole
from roundcall.api.schemas.limits import (
    LARGEST_BONUS,
    LAST_ROUND,
    MOST_ALTERNATIVES,
    MOST_COMBATANTS,
    MOST_EVENTS,
    MOST_FEET,
    MOST_NAMES,
    MOST_POINTS,
)
from roundcall.api.schemas.options import OptionsSchema
from roundcall.combat.creatures import ABILITIES, SIZES
from roundcall.rulesets import RULESETS


def action_field() -> Tagged:
    return ACTION


def _bonus(description: str = "") -> Whole:
    return Whole(-LARGEST_BONUS, LARGEST_BONUS, description)


AbilitiesSchema = record(
    "Abilities", {name: Whole(0, 50) for name in ABILITIES}, "Scores. Each defaults to 10."
)
SavesSchema = record(
    "Saves", {name: _bonus() for name in ABILITIES}, "Bonuses. Each defaults to the modifier."
)


class ModifierSchema(Record):
    """Something that helps or hinders initiative. Each rule set knows which way is earlier."""

    source = Id("Named in the rationale.", required=True, example="Weapon of Warning")
    effect = Keyword(["bonus", "penalty", "advantage", "disadvantage"], required=True)
    value = _bonus("The size of a bonus or penalty. Default 1. A penalty of 2 and of -2 are the same.")


class HitPointsSchema(Record):
    current = Whole(-MOST_POINTS, MOST_POINTS, required=True)
    max = Whole(0, MOST_POINTS, required=True)


class CombatantSchema(Record):
    """A creature, as it stood when the round began."""

    id = Id("Unique in the fight, and kept exactly.", required=True, example="g1")
    name = Text("Default: the monster's name, else the id. Names may repeat.")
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
    initiative_bonus = _bonus("The sheet's whole bonus. Default: from Dexterity, feats and modifiers.")
    proficiency_bonus = Whole(0, 50, "For 2024's Alert. Default 2.")
    spellcasting_ability = Keyword(ABILITIES, "For the option `initiative_ability: action`.")
    feats = Many(Text(), MOST_NAMES, "Names. `alert` matters; the rest are ignored.")
    modifiers = Many(Object(ModifierSchema), MOST_NAMES)
    conditions = Many(
        Text(),
        MOST_NAMES,
        "Names. These matter: dead, surprised, incapacitated, paralyzed, petrified, stunned, unconscious; "
        "and under some rule sets invisible, hasted and slowed.",
    )
    reach_bonus = Whole(0, MOST_FEET, "Feet added to its melee reach.")
    movement = Whole(0, MOST_FEET, "Its speed in feet.")
    hp = Object(HitPointsSchema, "For morale.")
    morale = Whole(2, 12, "Its B/X morale score.")
    leader = Switch("It leads its side, for morale.")
    group = Text("Members share their dice, but keep their own steps, conditions and declarations.")
    secret = Many(Keyword(["actions", "initiative", "all"]), 10, "What the players' view leaves out.")


class DeclarationSchema(Record):
    """What one combatant means to do."""

    combatant = Id("The combatant's id.", required=True)
    actions = actions_field(
        "Required unless `hold` is true. An empty list does nothing, and still gets a step."
    )
    inspiration = DieSize(2, "The size of an inspiration die to spend on initiative.")
    hold = Switch("Keeps last round's readied action, in place of `actions`.")


class RoundRequestSchema(Record):
    """Everything that a round depends on."""

    ruleset = Keyword(RULESETS, "The initiative system.", required=True)
    round = Whole(1, LAST_ROUND, "Default: the round after `carry`'s, else 1.")
    seed = Text(
        "Fixes every die. Absent, the service draws one and returns it; but with `events` or the players' "
        "view, a die that needs it is an error."
    )
    options = Object(OptionsSchema)
    combatants = Many(Object(CombatantSchema), MOST_COMBATANTS, "In any order.", required=True)
    declarations = Many(Object(DeclarationSchema), MOST_COMBATANTS, "At most one a combatant, in any order.")
    rolls = Map(
        Map(Face(), 500),
        3 * MOST_COMBATANTS,
        "Faces rolled at the table: owner, then die name, as in an answer's `dice`.",
        example={"lia": {"action": 3, "move": 5}},
    )
    events = Many(EVENT, MOST_EVENTS, "What has happened so far this round, oldest first.")
    carry = CarryField("The previous round's `carry`, untouched.")
    view = Keyword(["gm", "players"], "Default `gm`. `players` leaves out every secret.")


class OddsRequestSchema(RoundRequestSchema):
    """A round, and the declarations that one combatant is weighing. Only dice in `rolls` are known."""

    combatant = Id("Whose odds these are.", required=True)
    alternatives = Many(actions_field(), MOST_ALTERNATIVES, "Each is a list of actions.", required=True)
