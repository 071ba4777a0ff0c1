import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from roundcall.api.openapi import document
from roundcall.rulesets import RULESETS
from tests.support import random_fights
from tests.support.fights import answer
from tests.support.server import serve

COMMITTED = Path(__file__).parents[2] / "openapi.yaml"
# With the collector as it comes, schemathesis spends a third of its time there.
SCHEMATHESIS = (
    "import gc; gc.set_threshold(100_000); from schemathesis.cli import schemathesis; schemathesis()"
)


def closed(schema):
    """Answers may grow, so the document leaves them open. Today's must have no field that it omits."""
    if isinstance(schema, dict):
        strict = {"additionalProperties": False} if schema.get("type") == "object" else {}
        return strict | {name: closed(inner) for name, inner in schema.items()}
    return schema


DOCUMENT = document()
COMPONENTS = closed(DOCUMENT["components"])


def conforms(value, component):
    Draft202012Validator({"$ref": f"#/components/schemas/{component}", "components": COMPONENTS}).validate(
        value
    )


def conforms_to(operation, response):
    assert response.status_code == 200
    schema = operation["responses"]["200"]["content"][response.mimetype]["schema"]
    conforms(response.json, schema["$ref"].rpartition("/")[2])


def test_the_committed_document_is_current(client):
    assert client.get("/openapi.yaml").data == COMMITTED.read_bytes(), "Run `make generate`."


def test_it_is_valid_openapi():
    validate(yaml.load(COMMITTED.read_bytes(), yaml.CSafeLoader))


def test_it_has_every_api_route(app):
    routes = {re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule) for rule in app.url_map.iter_rules()}
    assert {route for route in routes if route.startswith("/v1")} | {"/healthz"} == set(DOCUMENT["paths"])


@pytest.mark.parametrize("path", [path for path, item in DOCUMENT["paths"].items() if "post" in item])
def test_its_examples_are_answered(client, path):
    [(kind, content), *_] = DOCUMENT["paths"][path]["post"]["requestBody"]["content"].items()
    body = {"json" if kind == "application/json" else "data": content["example"]}
    response = client.post(path, **body)
    assert (response.status_code, response.json.get("warnings", [])) == (200, [])
    conforms_to(DOCUMENT["paths"][path]["post"], response)


@pytest.mark.parametrize("path", [path for path in DOCUMENT["paths"] if "{" in path])
def test_its_example_addresses_are_answered(client, path):
    operation = DOCUMENT["paths"][path]["get"]
    examples = {each["name"]: each["example"] for each in operation["parameters"] if each["in"] == "path"}
    conforms_to(operation, client.get(path.format(**examples)))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_played_rounds_conform(ruleset):
    rng = random.Random(ruleset)
    for _ in range(3):
        *_, (request, round_) = random_fights.play(rng, random_fights.request(rng, ruleset))
        conforms(request, "RoundRequest")
        conforms(round_, "Round")
        conforms(answer(request, view="players"), "Round")


def test_the_rule_sets_conform(client):
    conforms(client.get("/v1/rulesets").json, "Rulesets")


def test_schemathesis_finds_nothing_on_a_real_server(tmp_path):
    # Not its checks that valid means accepted and invalid means refused: ids must also match across
    # fields, and "16" is welcome as 16.
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    with serve(forked=True) as server:
        command = [sys.executable, "-c", SCHEMATHESIS, "run", f"{server.url}/openapi.yaml"]
        command += ["--checks", checks, "--phases", "fuzzing", "--max-examples", "25", "--seed", "1"]
        run = subprocess.run(
            [*command, "--suppress-health-check", "all"], cwd=tmp_path, capture_output=True, text=True
        )
    assert run.returncode == 0, run.stdout + run.stderr
