"""Finds named attacks in a list or in sentences, such as "Bite 2D6, claws do 3D6 M.D."."""

import re
from typing import NamedTuple

from bridge.importing.phrases.damage import DICE, NOT_DAMAGE, ROLL, has_roll
from bridge.importing.phrases.weapon_classes import class_named, is_weapon_name
from bridge.importing.phrases.weapons import FIELDS, detail_of
from bridge.importing.text import (
    COMMA,
    SENTENCE_END,
    capitalised,
    masked,
    pattern,
    split_outside_brackets,
)

MOST_WORDS = 7
LONGEST_ITEM = 400

_ANY_FIELD = "|".join(FIELDS.values())
_VERB = (
    r"(?:(?:both|each|only|all|will|can|which|that) )*"
    r"(?:do(?:es|ing)?|inflict(?:s|ing)?|deals?|causes?)"
)
_GOES_WITH_DICE = r"(?:per|or|and|for|plus|to|with|in|on|at|from|by|each|if|single|burst|damage)\b"
_NEXT_ITEM = pattern(rf"{COMMA.pattern}|{SENTENCE_END.pattern}| and (?=critical|knock ?out|death)")
# With no comma between two attacks, the second starts where the dice of the first end.
_RUN_ON = pattern(
    rf"(?:(?>{ROLL})(?: damage)?(?: (?:with|from|by) [a-z' ]{{2,30}}?(?= and | or ))?|\))"
    rf"(?P<gap> and | or | ?/ ?| (?!{_GOES_WITH_DICE}))"
    rf"(?=(?!{_ANY_FIELD})[a-z][\w' /-]{{1,40}}?(?: ?[:(-] ?| )(?:{DICE}|_)|{DICE})"
)
_NAME_FIRST = pattern(
    r"(?P<name>[^:;]{1,70}?)(?: ?[:=] ?| ?-+ |, | ?(?P<open>\()| )"
    rf"(?:(?:attacks? )?{_VERB} |for )?"
    rf"(?P<details>(?:(?:{_ANY_FIELD}):? )?{DICE}.*"
    rf"|(?:{FIELDS['range']}|{FIELDS['damage']}):? [0-9].*)"
)
_DICE_FIRST = pattern(
    rf"(?:.{{0,60}}?\b{_VERB} )?(?P<details>{ROLL})(?: points)?(?: of)?(?: damage)?"
    r" (?:(?:with|from|by|per|for|on) )?\(?(?P<name>[a-z][a-z' -]{1,40}?)\)?\.?"
)
_BEFORE_NAME = pattern(
    r"^(?:(?:and|or|an?|the|his|her|its|their|also|(?:he|she|it)(?: is)?|armed with|carries"
    r"|wields|uses|has|[a-z]+'s(?= [a-z]+$)(?-i:(?= [a-z]))) )+"
)
_NOT_A_NAME = pattern(
    rf"{DICE}|^(?:or|plus|adds?|{_ANY_FIELD}|his|her|its|their|he|she|it|they|each|this|about)$"
    r"|^(?:or|plus|per|if|when|each|every|all|both|can|may|fires|victims?) "
    r"|\b(?:is|are|was|takes?|has|have|for|of|to"
    r"|by|in|with|and|regenerat\w+|heals?|restores?|lasts?|cost|duration|money|credits)$"
    r"|^(?:(?:an?|one|single|short|medium|long|full|melee|dual|double|twin|[0-9]+[- ]round) )*"
    r"(?:shot|burst|blast|round|single|dual|double)s?(?: \(.*\))?$"
)
_DICE_COUNT_SOMETHING = pattern(rf"(?>{ROLL}) ?(?:{NOT_DAMAGE}(?![a-z]))")
_SURELY_DAMAGE = pattern(r"\b(?:range|payload|damage|m\.?d)\b(?!\.?c)")


class Attack(NamedTuple):
    name: str
    details: str

    @property
    def is_blow(self) -> bool:
        return class_named(self.name) == "melee"


def listed(text: str) -> list[str]:
    """Splits a list at each item that is not a detail of the one before."""
    items: list[str] = []
    for piece in (
        each for part in split_outside_brackets(text, _NEXT_ITEM) for each in _unrun(part)
    ):
        is_more_dice = has_roll(piece) and not attack_in(piece, sure=True)
        is_detail = detail_of(piece)[0] or re.match(r"(?:or|plus|per|but)\b", piece) or is_more_dice
        goes_on = items and (is_detail if has_roll(items[-1]) else detail_of(piece)[0])
        if len(items) == 1 and _starts_the_name(items[0], piece):
            items[0] += f", {piece}"
        elif goes_on and len(items[-1]) < LONGEST_ITEM and not attack_in(piece, sure=False):
            items[-1] += f", {piece}"
        else:
            items.append(piece)
    return items


def _starts_the_name(word: str, piece: str) -> bool:
    """As in "Crush, Pry or Tear - 1D6"."""
    return word.isalpha() and word.istitle() and bool(re.match(r"\w+ or \w+ ?[-:] ?[0-9]", piece))


def _unrun(text: str) -> list[str]:
    pieces, start = [], 0
    for match in _RUN_ON.finditer(masked(text)):
        before, after = text[start : match.start("gap")], text[match.end("gap") :][:100]
        if has_roll(before) and (attack_in(after, sure=True) or _DICE_FIRST.match(after)):
            pieces.append(before)
            start = match.end("gap")
    return [*pieces, text[start:]]


def attack_in(text: str, sure: bool) -> Attack | None:
    """One attack's name and details. Unless `sure`, dice alone do not make it an attack."""
    attack = _name_first(text)
    readings = [each for each in (attack, _dice_first(text)) if each]
    if named := [each for each in readings if is_weapon_name(each.name)]:
        return named[0]
    if readings and re.search(rf"\b{_VERB} .* with ", text):
        return readings[-1] if sure else None
    return attack if attack and (sure or _SURELY_DAMAGE.search(attack.details)) else None


def _name_first(text: str) -> Attack | None:
    if not (match := _NAME_FIRST.fullmatch(text)):
        return None
    details = match["details"]
    if match["open"]:
        closed = masked(f"({details}").find(")") - 1
        details = f"{details[:closed]}, {details[closed + 1 :]}" if closed >= 0 else details
    return _attack(match["name"], details)


def _dice_first(text: str) -> Attack | None:
    match = _DICE_FIRST.fullmatch(text)
    if not match or re.search(r"\b(?:per|each)\b.* (?:missile|grenade|rocket)", text):
        return None
    return _attack(match["name"], match["details"])


def _attack(name: str, details: str) -> Attack | None:
    name = _BEFORE_NAME.sub("", name.strip(" ,-"))
    if _NOT_A_NAME.search(name) or _DICE_COUNT_SOMETHING.match(details):
        return None
    if len(name.split()) > MOST_WORDS or name.count("(") != name.count(")"):
        return None
    return Attack(capitalised(name), details) if any(map(str.isalpha, name)) else None
