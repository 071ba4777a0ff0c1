"""The phrases of a Multiattack's prose, such as "two with its claws or spear"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from roundcall.catalog.index import key_of
from roundcall.catalog.statblocks.multiattack import Use
from roundcall.catalog.statblocks.repertoire import Repertoire
from roundcall.catalog.statblocks.titles import COUNTS

_MOST_PHRASES = 8
_LONGEST_NAME = 5  # In words.
NUMBERS = {word: count for word, count in COUNTS.items() if count <= 10}
_DICE = re.compile(r"[1-9]d[0-9]{1,2}(?:\+[1-9])?")
_FILLER = re.compile(
    r"an?|also|any|attacks?|can|casts?|either|he|her|his|it|its|makes?|of|other|she|the|their|them|these|they"
    r"|those|times?|to|uses?|using|weapons?|with"
)
# These too carry no meaning, unless an action is named so.
_WEAK_FILLER = re.compile(
    r"ability|actions?|additional|again|both|choice|choosing|different|extra|feature|fires?|first|from|hurls?"
    r"|instead|more|out|performs?|separate|shoots?|single|strikes?|swings?|takes?|throws?|trait"
)
_NO_ADJECTIVE = re.compile(
    r"no|not|never|only|but|except|without|than|many|several|some|fewer|less|half|all|\W|.*[0-9_].*"
)
_MARKS = frozenset(",()")
_MIXED = " in any combination"
_UPCAST = re.compile(r"\( level ([1-9]) version \)")
_WORD = re.compile(rf"{_DICE.pattern}|[\w'’-]+|\S")
# A letter for each token: Number, Action, Kind of attack (melee or ranged), Each (of its heads), One of
# each, and the joints.
_COMMA_FOR_OR = re.compile(r",(?=[^&|]*,\||\|)|(?<=A),(?=A(?:,A)*\|A)")
_JOINT = re.compile(  # Some books drop the commas.
    r"[&,]+|(?<=[AE])(?=N[AK])|\|(?=[NO]|AN(?![AK]))|(?<!K)\|(?=K)|$"
)
_PHRASE = re.compile(r"N?A(?:\|A(?!N(?![AK])))*|A(?:\|A)*N|N?K(?:A(?:\|A)*)?|N?K\|K|N?AK|KN|N|")
_EITHER = re.compile(r",? (?:and then|and|then) either ")
_SHARED_COUNT = re.compile(r"\b(two|three|four) attacks,? (?:with|using) ")


class Unclear(Exception):
    """The words could not be read with certainty."""


class Phrase(NamedTuple):
    times: int | str  # Text where it varies.
    uses: list[Use]  # Any of these will do.
    mixed: bool  # Each time may be a different one.


class _Token(NamedTuple):
    symbol: str
    word: str
    level: int | None = None


def alternatives_in(text: str, repertoire: Repertoire) -> list[list[Phrase]]:
    """ "Two claws and one bite or three spikes" is two alternatives; "one claw or bite" is one phrase."""
    fixed, *options = _EITHER.split(text, maxsplit=1)
    if options and len(first := alternatives_in(fixed, repertoire)) == 1:
        return [first[0] + phrases for phrases in _alternatives(options[0], repertoire)]
    return _alternatives(text, repertoire)


def _alternatives(text: str, repertoire: Repertoire) -> list[list[Phrase]]:
    tokens = _without_list_commas(list(_tokens(text.replace(_MIXED, ""), repertoire)))
    symbols = "".join(token.symbol for token in tokens)
    shared = None if " then " in text else _SHARED_COUNT.search(text)
    if shared and _MIXED not in text and re.fullmatch(rf"NA(?:[&,]+A){{{NUMBERS[shared[1]] - 1}}}", symbols):
        # "Two attacks with its bite and claws" is one with each.
        tokens, symbols = tokens[1:], symbols[1:]
    elif _MIXED in text and re.fullmatch(r"NA(?:[&,]+A)+", symbols):
        tokens = [
            tokens[0],
            *(each for token in tokens if token.symbol == "A" for each in (token, _Token("|", "or"))),
        ][:-1]
        symbols = "".join(token.symbol for token in tokens)
    alternatives: list[list[Phrase]] = [[]]
    start = 0
    for joint in _JOINT.finditer(symbols):
        if symbols[start : joint.start()] == "O":
            named = {use: None for phrases in alternatives for phrase in phrases for use in phrase.uses}
            alternatives[-1] += [Phrase(1, [use], False) for use in named]
        elif symbols[max(start - 3, 0) : joint.start()] in ("NA|N", "AN|N") and len(alternatives[-2]) == 1:
            # "Two claw attacks, or three" are all claws.
            count = tokens[start].word
            alternatives[-1].append(alternatives[-2][0]._replace(times=NUMBERS.get(count, count)))
        elif phrase := tokens[start : joint.start()]:
            alternatives[-1].append(_phrase(phrase, _MIXED in text, repertoire))
        if joint[0].startswith("|"):
            alternatives.append([])
        start = joint.end()
    if not tokens and text.startswith(("an ", "any ", "either ")):  # "Any attack".
        alternatives[0].append(_phrase([], False, repertoire))
    if not all(0 < len(phrases) <= _MOST_PHRASES for phrases in alternatives):
        raise Unclear
    return alternatives


def _without_list_commas(tokens: list[_Token]) -> list[_Token]:
    """The commas of "claw, bite, or tail" all mean "or"."""
    symbols = _COMMA_FOR_OR.sub("|", "".join(token.symbol for token in tokens))
    return [
        token._replace(symbol=symbols[place])
        for place, token in enumerate(tokens)
        if symbols[place : place + 2] != "||"
    ]


def _phrase(tokens: list[_Token], mixed: bool, repertoire: Repertoire) -> Phrase:
    symbols = "".join(token.symbol for token in tokens)
    if not _PHRASE.fullmatch(symbols.replace("E", "", 1)):
        raise Unclear
    words = {symbol: word for symbol, word, _ in tokens}
    count = words.get("N", "one")
    times: int | str = NUMBERS.get(count, count)
    kind = words.get("K") if symbols.count("K") == 1 else None
    named = [
        Use(word, ranged=kind == "ranged", level=level, melee_only=kind == "melee")
        for symbol, word, level in tokens
        if symbol == "A"
    ]
    if "E" in words:
        times, limb = _for_each(words["E"], times, repertoire)
        named = named or limb
        kind = kind or "melee"
    if named == [Use("spellcasting")] and repertoire.unlisted_spells:
        named = repertoire.unlisted_spells
    if named:
        return Phrase(times, named, mixed)
    melee = {use.name for use in repertoire.melee}
    any_attack = repertoire.melee + [use for use in repertoire.ranged if use.name not in melee]
    uses = repertoire.ranged if kind == "ranged" else repertoire.melee if kind else any_attack
    if not uses:
        raise Unclear
    return Phrase(times, uses, mixed=True)


def _for_each(word: str, times: int | str, repertoire: Repertoire) -> tuple[int | str, list[Use]]:
    """How often "once with each of its (five) heads" is, and the attack of that limb, if any."""
    _, count, noun = word.split("_", 2)
    name = repertoire.actions.get(key_of(noun)) or repertoire.nicknames.get(key_of(noun))
    limb = [Use(name)] if name in repertoire.attacks and name else []
    if count in NUMBERS and isinstance(times, int):
        return NUMBERS[count] * times, limb
    plural = noun if noun.endswith("s") else f"{noun}s"
    return f"Number of {plural}" if noun and times == 1 else "A varying number", limb


def _tokens(text: str, repertoire: Repertoire) -> Iterator[_Token]:
    # "Fly" or "shield" is a spell only where something is cast.
    names = repertoire.spells | repertoire.actions if "cast" in text else repertoire.actions
    words = _WORD.findall(re.sub(r"\bspell (?=attack)", "", text))
    before = ""
    while words:
        word, length = words[0], 1
        if named := _name_at(words, names, repertoire):
            name, length = named
            upcast = _UPCAST.fullmatch(" ".join(words[length : length + 5]))
            yield _Token("A", name, int(upcast[1]) if upcast else None)
            length += 5 if upcast else 0
        elif token := _keyword(word):
            yield token
        elif not (_FILLER.fullmatch(word) or _WEAK_FILLER.fullmatch(word)):
            # One strange word may describe the action beside it: "its rusty dagger", "a tail slap attack".
            is_adjective = before in ("its", "his", "her", "their", *NUMBERS) and _name_at(
                words[1:], names, repertoire
            )
            is_noun = before == "A" and words[1:2] in (["attack"], ["attacks"])
            if _NO_ADJECTIVE.fullmatch(word) or not (is_adjective or is_noun):
                raise Unclear
        before = "A" if named else word
        del words[:length]


def _keyword(word: str) -> _Token | None:
    if word in NUMBERS or _DICE.fullmatch(word):
        return _Token("N", word)
    if word.startswith("each_") and word.count("_") > 1:
        return _Token("E", word)
    symbols = {"melee": "K", "ranged": "K", ",": ",", "and": "&", "then": "&", "or": "|", "one_of_each": "O"}
    return _Token(symbols[word], word) if word in symbols else None


def _name_at(words: list[str], names: dict[str, str], repertoire: Repertoire) -> tuple[str, int] | None:
    """The longest name that the words begin with, and its length."""
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        if _MARKS.isdisjoint(words[:length]):
            key = key_of("".join(words[:length]))
            is_plain_word = length == 1 and (_FILLER.fullmatch(words[0]) or _keyword(words[0]))
            if name := names.get(key) or (not is_plain_word and repertoire.nicknames.get(key)):
                return name, length
    return ("spellcasting", 1) if words[:1] == ["spellcasting"] and repertoire.unlisted_spells else None
