"""What a system offers and asks for, worked out from its tables and switches."""

from roundcall.combat.actions import CATEGORIES
from roundcall.combat.creatures import ABILITY_NAMES
from roundcall.combat.ruleset import SHARED_RULES, Ask
from roundcall.rulesets.brief import phase_in_words, score_in_words
from roundcall.rulesets.format import amounts
from roundcall.rulesets.format.system import System
from roundcall.rulesets.format.tags import ITEM_TAGS
from roundcall.rulesets.registry import Mechanics
from roundcall.rulesets.settings import Offer

# The request fields that only some systems use.
_OPTIONAL_FIELDS = (
    *("initiative", "initiative_bonus", "modifiers", "morale", "seat", "tags"),
    *("inspiration", "total"),
    *("category", "part", "follows", "no_trigger", "delay_to"),
    *("speed_factor", "magic_bonus", "casting_time", "item_kind"),
)
_TIE_RULES = {
    **{key: (name.lower(), f"The higher {name} score wins a tie.") for key, name in ABILITY_NAMES.items()},
    "size": ("size", "The smaller creature wins a tie."),
    "roll": ("roll", "The higher of a d20 each wins a tie."),
}


def offer_of(system: System, mechanics: Mechanics) -> Offer:
    phases = {"lair": "Lair actions"} | {name: row.label for name, row in system.phases.items()}
    offer = Offer(phases, _rules(system), _asks(system), _reads(system), forbids=_forbidden(system))
    for mechanic in mechanics.all:
        mechanic.describe(offer)
    offer.asks = [*dict.fromkeys(offer.asks)]
    offer.reads |= {ask.field for ask in offer.asks}
    return offer


def _rules(system: System) -> dict[str, str]:
    found = {system.phase_rule(name): phase_in_words(system, row) for name, row in system.phases.items()}
    if system.has_score or not system.by_phase:
        found[system.score_rule] = score_in_words(system)
    if system.by_side:
        found["tie.reroll"] = "Tied sides roll again."
        found["tie.side"] = "Between level scores, the side that rolled better goes first."
    tie_rules = (_TIE_RULES[name] for name in system.tie_breaks if name in _TIE_RULES)
    return found | {f"tie.{id_}": text for id_, text in tie_rules if f"tie.{id_}" not in SHARED_RULES}


def _forbidden(system: System) -> dict[str, str]:
    """The events that choose who goes next, where they do not fit."""
    forbids, has_picks = {}, system.arrangement.has_picks
    if not has_picks:
        forbids["pick"] = "Nobody picks who goes next. The GM may place a step."
    if system.arrangement.has_slots or not system.has_plain_turns:
        forbids["swap"] = "Pick who goes next instead." if has_picks else "The GM may place a step."
    return forbids


def why_no_odds(system: System) -> str | None:
    if system.arrangement.has_picks:
        return "People choose who goes next, so there are no odds."
    if system.arrangement.has_slots:
        return "Turns go by side or by seat, and not by score alone, so Roundcall gives no odds."
    return None


def why_one_turn(system: System) -> str | None:
    return None if system.has_plain_turns else f"{system.what_decides()}, so nobody can have several turns."


def _asks(system: System) -> list[Ask]:
    speeds = [amounts.SPEED_FACTOR, Ask("attack", "magic_bonus", "Magic plus", required=False)]
    wanted = (
        ("level" in system.figures, [amounts.LEVEL]),
        ("speed_factor" in system.figures, speeds),
        ("casting_time" in system.figures, [amounts.CASTING_TIME]),
        (any(tag in system.tags for tag in ITEM_TAGS), [Ask("item", "item_kind", "Kind of item", False)]),
    )
    return [ask for needed, some in wanted if needed for ask in some]


def tags(system: System) -> list[str]:
    return [typed for key, typed in system.tags.items() if key.startswith("tag:")]


def _reads(system: System) -> set[str]:
    has_bonus, is_timed = "initiative_bonus" in system.figures, "timed" in system.tags
    is_read = {
        "initiative": has_bonus,
        "initiative_bonus": has_bonus,
        "tags": bool(tags(system)),
        "seat": system.arrangement.arrange == "seats",
        "total": system.has_own_terms or system.creatures_roll,
        "category": {row.name for row in system.costs.rows}.issuperset(CATEGORIES),
        "speed_factor": is_timed,
        "casting_time": is_timed,
    }
    return {name for name in is_read if is_read[name]}


def ignored_fields(system: System, offer: Offer) -> dict[str, str]:
    """The fields that it has no use for, each with any advice."""
    advice = {}
    if "modifiers" in offer.reads:
        advice["initiative_bonus"] = "An item or effect that helps or hinders goes in `modifiers`."
    if system.by_side:
        advice["total"] = "A side's die goes in `rolls`."
    return {name: advice.get(name, "") for name in _OPTIONAL_FIELDS if name not in offer.reads}
