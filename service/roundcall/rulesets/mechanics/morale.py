"""Morale at the top of a round. Each trigger fires once a fight, and a failure forces nothing."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from roundcall.combat.carry import Muster
from roundcall.combat.checks import Check
from roundcall.combat.creatures import Creature, incapacity
from roundcall.combat.faults import Fault
from roundcall.combat.ruleset import Option, RuleSet
from roundcall.combat.scores import add_up, flat, rolled
from roundcall.combat.steps import opaque_id
from roundcall.rulesets.mechanic import Mechanic
from roundcall.rulesets.settings import Offer

DC = 10
NEVER_FIGHTS, NEVER_CHECKS = 2, 12
_OUT_OF_THE_FIGHT = frozenset({"dead", "unconscious", "petrified"})

# The keys are stored in `carry`, so they never change.
_CAUSES = {
    "surprised": "is surprised",
    "half_hit_points": "is down to half its hit points",
    "side_surprised": "checks for its side, all surprised",
    "leader_down": "checks for its side, whose leader is down",
    "half_lost": "checks for its side, which has lost half while the enemy has lost none",
    "first_death": "checks for its side, after its first death",
    "half_down": "checks for its side, half of which is down",
    "never_fights": "has morale 2",
}


class Force(NamedTuple):
    """A side as the round opens. Those taken off the list count as lost."""

    side: str
    size: int
    lost: int
    has_dead: bool
    leader_down: bool
    monsters: list[Creature]  # Those able to act.
    has_players: bool


class Test(NamedTuple):
    owner: str  # The creature or side that the trigger is remembered for.
    trigger: str
    creature: Creature


class Morale(Mechanic):
    option = Option(
        "morale",
        "Morale",
        "How monsters check morale at the top of a round. A failure informs the GM and forces nothing.",
        "off",
        {
            "dmg": "Wisdom saves (Dungeon Master's Guide)",
            "bx": "2d6 against a morale score (B/X)",
            "off": "None",
        },
    )
    optional = True

    @property
    def is_on(self) -> bool:
        return bool(self.value != "off")

    def describe(self, offer: Offer) -> None:
        if self.value == "bx" or self.option.name in self.system.fields["options"]:
            offer.reads.add("morale")

    def opening_checks(self, rules: RuleSet) -> list[Check]:
        return _checks(rules, self.value)


def _checks(rules: RuleSet, system: str) -> list[Check]:
    forces = _muster(rules)
    tested = set(rules.carry.morale_tested)
    causes: defaultdict[str, list[str]] = defaultdict(list)
    for owner, trigger, creature in _dmg_tests(forces) if system == "dmg" else _bx_tests(forces):
        if (owner, trigger) in tested:
            continue
        if system == "bx" and creature.morale is None:
            detail = f"The {owner} side should check morale, but nobody standing on it has a `morale` score."
            rules.warnings.append(Fault(creature.pointer, "no_morale_score", detail))
            continue
        rules.carry.morale_tested.append((owner, trigger))
        causes[creature.id].append(_CAUSES[trigger])
    return [_check(rules, system, rules.fight.creatures[checker], why) for checker, why in causes.items()]


def _muster(rules: RuleSet) -> list[Force]:
    by_side: defaultdict[str, list[Creature]] = defaultdict(list)
    for creature in rules.fight.at_the_start():
        by_side[creature.side].append(creature)
    musters = rules.carry.musters
    forces = []
    for side in sorted({*by_side, *musters}):
        listed = by_side[side]
        before = musters.get(side, Muster(frozenset(), frozenset()))
        gone = before.members.difference(rules.fight.creatures)
        leaders = {each.id for each in listed if each.leader} | (before.leaders & gone)
        musters[side] = Muster(gone.union([each.id for each in listed]), frozenset(leaders))
        fallen = [each for each in listed if each.is_at_zero or each.conditions & _OUT_OF_THE_FIGHT]
        able = [
            each
            for each in listed
            if not (each.is_at_zero or (each.conditions and incapacity(each.conditions)))
        ]
        forces.append(
            Force(
                side,
                size=len(listed) + len(gone),
                lost=len(fallen) + len(gone),
                has_dead=bool(gone)
                or any("dead" in each.conditions or not each.conditions for each in fallen),
                leader_down=bool(leaders) and not any(each.leader for each in able),
                monsters=[each for each in able if not each.is_player],
                has_players=any(each.is_player for each in listed),
            )
        )
    return forces


def _speaker(monsters: list[Creature]) -> Creature:
    return max(monsters, key=lambda each: (each.leader, each.score("cha")))


def _dmg_tests(forces: list[Force]) -> Iterator[Test]:
    all_lost = sum(force.lost for force in forces)
    for force in forces:
        # Players decide for their own side.
        as_one = force.size > 1 and force.monsters and not force.has_players
        triggers = {
            "side_surprised": as_one and all("surprised" in each.conditions for each in force.monsters),
            "leader_down": as_one and force.leader_down,
            "half_lost": as_one and 2 * force.lost >= force.size and force.lost == all_lost,
        }
        yield from (Test(force.side, name, _speaker(force.monsters)) for name, met in triggers.items() if met)
        for monster in force.monsters:
            if "surprised" in monster.conditions and not triggers["side_surprised"]:
                yield Test(monster.id, "surprised", monster)
            if monster.hp and 2 * monster.hp["current"] <= monster.hp["max"]:
                yield Test(monster.id, "half_hit_points", monster)


def _bx_tests(forces: list[Force]) -> Iterator[Test]:
    """There are two triggers, so two passes end the checking."""
    for force in forces:
        yield from (
            Test(each.id, "never_fights", each) for each in force.monsters if each.morale == NEVER_FIGHTS
        )
        if force.has_players or not force.monsters:
            continue
        speaker = _speaker([each for each in force.monsters if each.morale] or force.monsters)
        if speaker.morale not in (NEVER_FIGHTS, NEVER_CHECKS):
            triggers = {"first_death": force.has_dead, "half_down": 2 * force.lost >= force.size}
            yield from (Test(force.side, name, speaker) for name, met in triggers.items() if met)


def _check(rules: RuleSet, system: str, creature: Creature, causes: list[str]) -> Check:
    """One roll, however many triggers came together."""
    roll = partial(rules.dice.roll, private=True)
    dc = None
    if system == "dmg":
        terms = rolled("Wisdom save", roll(creature, "morale", 20)), flat("modifier", creature.save("wis"))
        score = add_up([term for term in terms if term.value])
        dc, holds, said = DC, score.total >= DC, f"{score.text} against DC {DC}"
    elif creature.morale == NEVER_FIGHTS:
        holds, said = False, "it never fights"
    else:
        score = add_up([rolled("", roll(creature, name, 6)) for name in ("morale", "morale.b")])
        holds, said = score.total <= (creature.morale or 0), f"{score.text} against morale {creature.morale}"
    verdict = "Morale holds." if holds else "Morale breaks: flight or surrender is the GM's call."
    return Check(
        opaque_id("m", rules.fight.round, creature.id, 0),
        "morale",
        creature.id,
        dc,
        "passed" if holds else "failed",
        f"{creature.name} {', and '.join(causes)}: {said}. {verdict}",
    )
