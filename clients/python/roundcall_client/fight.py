"""A fight from round to round."""

from collections.abc import Sequence
from copy import deepcopy
from typing import cast

from roundcall_client import _amend
from roundcall_client.client import Client
from roundcall_client.errors import RoundcallError
from roundcall_client.types import Action, Combatant, Declaration, Event, Repeat, Round, RoundRequest, Step

_PLAY_HAS_BEGUN = (
    "Play has begun, and this declaration would change who has already acted. "
    "Use `join` for a late declaration, or `change` for a change of mind."
)


class Fight:
    """Keeps a fight's seed, events and carry. A call that fails records nothing.

    To save a fight, store `request` as JSON; to resume it, pass that back in.
    """

    def __init__(self, client: Client, request: RoundRequest) -> None:
        self._client = client
        self._request = deepcopy(request)
        self._done = self._request.pop("done", None)  # Which steps were done, in the service's own form.
        self._needs_refit = self._done is not None or bool(request.get("events") or request.get("carry"))
        self._answer: Round | None = None

    @property
    def request(self) -> RoundRequest:
        request = deepcopy(self._request)
        if self._done is not None:
            request["done"] = deepcopy(self._done)
        return request

    @property
    def answer(self) -> Round | None:
        """The latest answer, once there has been one."""
        return deepcopy(self._answer)

    def order(self) -> Round:
        """Orders the round as it stands."""
        return self._send(self._request, refit=self._needs_refit)

    def current_step(self) -> Step | None:
        """Who is up. None once the round is over."""
        answer = self._ordered()
        return next((deepcopy(step) for step in answer["order"] if step["id"] == answer["current"]), None)

    def declare(self, declarations: Sequence[Declaration]) -> Round:
        """Sets all of the round's declarations."""
        return self._send({**self._opened(), "declarations": list(declarations)}, declaring=True)

    def declare_for(self, combatant: str, declaration: Repeat | Declaration | None) -> Round:
        """Sets one creature's declaration, or withdraws it, and keeps the others'."""
        return self._send(_amend.with_declaration(self._opened(), combatant, declaration), declaring=True)

    def advance(self, *, band: bool = False) -> Round:
        """Marks the current step done, or all of its band. Does nothing once the round is over."""
        step = self.current_step()
        if not step:
            return self.order()
        if band and step["band"]:
            *_, step = (each for each in self._ordered()["order"] if each["band"] == step["band"])
        return self.record({"type": "advance", "after": step["id"]})

    def record(self, event: Event) -> Round:
        return self._send(_amend.with_event(self._seeded(), event))

    def change(self, combatant: str, actions: Sequence[Action]) -> Round:
        """A change of mind. `follows` counts within these actions."""
        return self._send(_amend.with_change(self._seeded(), combatant, actions))

    def join(self, combatant: Combatant | str, actions: Sequence[Action] | None = None) -> Round:
        """A reinforcement, or the id of someone already in the fight who declares late."""
        return self._send(_amend.with_join(self._seeded(), combatant, actions))

    def undo(self) -> Round:
        """Takes back this round's last event."""
        return self._send(_amend.without_last_event(self._opened()))

    def next_round(self, declarations: Sequence[Declaration] = ()) -> Round:
        """Moves on, with the hit points and conditions that this round's events left."""
        answer = self._ordered()
        return self._send(_amend.next_round(self._request, answer, declarations))

    def players_view(self) -> Round:
        """The round with the GM's secrets left out."""
        return self._client.round({**self._seeded(), "view": "players"})

    def _ordered(self) -> Round:
        return self._answer or self.order()

    def _seeded(self) -> RoundRequest:
        """The round's first answer fixes its seed, which every event needs."""
        self._ordered()
        return self._request

    def _opened(self) -> RoundRequest:
        """A saved fight is fitted to the service's rules before anything is changed in it."""
        return self._seeded() if self._needs_refit else self._request

    def _send(self, amended: _amend.Json, *, refit: bool = False, declaring: bool = False) -> Round:
        request = deepcopy(dict(amended))
        if _amend.plain(request.get("view")) != "both":
            request.pop("view", None)  # The players' view has no seed and no carry.
        sent = dict(_amend.asking_for_next(request))
        if refit:
            sent |= {"refit": True} if self._done is None else {"refit": True, "done": self._done}
        answer = self._client.round(cast(RoundRequest, sent))
        if declaring and self._answer and _who_has_acted(answer) != _who_has_acted(self._answer):
            raise RoundcallError(_PLAY_HAS_BEGUN)
        self._request = cast(RoundRequest, _amend.with_choices_made(_amend.refitted(request, answer), answer))
        self._answer, self._done, self._needs_refit = answer, answer.get("done"), False
        return deepcopy(answer)


def _who_has_acted(answer: Round) -> list[str]:
    return sorted(step["combatant"] for step in answer["order"] if step["status"] == "done")
