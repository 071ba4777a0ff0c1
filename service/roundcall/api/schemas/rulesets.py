"""The answer of GET /v1/rulesets."""

from marshmallow import Schema, fields

from roundcall.api.schemas.actions import ACTION
from roundcall.api.schemas.containers import Tagged
from roundcall.api.schemas.described import about, list_of, one_of, texts


class LabelledSchema(Schema):
    id = fields.String(**about("What a request or an answer calls it."))
    label = fields.String(**about("What a person calls it."))


class PickSchema(Schema):
    value = fields.String(**about("What to send."))
    label = fields.String(**about("What to show."))


class RuleSchema(Schema):
    id = fields.String(**about("As in a step's `reasons`."))
    text = fields.String(**about("The rule in a sentence."))


class OptionSchema(Schema):
    name = fields.String(**about("Its key in `options`."))
    label = fields.String(**about("What to show."))
    description = fields.String(**about("What it does."))
    type = one_of(["choice", "boolean", "dice"], "`dice` is an object from `choices` to die sizes.")
    default = fields.Raw(**about("Its value when absent."))
    choices = list_of(PickSchema, "A choice's values, or the keys of `dice`.")


class MenuEntrySchema(Schema):
    id = fields.String(**about("Stable, and the same under every rule set. The move is `move`."))
    label = fields.String(**about("What to show."))
    hint = fields.String(**about("What it costs a player, such as its die or phase. It may be empty."))
    kinds = texts("Who to offer it to: `player`, `monster` or both.")
    action = Tagged(
        ACTION.component, ACTION.schemas, "Valid as it is, but for required `asks`.", required=True
    )


class AskSchema(Schema):
    """A field to ask for when an action of some type is declared."""

    action = fields.String(**about("The action type."))
    field = fields.String(**about("The action's field."))
    label = fields.String(**about("What to show."))
    required = fields.Boolean(
        **about("The order needs it. An attack that names a natural weapon is excused.")
    )
    unless = texts("Do not ask when the action has any of these fields set. A dot goes inside an object.")
    minimum = fields.Integer(allow_none=True, **about("Null when there are `choices`."))
    maximum = fields.Integer(allow_none=True, **about("Null when there are `choices`."))
    choices = list_of(PickSchema, "Empty for a number.")


class RulesetSchema(Schema):
    """All that a client needs to run a rule set without knowing its rules."""

    id = fields.String(**about("What `ruleset` takes."))
    name = fields.String(**about("What to show."))
    summary = fields.String(**about("The system in a sentence or two."))
    credit = fields.String(**about("Where it comes from."))
    needs_declarations = fields.Boolean(**about("If false, everyone has a step without declaring."))
    options = list_of(OptionSchema, "The table's options.")
    phases = list_of(LabelledSchema, "What a step's `phase` may be, besides null.")
    rules = list_of(RuleSchema, "What a step's `reasons` may name.")
    events = texts("The event types that it allows. `hold` is allowed when `ready` is.")
    delays = list_of(LabelledSchema, "Where a `delay` event may put a step.")
    menu = list_of(MenuEntrySchema, "The declarations to offer.")
    asks = list_of(AskSchema, "Figures that the catalogue cannot supply.")
    ignores = texts("Combatant, declaration and action fields that only draw a warning under it.")


class RulesetsSchema(Schema):
    rulesets = list_of(RulesetSchema, "The first is the one to offer by default.")
