"""How a call can fail."""

from roundcall_client.types import Problem


class RoundcallError(Exception):
    """Any failed call. Its message is fit to show a GM."""


class ProblemError(RoundcallError):
    """The service refused the request, so sending it again will not help."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status = problem["status"]
        self.errors = problem["errors"]

    def __str__(self) -> str:
        return self.problem["detail"]


class UnreachableError(RoundcallError):
    """Nothing answered at the address, or what answered was not Roundcall."""


class TimedOutError(RoundcallError):
    """The service was silent for longer than the client's `timeout`."""
