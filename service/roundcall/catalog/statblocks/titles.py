"""What an entry's title says besides its name: its limit, its cost and when it is used."""

import re
from typing import NamedTuple

COUNTS = {
    **{str(count): count for count in range(1, 100)},
    **{
        word: n
        for n, word in enumerate(
            ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1
        )
    },
    **{"once": 1, "twice": 2, "thrice": 3},
}
# Words that are looked up once they match are in (?a:), or re.I would take a dotless i or a long s in them.
COUNT = "(?a:[1-9][0-9]?|one|two|three|four|five|six|seven|eight|nine|ten)"
_PERIOD = (
    "day|night|dawn|week|month|year|hour|minute|turn|round|encounter|combat|battle|sr|lr"
    "|(?:(?:short|long)(?:(?: or |/)(?:short|long))? )?rest"
)
# Such as "3/Day", "twice per short rest" or "2 times a day".
FREQUENCY = (
    rf"(?:{COUNT}|once|twice|thrice)(?:e| ?[x×]| times?| uses?| charges?)?(?: each)?"
    rf"(?: ?/ ?| (?:per|a|an|each|every) )(?:{_PERIOD})\b"
)

_FREQUENCY = re.compile(rf"(?:usable |up to )?({FREQUENCY})(.*)", re.I)
_RECHARGE = re.compile(
    r"(?:(?:re-?ch(?:arges?|\.)?)[: ]{0,2}(?:on )?(?:an? )?(?:(?:d6 )?roll of (?:an? )?|d6[:,]? )?"
    r"|(?=[2-5] ?[-–—−] ?6$))([1-6])(?:\+|(?:[-–—−\u2011,/ ]|or|to|and|[1-6]){0,16})(?![\w])(?<! )(?! ?"
    r"(?:round|turn|min|hour|day))",
    re.I,
)
_DIE_FACES = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_USUAL_RECHARGE = re.compile(r"recharges? (?:on )?(?:a )?[1-6]\b", re.I)
_ONCE = re.compile(r"recharges?\b", re.I)
_USES = re.compile(rf"({COUNT}) (?:uses?|charges?)|(daily)", re.I)
_COST = re.compile(
    rf"(?:(?:costs?|uses|takes|requires):? ?)?({COUNT})(?: ?[-–] ?[1-9])? ?(?:legendary |mythic )?"
    rf"(?:actions?|points?|LA)"
    rf"|costs?:? ?({COUNT})(?: uses?)?",
    re.I,
)
_TIMING = re.compile(
    r"(?:as an? |1 )?(?:(bonus)(?: action)?|(reaction)|(legendary)(?: action)?|(action))", re.I
)
_KINDS = ("bonusaction", "reaction", "legendaryaction", "action")
_ASIDE = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_UNBRACKETED = re.compile(rf"(?<=\w)(?:[,:]| [-–—])? (recharges?:? [1-6][^()]{{0,8}}|{FREQUENCY})$", re.I)
_THIS = r"(?:this (?:\w+ )?(?:action|ability|attack|feature|reaction|trait)|do (?:so|this))"
_OFTEN_IN_PROSE = re.compile(
    rf"^({FREQUENCY}), |\bcan (?:only )?(?:use )?{_THIS} (?:only |up to )?({FREQUENCY})(?! to )", re.I
)
_UNTIL_A_REST = re.compile(
    rf"\b(?:can[’']t|cannot) (?:use )?(?:{_THIS}|it) again until "
    r"\w+ (?:finish|complete)\w* an? [\w ]{0,20}rest",
    re.I,
)
_NEXT_NOTE = re.compile(r"; ?|, (?!or |and |[1-6](?:,|$| or))")


class Title(NamedTuple):
    name: str
    limit: str | None = None
    cost: int | None = None
    kind: str | None = None


def title_of(text: str, *, has_cost: bool) -> Title:
    """Notes that say none of these things stay in the name: "Bite (Wolf Form Only)"."""
    title = Title("")

    def without_known_notes(aside: re.Match[str]) -> str:
        nonlocal title
        notes, kept = _NEXT_NOTE.split(aside[1].strip()), []
        for note in notes:
            if not title.limit and (limit := _limit_in(note)):
                title = title._replace(limit=limit)
            elif has_cost and (cost := _COST.fullmatch(note)):
                title = title._replace(cost=min(COUNTS[(cost[1] or cost[2]).lower()], 9))
            elif timing := _TIMING.fullmatch(note):
                title = title._replace(kind=_KINDS[(timing.lastindex or 1) - 1])
            else:
                kept.append(note)
        return aside[0] if kept == notes else f" ({', '.join(kept)})" if kept else ""

    name = _ASIDE.sub(without_known_notes, _UNBRACKETED.sub(r" (\1)", text.rstrip(" .:")))
    return title._replace(name=name.strip(" .:*_"))


def limit_in_prose(text: str) -> str | None:
    """As in "Once per day, it howls". A limit for each turn needs no counting."""
    if often := _OFTEN_IN_PROSE.search(text):
        limit = frequency_of(often[1] or often[2])
        return None if limit.endswith(("/turn", "/round")) else limit
    return "Recharges after a rest" if _UNTIL_A_REST.search(text) else None


def frequency_of(words: str) -> str:
    """ "Twice per Day" is "2/day"."""
    count = re.match(rf"{COUNT}|once|twice|thrice", words, re.I)
    period = re.search(rf"\b(?:{_PERIOD})$", words, re.I)
    assert count and period
    return f"{COUNTS.get(count[0].lower(), 1)}/{period[0].lower()}"


def recharge_on(face: int) -> str:
    return "Recharge 6" if face == 6 else f"Recharge {face}–6"


def _limit_in(note: str) -> str | None:
    """As it is written where `use_for` reads that, and otherwise in the usual words."""
    if _USUAL_RECHARGE.match(note):
        return note
    if recharge := _RECHARGE.match(re.sub("(?<=[⚀-⚅])(?=[⚀-⚅])", " ", note).translate(_DIE_FACES)):
        return recharge_on(int(recharge[1]))
    if often := _FREQUENCY.match(note):
        return note if re.match("[0-9]{1,2} ?/", note) else frequency_of(often[1]) + often[2]
    if uses := _USES.fullmatch(note):
        return f"{COUNTS.get((uses[1] or '1').lower(), 1)}/day"
    return note if _ONCE.match(note) else None
