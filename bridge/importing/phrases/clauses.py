"""Splits running text into clauses, and gives each to the reader that knows it."""

import re
from collections.abc import Callable, Sequence

from bridge.importing.draft import NO_PLACE, NOT_UNDERSTOOD, Draft
from bridge.importing.phrases.bonuses import is_bonus_label, read_bonuses, starts_with_target
from bridge.importing.phrases.stats import read_stat, stat_named
from bridge.importing.phrases.training import read_training
from bridge.importing.phrases.traits import is_tag, read_trait
from bridge.importing.text import COMMA, SENTENCE_END, pattern, split_outside_brackets

Reader = Callable[[Draft, str], str | None]
"""Reads what a text starts with and returns the rest, or returns None and changes nothing."""

FIGURES: tuple[Reader, ...] = (read_stat, read_bonuses, read_training, read_trait)
"""The readers of what needs no heading."""

LONGEST_CLAUSE = 400
ONLY_AT_TIMES = "A bonus that holds only at times has no field on the sheet."

_CONDITION = pattern(
    r"(?:but |and )?(?:when|while|if|only|during|against|with|using|at night|in(?! addition)"
    r"|underwater(?= ?(?:[,:+]|only|$)))(?![a-z-])"
)
_HAS_BONUS = re.compile(r"(?:^|[\s(])[+-] ?[0-9]+(?![0-9]| ?%)")
_STARTS_WITH_BONUS = pattern(r"(?:and )?[+-] ?[0-9]")
_LEAD_IN = pattern(r"(?:[ ,.:/&]|-(?! ?[0-9]))*(?:and |plus )?(?:(?:he|she|it) (?:has|gets) )?")
_NOT_THE_TOTAL = pattern(r"in addition to|(?:not|n't) includ|plus (?:any |those from )?attribute")
# A row of a form, where one that has no field stands between those that do.
_PERCENT_THEN_MORE = re.compile(r"[A-Z][A-Za-z/. ]{1,25} \+?[0-9]+%(?= [A-Z])")
_PAIR = re.compile(r"([^/:]{1,20}) ?/ ?([^/:]{1,20}): ?([+-]?[0-9]+) ?/ ?([+-]?[0-9]+)\.?")


def read_clauses(
    draft: Draft, text: str, readers: Sequence[Reader] = FIGURES, in_list: bool = True
) -> None:
    """Unless `in_list`, a sentence that starts as prose may be about anybody, and is not read."""
    for sentence in split_outside_brackets(_unpaired(text), SENTENCE_END):
        clauses = _clauses(sentence)
        for at, clause in enumerate(clauses):
            rest = _read_run(draft, clause, readers)
            if rest is None and not in_list and len(clause.split()) > 4:
                draft.skip(", ".join(clauses[at:]))
                break
            left = clause if rest is None else rest
            draft.skip(left, _advice(left))


def starts_with_figure(text: str, readers: Sequence[Reader] = FIGURES) -> bool:
    first = split_outside_brackets(_unpaired(text[:LONGEST_CLAUSE]), SENTENCE_END)[:1]
    clauses = _clauses(first[0]) if first else []
    return bool(clauses) and _read_run(Draft(), clauses[0], readers) is not None


def is_figure_label(label: str) -> bool:
    """Such as "Hit Points", "Parry" or "HP/SDC"."""
    return (
        all(map(stat_named, label.split("/"))) or is_bonus_label(label) or bool(stat_named(label))
    )


def _unpaired(text: str) -> str:
    """ "HP/SDC: 15/14" as two figures."""
    pair = _PAIR.fullmatch(text)
    if pair and is_figure_label(pair[1].strip()) and is_figure_label(pair[2]):
        return f"{pair[1]}: {pair[3]}; {pair[2]}: {pair[4]}"
    return text


def _read_run(draft: Draft, clause: str, readers: Sequence[Reader]) -> str | None:
    """Reads figure after figure, as in "IQ 12 ME 9". Returns what is left, or None if all is."""
    left: str | None = None
    text = clause
    while text := _without_lead_in(text):
        if _CONDITION.match(text):
            break
        head, tail = text[:LONGEST_CLAUSE], text[LONGEST_CLAUSE:]
        rests = (read(draft, head) for read in readers)
        rest = next((each for each in rests if each is not None), None)
        if rest is None and (percent := _PERCENT_THEN_MORE.match(text)):
            draft.skip(percent[0], NO_PLACE)
            rest, tail = text[percent.end() :], ""
        if rest is None:
            break
        left = text = rest + tail
    return left


def _without_lead_in(text: str) -> str:
    lead_in = _LEAD_IN.match(text)
    return text[lead_in.end() :] if lead_in else text


def _advice(clause: str) -> str:
    if _NOT_THE_TOTAL.search(clause):
        return "Bonuses are taken as totals, so add what the attributes and skills give."
    if not _HAS_BONUS.search(clause):
        return NOT_UNDERSTOOD if re.search(r"[0-9]", clause) else NO_PLACE
    if any(_CONDITION.match(clause, each.start()) for each in re.finditer(r"\b\w", clause)):
        return ONLY_AT_TIMES
    return NOT_UNDERSTOOD


def _clauses(sentence: str) -> list[str]:
    """A list of what one bonus is for stays whole, and so does a bonus with its condition."""
    clauses: list[str] = []
    for piece in split_outside_brackets(sentence, COMMA):
        if clauses and len(clauses[-1]) < LONGEST_CLAUSE and _goes_on(clauses[-1], piece):
            clauses[-1] += f", {piece}"
        else:
            clauses.append(piece)
    return clauses


def _goes_on(before: str, piece: str) -> bool:
    if _CONDITION.match(before) or (is_tag(piece) and re.search(r" (?:to|from) ", before)):
        return True
    if re.fullmatch(r"(?:and |or )?(?:1[0-9]|20)(?: (?:or|and) 20)?\.?", piece):
        return bool(re.search(r"\b1[0-9]$", before))  # As in "on 18, 19 or 20".
    if not _HAS_BONUS.search(re.sub(r"\(.*\)", "", before)):
        return False
    if starts_with_target(piece) or _CONDITION.match(piece):
        return True
    # In "W.P. Knife +1 to strike, +2 to parry", the second bonus is the knife's too.
    has_owner = not _STARTS_WITH_BONUS.match(before) and (
        _read_run(Draft(), before, (read_stat, read_bonuses)) is None
    )
    return has_owner and bool(_STARTS_WITH_BONUS.match(piece) or starts_with_target(piece[:6]))
