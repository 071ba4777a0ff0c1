"""Saves and morale checks."""

from dataclasses import dataclass


@dataclass(slots=True)
class Check:
    id: str
    kind: str
    combatant: str
    dc: int | None
    outcome: str
    rationale: str
