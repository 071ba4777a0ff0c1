"""Combatants, filled in from the catalogue."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from roundcall.api.reading.reader import Reader
from roundcall.catalog import MONSTERS, Monster
from roundcall.combat.creatures import INCAPACITATING, Creature, Modifier
from roundcall.combat.faults import MOST_FAULTS
from roundcall.combat.names import fold, natural_order, suggest

_DECISIVE = ("dead", "surprised", *INCAPACITATING)
_SPELLINGS = {"paralysed": "paralyzed", "surprized": "surprised"}
_NOTHING: frozenset[str] = frozenset()


def read_creatures(reader: Reader, combatants: Sequence[dict[str, Any]]) -> dict[str, Creature]:
    ids = sorted({given["id"] for given in combatants}, key=natural_order)
    ranks = {id_: rank for rank, id_ in enumerate(ids)}
    creatures = {}
    for index, given in enumerate(combatants):
        id_, pointer = given["id"], f"/combatants/{index}"
        if id_ in creatures:
            reader.faults.add(f"{pointer}/id", "duplicate_id", f'Two combatants have the id "{id_}".')
        creatures[id_] = _creature(reader, reader.without_ignored(given, pointer), pointer, ranks[id_])
    return {id_: creatures[id_] for id_ in ids}


def read_conditions(reader: Reader, names: Sequence[str], pointer: str) -> frozenset[str]:
    """Any name is allowed, but a misspelt "unconscious" would leave a creature fighting on."""
    conditions = [_SPELLINGS.get(folded, folded) for folded in map(fold, names)]
    seen = reader.odd_conditions
    for index, condition in enumerate(conditions):
        if condition in _DECISIVE or condition in seen or len(seen) >= MOST_FAULTS:
            continue
        seen.add(condition)
        if meant := get_close_matches(condition, _DECISIVE, n=1, cutoff=0.8):
            detail = f'The condition "{names[index]}" has no effect. Did you mean "{meant[0]}"?'
            reader.warn(f"{pointer}/{index}", "misspelt_condition", detail)
    return frozenset(conditions)


def _creature(reader: Reader, given: dict[str, Any], pointer: str, id_rank: int) -> Creature:
    get = given.get
    monster = reader.monsters[given["id"]] = _monster(reader, given, pointer)
    is_player = get("kind") == "player"
    if monster:
        name, size, movement, casts_with = (
            monster.name,
            monster.size,
            monster.movement,
            monster.spellcasting_ability,
        )
        abilities = monster.abilities | given["abilities"] if "abilities" in given else monster.abilities
        saves = monster.saves | given["saves"] if "saves" in given else monster.saves
    else:
        name, size, movement, casts_with = given["id"], "medium", None, None
        abilities, saves = get("abilities", {}), get("saves", {})
    return Creature(
        given["id"],
        get("name") or name,
        pointer,
        id_rank,
        is_player,
        get("side") or ("party" if is_player else "monsters"),
        get("size", size),
        abilities,
        saves,
        get("initiative"),
        get("initiative_bonus"),
        get("proficiency_bonus", 2),
        get("spellcasting_ability", casts_with),
        "feats" in given and "alert" in map(fold, given["feats"]),
        _modifiers(reader, given["modifiers"], pointer) if "modifiers" in given else (),
        read_conditions(reader, given["conditions"], f"{pointer}/conditions")
        if "conditions" in given
        else _NOTHING,
        get("reach_bonus", 0),
        get("movement", movement),
        get("hp"),
        get("morale"),
        get("leader", False),
        get("group") or None,
        frozenset(given["secret"]) if "secret" in given else _NOTHING,
    )


def _monster(reader: Reader, given: dict[str, Any], pointer: str) -> Monster | None:
    if "monster" not in given:
        if "kind" not in given:
            detail = "Give `kind` (player or monster), or name an SRD `monster`."
            reader.faults.add(f"{pointer}/kind", "required", detail)
        return None
    name = given["monster"]
    monster = MONSTERS.get(name)
    if monster is None:
        reader.unread.add(given["id"])
        advice = suggest(name, MONSTERS.names) or " For your own, give `kind`, `name` and `size` instead."
        reader.faults.add(f"{pointer}/monster", "unknown_monster", f'"{name}" is not an SRD monster.{advice}')
    return monster


def _modifiers(reader: Reader, modifiers: Sequence[dict[str, Any]], pointer: str) -> tuple[Modifier, ...]:
    for index, given in enumerate(modifiers):
        if given["effect"] == "bonus" and given.get("value", 1) < 0:
            detail = "A negative bonus could mean earlier or later. Send a positive `bonus` or a `penalty`."
            reader.faults.add(f"{pointer}/modifiers/{index}/value", "negative_bonus", detail)
    return tuple(
        Modifier(given["source"], given["effect"], abs(given.get("value", 1))) for given in modifiers
    )
