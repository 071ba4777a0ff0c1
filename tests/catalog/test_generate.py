import json

import pytest

from roundcall.catalog import generate
from roundcall.catalog.files import DATA

FILES = generate.files()


def test_every_data_file_is_generated():
    assert {path.name for path in DATA.iterdir()} == set(FILES)


@pytest.mark.parametrize("name", FILES)
def test_the_committed_data_is_what_the_generator_makes(name):
    committed = (DATA / name).read_text(encoding="utf-8")
    assert committed.splitlines() == FILES[name].splitlines(), "Run: python -m roundcall.catalog.generate"


@pytest.mark.parametrize("name", FILES)
def test_a_file_credits_the_srd_and_holds_none_of_its_prose(name):
    data = json.loads(FILES[name])
    assert "Creative Commons Attribution 4.0" in data["attribution"][0]
    rows = json.dumps(data[name.removesuffix(".json")])
    assert ". " not in rows
    assert "to hit" not in rows
