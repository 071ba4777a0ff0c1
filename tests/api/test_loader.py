"""The quick loader and marshmallow agree, and no input gives a 500."""

import copy
import json
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st
from marshmallow import ValidationError

from roundcall.api.schemas.containers import Record
from roundcall.api.schemas.request import RoundRequestSchema
from roundcall.rulesets import RULESETS
from tests.support import random_fights
from tests.support.nulls import with_nulls

SCHEMA = RoundRequestSchema()
LOAD = SCHEMA.loader()

NEAR_MISSES = (
    None,
    True,
    0,
    1,
    -1,
    2.0,
    2.5,
    21,
    10**6,
    10**30,
    "",
    "2",
    "Huge",
    "c0",
    "move",
    "x" * 201,
    "\0",
    "\ud800",
    [],
    {},
    [None],
    float("nan"),
)
JUNK = st.sampled_from(NEAR_MISSES) | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=3,
)


def slots(value):
    """Every container in a JSON value, with each of its keys."""
    for key in (
        list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    ):
        yield value, key
        yield from slots(value[key])


def without_nulls(value):
    if isinstance(value, dict):
        return {name: without_nulls(each) for name, each in value.items() if each is not None}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


def whole_request(rng):
    ruleset = rng.choice(list(RULESETS))
    *_, (request, round_) = random_fights.play(rng, random_fights.request(rng, ruleset, most=3), tries=3)
    if rng.random() < 0.3:
        request = {**request, "events": [], "carry": round_["carry"], "rolls": {"c0": {"initiative": 3}}}
    return copy.deepcopy(request)


@st.composite
def damaged(draw):
    rng = draw(st.randoms(use_true_random=True))
    body = whole_request(rng)
    for junk in draw(st.lists(JUNK, max_size=2)):
        places = list(slots(body))
        container, key = rng.choice(places)
        if isinstance(container, dict) and rng.random() < 0.3:
            container[str(rng.choice(places)[1])] = container.pop(key)
        else:
            container[key] = copy.deepcopy(junk)
    return body


def outcome(load, body):
    try:
        return json.dumps(load(body), sort_keys=True)  # As text, so that 1, 1.0 and true differ.
    except ValidationError as error:
        return error.messages


@settings(max_examples=400)
@given(damaged())
def test_the_quick_loader_agrees_with_marshmallow(body):
    with patch.object(Record, "_read_plain", return_value=None):
        slowly = outcome(LOAD, body)
    assert outcome(LOAD, body) == slowly


def test_one_quoted_number_sends_only_its_own_objects_through_marshmallow():
    declarations = [{"combatant": "a", "actions": [{"type": "move", "feet": feet}]} for feet in (5, "10", 15)]
    body = {"ruleset": "phased", "combatants": [{"id": "a"}], "declarations": declarations}
    with patch.object(Record, "load", autospec=True, side_effect=Record.load) as load:
        assert LOAD(body)["declarations"][1]["actions"][0]["feet"] == 10
    assert [call.args[1] for call in load.call_args_list] == [
        body,
        declarations[1],
        *declarations[1]["actions"],
    ]


@settings(max_examples=30)
@given(st.randoms(use_true_random=True))
def test_tidy_requests_take_the_quick_path_with_or_without_nulls(rng):
    body = whole_request(rng)
    with patch.object(SCHEMA, "load", side_effect=AssertionError):
        assert LOAD(with_nulls(body)) == LOAD(body) == without_nulls(body)


@settings(max_examples=450)
@given(
    body=damaged() | JUNK,
    view=st.sampled_from(["gm", "players"]),
    route=st.sampled_from(["rounds", "odds", "menus"]),
)
def test_any_input_gives_an_answer_or_a_problem(app, body, view, route):
    if isinstance(body, dict):
        body = {**body, "view": view} | (
            {"combatant": "c0", "alternatives": [[], [{"type": "move"}]]} if route == "odds" else {}
        )
    response = app.test_client().post(f"/v1/{route}", data=json.dumps(body))
    assert (response.status_code, response.mimetype) in (
        (200, "application/json"),
        (422, "application/problem+json"),
    )
