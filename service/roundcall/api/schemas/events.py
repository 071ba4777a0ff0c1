"""Events: what has happened so far this round."""

from roundcall.api.schemas.actions import LAST_ACTION, actions_field
from roundcall.api.schemas.combatants import CombatantEditSchema, FormSheetSchema
from roundcall.api.schemas.containers import Many, Object, Record, Tagged, record
from roundcall.api.schemas.each_turn import EachTurnSchema
from roundcall.api.schemas.fields import Field, Id, Keyword, Switch, Text, Whole
from roundcall.api.schemas.limits import (
    LARGEST_BONUS,
    LAST_ROUND,
    MOST_ACTIONS,
    MOST_EFFECT_CONDITIONS,
    MOST_NAMES,
    MOST_POINTS,
    MOST_USES,
)

MAY_BE_EARLY = (
    "damage",
    "heal",
    "save",
    "condition",
    "effect",
    "end_effect",
    "use",
    "leave",
    "edit",
    "apply",
    "transform",
)


def _event(kind: str, description: str, **own: Field) -> type[Record]:
    after = Id(
        "The id of the last step resolved before the event. Absent, the event shares the moment of the "
        "one before it."
    )
    if kind in MAY_BE_EARLY:
        own["early"] = Switch(
            "It happened while everyone was declaring, so the round is planned from its result, and no spell "
            "is interrupted. Early events come first, and have no `after`."
        )
    return record(
        f"{kind.title().replace('_', '')}Event",
        {"type": Keyword([kind], required=True), "after": after, **own},
        description,
    )


def _who() -> Id:
    return Id("The combatant's id.", required=True)


def _lasts() -> Switch:
    return Switch("The move lasts the whole fight. It is refused unless the answer's `moves.lasts` is true.")


def _during() -> Id:
    return Id("The step that causes it, if not yet done. Steps simultaneous with that one are not stopped.")


class UntilSchema(Record):
    """The next turn that starts after the event, and at the latest the end of the next round."""

    turn = Keyword(["start", "end"], required=True)
    of = Id("Whose turn.", required=True)


EVENT = Tagged(
    "Event",
    (
        _event("advance", "Marks progress: every pending step up to `after` is done."),
        _event(
            "change",
            "New actions in place of the pending ones. If they cost the same, it is no change of mind.",
            combatant=_who(),
            actions=actions_field("They take the next indexes after its earlier actions.", required=True),
            replaces=Many(
                Whole(0, LAST_ACTION),
                MOST_ACTIONS,
                "Says which: only these pending actions are replaced, and the new ones must cost the same. "
                "With `[]` it adds a free bonus action.",
            ),
            ruling=Switch("The GM's override: it is a change of mind, and allowed whatever was spent."),
        ),
        _event(
            "delay",
            "Puts off one action, or all that are left.",
            combatant=_who(),
            action=Whole(0, LAST_ACTION, "The action's index. Absent, all that are pending."),
            to=Id("One of the rule set's `delays`.", required=True, example="end"),
        ),
        _event(
            "damage",
            "Damage. It takes hit points, and may disrupt a spell or test concentration.",
            combatant=_who(),
            during=_during(),
            amount=Whole(0, MOST_POINTS, "Hit points lost.", required=True),
            save=Whole(-LARGEST_BONUS, LARGEST_BONUS, "The Constitution save's total, if already rolled."),
            critical=Switch("A critical hit, which is two failed death saves to the dying."),
        ),
        _event(
            "heal",
            "Healing, never above the maximum.",
            combatant=_who(),
            amount=Whole(0, MOST_POINTS, "Hit points gained.", required=True),
            temp=Switch("They are temporary. They do not stack: the larger number stays."),
        ),
        _event(
            "save",
            "Closes an open check.",
            check=Id("The check's id.", required=True),
            total=Whole(-LARGEST_BONUS, LARGEST_BONUS, "The save's total.", required=True),
            face=Whole(1, 20, "The d20 alone. On a death save, 1 fails twice and 20 gives a hit point."),
        ),
        _event(
            "condition",
            "A creature is dropped, stunned, killed or revived.",
            combatant=_who(),
            during=_during(),
            add=Many(Text(), MOST_NAMES, "Conditions gained.", example=["unconscious"]),
            remove=Many(Text(), MOST_NAMES, "Conditions ended."),
        ),
        _event(
            "join",
            "The combatant enters only now. Add it, its declaration and its rolls to the request.",
            combatant=_who(),
            late=Switch("It was in the fight from the start and only declares now, so it counts for morale."),
        ),
        _event(
            "ready",
            "The creature's step waits for a trigger.",
            combatant=_who(),
            trigger=Text("What it waits for.", example="the door opens"),
            step=Id("Which of its pending steps. Default: its first main action."),
            ruling=Switch(
                "The GM's override: a spell is cast only when triggered, so needs no concentration."
            ),
        ),
        _event(
            "trigger",
            "The readied step moves to this moment, and is done.",
            combatant=_who(),
            trigger=Text("What set it off."),
            ruling=Switch("The GM's override: it goes off although play has not reached its place."),
        ),
        _event(
            "effect",
            "A timed effect starts.",
            combatant=_who(),
            name=Id("Starting it again on the same creature renews it.", required=True, example="Bless"),
            ruling=Switch("The GM's override: the spell in `cast` goes off before play has reached it."),
            rounds=Whole(
                0,
                LAST_ROUND,
                "0 lasts to the end of this round, and 1 to the end of the next; where the order lasts, "
                "until its starting place comes round again. Or send `until` or `cast`.",
            ),
            until=Object(UntilSchema),
            conditions=Many(Text(), MOST_EFFECT_CONDITIONS, "They end with it.", example=["paralyzed"]),
            concentration=Id("The id of the caster whose concentration keeps it going."),
            during=Id("The step that causes it, if not yet done. That creature's turn has then started."),
            cast=Id("The step that casts the spell called `name`, which then fills in every absent field."),
            dc=Whole(1, LARGEST_BONUS, "With `cast`: the DC of its repeated save. Default: the caster's."),
            each_turn=Object(EachTurnSchema),
            secret=Switch("Players are not told of it."),
        ),
        _event(
            "end_effect",
            "Ends an effect early, or else the creature's concentration on something of this name.",
            combatant=_who(),
            name=Id(required=True, example="Bless"),
        ),
        _event(
            "act",
            "An unplanned step, done at this moment. It is no change of mind.",
            combatant=_who(),
            actions=actions_field("They take the next indexes after its earlier actions.", required=True),
            **{"as": Keyword(["extra", "reaction", "legendary"], "Default `extra`.")},
        ),
        _event(
            "use",
            "Spends one of the creature's `uses`, or gives it back.",
            combatant=_who(),
            name=Id(required=True, example="Legendary resistance"),
            amount=Whole(-MOST_USES, MOST_USES, "Default 1. A negative number gives back."),
        ),
        _event("leave", "It is out of the fight: no pending step, and not in `next`.", combatant=_who()),
        _event(
            "edit",
            "A correction. It rerolls no die, moves no planned step and opens no check.",
            combatant=_who(),
            set=Object(CombatantEditSchema, required=True),
        ),
        _event(
            "apply",
            "Applies a reminder's damage or healing, or skips it.",
            reminder=Id("The reminder's id.", required=True),
            amount=Whole(0, MOST_POINTS, "Default: the reminder's own, with any dice rolled from the seed."),
            skip=Switch("Dismisses it, and changes nothing else."),
        ),
        _event(
            "counter",
            "An action is lost before it happens. A spell's slot is spent under 2014, and not under 2024.",
            combatant=Id("The id of the one who is countered.", required=True),
            action=Whole(0, LAST_ACTION, "The action's index. Default: its next spell."),
        ),
        _event(
            "transform",
            "The creature takes another form, or without `into` changes back. However a form ends, the "
            "attacks and abilities that needed it become one attack with no weapon named.",
            combatant=_who(),
            into=Object(FormSheetSchema, example={"monster": "wolf"}),
            by=Keyword(["wild_shape", "polymorph"], "Default `wild_shape`, which keeps the mental scores."),
            temp=Whole(
                0,
                MOST_POINTS,
                "Under 2024, the temporary hit points gained: the druid's level, or by default for Polymorph "
                "the form's hit points.",
            ),
            concentration=Id("The id of the caster whose concentration keeps it in this form."),
        ),
        _event(
            "place",
            "The GM's override: moves a pending step.",
            step=Id("The step to move.", required=True),
            before=Id("A step that is still ahead. Absent, it goes last."),
            lasts=_lasts(),
            to=Keyword(
                ["own", "nowhere"],
                "In place of `before`. `own` puts it where its own score does, even if it was cancelled or "
                "waits for a trigger. `nowhere` cancels it.",
            ),
        ),
        _event(
            "swap",
            "Two creatures that have yet to act trade places, as with the 2024 Alert feat.",
            combatant=_who(),
            lasts=_lasts(),
            **{"with": Id("The other combatant's id.", required=True)},
        ),
        _event(
            "pick",
            "The creature takes the slot in play. One that began the round hidden acts at once instead.",
            combatant=_who(),
        ),
    ),
)
