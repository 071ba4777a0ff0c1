import pytest

from roundcall_client import Client
from tests.support.server import serve


@pytest.fixture(scope="session")
def service():
    with serve(env={"ROUNDCALL_WORKERS": "1"}, forked=True) as server:
        yield server


@pytest.fixture
def api(service):
    with Client(service.url) as client:
        yield client


@pytest.fixture
def ambush():
    """Under action_dice: Lia 1 + 1 = 2, the goblin 3, Bram 7."""
    return {
        "ruleset": "action_dice",
        "combatants": [
            {"id": "lia", "name": "Lia", "kind": "player"},
            {"id": "bram", "name": "Bram", "kind": "player", "hp": {"current": 12, "max": 12}},
            {"id": "g1", "monster": "goblin"},
        ],
        "declarations": [
            {"combatant": "lia", "actions": [{"type": "attack", "weapon": "shortbow"}, {"type": "move"}]},
            {"combatant": "bram", "actions": [{"type": "attack", "weapon": "longsword"}]},
            {"combatant": "g1", "actions": [{"type": "attack", "weapon": "scimitar"}]},
        ],
        "rolls": {"lia": {"action": 1, "move": 1}, "bram": {"action": 7}, "g1": {"action": 3}},
    }
