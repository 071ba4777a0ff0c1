import ast
import re
from http import HTTPStatus
from pathlib import Path

import pytest

from docs.generate_reference import sections
from roundcall.api.codes import ERRORS, WARNINGS
from roundcall.rulesets import RULESETS
from tests.support.manual import claims

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("page", "count"),
    [
        ("README.md", 1),
        ("docs/api/README.md", 2),
        ("docs/api/definitions.md", 2),
        ("docs/api/bookkeeping.md", 2),
        ("docs/api/walkthrough.md", 6),
    ],
)
def test_the_answers_shown_are_the_answers_given(client, page, count):
    shown, given = zip(*claims(client, read(page)), strict=True)
    assert (len(shown), shown) == (count, given)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_rule_set_has_a_page_that_the_overview_links_to(ruleset):
    assert f"]({ruleset}.md)" in read("docs/gm/rules/README.md")


def test_the_reference_lists_are_current():
    assert read("docs/api/reference.md") == "\n\n".join(sections()) + "\n", "Run make generate"


def service_source():
    for path in (ROOT / "service/roundcall").rglob("*.py"):
        if path.name != "codes.py":
            yield from ast.walk(ast.parse(path.read_bytes()))


def test_each_code_that_is_raised_has_its_meaning():
    position = {"Refusal": 1, "Fault": 1, "warn": 1, "warn_once": 1, "add": 1, "complain": 0, "Complaint": 0}
    codes = set()
    for call in (node for node in service_source() if isinstance(node, ast.Call)):
        at = position.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
        if at is not None and len(call.args) > at + 1 and isinstance(call.args[at], ast.Constant):
            codes.add(call.args[at].value)
    assert {"unknown_step", "wrong_type", "unused_roll"} <= codes
    assert codes - {*ERRORS, *WARNINGS} == set()


def test_each_code_with_a_meaning_is_still_raised():
    texts = {node.value for node in service_source() if isinstance(node, ast.Constant)}
    named_for_a_status = {status.name.lower() for status in HTTPStatus}
    assert {*ERRORS, *WARNINGS} - texts - named_for_a_status == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
