"""The next round's whole request."""

import json
from collections.abc import Mapping

import msgspec

from roundcall.api.reading import Reader
from roundcall.api.schemas.limits import LAST_ROUND
from roundcall.api.wire import MOST_BYTES
from roundcall.combat.creature_views import use_of
from roundcall.combat.creatures import as_typed
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import fold
from roundcall.combat.round import Round
from roundcall.combat.values import Json

_OF_THIS_ROUND = frozenset({"view", "round", "rolls", "events", "refit", "done"})


def next_request(request: Json, reader: Reader, round_: Round, seed: str, carry: Json) -> Json | None:
    """None, with a warning, if the service would have to refuse it."""
    if round_.fight.round == LAST_ROUND:
        reader.warn("/include", "no_next", f"A fight has at most {LAST_ROUND} rounds.")
        return None
    following = _following(request, reader, round_, seed, carry)
    # A client may write it with spaces and escapes, as the standard library does.
    if len(msgspec.json.encode(following)) > MOST_BYTES // 6 and len(json.dumps(following)) > MOST_BYTES:
        detail = "The next round's request would be over 1 MiB. Send fewer combatants, or shorter sheets."
        reader.warn("/include", "no_next", detail)
        return None
    return following


def _following(request: Json, reader: Reader, round_: Round, seed: str, carry: Json) -> Json:
    staying = [round_.fighters[id_] for id_ in reader.combatants if not round_.fighters[id_].left]
    return {
        **{name: value for name, value in request.items() if name not in _OF_THIS_ROUND},
        "seed": seed,
        "srd": reader.catalog.version,
        "options": {**request.get("options", {}), "edition": round_.rules.edition},
        "combatants": [_combatant(round_, reader.combatants[each.id], each) for each in staying],
        "declarations": [],
        "carry": carry,
    }


def _combatant(round_: Round, given: Json, fighter: Fighter) -> Json:
    """What a sheet would hold. Its form, and conditions that effects give, are in `carry`."""
    combatant = dict(given)
    combatant.pop("initiative", None)  # `carry` keeps the score; sending it again would overrule a reroll.
    combatant.pop("began_hidden", None)
    if hp := _own_hit_points(fighter):
        combatant["hp"] = hp
    if fighter.own_conditions or "conditions" in given:
        combatant["conditions"] = as_typed(fighter.own_conditions - {"surprised"})
    if own_uses := (fighter.creature.own or fighter.creature).uses:
        combatant["uses"] = [use_of(fighter.uses[fold(use.name)]) for use in own_uses]
    if (partner := round_.fighters.get(given.get("acts_with", ""))) and partner.left:
        del combatant["acts_with"]
    return combatant


def _own_hit_points(fighter: Fighter) -> Mapping[str, int] | None:
    if fighter.own_hp and fighter.hp:
        return {"current": fighter.own_hp["current"], "max": fighter.own_hp["max"]}
    return fighter.hp
