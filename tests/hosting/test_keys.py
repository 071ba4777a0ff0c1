import re

import pytest

from tests.support.traffic import ORDER, ROUND, order


@pytest.fixture
def guarded(hosted):
    return hosted(API_KEYS="red-key,blue-key", METRICS="true")


@pytest.mark.parametrize("header", ["Bearer red-key", "Bearer blue-key", "bearer  red-key "])
def test_each_key_is_accepted(guarded, header):
    assert order(guarded.post("/v1/rounds", json=ROUND, headers={"Authorization": header}).json) == ORDER


@pytest.mark.parametrize(
    ("header", "advice"),
    [
        ("", "needs an API key"),
        ("Bearer ", "needs an API key"),
        ("red-key", "Authorization: Bearer KEY"),
        ("Basic red-key", "Authorization: Bearer KEY"),
        ("Bearer red", "does not accept"),
        ("Bearer RED-KEY", "does not accept"),
        ("Bearer red-key,blue-key", "does not accept"),
        ("Bearer réd-key", "does not accept"),
    ],
)
def test_a_refusal_is_a_problem_that_a_page_can_read(guarded, header, advice):
    headers = {"Authorization": header, "Origin": "https://vtt.test"}
    response = guarded.post("/v1/rounds", json=ROUND, headers=headers)
    assert (response.status_code, response.mimetype) == (401, "application/problem+json")
    assert response.json["errors"][0]["code"] == "unauthorized"
    assert advice in response.json["detail"]
    assert response.headers["WWW-Authenticate"].startswith("Bearer ")
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_every_api_route_is_guarded(guarded):
    rules = [rule for rule in guarded.application.url_map.iter_rules() if rule.rule.startswith("/v1")]
    statuses = {
        guarded.open(re.sub("<.*>", "goblin", rule.rule), method=method).status_code
        for rule in rules
        for method in rule.methods - {"OPTIONS"}
    }
    assert statuses == {401}


@pytest.mark.parametrize("path", ["/metrics", "//v1/rulesets", "/v1//rulesets"])
def test_metrics_and_doubled_slashes_are_guarded(guarded, path):
    assert guarded.get(environ_overrides={"PATH_INFO": path}).status_code == 401


@pytest.mark.parametrize(
    "path",
    [
        "/healthz",
        "/",
        "/players",
        "/docs",
        "/openapi.yaml",
        "/clients/js/roundcall.js",
        "/clients/foundry/module.zip",
        "/clients/roll20/Roundcall.js",
    ],
)
def test_health_pages_and_downloads_stay_open(guarded, path):
    assert guarded.get(path, buffered=True, follow_redirects=True).status_code == 200


def test_a_preflight_needs_no_key_and_lets_the_page_send_one(guarded):
    asked = {
        "Origin": "https://vtt.test",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    response = guarded.options("/v1/rounds", headers=asked)
    assert response.status_code == 200
    assert set(response.access_control_allow_headers) == {"authorization", "content-type"}
    assert "POST" in response.access_control_allow_methods
