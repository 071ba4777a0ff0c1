"""Moves in the order that last the whole fight.

The roster changes, so a move is kept neither as a key nor as a neighbour. It keeps the score and the
tie-break values of the place that was taken, and how far before or after that place it is.
"""

from bisect import bisect_left

from roundcall.combat.budget import spend
from roundcall.combat.carry import TakenPlace
from roundcall.combat.creatures import Creature
from roundcall.combat.fighter import Fighter
from roundcall.combat.names import natural_order
from roundcall.combat.round import Round
from roundcall.combat.scores import Score, add_up, settled
from roundcall.combat.several_turns import in_pass
from roundcall.combat.steps import Criteria, Note, Step

SWAPPED = Note("swapped", "Has traded places for the rest of the fight.")
PLACED = Note("placed", "Placed here for the rest of the fight.")
_WHY = dict((SWAPPED, PLACED))
_OFFSETS_IN_A_RANK = 25_000  # So that no offset reaches a quarter of the way to the next id.


def has_secret_score(creature: Creature) -> bool:
    return not creature.secret.isdisjoint(("initiative", "all"))


def take_places(round_: Round, fighter: Fighter) -> None:
    """Moves steps that are not yet in the timeline. A new `initiative` of its own ends a creature's move."""
    places = round_.carry.places
    for step in fighter.steps:
        place = places.get(_key(step)) if has_own_place(round_, step) else None
        if place and place.own != _own_score(round_, fighter.id):
            del places[_key(step)]
        elif place:
            step.put_at(_criteria(round_, fighter.creature, place))
            show_score(round_, step, place)


def has_own_place(round_: Round, step: Step) -> bool:
    """Whether it is a turn that a score puts in the order, and so can be moved for good."""
    fighter = round_.fighters[step.creature.id]
    is_a_turn = step.turn > 0 or step in fighter.turn
    return is_a_turn and not (step.creature.acts_with and round_.fight.partner(step.creature))


def place_of(round_: Round, step: Step) -> TakenPlace:
    """Where it would be next round."""
    if place := round_.carry.places.get(_key(step)):
        return place
    creature = step.creature
    score = round_.rules.steps(creature, (), None)[0].score
    assert score is not None
    return TakenPlace(
        creature.id,
        step.turn or 1,
        int(score.total),
        creature.side,
        creature.size,
        creature.abilities,
        creature.is_player,
        creature.group,
        secret=has_secret_score(creature),
    )


def trade(round_: Round, one: Step, other: Step) -> None:
    places = place_of(round_, other), place_of(round_, one)
    for step, place in zip((one, other), places, strict=True):
        _keep(round_, step, place.but(how="swapped"))


def put_beside(round_: Round, step: Step, neighbour: Step, *, after: bool) -> None:
    """Those who stand around one place are numbered afresh from it, so that the offsets stay small."""
    places, beside = round_.carry.places, place_of(round_, neighbour)
    spend(len(places))
    places.pop(_key(step), None)
    around = {
        each.offset: key
        for key, each in places.items()
        if (each.of, each.turn, each.score) == (beside.of, beside.turn, beside.score)
    }
    row: list[int | None] = [*sorted({0, *around})]
    row.insert(row.index(beside.offset) + after, None)
    for offset, old in enumerate(row, -row.index(0)):
        if old is None:
            _keep(round_, step, beside.but(offset=offset, how="placed"))
        elif old != offset:
            places[around[old]] = places[around[old]].but(offset=offset)
    show_score(round_, step, beside)


def show_score(round_: Round, step: Step, place: TakenPlace) -> None:
    holder = round_.fighters.get(place.of)
    is_secret = place.secret or (holder is not None and has_secret_score(holder.creature))
    give_score(round_, step, _score(place), is_secret=is_secret)


def give_score(round_: Round, step: Step, score: Score | None, *, is_secret: bool) -> None:
    step.score = score
    round_.secret_scores.discard(step)
    if is_secret:
        round_.secret_scores.add(step)


def _keep(round_: Round, step: Step, place: TakenPlace) -> None:
    round_.carry.places[_key(step)] = place.but(own=_own_score(round_, step.creature.id))


def _key(step: Step) -> tuple[str, int]:
    return step.creature.id, step.turn or 1


def _own_score(round_: Round, id_: str) -> int | None:
    kept = round_.carry.scores.get(id_)
    return kept.score if kept else None


def _score(place: TakenPlace) -> Score:
    return add_up([settled("Initiative", place.score)])


def _criteria(round_: Round, mover: Creature, place: TakenPlace) -> Criteria:
    """Those of a stand-in for whoever held the place. They are not the mover's, so they word no tie."""
    stand_in = mover.but(
        id=place.of,
        id_rank=_id_rank(round_, place.of) + place.offset / _OFFSETS_IN_A_RANK,
        is_player=place.is_player,
        side=place.side,
        group=place.group,
        size=place.size,
        abilities=place.abilities,
    )
    first, *rest = in_pass(round_.rules.criteria_at(stand_in, _score(place)), place.turn)
    unspoken = [each.but(rule="", text="", wins=None) if each.wins else each.but(text="") for each in rest]
    return first.but(rule=place.how, text=_WHY[place.how]), *unspoken


def _id_rank(round_: Round, id_: str) -> float:
    """An id that has left the fight falls between its neighbours."""
    creatures = round_.fight.creatures
    if id_ in creatures:
        return creatures[id_].id_rank
    spend(20 + len(creatures) / 50)
    return bisect_left(list(creatures), natural_order(id_), key=natural_order) - 0.5
