"""Writes out the placeholders in a Foundry description, such as [[/damage average]], as a book would."""

import re
from dataclasses import dataclass
from functools import reduce
from typing import Any

from roundcall.catalog.index import key_of
from roundcall.catalog.spells import spells_in
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS
from roundcall.combat.creatures import modifier_of

Row = dict[str, Any]

_PLACEHOLDER = re.compile(r"\[\[(.*?)\]\](?:\{(.*?)\})?")
_REFERENCE = re.compile(r"&(?:amp;)?Reference\[([^\]]*?)(?: apply=\w+)?\](?:\{(.*?)\})?")
_ACTIVITY = re.compile(r"(?:activity=|Activity\.)(\w+)")
_DICE = re.compile(r"([0-9]+)d([0-9]+)")
_DAMAGE_TYPE = re.compile(r"\b(?!average|extended|type|activity)[a-z]{4,}\b")


@dataclass(frozen=True)
class Enricher:
    """For one of a monster's entries."""

    _monster: Row
    _entry: Row
    _weapon: Row | None  # The SRD weapon of its name.
    _distance: int | str | None  # Its reach or range, where the weapon does not give it.
    _ability: str | None  # What it attacks with, where the package is wrong.

    def text(self) -> str:
        text = _REFERENCE.sub(lambda found: found[2] or found[1], self._entry["description"])
        text = re.sub(r"(?<=[}\]])(?=in any)|(?<=\.)(?=It can)", " ", text)
        text = re.sub(r"^[\w ]+ Attack Roll: \[\[/attack\]\].*? ft\.(?! or)", "[[/attack extended]].", text)
        return _PLACEHOLDER.sub(lambda found: found[2] or self._written(found[1]), text).replace("..", ".")

    def _written(self, placeholder: str) -> str:
        command, _, rest = placeholder.partition(" ")
        if command == "lookup":
            return self._looked_up(rest.split()[0].removeprefix("@"), self._activity(rest))
        if command == "/attack":
            return self._attack(self._activity(rest, "attack"))
        if command == "/damage":
            hit = "Hit: {} damage" if "extended" in rest else "{}"
            return hit.format(self._damage(rest))
        if command == "/healing":
            return f"{_amount(self._activity(rest, 'heal')['healing'])} Hit Points"
        if command == "/save":
            save = self._activity(rest, "save")
            return f"DC {self._dc(save)} {ABILITY_WORDS[save['save']['ability'][0]]} saving throw"
        if command == "/item":
            named = self._activity(rest)["spell"]["uuid"] if "Activity" in rest else rest
            return _spell_with_id(named) if "phbspl" in named else named
        return rest.partition("#")[0] if command == "/r" else ""

    def _activity(self, placeholder: str, *kinds: str) -> Row:
        """The one that it names, or else the first of these kinds."""
        own = self._entry["activities"]
        named = _ACTIVITY.search(placeholder)
        every = [*own, *(each for entry in self._monster["actions"] for each in entry["activities"])]
        found = [each for each in every if named and each["id"] == named[1]]
        return next(iter(found + [each for each in own if each["kind"] in kinds] + own), {})

    def _looked_up(self, path: str, activity: Row) -> str:
        if path == "save.dc.value":
            return str(self._dc(activity))
        if path == "attributes.spell.dc":
            return str(self._dc_from("spellcasting"))
        if path.startswith("abilities."):
            return str(self._dc_from(path.split(".")[1]))
        if path == "skills.ath.passive":
            return str(10 + (self._monster["skills"]["athletics"] or self._modifier("str")))
        if path == "healing.formula":
            return _amount(activity["healing"])
        keys = path.replace("onSave", "on_save").split(".")
        return str(reduce(lambda inner, key: (inner or {}).get(key), keys, activity) or "")  # type: ignore[arg-type,return-value]

    def _modifier(self, ability: str) -> int:
        if ability == "spellcasting":
            ability = self._monster["spellcasting_ability"] or "wis"
        return 0 if ability == "none" else modifier_of(self._monster["ability_scores"][ability])

    def _dc_from(self, ability: str) -> int:
        return 8 + int(self._monster["proficiency_bonus"]) + self._modifier(ability)

    def _dc(self, activity: Row) -> int:
        dc = activity["save"]["dc"]
        if not dc["calculation"] and dc["formula"].isdigit():
            return int(dc["formula"])
        return self._dc_from(dc["calculation"] or ("con" if "@mod" in dc["formula"] else "none"))

    def _attack_modifier(self, activity: Row) -> int:
        if ability := self._ability or activity["attack"]["ability"]:
            return self._modifier(ability)
        if self._weapon and "finesse" not in self._weapon["properties"]:
            return self._modifier("dex" if self._weapon["weapon_category"].endswith("ranged") else "str")
        if activity["attack"]["type"]["value"] == "ranged" and not self._weapon:
            return self._modifier("dex")
        return max(self._modifier("str"), self._modifier("dex"))

    def _attack(self, activity: Row) -> str:
        attack = activity["attack"]
        bonus = int(attack["bonus"] or 0)
        bonus += 0 if attack["flat"] else self._attack_modifier(activity) + self._monster["proficiency_bonus"]
        distance = self._reach_and_range()
        modes = [mode for word, mode in (("reach", "Melee"), ("range", "Ranged")) if word in distance]
        return f"{' or '.join(modes)} Attack Roll: {bonus:+}, {distance} ft"

    def _reach_and_range(self) -> str:
        if isinstance(self._distance, str):
            return self._distance.replace(" or ", " ft. or ")
        properties = self._weapon["properties"] if self._weapon else []
        reach = f"reach {self._distance or (10 if 'reach' in properties else 5)}"
        if not self._weapon or not self._weapon["range"]["long"]:
            return reach
        range_ = "range {value}/{long}".format(**self._weapon["range"])
        return range_ if self._weapon["weapon_category"].endswith("ranged") else f"{reach} ft. or {range_}"

    def _damage(self, placeholder: str) -> str:
        if dice := _DICE.match(placeholder):
            part = {"number": int(dice[1]), "denomination": int(dice[2]), "bonus": ""}
            return " ".join([_amount(part), *_DAMAGE_TYPE.findall(placeholder)[:1]])
        activity = self._activity(placeholder, "attack", "save", "damage")
        typed = [
            " ".join([_amount(part, self._added_to(part, index, activity)), *part["types"][:1]])
            for index, part in enumerate(activity["damage"]["parts"])
            if part["denomination"] or part["bonus"]
        ]
        return " damage plus ".join(typed)

    def _added_to(self, part: Row, index: int, activity: Row) -> int:
        """An attack adds its ability's modifier to its base damage. Any other part says if it does."""
        bonus = part["bonus"] or ""
        if bonus.startswith("@abilities."):
            return self._modifier(bonus.split(".")[1])
        if activity["kind"] == "attack":
            is_base = index == 0 and activity["damage"]["include_base"]
            return self._attack_modifier(activity) if is_base or bonus == "@mod" else 0
        return self._modifier(activity["save"]["dc"]["calculation"] or "str") if bonus == "@mod" else 0


def _spell_with_id(id_: str) -> str:
    """An id is "phbspl" and the start of the spell's name."""
    stem = id_.partition("phbspl")[2].rstrip("0").lower()
    return min((name for name in spells_in("5.2").names if key_of(name).startswith(stem)), key=len)


def _amount(part: Row, added: int = 0) -> str:
    """Such as "7 (2d4 + 2)"."""
    bonus = part["bonus"] or "0"
    flat = int(bonus) if bonus.lstrip("-").isdigit() else 0
    if not part["denomination"]:
        return str(flat)
    count, flat = part["number"] or 1, flat + added
    sign = f" {'+' if flat > 0 else '-'} {abs(flat)}" if flat else ""
    return f"{count * (part['denomination'] + 1) // 2 + flat} ({count}d{part['denomination']}{sign})"
