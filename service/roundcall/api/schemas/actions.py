"""Actions: the one vocabulary that every rule set prices."""

from roundcall.api.schemas.containers import Many, NameOrObject, Record, Tagged
from roundcall.api.schemas.fields import DamageDice, Id, Keyword, Switch, Text, Whole
from roundcall.api.schemas.limits import LAST_ROUND, MOST_ACTIONS, MOST_EVENTS, MOST_FEET, MOST_USES
from roundcall.combat.actions import ACTION_LABELS, CATEGORIES, ITEM_KINDS
from roundcall.combat.weapons import PROPERTIES

LAST_ACTION = MOST_ACTIONS * (MOST_EVENTS + 1)


class HomebrewWeaponSchema(Record):
    """A weapon of your own. With the name of a known weapon, it starts from that one."""

    name = Text("Shown in the step's label.", example="Tail spike")
    properties = Many(Keyword(PROPERTIES), 20, "5e weapon properties.")
    natural = Switch("A claw, bite or slam, which ranks by its creature's size.")
    ranged = Switch("It attacks at range unless `mode` says otherwise.")
    reach = Whole(0, MOST_FEET, "Feet. Default 5, or 10 with the reach property.")
    damage = DamageDice("Its dice alone, for the `weapon_dice` option.", example="2d6")


class _Action(Record):
    label = Text("Replaces the label that the service would give it.")
    bonus = Switch("It is a bonus action. A named spell's casting time sets the default.")
    follows = Whole(0, LAST_ACTION, "The index of the action that triggers it.")
    no_trigger = Switch("A bonus attack that does not wait for the main attack, as an off-hand attack does.")
    delay_to = Id("A later phase to take it in: one of the rule set's `delays`.", example="melee")
    category = Keyword(CATEGORIES, "How quick the GM rules it to be, under `action_dice`.")
    part = Whole(1, MOST_ACTIONS, "Which count of a monster's split turn it belongs to. Default 1.")
    spends = Text("A limited resource, reported in `spent` once the action is resolved.", example="1 ki")
    cost = Whole(0, MOST_USES, "How many of the use that `spends` names it takes. Default 1.")


class AttackActionSchema(_Action):
    """An attack, or several with one weapon."""

    type = Keyword(["attack"], required=True)
    weapon = NameOrObject(
        HomebrewWeaponSchema,
        "One of the monster's own attacks, an SRD weapon, `unarmed`, or homebrew. Default: an ordinary "
        "one-handed weapon, or in another form a natural one.",
        example="shortbow",
    )
    mode = Keyword(["melee", "ranged"], "Default: the weapon's. `ranged` throws a melee weapon.")
    grip = Keyword(["one_handed", "two_handed"], "For a versatile weapon. Default `one_handed`.")
    count = Whole(1, 100, "How many attacks. Default 1.")
    speed_factor = Whole(0, 30, "The weapon's AD&D speed factor.")
    magic_bonus = Whole(0, 10, 'The weapon\'s magic plus. Default: from its name, as in "Longsword +1".')


class SpellActionSchema(_Action):
    """Casting a spell."""

    type = Keyword(["spell"], required=True)
    spell = Id("An SRD spell. For any other, give `level` and `label`.", example="Fireball")
    level = Whole(0, 9, "0 is a cantrip. It wins over the named spell's level, for upcasting.")
    scroll = Switch("It is read from a scroll, which is spent in place of a slot.")
    innate = Switch("It is cast at will or so many times a day, and spends no slot.")
    concentration = Switch("It needs concentration. A named spell sets the default.")
    rounds = Whole(1, LAST_ROUND, "How long it lasts, for a spell outside the SRD.")
    casting_time = Whole(0, 100, "The AD&D casting time. 10 or more is a full round.")


class MoveActionSchema(_Action):
    """Moving."""

    type = Keyword(["move"], required=True)
    feet = Whole(0, MOST_FEET, "How far. It matters only to a monster that divides its movement.")


class ItemActionSchema(_Action):
    """Activating a magic item."""

    type = Keyword(["item"], required=True)
    item_kind = Keyword(ITEM_KINDS, "Its kind, for AD&D. Default `other`.")


class OtherActionSchema(_Action):
    """An action with no fields of its own."""

    type = Keyword(
        [kind for kind in ACTION_LABELS if kind not in ("attack", "spell", "move", "item")],
        "`feature` is a race or class action; `ability` a breath weapon or monster ability.",
        required=True,
    )


ACTION = Tagged(
    "Action", (AttackActionSchema, SpellActionSchema, MoveActionSchema, ItemActionSchema, OtherActionSchema)
)


def actions_field(description: str = "", *, required: bool = False) -> Many:
    return Many(ACTION, MOST_ACTIONS, description, required=required)
