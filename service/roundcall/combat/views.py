"""A played round, as the GM and as the players see it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import asdict

from roundcall.combat import allows, choice_views, secrets
from roundcall.combat.carry import Effect
from roundcall.combat.checks import Check
from roundcall.combat.creatures import as_typed
from roundcall.combat.events import casting, death_saves
from roundcall.combat.fighter import Fighter
from roundcall.combat.rationale import narrate
from roundcall.combat.round import Round
from roundcall.combat.steps import PENDING, Step
from roundcall.combat.values import Json


def gm_view(round_: Round, include: Collection[str] = ()) -> Json:
    timeline = round_.timeline
    steps, current = timeline.steps(), timeline.current()
    effects = [each for each in round_.carry.effects.values() if each.bearer in round_.fighters]
    view: Json = {
        **_heading(round_, current),
        "order": narrate(steps),
        "dice": list(map(asdict, round_.rules.dice.listed())),
        "checks": [_check(round_, check) for check in round_.checks.values()],
        "spent": _spent(steps),
        "undeclared": [creature.id for creature in round_.undeclared()],
        "effects": [_effect(each) for each in effects],
    }
    if "allows" in include:
        in_play = current, secrets.players_current(round_)
        seen = allows.Viewpoint(
            True, timeline.reached, _by_id(steps), in_play, _last_in_phase(steps), _touched(effects)
        )
        _add_allows(view, round_, round_.fighters, seen)
    if round_.slots:
        choice_views.add_pick(view, round_, round_.slots, for_gm=True)
    return view


def players_view(round_: Round, include: Collection[str] = ()) -> Json:
    in_sight = {id_ for id_, each in round_.fighters.items() if secrets.is_seen(each.creature)}
    in_the_open = {id_: each for id_, each in round_.fighters.items() if secrets.acts_openly(each.creature)}
    players = {id_: each for id_, each in in_the_open.items() if each.creature.is_player}
    effects = [
        each for each in round_.carry.effects.values() if each.bearer in in_the_open and not each.secret
    ]
    order = secrets.PlayersOrder(round_)
    view: Json = {
        **_heading(round_, order.current),
        "order": narrate(order.steps, for_players=True),
        "dice": list(map(asdict, secrets.visible_dice(round_))),
        "checks": list(_players_checks(round_, players)),
        "spent": _spent([step for step in order.steps if step.creature.id in players]),
        "undeclared": [creature.id for creature in round_.undeclared() if creature.id in in_sight],
        "effects": [_effect(each, casters=in_the_open, turns=in_sight) for each in effects],
    }
    if "allows" in include:
        seen = allows.Viewpoint(
            False,
            order.reached,
            _by_id(order.steps),
            (secrets.players_current(round_),),
            _last_in_phase(order.steps),
            _touched(effects),
        )
        _add_allows(view, round_, players, seen)
    if round_.slots:
        choice_views.add_pick(view, round_, round_.slots, for_gm=False)
    return view


def _heading(round_: Round, current: Step | None) -> Json:
    return {
        "ruleset": round_.rules.id,
        "round": round_.fight.round,
        "current": current.id if current else None,
    }


def _check(round_: Round, check: Check) -> Json:
    shown = _bare_check(check) | {"bonus": check.bonus, "rationale": check.rationale}
    if check.about:
        shown["about"] = check.about
    if check.kind == "death_save" and death_saves.waits(round_.fighters[check.combatant], check):
        shown["waits"] = True
    return shown


def _bare_check(check: Check) -> Json:
    shown = {
        "id": check.id,
        "kind": check.kind,
        "combatant": check.combatant,
        "dc": check.dc,
        "outcome": check.outcome,
    }
    return shown | {"ability": check.ability} if check.ability else shown


def _players_checks(round_: Round, players: Collection[str]) -> Iterator[Json]:
    """Their own. Of another caster's they learn only that it was hit, and how the save went."""
    for check in round_.checks.values():
        if check.kind == "morale" or check.secret:
            continue
        creature = round_.fighters[check.combatant].creature
        if creature.id in players:
            yield _check(round_, check)
        elif check.kind == casting.INTERRUPTION and secrets.shows_its_steps(creature):
            rationale = f"{creature.name} was hurt while casting: DC {check.dc} Constitution save."
            yield _bare_check(check) | {"bonus": None, "rationale": rationale}


def _by_id(steps: Iterable[Step]) -> dict[str, Step]:
    return {step.id: step for step in steps}


def _last_in_phase(steps: Iterable[Step]) -> dict[str | None, str]:
    return {step.phase: step.id for step in steps if step.status == PENDING}


def _touched(effects: Iterable[Effect]) -> dict[tuple[str, str], list[str]]:
    bearers = defaultdict(list)
    for effect in effects:
        if effect.cast:
            bearers[effect.cast, effect.name].append(effect.bearer)
    return bearers


def _add_allows(view: Json, round_: Round, fighters: Mapping[str, Fighter], seen: allows.Viewpoint) -> None:
    """What the viewer may do with these creatures' steps."""
    allowed: dict[str, Json] = {}
    for fighter in fighters.values():
        allowed |= allows.allows_of(round_, fighter, seen)
    for step in view["order"]:
        if step["combatant"] in fighters:
            step["allows"] = allowed.get(step["id"], allows.NOTHING)
    if "swap" not in round_.rules.forbids:
        view["moves"] = choice_views.moves(round_, fighters.values())


def _effect(
    effect: Effect, casters: Collection[str] | None = None, turns: Collection[str] | None = None
) -> Json:
    """`casters` and `turns`, if given, are the only ids that it may name."""
    shown: Json = {"combatant": effect.bearer, "name": effect.name, "ends_after_round": effect.last_round}
    if effect.conditions:
        shown["conditions"] = as_typed(effect.conditions)
    if effect.caster and (casters is None or effect.caster in casters):
        shown["concentration"] = effect.caster
    if effect.until and (turns is None or effect.until.of in turns):
        shown["until"] = effect.until._asdict()
    if effect.place and effect.place.of and (turns is None or effect.place.of in turns):
        shown["ends_on"] = effect.place.of
    if effect.each_turn:
        shown["each_turn"] = effect.each_turn.written()
    if effect.secret:
        shown["secret"] = True
    return shown


def _spent(steps: Sequence[Step]) -> list[Json]:
    spent: list[Json] = []
    for step in steps:
        for action in step.paid:
            if action.type == "spell" and (action.scroll or not (action.level == 0 or action.innate)):
                known = {"level": action.level, "name": action.spell}
                spent.append(
                    {
                        "combatant": step.creature.id,
                        "step": step.id,
                        "kind": "scroll" if action.scroll else "slot",
                        **{name: value for name, value in known.items() if value is not None},
                    }
                )
            if action.spends:
                spent.append(
                    {"combatant": step.creature.id, "step": step.id, "kind": "other", "name": action.spends}
                )
    return spent
