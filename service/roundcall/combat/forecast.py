"""A round's odds before its dice are rolled: for declarations that one creature weighs, or for everyone."""

from collections.abc import Mapping, Sequence

from roundcall.combat.budget import spend
from roundcall.combat.carry import Carry
from roundcall.combat.contenders import Contender, contender
from roundcall.combat.faults import Fault, Refusal
from roundcall.combat.fight import Declaration, Fight
from roundcall.combat.first import chances_of_going_first
from roundcall.combat.odds import Odds
from roundcall.combat.planning import planned_round
from roundcall.combat.round import Round
from roundcall.combat.ruleset import Definition
from roundcall.combat.secrets import has_no_secret
from roundcall.combat.values import Json

_DIGITS = 12  # Sums of floats are rounded to this many, which is all that they can vouch for.
_CREATURE_WORK, _ACTION_WORK = 30, 20  # Of planning each.


class Forecast:
    def __init__(self, ruleset: Definition, fight: Fight, *, for_players: bool) -> None:
        self._ruleset, self._fight, self._for_players = ruleset, fight, for_players
        self._odds = Odds()
        self.warnings: list[Fault] = []

    def weigh(self, combatant: str, alternatives: Sequence[Declaration]) -> list[Json]:
        fight = self._fight
        if not self._is_open(combatant):
            detail = "The players' view has no odds for one with a secret."
            raise Refusal("/combatant", "secret_combatant", detail)
        others = {id_: declared for id_, declared in fight.declarations.items() if id_ != combatant}
        round_ = self._round(fight.but(declarations=others))
        self.warnings += round_.rules.warnings
        rivals = self._contenders(round_)
        rivals.pop(combatant, None)
        followers = [
            each
            for each in fight.creatures.values()
            if each.id == combatant or any(partner.id == combatant for partner in fight.partners(each))
        ]
        company = {each.id for follower in followers for each in round_.rules.company(follower)}
        small = self._among(company)
        return [self._weigh(small, combatant, declaration, rivals) for declaration in alternatives]

    def overview(self) -> Json:
        round_ = self._round(self._fight)
        self.warnings += round_.rules.warnings
        field = self._contenders(round_)
        firsts = chances_of_going_first([*field.values()])
        creatures = []
        for mine, first in zip(field.values(), firsts, strict=True):
            creature = mine.step.creature
            enemies = [each for each in field.values() if each.step.creature.side != creature.side]
            creatures.append(
                {
                    "id": creature.id,
                    "name": creature.name,
                    "side": creature.side,
                    "first": round(first, _DIGITS),
                    "enemies_before": round(sum(self._odds.before(each, mine) for each in enemies), _DIGITS),
                    "enemies": len(enemies),
                }
            )
        return {
            "steps": sum(len(round_.fighters[id_].steps) for id_ in field),
            "creatures": creatures,
            "undeclared": [each.id for each in round_.undeclared() if self._is_open(each.id)],
        }

    def _weigh(
        self, small: Fight, combatant: str, declaration: Declaration, rivals: Mapping[str, Contender]
    ) -> Json:
        # A round of its own, as each alternative has its own size for a die of the same name.
        round_ = self._round(small.but(declarations={**small.declarations, combatant: declaration}))
        own = (f"{declaration.pointer}/", f"{small.creatures[combatant].pointer}/")
        self.warnings += [
            each
            for each in round_.rules.warnings
            if each.pointer.startswith(own) or each.code == "cannot_act"
        ]
        anew = self._contenders(round_)
        mine = anew.get(combatant)
        if mine is None:
            return {"before": {}, "initiative": []}
        return {
            "before": {id_: self._odds.before(mine, anew.get(id_, rival)) for id_, rival in rivals.items()},
            "initiative": [
                {"value": value, "probability": chance} for value, chance in self._odds.initiative(mine)
            ],
        }

    def _among(self, ids: set[str]) -> Fight:
        """The fight with only these creatures, and only what bears on their places."""
        fight, kept = self._fight, self._fight.carry
        creatures = {id_: each for id_, each in fight.creatures.items() if id_ in ids}
        owners = {name for each in creatures.values() for name in (each.id, each.side, each.group)}
        carry = Carry(
            kept.round,
            scores={id_: score for id_, score in kept.scores.items() if id_ in owners},
            faces={die: face for die, face in kept.faces.items() if die[0] in owners},
            places={key: place for key, place in kept.places.items() if key[0] in ids},
            forms={id_: form for id_, form in kept.forms.items() if id_ in ids},
            readied={id_: held for id_, held in kept.readied.items() if id_ in ids},
        )
        declarations = {id_: each for id_, each in fight.declarations.items() if id_ in ids}
        return fight.but(creatures=creatures, declarations=declarations, carry=carry)

    def _round(self, fight: Fight) -> Round:
        spend(
            sum(
                _CREATURE_WORK + 2 * (len(each.modifiers) + len(each.uses))
                for each in fight.creatures.values()
            )
            + _ACTION_WORK * sum(len(each.actions) for each in fight.declarations.values())
            + len(fight.carry.faces)
        )
        return planned_round(self._ruleset.start(fight))

    def _contenders(self, round_: Round) -> dict[str, Contender]:
        return {
            id_: contender(round_, fighter)
            for id_, fighter in round_.fighters.items()
            if fighter.steps and self._is_open(id_)
        }

    def _is_open(self, id_: str) -> bool:
        """Whether the viewer may know its odds. They tell of a mount's rider, and of a place taken."""
        if not self._for_players:
            return True
        creatures = self._fight.creatures
        sources = [creatures[id_], *self._fight.partners(creatures[id_])]
        places = [place for each in sources if (place := self._fight.carry.places.get((each.id, 1)))]
        sources += [creatures[place.of] for place in places if place.of in creatures]
        return all(map(has_no_secret, sources)) and not any(place.secret for place in places)
