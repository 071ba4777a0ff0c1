"""The answers of POST /v1/rounds and POST /v1/odds, and problem documents."""

from typing import Any

from marshmallow import Schema, fields

from roundcall.api.schemas.actions import actions_field
from roundcall.api.schemas.carry import CarrySchema
from roundcall.api.schemas.described import about, list_of, one_of, texts
from roundcall.api.schemas.each_turn import Amount, EachTurnSchema
from roundcall.api.schemas.events import EVENT, UntilSchema
from roundcall.api.schemas.options import OptionsSchema
from roundcall.api.schemas.request import DeclarationSchema, DoneSchema, RoundRequestSchema

_GM_ONLY = "Not in the players' view."


class ReasonSchema(Schema):
    rule = fields.String(**about("A stable id, which GET /v1/rulesets explains.", examples=["tie.kind"]))
    text = fields.String(**about("A sentence. Its wording may change."))


class SpellEffectEventSchema(Schema):
    """An `effect` event, but for its `combatant`."""

    type = one_of(["effect"], "Always `effect`.")
    name = fields.String(required=True)
    cast = fields.String(required=True)


class SpellEffectSchema(Schema):
    """A lasting spell, and how to put it on a creature."""

    name = fields.String(**about("The spell's name or label."))
    event = fields.Nested(SpellEffectEventSchema, **about("Send it with the `combatant` whom it touches."))
    touched = texts("Ids of those who bear it already.")
    conditions = texts("Those that it gives.")
    dc = fields.Integer(**about("The DC of the save that ends it, if there is one.", required=False))
    dc_guessed = fields.Boolean(
        **about("The caster has no `spell_save_dc`, so ask for `dc`.", required=False)
    )


class CounterableSchema(Schema):
    action = fields.Integer(allow_none=True, **about("Its index. Null for one held from last round."))
    label = fields.String(required=True)


class AllowsSchema(Schema):
    """Which events would be accepted for the step now."""

    change = fields.Boolean(**about("A `change` may replace it."))
    ready = fields.Boolean(**about("A `ready` may name it."))
    trigger = fields.Boolean(**about("A `trigger` would set it off."))
    delays = texts("Where a `delay` of its first action may put it.")
    which = fields.List(
        fields.Integer(),
        **about(
            "Its actions that are still only a kind. A `change` that `replaces` one says which.",
            required=False,
        ),
    )
    effects = list_of(SpellEffectSchema, "Its lasting spells, once it is in play or done.", required=False)
    counter = list_of(CounterableSchema, f"Its spells that a `counter` may name. {_GM_ONLY}", required=False)


class StepSchema(Schema):
    """One place in the order. A creature may have several."""

    id = fields.String(**about("Opaque, and unchanged by events."))
    position = fields.Integer(**about("1 to n, with no gaps."))
    combatant = fields.String(**about("The combatant's id."))
    name = fields.String(**about("The combatant's name."))
    actions = fields.List(fields.Integer(), **about("Indexes into its declaration, then into its changes."))
    label = fields.String(**about("What it does.", examples=["Shortbow, Move"]))
    phase = fields.String(allow_none=True, **about("One of the rule set's `phases`."))
    initiative = fields.Float(allow_none=True, **about("Its score, if it has one. It may end in .5."))
    status = one_of(
        ["pending", "done", "holding", "lost", "cancelled"],
        "`holding` is readied, `lost` an interrupted spell, `cancelled` something it can no longer do.",
    )
    simultaneous = fields.Boolean(**about("It happens at the same time as another creature's step."))
    opens_turn = fields.Boolean(**about("It is the first step of a turn, an `act` aside."))
    closes_turn = fields.Boolean(**about("It is the last step of a turn, an `act` aside."))
    turn = fields.Integer(**about("Which of its turns it is, if its creature has several.", required=False))
    eligible = fields.List(
        fields.String(),
        **about(
            "Who may take this slot. It is open: the step is only its default, and has not begun.",
            required=False,
        ),
    )
    rationale = fields.String(
        **about("Why it is here, to read aloud.", examples=["Shortbow d4 (3) + move d6 (5) − Alert 2 = 6."])
    )
    reasons = list_of(ReasonSchema, "The rules that put it here.")
    band = fields.String(
        allow_none=True, **about("Shared by neighbouring steps of like monsters doing the same thing.")
    )
    allows = fields.Nested(AllowsSchema, **about("With `include`. Players get their own.", required=False))


class NextPickSchema(Schema):
    """The choice of who goes next."""

    when = one_of(
        ["now", "next", "next_round"],
        "`now`: a slot is open. `next`: send the `pick` with `after`, which also ends the turn in play. "
        "`next_round`: send it as the next round's first event.",
    )
    eligible = texts("Who may be picked. To pick one of a group is to pick them all.")
    by = texts("The creatures whose players may make this pick. The GM always may.")
    text = fields.String(**about("A heading for the choice.", examples=["Aria picks who goes next."]))
    after = fields.String(**about("The last step of the turn in play.", required=False))
    hidden = fields.List(
        fields.String(),
        **about("For the GM: hidden creatures that a `pick` lets act at once.", required=False),
    )


AlertSwapSchema = Schema.from_dict(
    {
        "combatant": fields.String(**about("Who has the feat.")),
        "with": texts("The allies that it may swap with."),
    },
    name="AlertSwapSchema",
)


class MovesSchema(Schema):
    """What may be done about places in the order."""

    lasts = fields.Boolean(**about("A `place` or a `swap` may have `lasts`."))
    swap = texts("Any two of these may swap now. Players see only their own.")
    alert = list_of(AlertSwapSchema, "The swaps that the 2024 Alert feat offers, until play begins.")


class DieSchema(Schema):
    owner = fields.String(**about("A combatant's id, a group or a side."))
    name = fields.String(**about("Unique for its owner.", examples=["action"]))
    sides = fields.Integer(**about("The die's size."))
    face = fields.Float(**about("What it shows. Only an average may end in .5."))
    source = one_of(["rolled", "supplied", "average"], "From the seed, from `rolls`, or not rolled at all.")


class CheckSchema(Schema):
    id = fields.String(**about("What a `save` event names."))
    kind = one_of(
        ["spell_interruption", "morale", "concentration", "death_save", "ends_effect"], "What it decides."
    )
    combatant = fields.String(**about("Who makes it."))
    dc = fields.Integer(allow_none=True, **about("Null for B/X morale, which rolls under a score."))
    bonus = fields.Integer(
        allow_none=True, **about("What to add to the d20. Null for morale, and to players for a monster.")
    )
    outcome = one_of(
        ["open", "passed", "failed", "ended"],
        "An open check waits for a `save` event. One that has `ended` had nothing left to decide.",
    )
    about_ = fields.String(data_key="about", **about("The spell or effect at stake.", required=False))
    ability = fields.String(**about("What it saves with.", required=False, examples=["wis"]))
    waits = fields.Boolean(**about("An older death save must be answered first.", required=False))
    rationale = fields.String(**about("Why it is made, and how it went."))


class EffectSchema(Schema):
    combatant = fields.String(**about("Who bears it."))
    name = fields.String(**about("As its event named it."))
    ends_after_round = fields.Integer(**about("The last round in which it holds."))
    conditions = fields.List(fields.String(), **about("Those that it gives, if any.", required=False))
    concentration = fields.String(**about("The id of the caster who keeps it going.", required=False))
    until = fields.Nested(UntilSchema, **about("The turn that ends it sooner.", required=False))
    ends_on = fields.String(
        **about("In its last round it ends as this creature's turn starts.", required=False)
    )
    each_turn = fields.Nested(EachTurnSchema, required=False)
    secret = fields.Boolean(**about("Players are not told of it.", required=False))


class SpentSchema(Schema):
    combatant = fields.String(**about("Who spent it."))
    step = fields.String(**about("The done or lost step that spent it."))
    kind = one_of(["slot", "scroll", "other"], "`other` is an action's `spends`.")
    level = fields.Integer(**about("The spell's level, if known.", required=False))
    name = fields.String(**about("The spell's name if known, or the text of `spends`.", required=False))


class WarningSchema(Schema):
    """Something in the request, and what is the matter with it."""

    pointer = fields.String(
        **about("A JSON Pointer into the request.", examples=["/declarations/0/actions/1"])
    )
    code = fields.String(**about("A stable id.", examples=["dash_without_move"]))
    detail = fields.String(**about("What is wrong and what to do, for a person."))
    combatant = fields.String(allow_none=True, **about("The id of whom it is about, if anyone."))


class CurrentHitPointsSchema(Schema):
    current = fields.Integer(required=True)
    max = fields.Integer(required=True)
    temp = fields.Integer(required=True)


class UseLeftSchema(Schema):
    name = fields.String(required=True)
    max = fields.Integer(required=True)
    left = fields.Integer(**about("After this round's recharge die."))
    recharge = fields.Integer(**about("The lowest face of a d6 that brings it back.", required=False))
    refresh = fields.String(**about("`turn`, if it comes back with each turn.", required=False))
    slot = fields.Integer(**about("The level, if these are spell slots.", required=False))


class HoldingSchema(Schema):
    label = fields.String(**about("What is readied."))
    trigger = fields.String(allow_none=True, **about("What it waits for."))


class DeathSavesSchema(Schema):
    successes = fields.Integer(required=True)
    failures = fields.Integer(required=True)


class RepeatSchema(Schema):
    """A declaration, but for its `combatant`."""

    actions = actions_field()
    hold = fields.Boolean()


class FormSchema(Schema):
    name = fields.String(**about("What it has become.", examples=["Brown Bear"]))
    by = one_of(["wild_shape", "polymorph"], "What changed it.")


def _own(description: str) -> dict[str, Any]:
    return about(description, required=False)


class CreatureSchema(Schema):
    """A creature as it stands now. Of a monster, the players' view has only the required fields."""

    id = fields.String(required=True)
    name = fields.String(required=True)
    kind = one_of(["player", "monster"], "Who runs it.")
    conditions = texts("Its own, and those that effects give it.")
    bloodied = fields.Boolean(**about("It has half its hit points or fewer."))
    form = fields.Nested(FormSchema, **_own("Absent in its own shape."))
    hp = fields.Nested(CurrentHitPointsSchema, allow_none=True, **_own("Null if they are not known."))
    ac = fields.Integer(allow_none=True, **_own("Null if it is not known."))
    can_act = fields.Boolean(**_own("No condition keeps it from acting."))
    can_change = fields.Boolean(**_own("A `change` would be accepted, as for one who has just been revived."))
    uses = list_of(UseLeftSchema, "What it can do only so often.", required=False)
    reaction = fields.Boolean(**_own("It has not taken a reaction since its last turn."))
    holding = fields.Nested(HoldingSchema, allow_none=True, **_own("Its readied action."))
    concentration = fields.String(allow_none=True, **_own("What it concentrates on."))
    death_saves = fields.Nested(DeathSavesSchema, allow_none=True, **_own("Null unless it is dying."))
    acts_with = fields.String(allow_none=True, **_own("Its rider's or summoner's id."))
    repeat = fields.Nested(
        RepeatSchema,
        allow_none=True,
        **_own("Its latest declaration without what is used up, or else a monster's likely one."),
    )


class ApplySchema(Schema):
    """An `apply` event."""

    type = one_of(["apply"], "Always `apply`.")
    reminder = fields.String(required=True)


class ReminderSchema(Schema):
    """Legendary actions that could be taken now, or damage or healing that a turn has brought."""

    kind = one_of(["legendary", "damage", "heal"], "The last two stay until applied, skipped or renewed.")
    combatant = fields.String(required=True)
    text = fields.String(**about("A sentence to show."))
    use = fields.String(**_own("For `legendary`: the name of the use."))
    left = fields.Integer(**_own("For `legendary`."))
    id = fields.String(**_own("What an `apply` event names."))
    name = fields.String(**_own("The effect or trait that brings it."))
    amount = Amount("A number, or dice.")
    event = fields.Nested(ApplySchema, **_own("Send it to apply the reminder."))


class RolledSchema(Schema):
    """What a reminder's dice came to when it was applied."""

    reminder = fields.String(**about("The reminder's id."))
    amount = fields.Integer(**about("The total."))
    text = fields.String(**about("A sentence to show."))


class PlayersRoundSchema(Schema):
    """What everyone may know of a round."""

    ruleset = fields.String(**about("The rule set's id."))
    round = fields.Integer(**about("The round's number."))
    order = list_of(StepSchema, "First to last.")
    current = fields.String(allow_none=True, **about("The id of the step in play. Null once all are past."))
    undeclared = texts("Ids of those who could act and have not declared. They have no step.")
    dice = list_of(DieSchema, "Every die. To roll them yourself, send their faces back as `rolls`.")
    checks = list_of(CheckSchema, "Morale checks and saves, oldest first.")
    effects = list_of(EffectSchema, "Timed effects that hold this round.")
    spent = list_of(SpentSchema, "Resources used by steps that are done or lost.")
    creatures = list_of(CreatureSchema, "With `include`. Those who have left are not listed.", required=False)
    reminders = list_of(
        ReminderSchema, "When there are any, or `track` has `uses`. Players get their own.", required=False
    )
    pick = fields.Nested(NextPickSchema, **about("While there is someone to pick.", required=False))
    moves = fields.Nested(MovesSchema, **about("With `allows`, where the rules have `swap`.", required=False))


class RefittedSchema(Schema):
    """Fields to lay over the saved request."""

    srd = fields.String()
    options = fields.Nested(OptionsSchema)
    track = fields.Boolean()
    declarations = fields.List(fields.Nested(DeclarationSchema))


class RoundSchema(PlayersRoundSchema):
    """A round's order, as it stands after the request's events."""

    seed = fields.String(**about(f"Send it with every later call this round. {_GM_ONLY}", required=False))
    warnings = list_of(WarningSchema, f"Legal, but probably unmeant. At most 50. {_GM_ONLY}", required=False)
    carry = fields.Nested(CarrySchema, **about(f"Send it with the next round. {_GM_ONLY}", required=False))
    done = fields.Nested(
        DoneSchema, **about(f"With `next`: store it for `refit`. {_GM_ONLY}", required=False)
    )
    rolled = list_of(RolledSchema, f"When there are any, oldest first. {_GM_ONLY}", required=False)
    events = fields.List(EVENT, **about(f"With `refit`: the events to store. {_GM_ONLY}", required=False))
    refitted = fields.Nested(RefittedSchema, **about(f"With `refit`. {_GM_ONLY}", required=False))
    next = fields.Nested(
        RoundRequestSchema,
        **about(f"With `include`: the next round's request, undeclared. {_GM_ONLY}", required=False),
    )
    players = fields.Nested(PlayersRoundSchema, **about("With the view `both`.", required=False))


class ChanceSchema(Schema):
    value = fields.Float(**about("A score."))
    probability = fields.Float(**about("From 0 to 1."))


class AlternativeSchema(Schema):
    before = fields.Dict(
        fields.String(),
        fields.Float(),
        **about("For each other creature with a step: the chance to go before it, and not at the same time."),
    )
    initiative = list_of(ChanceSchema, "Every possible score, lowest first.")


class ProspectSchema(Schema):
    """When a creature can expect to take its first action that is not a move or a bonus action."""

    id = fields.String(**about("The combatant's id."))
    name = fields.String(**about("Its name."))
    side = fields.String(**about("Its side."))
    first = fields.Float(**about("The chance that nobody acts before it. Simultaneous creatures all count."))
    enemies_before = fields.Float(**about("How many of `enemies` act before it, on average."))
    enemies = fields.Integer(**about("How many creatures of other sides have a step."))


class OverviewSchema(Schema):
    steps = fields.Integer(**about("How many steps the round has."))
    creatures = list_of(ProspectSchema, "Each that has a step. The players' view has none with a secret.")
    undeclared = texts("Those left out because they have yet to declare.")


class OddsSchema(Schema):
    alternatives = list_of(AlternativeSchema, "In the request's order.")
    overview = fields.Nested(OverviewSchema, **about("If it was asked for.", required=False))
    warnings = list_of(WarningSchema, "Empty in the players' view.")


class ProblemSchema(Schema):
    """An RFC 9457 problem document."""

    type = fields.String(**about("Always `about:blank`."))
    title = fields.String(**about("The status in words."))
    status = fields.Integer(**about("The HTTP status."))
    detail = fields.String(**about("The first error, for a person."))
    errors = list_of(WarningSchema, "At most 50.")


class HealthSchema(Schema):
    status = one_of(["ok"], "The service is answering.")
