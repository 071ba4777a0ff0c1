"""The client as a tool's author gets it: its types, its manual and its own wheel."""

import os
import re
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import roundcall_client

ROOT = Path(__file__).parents[3]
CLIENT = ROOT / "clients" / "python"
PAGE = (ROOT / "docs/api/clients.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.+?)```\n\n```text\n(.+?)```", PAGE, re.S)


def python(*arguments, **settings):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **settings)


def test_the_types_are_those_of_the_openapi_document():
    generator = runpy.run_path(str(CLIENT / "generate_types.py"))
    committed = generator["TYPES"].read_text(encoding="utf-8")
    assert committed == generator["source"](), "Run: python clients/python/generate_types.py"


def test_the_manuals_examples_print_what_it_shows(service, capsys):
    assert len(EXAMPLES) == PAGE.count("```python") > 0
    names = {}
    for code, shown in EXAMPLES:
        exec(code.replace("http://127.0.0.1:8000", service.url), names)
        assert capsys.readouterr().out == shown


def test_a_type_checker_passes_the_examples_and_catches_a_misspelt_field(tmp_path):
    (tmp_path / "tool.py").write_text(
        "".join(code for code, _ in EXAMPLES) + 'answer["order"][0]["rational"]\n'
    )
    checked = python(
        "-m", "mypy", "--strict", "tool.py", cwd=tmp_path, env=os.environ | {"MYPYPATH": str(CLIENT)}
    )
    [error] = [line for line in checked.stdout.splitlines() if ": error: " in line]
    assert 'has no key "rational"' in error


def test_the_manual_names_everything_public():
    members = [*roundcall_client.__all__, *vars(roundcall_client.Client), *vars(roundcall_client.Fight)]
    assert [name for name in members if name[0] != "_" and not re.search(rf"[`.]{name}\b", PAGE)] == []


def test_its_own_wheel_needs_nothing_of_the_service(tmp_path):
    python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=CLIENT, check=True)
    [wheel] = tmp_path.iterdir()
    with zipfile.ZipFile(wheel) as archive:
        assert "roundcall_client/py.typed" in archive.namelist()
    script = "import sys, roundcall_client; print(roundcall_client.__file__, *sys.modules)"
    file, *loaded = python(
        "-c", script, env=os.environ | {"PYTHONPATH": str(wheel)}, check=True
    ).stdout.split()
    assert file.startswith(str(wheel))
    assert {"roundcall", "flask", "marshmallow"}.isdisjoint(loaded)
