"""A typed client for Roundcall. It knows no rule of the game: those live in the service."""

from roundcall_client.client import Client
from roundcall_client.errors import ProblemError, RoundcallError, TimedOutError, UnreachableError
from roundcall_client.fight import Fight

__all__ = ["Client", "Fight", "ProblemError", "RoundcallError", "TimedOutError", "UnreachableError"]
