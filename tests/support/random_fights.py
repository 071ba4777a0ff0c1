"""Valid fights and plausible events for any rule set, drawn from a random source."""

from roundcall.api.reading.rulesets import read_ruleset
from roundcall.combat.actions import ACTION_LABELS
from roundcall.combat.creatures import SIZES
from roundcall.combat.events import HANDLERS
from roundcall.combat.faults import Refusal
from tests.support.fights import answer

_WEAPONS = ("dagger", "longsword", "greatsword", "glaive", "shortbow", "light crossbow", "unarmed")
_TYPES = ("attack",) * 8 + ("spell", "move") * 5 + ("lair", *ACTION_LABELS)
_CONDITIONS = ("stunned", "dead", "surprised", "invisible", "hasted", "unconscious")
_EFFECTS = ("bonus", "penalty", "advantage", "disadvantage")
_SLOTS = [{"name": f"Level {level} slots", "max": 3, "slot": level} for level in (1, 2)]
_EACH_TURN = ({"save": {"ability": "wis", "dc": 8}}, {"damage": "1d6"}, {"heal": 2})


def _sometimes(rng, chance, **fields):
    return {name: value for name, value in fields.items() if rng.random() < chance}


def actions(rng, *, may_split=False, first=0):
    drawn = []
    for index in range(rng.choice((0, 1, 1, 2, 2, 3))):
        kind = rng.choice(_TYPES)
        action = {"type": kind}
        if kind == "attack":
            action |= {
                "weapon": rng.choice(_WEAPONS),
                "speed_factor": rng.randint(0, 4),
                "count": rng.randint(1, 2),
            }
        elif kind == "spell":
            action |= {"level": rng.randint(0, 2), "casting_time": rng.choice((1, 3, 10))}
            action |= _sometimes(
                rng, 0.3, concentration=True, spell=rng.choice(("Hold Person", "Divine Smite"))
            )
        if kind != "lair":
            action |= _sometimes(rng, 0.15, bonus=True, delay_to="end", spends="a charge")
            if index and drawn[-1]["type"] != "lair" and rng.random() < 0.2:
                action["follows"] = first + index - 1
            if may_split and rng.random() < 0.2:
                action["part"] = 2
        drawn.append(action)
    return drawn


def fighter(rng, id_):
    """A combatant, and its declaration or None."""
    kind = rng.choice(("player", "monster"))
    combatant = {
        "id": id_,
        "kind": kind,
        "size": rng.choice(SIZES),
        "abilities": {"dex": rng.choice((10, 14))},
    }
    combatant |= _sometimes(
        rng,
        0.15,
        initiative=rng.randint(9, 11),
        feats=["alert"],
        conditions=[rng.choice(_CONDITIONS)],
        modifiers=[{"source": "Charm", "effect": rng.choice(_EFFECTS)}],
        group="pack",
        side=rng.choice(("cult", "guards")),
        leader=True,
        morale=rng.randint(2, 12),
        hp={"current": rng.randint(0, 9), "max": 9},
        spellcasting_ability="int",
        uses=[
            {"name": "a charge", "max": 1, **rng.choice(({}, {"recharge": 4}, {"refresh": "turn"}))},
            *_SLOTS,
        ],
    )
    declaration = {"combatant": id_, "actions": actions(rng, may_split=kind == "monster")}
    return combatant, (declaration | _sometimes(rng, 0.1, inspiration=4) if rng.random() < 0.9 else None)


def options(rng, ruleset):
    values = {"choice": lambda option: list(option.choices), "boolean": lambda _: [True, False]}
    return {
        option.name: rng.choice(values[option.type](option))
        for option in read_ruleset(ruleset).options
        if option.type in values and rng.random() < 0.5
    }


def request(rng, ruleset, most=6):
    empty = {"ruleset": ruleset, "seed": str(rng.randint(0, 999)), "combatants": [], "declarations": []}
    drawn = {**empty, "options": options(rng, ruleset)}
    for index in range(rng.randint(2, most)):
        combatant, declaration = fighter(rng, f"c{index * 4}")
        if index > 1:  # Nobody rides c0, whom tests give secrets.
            combatant |= _sometimes(rng, 0.15, acts_with=f"c{rng.randrange(1, index) * 4}")
        drawn = joined_by(drawn, combatant, declaration)
    return drawn


def with_bosses(rng, request):
    """Some have seats, and some several turns, where the rules allow them."""
    ruleset = read_ruleset(request["ruleset"])
    for combatant in request["combatants"] if ruleset.why_one_turn is None else ():
        combatant |= _sometimes(rng, 0.25, turns=rng.randint(2, 3))
        if "seat" not in ruleset.ignores:
            combatant |= _sometimes(rng, 0.5, seat=rng.randint(0, 3))
    return request


def joined_by(request, combatant, declaration):
    return {
        **request,
        "combatants": [*request["combatants"], combatant],
        "declarations": request["declarations"] + ([declaration] if declaration else []),
    }


def _event(rng, request, round_):
    def anyone():
        return rng.choice(request["combatants"])["id"]

    ahead = [step["id"] for step in round_["order"] if step["status"] != "done"] or ["none"]
    own = {
        "change": {"actions": actions(rng), **_sometimes(rng, 0.3, replaces=rng.choice(([], [0], [1])))},
        "delay": {
            "to": rng.choice(("movement", "spell", "end")),
            **_sometimes(rng, 0.5, action=rng.randint(0, 2)),
        },
        "damage": {"amount": rng.randint(0, 30), **_sometimes(rng, 0.5, save=rng.randint(5, 15))},
        "condition": {rng.choice(("add", "add", "remove")): [rng.choice(("stunned", "stunned", "dead"))]},
        "effect": {
            "name": rng.choice(("Bless", "Hold")),
            **rng.choice(({"rounds": 1}, {"until": {"turn": rng.choice(("start", "end")), "of": anyone()}})),
            **_sometimes(rng, 0.5, conditions=[rng.choice(("stunned", "prone"))], concentration=anyone()),
            **_sometimes(rng, 0.4, each_turn={"at": rng.choice(("start", "end")), **rng.choice(_EACH_TURN)}),
        },
        "end_effect": {"name": rng.choice(("Bless", "Hold"))},
        "heal": {"amount": rng.randint(0, 9), **_sometimes(rng, 0.3, temp=True)},
        "act": {"actions": actions(rng)[:1], "as": rng.choice(("extra", "reaction", "legendary"))},
        "counter": _sometimes(rng, 0.3, action=rng.randint(0, 2)),
        "transform": _sometimes(
            rng,
            0.7,
            into={"monster": rng.choice(("wolf", "giant spider")), "size": rng.choice(SIZES)},
            by=rng.choice(("wild_shape", "polymorph")),
            temp=3,
        ),
        "swap": {"with": anyone(), **_sometimes(rng, 0.5, lasts=True)},
        "use": {"name": "a charge", "amount": rng.choice((1, -1))},
        "ready": _sometimes(rng, 0.3, step=rng.choice(ahead)),
        "edit": {
            "set": _sometimes(
                rng,
                0.3,
                name="Bear",
                size="large",
                side="strangers",
                group="herd",
                abilities={"dex": 3},
                hp={"current": rng.randint(0, 9), "max": 9},
                conditions=[rng.choice(_CONDITIONS)],
            )
        },
    }
    impersonal = {
        "advance": {},
        "apply": {
            "reminder": rng.choice([each.get("id") for each in round_.get("reminders", ())] or [0]) or "none"
        },
        "save": {
            "check": rng.choice([check["id"] for check in round_["checks"]] or ["none"]),
            "total": rng.choice((5, 10)),
            **_sometimes(rng, 0.3, face=rng.choice((1, 20))),
        },
        "place": {
            "step": rng.choice(ahead),
            **(
                _sometimes(rng, 0.7, before=rng.choice(ahead))
                or _sometimes(rng, 0.7, to=rng.choice(("own", "nowhere")))
            ),
        },
    }
    if (offer := round_.get("pick")) and offer["eligible"] and rng.random() < 0.3:
        after = {"after": offer["after"]} if "after" in offer else {}
        return {"type": "pick", "combatant": rng.choice(offer["eligible"]), **after}
    kind = rng.choice(("condition", "change", "damage", "effect", *HANDLERS))
    fields = impersonal.get(kind, {"combatant": anyone(), **own.get(kind, {})})
    casts = [each for step in round_["order"] for each in step.get("allows", {}).get("effects", ())]
    if casts and rng.random() < 0.3:
        return rng.choice(casts)["event"] | {"combatant": anyone()}
    return {"type": kind, **fields, **_sometimes(rng, 0.4, after=rng.choice(ahead[:2]))}


def play(rng, request, tries=20):
    """Yields the request and its answer, at first and after each random event that is accepted."""
    round_ = answer(request)
    yield request, round_
    for count in range(tries if request["combatants"] else 0):
        event, proposed = _event(rng, request, round_), request
        if event["type"] == "join":
            event["combatant"] = f"j{round_['round']}-{count}"
            combatant, declaration = fighter(rng, event["combatant"])
            proposed = joined_by(request, combatant, declaration)
        proposed = {**proposed, "events": [*request.get("events", ()), event]}
        try:
            round_ = answer(proposed)
        except Refusal as refusal:
            assert refusal.faults[0].pointer.startswith(f"/events/{len(proposed['events']) - 1}")
            continue
        request = proposed
        yield request, round_
