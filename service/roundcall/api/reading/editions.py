"""The edition and the SRD, each of which defaults from the other."""

from roundcall.combat.ruleset import Definition
from roundcall.combat.values import Json

_SRD_OF = {"2014": "5.1", "2024": "5.2"}
_EDITION_OF = {srd: edition for edition, srd in _SRD_OF.items()}


def edition_and_srd(request: Json, ruleset: Definition) -> tuple[str, str]:
    """The request's own edition comes first, then a definition's, and then that of its SRD."""
    edition = (
        request.get("options", {}).get("edition")
        or ruleset.written["switches"].get("edition")
        or _EDITION_OF[request.get("srd", "5.1")]
    )
    return edition, request.get("srd", _SRD_OF[edition])


def as_first_stored(request: Json, ruleset: Definition) -> Json:
    """A fight that was saved without `done`, with the edition and the SRD that it was played under."""
    options = request.get("options", {})
    edition = ruleset.written["switches"].get("edition", "2014")
    if "edition" in ruleset.written["options"]:
        edition = options.get("edition", edition)
    return request | {"srd": request.get("srd", "5.1"), "options": options | {"edition": edition}}
