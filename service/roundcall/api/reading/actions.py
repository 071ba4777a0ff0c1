"""Actions, with their weapons and spells looked up and their labels written."""

from collections.abc import Sequence

from roundcall.api.reading.reader import Reader
from roundcall.api.schemas.fields import LONGEST_TEXT
from roundcall.catalog import Monster, attack_by_another_name, spells, split_magic
from roundcall.combat.actions import ACTION_LABELS, Action, Actions, level_label
from roundcall.combat.budget import spend
from roundcall.combat.each_turn import EachTurn
from roundcall.combat.names import fold, suggest
from roundcall.combat.values import Json
from roundcall.combat.weapons import ORDINARY, UNARMED, Weapon

# Fields that an action keeps just as they were given.
_VERBATIM = frozenset(Action.__annotations__) - {"type", "label", "weapon", "spell"}
_UNARMED_NAMES = ("unarmed", "unarmedstrike", "unarmedattack")
_HOMEBREW_WORK = 30  # Each may differ from all others, and is then looked up and ranked afresh.


def read_actions(
    reader: Reader, combatant: str, given: Sequence[Json], pointer: str, first: int = 0
) -> Actions:
    """`first` is the index that the first of them takes among the creature's actions this round."""
    actions = tuple(
        [
            _action(reader, combatant, each, first + index, f"{pointer}/{index}")
            for index, each in enumerate(given)
        ]
    )
    for action in actions:
        if action.follows is not None:
            _check_trigger(reader, action, actions, first)
        if action.type == "dash" and not first and all(each.type != "move" for each in actions):
            detail = "Dash only adds to a move, and none is declared."
            reader.warn(action.pointer, "dash_without_move", detail)
    return actions


def _action(reader: Reader, combatant: str, given: Json, number: int, pointer: str) -> Action:
    kind = given["type"]
    if len(given) == 1:
        return Action(kind, ACTION_LABELS[kind], number, pointer)
    given = reader.without_ignored(given, pointer)
    fields = (
        {} if _VERBATIM.isdisjoint(given) else {name: given[name] for name in _VERBATIM.intersection(given)}
    )
    if "delay_to" in fields:
        fields["delay_to"] = reader.phase(fields["delay_to"], f"{pointer}/delay_to")
    if kind == "attack":
        return _attack(reader, combatant, given, number, pointer, fields)
    if kind == "spell":
        label = _spell(reader, given, pointer, fields)
    else:
        label = f"Move {given['feet']} ft" if "feet" in given else ACTION_LABELS[kind]
    return Action(kind, given.get("label") or label, number, pointer, **fields)


def _attack(reader: Reader, combatant: str, given: Json, number: int, pointer: str, fields: Json) -> Action:
    weapon, plus = _weapon(reader, combatant, given.get("weapon"), pointer)
    label, ranged, two_handed = weapon.name, weapon.ranged, "two_handed" in weapon.properties
    if plus:
        fields.setdefault("magic_bonus", plus)
        label = label if "+" in label else f"{label} +{plus}"
    if "grip" in given and two_handed != (given["grip"] == "two_handed"):
        if weapon is ORDINARY or "versatile" in weapon.properties:
            two_handed, label = True, f"{label} (two hands)"
        else:
            reader.warn(
                f"{pointer}/grip", "grip_ignored", f"{weapon.name} is not versatile, so its grip is fixed."
            )
    if "mode" in given:
        ranged = given["mode"] == "ranged"
        if ranged and not weapon.ranged:
            label = "Ranged attack" if weapon is ORDINARY else f"{label} (thrown)"
    count = given.get("count", 1)
    label = given.get("label") or (f"{label} ×{count}" if count > 1 else label)[:LONGEST_TEXT]
    return Action("attack", label, number, pointer, weapon, ranged, two_handed, count, **fields)


def _weapon(reader: Reader, combatant: str, given: str | Json | None, pointer: str) -> tuple[Weapon, int]:
    """The weapon and its magic plus."""
    if given is None:
        return ORDINARY, 0
    name = given.get("name", "") if isinstance(given, dict) else given
    monster = reader.monster_of(combatant, name) if reader.shapes else reader.monsters[combatant]
    if isinstance(given, dict):
        spend(_HOMEBREW_WORK)
        return _homebrew(given, _known(reader, name, monster) or ORDINARY), split_magic(name)[1]
    weapon = _known(reader, given, monster) or (attack_by_another_name(monster, given) if monster else None)
    if weapon is None and combatant not in reader.unread:
        own = monster.attacks.names if monster else ()
        advice = suggest(given, (*own, *reader.catalog.weapons.names, "unarmed"))
        advice = advice or ' For your own, send {"name": …}.'
        attacks = f" Its own attacks: {', '.join(own)}." if own else ""
        detail = f'"{given}" is not a known weapon.{advice}{attacks}'
        reader.faults.add(f"{pointer}/weapon", "unknown_weapon", detail)
    return weapon or ORDINARY, split_magic(given)[1]


def _known(reader: Reader, name: str, monster: Monster | None) -> Weapon | None:
    weapon = (monster.attacks.get(name) if monster else None) or reader.catalog.weapons.get(name)
    return weapon or (UNARMED if fold(name) in _UNARMED_NAMES else None)


def _homebrew(given: Json, base: Weapon) -> Weapon:
    properties = frozenset(given.get("properties", base.properties))
    return Weapon(
        given.get("name") or base.name,
        properties,
        given.get("natural", base.natural),
        given.get("ranged", base.ranged or "ammunition" in properties),
        given.get("reach", max(base.reach, 10) if "reach" in properties else base.reach),
        given.get("damage", base.damage),
    )


def _spell(reader: Reader, given: Json, pointer: str, fields: Json) -> str:
    """Adds what the catalogue knows to `fields`, and returns the label."""
    level, name = given.get("level"), given.get("spell")
    spell = reader.catalog.spells.get(name) if name else None
    label = "Spell" if level is None else level_label(level)
    if given.get("label"):
        fields["has_own_label"] = True
    if spell:
        label = spell.name if level in (None, spell.level) else f"{spell.name} (level {level})"
        fields["spell"] = spell.name
        fields.setdefault("level", spell.level)
        fields.setdefault("bonus", spell.bonus)
        fields.setdefault("concentration", spell.concentration)
        fields.setdefault("rounds", spell.rounds)
        fields["on_hit"] = spell.on_hit
        if spell.conditions or spell.repeat_save or spell.each_turn_damage:
            fields |= lasting_part(spell)
        if spell.casting_time not in (spells.ACTION, spells.BONUS_ACTION):
            detail = f"{spell.name} takes {spell.casting_time} to cast. It is ordered as an action."
            reader.warn(f"{pointer}/spell", "unusual_casting_time", detail)
    elif name:
        advice = suggest(name, reader.catalog.spells.all_names)
        advice += " For another spell, send its `level` and a `label`."
        reader.faults.add(f"{pointer}/spell", "unknown_spell", f'"{name}" is not an SRD spell.{advice}')
    return f"{label} (scroll)" if given.get("scroll") else label


def lasting_part(spell: spells.Spell) -> Json:
    """The fields of an action that say what its spell does to those whom it touches."""
    save, damage = spell.repeat_save, spell.each_turn_damage
    timed = save or damage
    each_turn = timed and EachTurn(timed.at, save and save.ability, damage=damage and damage.dice)
    return {"conditions": spell.conditions, "each_turn": each_turn}


def _check_trigger(reader: Reader, action: Action, actions: Actions, first: int) -> None:
    pointer, trigger = f"{action.pointer}/follows", action
    if action.no_trigger:
        reader.faults.add(pointer, "follows_with_no_trigger", "Send `follows` or `no_trigger`, not both.")
    for _ in actions:
        if trigger.follows is None or trigger.follows < first:
            return
        if trigger.follows >= first + len(actions):
            if trigger is action:
                detail = f"There is no action {action.follows}: the last is {first + len(actions) - 1}."
                reader.faults.add(pointer, "unknown_action", detail)
            return
        trigger = actions[trigger.follows - first]
        if "lair" in (trigger.type, action.type):
            reader.faults.add(pointer, "follows_lair", "A lair action is no trigger, and has none.")
            return
    reader.faults.add(pointer, "follows_itself", "An action cannot follow itself, even by way of others.")
