"""Events: what has happened so far this round."""

from roundcall.api.schemas.actions import DELAYS, LAST_ACTION, actions_field
from roundcall.api.schemas.containers import Many, Record, Tagged, record
from roundcall.api.schemas.fields import Field, Id, Keyword, Switch, Text, Whole
from roundcall.api.schemas.limits import LARGEST_BONUS, LAST_ROUND, MOST_NAMES, MOST_POINTS


def _event(kind: str, description: str, **own: Field) -> type[Record]:
    after = Id(
        "The id of the last step resolved before the event. Absent, the event shares the moment of the "
        "one before it."
    )
    return record(
        f"{kind.capitalize()}Event",
        {"type": Keyword([kind], required=True), "after": after, **own},
        description,
    )


def _who() -> Id:
    return Id("The combatant's id.", required=True)


def _during() -> Id:
    return Id("The step that causes it, if not yet done. Steps simultaneous with that one are not stopped.")


EVENT = Tagged(
    "Event",
    (
        _event("advance", "Marks progress: every pending step up to `after` is done."),
        _event(
            "change",
            "A change of mind. The creature's pending steps give way to new ones.",
            combatant=_who(),
            actions=actions_field("They take the next indexes after its earlier actions.", required=True),
        ),
        _event(
            "delay",
            "Puts off one action, or all that are left.",
            combatant=_who(),
            action=Whole(0, LAST_ACTION, "The action's index. Absent, all that are pending."),
            to=Keyword(DELAYS, "One of the rule set's `delays`.", required=True),
        ),
        _event(
            "damage",
            "Damage, which may disrupt a spell that has not gone off.",
            combatant=_who(),
            during=_during(),
            amount=Whole(0, MOST_POINTS, "Hit points lost.", required=True),
            save=Whole(-LARGEST_BONUS, LARGEST_BONUS, "The Constitution save's total, if already rolled."),
        ),
        _event(
            "save",
            "Closes an open check.",
            check=Id("The check's id.", required=True),
            total=Whole(-LARGEST_BONUS, LARGEST_BONUS, "The save's total.", required=True),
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
        ),
        _event(
            "trigger",
            "The readied step moves to this moment, and is done.",
            combatant=_who(),
            trigger=Text("What set it off."),
        ),
        _event(
            "effect",
            "A timed effect starts.",
            combatant=_who(),
            name=Id("Starting it again on the same creature renews it.", required=True, example="Bless"),
            rounds=Whole(
                0, LAST_ROUND, "1 lasts to the end of the next round; 0, of this one.", required=True
            ),
        ),
        _event(
            "place",
            "The GM's override: moves a pending step.",
            step=Id("The step to move.", required=True),
            before=Id("A step that is still ahead. Absent, it goes last."),
        ),
    ),
)
