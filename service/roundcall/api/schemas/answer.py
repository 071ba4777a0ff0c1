"""The answers of POST /v1/rounds and POST /v1/odds, and problem documents."""

from marshmallow import Schema, fields

from roundcall.api.schemas.carry import CarrySchema
from roundcall.api.schemas.described import about, list_of, one_of, texts

_GM_ONLY = "Not in the players' view."


class ReasonSchema(Schema):
    rule = fields.String(**about("A stable id, which GET /v1/rulesets explains.", examples=["tie.kind"]))
    text = fields.String(**about("A sentence. Its wording may change."))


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
    opens_turn = fields.Boolean(**about("It is the creature's first step."))
    closes_turn = fields.Boolean(**about("It is the creature's last step."))
    rationale = fields.String(
        **about("Why it is here, to read aloud.", examples=["Shortbow d4 (3) + move d6 (5) − Alert 2 = 6."])
    )
    reasons = list_of(ReasonSchema, "The rules that put it here.")


class DieSchema(Schema):
    owner = fields.String(**about("A combatant's id, a group or a side."))
    name = fields.String(**about("Unique for its owner.", examples=["action"]))
    sides = fields.Integer(**about("The die's size."))
    face = fields.Float(**about("What it shows. Only an average may end in .5."))
    source = one_of(["rolled", "supplied", "average"], "From the seed, from `rolls`, or not rolled at all.")


class CheckSchema(Schema):
    id = fields.String(**about("What a `save` event names."))
    kind = one_of(["spell_interruption", "morale"], "What it decides.")
    combatant = fields.String(**about("Who makes it."))
    dc = fields.Integer(allow_none=True, **about("Null for B/X morale, which rolls under a score."))
    outcome = one_of(["open", "passed", "failed"], "An open check waits for a `save` event.")
    rationale = fields.String(**about("Why it is made, and how it went."))


class EffectSchema(Schema):
    combatant = fields.String(**about("Who bears it."))
    name = fields.String(**about("As its event named it."))
    ends_after_round = fields.Integer(**about("The last round in which it holds."))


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


class RoundSchema(Schema):
    """A round's order, as it stands after the request's events."""

    ruleset = fields.String(**about("The rule set's id."))
    round = fields.Integer(**about("The round's number."))
    seed = fields.String(**about(f"Send it with every later call this round. {_GM_ONLY}", required=False))
    order = list_of(StepSchema, "First to last.")
    undeclared = texts("Ids of those who could act and have not declared. They have no step.")
    dice = list_of(DieSchema, "Every die. To roll them yourself, send their faces back as `rolls`.")
    checks = list_of(CheckSchema, "Morale checks, and casters' saves.")
    effects = list_of(EffectSchema, "Timed effects that hold this round.")
    spent = list_of(SpentSchema, "Resources used by steps that are done or lost.")
    warnings = list_of(WarningSchema, f"Legal, but probably unmeant. At most 50. {_GM_ONLY}", required=False)
    carry = fields.Nested(CarrySchema, **about(f"Send it with the next round. {_GM_ONLY}", required=False))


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


class OddsSchema(Schema):
    alternatives = list_of(AlternativeSchema, "In the request's order.")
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
