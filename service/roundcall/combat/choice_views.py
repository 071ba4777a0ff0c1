"""The choices that people have over the order: who may be picked, and who may trade places."""

from collections import defaultdict
from collections.abc import Iterable

from roundcall.combat import secrets
from roundcall.combat.budget import spend
from roundcall.combat.creatures import Creature
from roundcall.combat.events.swapping import step_to_swap
from roundcall.combat.faults import Refusal
from roundcall.combat.fighter import Fighter
from roundcall.combat.round import Round
from roundcall.combat.slots.filling import Pick, Slots
from roundcall.combat.steps import DONE, PENDING
from roundcall.combat.values import Json


def add_pick(view: Json, round_: Round, slots: Slots, *, for_gm: bool) -> None:
    shown = _pick(view["order"], round_, slots.pick) if slots.pick else None
    if for_gm and round_.rules.arrangement.has_picks:
        fighters = (round_.fighters[id_] for id_ in slots.unseen)
        if hidden := [each.id for each in fighters if each.pending_turn()]:
            text = "The GM may pick a hidden creature to act now."
            shown = (shown or {"when": "now", "eligible": [], "by": [], "text": text}) | {"hidden": hidden}
    if shown:
        view["pick"] = shown


def _pick(order: list[Json], round_: Round, pick: Pick) -> Json | None:
    """A creature that was hidden in mid-round keeps its slot, but the players are told nothing of it."""
    ids = {each.id for each in pick.eligible}
    # In the order shown, since that of their scores may be secret.
    eligible = list(dict.fromkeys(row["combatant"] for row in order if row["combatant"] in ids))
    in_slot = {step.id for step in pick.steps}
    rows = [row for row in order if row["id"] in in_slot and row["status"] == PENDING]
    if not eligible or (pick.when == "next" and not rows):
        return None
    chooser = pick.chooser if pick.chooser and secrets.is_seen(pick.chooser) else None
    shown = {
        "when": pick.when,
        "eligible": eligible,
        "by": _pickers(round_, pick),
        "text": _text(pick, chooser),
    }
    if pick.when == "now":
        pending = (row for row in order if row["status"] == PENDING and row["combatant"] in eligible)
        next(iter(rows), next(pending, {}))["eligible"] = eligible
    elif rows:
        shown["after"] = rows[-1]["id"]
    return shown


def _pickers(round_: Round, pick: Pick) -> list[str]:
    """The last to act, or else every player whose side the slot may go to."""
    if round_.rules.arrangement.picks == "anyone" and pick.side is None and pick.chooser:
        pickers: Iterable[Fighter] = [round_.fighters[pick.chooser.id]]
    else:
        pickers = (each for each in round_.fighters.values() if pick.side in (None, each.creature.side))
    unseen = round_.slots.unseen if round_.slots else ()
    return [
        each.id
        for each in pickers
        if each.creature.is_player
        and each.present
        and secrets.is_seen(each.creature)
        and not (each.left or "dead" in each.conditions or each.id in unseen)
    ]


def _text(pick: Pick, chooser: Creature | None) -> str:
    what = "who opens the next round" if pick.when == "next_round" else "who goes next"
    if chooser:
        return f"{chooser.name} picks {what}."
    return f"The {pick.side} side picks {what}." if pick.side else f"The table picks {what}."


def moves(round_: Round, fighters: Iterable[Fighter]) -> Json:
    """What these creatures, the viewer's, may do about their places."""
    free = [each.creature for each in fighters if _may_swap(round_, each)]
    return {
        "lasts": round_.rules.moves_last,
        "swap": [each.id for each in free],
        "alert": _alert(round_, free),
    }


def _may_swap(round_: Round, fighter: Fighter) -> bool:
    if not (fighter.turn and fighter.turn[0].status == PENDING):
        return False
    if not (fighter.conditions or fighter.creature.acts_with):
        return True
    try:
        step_to_swap(round_, fighter, "")
    except Refusal:
        return False
    return True


def _alert(round_: Round, free: list[Creature]) -> list[Json]:
    """Under the 2024 rules the feat trades with one ally, straight after initiative is rolled."""
    rules = round_.rules
    if rules.edition != "2024" or (rules.scores_last and round_.fight.round > 1):
        return []
    owners = [each for each in free if each.alert and not round_.fighters[each.id].has_swapped]
    past = round_.timeline.steps()[: round_.timeline.passed] if owners else ()
    if any(step.status == DONE and secrets.is_seen(step.creature) for step in past):
        return []
    sides = defaultdict(list)
    for creature in free:
        sides[creature.side].append(creature.id)
    spend(sum(len(sides[each.side]) for each in owners))
    offers = (
        {"combatant": each.id, "with": [id_ for id_ in sides[each.side] if id_ != each.id]} for each in owners
    )
    return [offer for offer in offers if offer["with"]]
