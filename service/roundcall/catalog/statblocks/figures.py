"""What a GM looks up in a fight: a stat block's numbers, and what each of its entries does."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from roundcall.catalog.choices import Choice, Figure
from roundcall.catalog.statblocks.entries import OFF_TURN, SECTIONS, Entry
from roundcall.catalog.statblocks.entry_choices import options_in
from roundcall.catalog.statblocks.multiattack import is_multiattack
from roundcall.catalog.statblocks.node import Node
from roundcall.catalog.statblocks.spellcasting import is_spellcasting, listed_in, spells_cast_by
from roundcall.catalog.statblocks.statistics import ABILITY_WORDS, speeds_of
from roundcall.combat.creatures import modifier_of
from roundcall.combat.uses import LEGENDARY_ACTIONS

_MOST_PHRASES = 12
_MOST_OPTIONS = 12
_ABILITY = "|".join(ABILITY_WORDS.values())
_DAMAGE = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder"
)
_CONDITION = (
    "blinded|charmed|deafened|frightened|grappled|incapacitated|paralyzed|petrified|poisoned|prone|restrained"
    "|stunned|unconscious"
)
_AMOUNT = r"[0-9]{1,3}(?: ?\([0-9]{1,2} ?d[0-9]{1,3}(?: ?[+\-−–] ?[0-9]{1,3})?\))?"
_FEET = r"[0-9]{1,4}(?:/[0-9]{1,4})?"
# Each kind of figure as the books word it, and as a row does.
_PHRASES = (
    (r"([+\-−–] ?[0-9]{1,2}) to hit", "{0} to hit"),
    (r"attack roll: ([+\-−–] ?[0-9]{1,2})", "{0} to hit"),
    (rf"\b(reach|range):? ({_FEET}) ?(?:ft|feet)", "{0} {1} ft."),
    (r"\b(escape|spell save) DC ([0-9]{1,2})", "{0} DC {1}"),
    (rf"\bDC ([0-9]{{1,2}}) ({_ABILITY})\b(?! \(| check| or )", "DC {0} {1} save"),
    (rf"\b({_ABILITY}) saving throw: DC ([0-9]{{1,2}})", "DC {1} {0} save"),
    (r"\b([0-9]{1,3}) ?-(?:foot|ft\.?)[ -](cone|line|cube|radius|emanation)", "{0}-ft. {1}"),
    (r"\b([0-9]{1,3})-(?:foot|ft)-long, [0-9]{1,2}-(?:foot|ft)-wide line", "{0}-ft. line"),
    (rf"(\bor |\bplus |\bextra |\b)({_AMOUNT}) ({_DAMAGE})\b", "{0}{1} {2}"),
    (r"(\bor |\bplus |\bextra |\b)([0-9]{1,3} ?\([0-9d +]{3,12}\)) damage", "{0}{1} damage"),
    (rf"\bregains ({_AMOUNT}) hit points", "regains {0}"),
    (r"\badds ([0-9]) to its AC", "+{0} AC"),
    (r"\bhalf as much damage|\bsuccess: half damage|\bor half damage", "half on a save"),
    (r"\b([1-9](?:st|nd|rd|th)) level \(([1-9]) slots?\)", "{0}-level slots: {1}"),
)
_PATTERNS = [(re.compile(pattern, re.I), wording) for pattern, wording in _PHRASES]
_USUAL_ATTACK = re.compile(
    rf"(?:melee|ranged|melee or ranged)(?: weapon| spell)? attack(?: roll: \+[0-9]+|: \+[0-9]+ to hit), "
    rf"(?:(?:reach|range) {_FEET} ft\.(?: or )?){{1,2}}(?:, one (?:target|creature)\.)? "
    rf"hit:(?:(?: plus)? {_AMOUNT} (?:{_DAMAGE}) damage){{1,3}}",
    re.I,
)
_ROLL = re.compile(r"\bHit:|\bDC [0-9]")
_INFLICTED = re.compile(
    r"(?<!that )(?<!n't )\b(?:is|be|becomes?|falls?|knocked|has the|and(?: the)?)"
    rf"(?: also| magically)? ({_CONDITION})\b(?! conditions? end)",
    re.I,
)
_LISTS = {
    "Resistances": "damage_resistances",
    "Vulnerabilities": "damage_vulnerabilities",
    "Immunities": "damage_immunities",
    "Condition immunities": "condition_immunities",
}


def figures_of(
    monster: Node, statistics: dict[str, Any], entries: list[Entry], choices: list[Choice], with_prose: bool
) -> list[Figure]:
    """Every entry has a row."""
    # A figure that cannot be read is only not shown, so its warnings are dropped.
    quiet = monster._replace(warnings=[])
    rows = [("statistics", *row) for row in _statistics(quiet, statistics, with_prose) if row[1]]
    legendary = [use["max"] for use in statistics.get("uses", ()) if use["name"] == LEGENDARY_ACTIONS]
    for kind, section in SECTIONS.items():
        of_this_kind = [each for each in entries if each.kind == kind]
        if kind == "preamble" and legendary:
            rows.append((section, "Uses", f"{legendary[0]} a round"))
        elif with_prose:
            rows += [(section, _title(each, each.name), _words_of(each, choices)) for each in of_this_kind]
        else:
            rows += [(section, *row) for each in of_this_kind for row in _rows(each, choices)]
    return [Figure(section=section, name=name, text=text) for section, name, text in rows]


def _title(entry: Entry, name: str) -> str:
    notes = [*filter(None, [entry.limit]), *([f"costs {entry.cost}"] if entry.cost > 1 else [])]
    return f"{name} ({', '.join(notes)})" if notes else name


def _words_of(entry: Entry, choices: list[Choice]) -> str:
    """Its own text. The usual opening of an attack is shortened to its figures, which say all of it."""
    text = "\n".join(filter(None, map(str.strip, entry.text.split("\n"))))
    if opening := _USUAL_ATTACK.match(text):
        rest = text[opening.end() :]
        return summary_of(opening[0]) + ("" if rest == "." else rest)
    return text or next(_rows(entry, choices))[1]


def summary_of(text: str) -> str:
    """The figures in a paragraph, in its order."""
    text = text.replace(" ft./", "/")
    found = [
        (match.start(), wording.format(*map(_tidy, match.groups(""))))
        for pattern, wording in _PATTERNS
        for match in pattern.finditer(text)
    ]
    if roll := _ROLL.search(text):
        found += [(match.start(), match[1].lower()) for match in _INFLICTED.finditer(text, roll.start())]
    phrases = list(dict.fromkeys(phrase for _, phrase in sorted(found)))[:_MOST_PHRASES]
    return ", ".join(phrases).replace(", plus ", " plus ").replace(", or ", " or ")


def _tidy(words: str) -> str:
    words = words.lower()
    return words[:3].title() if words in ABILITY_WORDS.values() else words


def _rows(entry: Entry, choices: list[Choice]) -> Iterator[tuple[str, str]]:
    if is_multiattack(entry):
        prefix = f"{entry.name}: "
        routines = [
            each["label"].removeprefix(prefix) for each in choices if each["label"].startswith(prefix)
        ]
        rider = f" ({summary_of(entry.text)})" if "DC " in entry.text else ""
        yield entry.name, "; or ".join(routines[:3]) + ("; …" if routines[3:] else "") + rider
    elif is_spellcasting(entry):
        names = ", ".join(dict.fromkeys(each.name for each in listed_in(entry)))
        yield _title(entry, entry.name), "; ".join(filter(None, [summary_of(entry.text), names]))
    elif options := options_in(entry):
        yield from [(_title(entry, name), summary_of(text)) for name, text in options.items()][:_MOST_OPTIONS]
    else:
        yield (
            _title(entry, entry.name),
            ", ".join(filter(None, [*_stands_for(entry, choices), summary_of(entry.text)])),
        )


def _stands_for(entry: Entry, choices: list[Choice]) -> list[str]:
    """The attack or the spells that it makes under a name of its own."""
    actions = [each["actions"][0] for each in spells_cast_by(entry)]
    if entry.kind in OFF_TURN and not actions:
        actions = [each["actions"][0] for each in choices if each["actions"][0].get("label") == entry.name]
    return [action.get("spell") or action.get("weapon", {}).get("name", "") for action in actions]


def _statistics(monster: Node, statistics: dict[str, Any], with_prose: bool) -> Iterator[tuple[str, str]]:
    dice = monster.either("hit_points_roll", "hit_dice").name()
    yield "Armour class", str(statistics.get("ac", ""))
    yield "Hit points", f"{statistics['hp']}{f' ({dice})' if dice else ''}" if "hp" in statistics else ""
    speeds = [f"{mode} {feet} ft.".removeprefix("walk ") for mode, feet in speeds_of(monster).items() if feet]
    yield "Speed", ", ".join(speeds)
    scores = statistics["abilities"]
    yield "Abilities", ", ".join(f"{name.title()} {score}" for name, score in scores.items())
    saves = {name: modifier_of(score) for name, score in scores.items()} | statistics["saves"]
    yield "Saves", _bonuses(saves)
    yield "Skills", _bonuses(_skills(monster))
    for label, field in _LISTS.items():
        yield label, _words(monster.either(field, f"resistances_and_immunities/{field}_display"))
    yield "Senses", _words(monster.at("senses"))
    for field in ("languages", "gear") if with_prose else ():
        yield field.title(), _words(monster.at(field, "as_string")) or _words(monster.at(field))
    if with_prose:
        yield "Type", monster.either("type/name", "type").name()
    yield "Challenge", _challenge(monster.either("challenge_rating_text", "challenge_rating", "cr"))


def _bonuses(table: dict[str, int]) -> str:
    return ", ".join(f"{name.replace('_', ' ').title()} {bonus:+}" for name, bonus in table.items())


def _skills(monster: Node) -> dict[str, int]:
    nodes = {
        name.removeprefix("skill-").replace("-", " "): item.at("value")
        for item in monster.at("proficiencies").items()
        if (name := item.at("proficiency", "index").name()).startswith("skill-")
    } | monster.either("skills", "skill_bonuses").fields()
    return {name: bonus for name, node in nodes.items() if (bonus := node.integer(-50, 50)) is not None}


def _words(node: Node) -> str:
    """A text, a list of texts or of named things, or a table such as dnd5eapi's senses."""
    if isinstance(node.value, list):
        names = [(each.at("name") if isinstance(each.value, dict) else each).name() for each in node.items()]
        return ("; " if any("," in name for name in names) else ", ").join(filter(None, names)).lower()
    if isinstance(node.value, dict):
        values = {name: each.integer(0, 99) or each.name() for name, each in node.fields().items()}
        return ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in values.items())
    return " ".join(node.prose().split())


def _challenge(node: Node) -> str:
    if type(node.value) in (int, float) and node.value in (0, 0.125, 0.25, 0.5, *range(1, 100)):
        return str(Fraction(str(node.value)))
    return node.name()
