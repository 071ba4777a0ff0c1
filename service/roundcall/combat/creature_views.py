"""Each creature as it stands now."""

from collections.abc import Mapping

from roundcall.combat import allows, secrets
from roundcall.combat.carry import DeathSaves
from roundcall.combat.creatures import INCAPACITATING, Use, as_typed
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.values import Json

Repeats = Mapping[str, Json | None]


def gm_creatures(round_: Round, repeats: Repeats) -> dict[str, Json]:
    """By id."""
    return {id_: _whole(round_, each, repeats[id_]) for id_, each in round_.fighters.items() if not each.left}


def players_creatures(round_: Round, whole: Mapping[str, Json]) -> list[Json]:
    """`whole` is what the GM is told, and only a player's own entry is taken from it."""
    seen = {
        id_: each for id_, each in round_.fighters.items() if secrets.is_seen(each.creature) and not each.left
    }
    shown = []
    for id_, fighter in seen.items():
        if fighter.creature.is_player and secrets.acts_openly(fighter.creature):
            told = dict(whole[id_])
            told["acts_with"] = told["acts_with"] if told["acts_with"] in seen else None
        else:
            told = _at_a_glance(round_, fighter)
        if fighter.effects:
            told["conditions"] = as_typed(_known_conditions(fighter))
        if "form" in told and not secrets.acts_openly(fighter.creature):
            del told["form"]
        shown.append(told)
    return shown


def _known_conditions(fighter: Fighter) -> frozenset[str]:
    """Without those that only a secret effect gives, unless anyone can see that they stop it acting."""
    given = [each.conditions for each in fighter.effects.values() if not each.secret]
    return fighter.own_conditions.union(*given, fighter.conditions.intersection(INCAPACITATING))


def use_of(use: Use) -> Json:
    return {name: value for name, value in zip(Use._fields, use, strict=True) if value is not None}


def _at_a_glance(round_: Round, fighter: Fighter) -> Json:
    creature, hp = fighter.creature, fighter.hp
    shown: Json = {
        "id": creature.id,
        "name": creature.name,
        "kind": "player" if creature.is_player else "monster",
        "conditions": as_typed(fighter.conditions) if fighter.conditions else [],
        "bloodied": hp is not None and 2 * hp["current"] <= hp["max"],
    }
    if creature.own:
        form = round_.carry.forms[creature.id]
        shown["form"] = {"name": form.shape.name, "by": form.by}
    return shown


def _whole(round_: Round, fighter: Fighter, repeat: Json | None) -> Json:
    creature, hp, carry = fighter.creature, fighter.hp, round_.carry
    held = fighter.held() or round_.may_go_on_holding(fighter)
    concentration = carry.concentration.get(creature.id)
    is_counted = hp and hp["current"] <= 0 and fighter.is_dying and "death_saves" in round_.fight.track
    return _at_a_glance(round_, fighter) | {
        "hp": hp and {"current": hp["current"], "max": hp["max"], "temp": hp.get("temp", 0)},
        "ac": creature.ac,
        "can_act": round_.hindrance(fighter) is None,
        "can_change": allows.can_change(round_, fighter),
        "uses": [use_of(use) for use in fighter.uses.values()],
        "reaction": creature.id not in carry.reacted,
        "holding": held and {"label": held.label, "trigger": held.trigger},
        "concentration": concentration.name if concentration else None,
        "death_saves": carry.death_saves.get(creature.id, DeathSaves())._asdict() if is_counted else None,
        "acts_with": creature.acts_with,
        "repeat": repeat,
    }
