import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from roundcall.cli import main
from roundcall_client import _transport
from tests.support.server import ROUNDCALL, environment, serve

CRYPT = Path(__file__).with_name("samples") / "crypt.json"
HOSTILE = "[red]x[/] :fire: \x1b]0;title\x07\x1b[2J\x9b31m\u202e"


def crypt(**changes):
    return json.loads(CRYPT.read_bytes()) | changes


@pytest.fixture
def order(tmp_path, capsys, monkeypatch):
    """Runs the command on a request (or on bytes), and gives its status, output and errors."""
    for variable in ("ROUNDCALL_CLIENT_KEY", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)

    def run(request, *options):
        file = tmp_path / "round.json"
        file.write_bytes(request if isinstance(request, bytes) else json.dumps(request).encode())
        return main(["order", str(file), *options]), *capsys.readouterr()

    return run


@pytest.fixture(scope="module")
def service():
    with serve(env={"ROUNDCALL_API_KEYS": "open-sesame", "ROUNDCALL_WORKERS": "1"}, forked=True) as server:
        yield server


def cells(output):
    return [re.split(r" {2,}", line.strip()) for line in output.splitlines()]


def test_the_table(order):
    status, output, errors = order(crypt())
    title, header, _, *rows, undeclared = cells(output)
    assert (status, errors, title) == (0, "", ["Round 1 (action_dice, seed crypt)"])
    assert header == ["#", "Init", "Who", "Does", "Why"]
    assert [row[:3] for row in rows] == [
        ["1", "0", "Goblin 2"],
        ["2", "4", "Goblin 1"],
        ["3", "6", "Lía"],
    ]
    assert "d4 (3) + move d6 (5) − Alert 2 = 6" in rows[2][4]
    assert undeclared == ["Not declared: bram"]


def test_phases_progress_checks_effects_and_costs(order):
    def casts(combatant, spell):
        return {"combatant": combatant, "actions": [{"type": "spell", "spell": spell}]}

    events = [
        {"type": "damage", "combatant": "lia", "amount": 30, "save": 2},
        {"type": "effect", "combatant": "lia", "name": "Bane", "rounds": 1},
    ]
    _, output, _ = order(
        crypt(ruleset="phased", rolls={}, declarations=[casts("lia", "fireball")], events=events)
    )
    _, header, _, row, *_ = cells(output)
    assert (dict(zip(header, row, strict=True))["Phase"], row[header.index("Status")]) == ("spell", "lost")
    assert "Check for Lía (failed): " in output
    assert "Effect on Lía: Bane, to the end of round " in output
    assert "Spent by Lía: a level 3 slot (Fireball)" in output


def test_the_players_view_has_no_seed(order):
    assert order(crypt(view="players"))[1].startswith("Round 1 (action_dice)\n")


def test_json_is_the_apis_answer(order, client):
    status, output, _ = order(crypt(), "--json")
    assert (status, json.loads(output)) == (0, client.post("/v1/rounds", json=crypt()).json)


def test_warnings_go_to_standard_error(order):
    status, output, errors = order(crypt(rolls={"lia": {"luck": 3}}))
    assert (status, "Warning" in output) == (0, False)
    assert errors.startswith("Warning: /rolls/lia/luck: ")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_notepad_and_powershell_save_them(order, encoding):
    saved = CRYPT.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    assert order(saved) == order(crypt())


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (b'{\n  "ruleset": "phased",\n}', r"not valid JSON.* line \d, column"),
        (b"", "not valid JSON"),
        (CRYPT.read_text(encoding="utf-8").encode("cp1252"), "Save it as UTF-8"),
        (b" " * 2**20 + b"{}", "limit of 1 MiB"),
        (crypt(ruleset="phasd"), '/ruleset: .*Did you mean "phased"'),
    ],
    ids=["comma", "empty", "ansi", "large", "misspelt"],
)
def test_a_refused_request(order, request_, message):
    status, output, errors = order(request_)
    assert (status, output) == (1, "")
    assert re.search(message, errors)


def test_with_json_a_refusal_is_the_problem_document(order, client):
    request = crypt(ruleset="phasd")
    status, output, _ = order(request, "--json")
    assert (status, json.loads(output)) == (1, client.post("/v1/rounds", json=request).json)


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read(tmp_path, capsys, name):
    assert main(["order", str(tmp_path / name)]) == 2
    assert f"cannot read {tmp_path / name}: " in capsys.readouterr().err


def test_a_name_is_not_markup(order):
    request = crypt()
    request["combatants"][0]["name"] = "[red]x[/] :fire:"
    assert "[red]x[/] :fire:" in order(request)[1]


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_an_error_that_quotes_the_request_holds_no_escape_code(order, options):
    _, output, errors = order(crypt(**{HOSTILE: 1}), *options)
    assert r"[red]x[~1] :fire: \x1b]0;title\x07\x1b[2J\x9b31m\u202e" in errors
    assert (output + errors).replace("\n", "").isprintable()


def test_an_answer_holds_no_escape_code_whatever_the_service_sends(order, client, monkeypatch):
    answer = client.post("/v1/rounds", json=crypt()).json
    answer["order"][0] |= dict.fromkeys(("name", "label", "rationale"), HOSTILE)
    answer |= {
        "seed": HOSTILE,
        "undeclared": [HOSTILE],
        "warnings": [{"pointer": HOSTILE, "detail": HOSTILE}],
    }
    monkeypatch.setattr("roundcall.api.rounds.answer", lambda _: answer)
    _, output, errors = order(crypt())
    assert r"\x1b[2J" in output
    assert (output + errors).replace("\n", "").isprintable()


def test_a_service_gives_the_same_table(order, service, monkeypatch):
    assert order(crypt(), "--url", service.url, "--key", "open-sesame") == order(crypt())
    monkeypatch.setenv("ROUNDCALL_CLIENT_KEY", "open-sesame")
    for request in (crypt(), crypt(ruleset="phasd"), [], b"null", b"{"):
        assert order(request, "--url", service.url) == order(request)


def test_a_missing_key(order, service):
    status, _, errors = order(crypt(), "--url", service.url)
    assert (status, "--key or ROUNDCALL_CLIENT_KEY" in errors) == (1, True)


def test_an_address_without_a_scheme(order):
    status, _, errors = order(crypt(), "--url", "127.0.0.1:8000")
    assert (status, "Write it like http://" in errors) == (2, True)


@pytest.mark.parametrize(
    ("status", "document"),
    [
        *((422, {"status": 422, "detail": "No.", "errors": errors}) for errors in (None, "no", [1], [{}])),
        (200, {"order": 3}),
        (200, {"round": 1, "ruleset": "phased", "order": [{}]}),
    ],
)
def test_an_answer_from_something_else_draws_no_traceback(order, monkeypatch, status, document):
    response = requests.Response()
    response.status_code, response.raw = status, io.BytesIO(json.dumps(document).encode())
    monkeypatch.setattr(requests.Session, "request", lambda *_, **__: response)
    monkeypatch.setattr(_transport, "sleep", lambda _: None)
    status, _, errors = order(crypt(), "--url", "http://127.0.0.1:8000")
    assert (status, "is not Roundcall" in errors) == (3, True)


def test_a_service_that_is_down(order, monkeypatch):
    monkeypatch.setattr(_transport, "sleep", lambda _: None)
    with serve(env={"ROUNDCALL_WORKERS": "1"}, forked=True) as server:
        server.stop()
        status, _, errors = order(crypt(), "--url", server.url)
    assert (status, errors) == (3, f"Roundcall cannot be reached at {server.url}. Is it running?\n")


def test_standard_input_and_an_output_that_is_not_unicode():
    request = crypt()
    request["combatants"][1]["id"] = "竜"
    run = subprocess.run(
        [ROUNDCALL, "order", "-"],
        input=json.dumps(request).encode("utf-16"),
        env=environment({"PYTHONIOENCODING": "cp1252"}),
        capture_output=True,
        check=True,
    )
    output = run.stdout.decode("cp1252")
    assert "Lía" in output
    assert "- Alert 2" in output
    assert r"Not declared: \u7adc" in output


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_a_reader_that_stops_early_draws_no_traceback(options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([ROUNDCALL, "order", "-", *options], **pipes) as process:
        process.stdout.close()
        process.stdin.write(CRYPT.read_bytes())
        process.stdin.close()
        assert process.stderr.read() == b""


def test_other_commands_do_not_load_what_only_this_one_needs():
    script = "import sys, roundcall.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert {"rich", "requests", "roundcall.catalog"}.isdisjoint(loaded.split())


def test_the_examples_in_the_manual(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs/api/cli.md").read_text(encoding="utf-8")
    (tmp_path / "round.json").write_text(re.search(r"```json\n(.+?)```", page, re.S)[1])
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```console\n\$ (?:echo '(.+?)' \| )?roundcall (.+?)\n(.+?)```", page, re.S)
    assert len(examples) == page.count("```console") > 0
    for piped, arguments, shown in examples:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped.encode())))
        main(arguments.split())
        assert [line.rstrip() for line in "".join(capsys.readouterr()).splitlines()] == shown.splitlines()


def test_a_house_rules_file_takes_the_place_of_the_rule_set(order, tmp_path):
    rules = tmp_path / "ours.json"
    request = {
        "combatants": [{"id": "Mira", "kind": "player"}],
        "declarations": [{"combatant": "Mira", "actions": [{"type": "spell", "level": 3}]}],
        "rolls": {"Mira": {"action": 2}},
    }
    costs = [{"name": "spell", "when": ["spell"], "add": "d4 + level"}]
    rules.write_text(json.dumps({"extends": "action_dice", "costs": costs}), encoding="utf-8-sig")
    status, out, _ = order(request, "--rules", str(rules))
    assert (status, "d4 (2) + level 3 = 5" in out) == (0, True)
    rules.write_text("extends: action_dice")
    status, _, err = order(request, "--rules", str(rules))
    assert (status, "ours.json" in err) == (2, True)
