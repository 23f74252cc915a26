"""M.D.C. by location, such as "Arms (2) - 100 each"."""

import re

from bridge.importing.draft import NO_PLACE, Draft, Json, UnclearError
from bridge.importing.phrases.formulas import formula_at
from bridge.importing.phrases.numbers import COUNT, POINTS, pool, whole
from bridge.importing.phrases.stats import MDC, SDC
from bridge.importing.text import (
    COMMA,
    capitalised,
    folded,
    pattern,
    split_outside_brackets,
)

MOST_ALIKE = 8
MOST_WORDS = 10
NOT_A_LOCATION = "It was not understood as a location and its points."

_LOCATION = pattern(
    r"(?:and |[(\[][0-9]{1,2}[)\]] |[*†]+ ?){0,2}(?P<name>[^\W_].{0,79}?)[*†]*"
    rf"(?: ?\((?P<count>{COUNT})(?P<detail>(?:[,;]| (?:in|on|per|each|[a-z]+-))[^()]*)?\))?[*†]*"
    rf"(?: ?[:=] ?| ?-+ ?| ?[.…]{{2,}} ?| )(?P<points>{POINTS})"
    rf"(?: ?(?P<unit>{MDC}|{SDC}))?(?P<each> each| ea\.?| apiece| \(each\))?"
    r"[*†]*(?P<aside> ?\(.*\))?\.?"
)
_MAIN_BODY = pattern(r"main ?(?:body|hull)(?: ?(?=[/(])|$)|(?:body|torso|hull)$")
_ROLLED_BODY = pattern(r"[* ]*main body[* ]*(?:\([^()]*\))?[ :=-]*")
# With nothing between two locations, the second starts with a capital after the first's points.
_NEXT_LOCATION = re.compile(
    r"; ?|(?:(?<= each)|(?<=[-:] [0-9])|(?<=[ ,][0-9]{2})|(?<=[0-9]{3})"
    r"|(?<= M\.D\.C\.)|(?<= MDC))"
    r"[.,]? (?=[*†]|\(_\) [A-Z]|(?!M\.?D\b|MDC|S\.?D\.?C|Each|EACH)[A-Z])"
)
_FOOTNOTE = pattern(r"\b(?:destroy|deplet|reduc|requires?|will|must|is|are|the)")
_PLURALS = (
    (r"(?<=[cs]h)es$|(?<=x)es$", ""),
    (r"ies$", "y"),
    (r"eet$", "oot"),
    (r"(?<![su])s$", ""),
)


def read_locations(draft: Draft, text: str, main: str = "mdc") -> None:
    """`main` is the pool that the main body goes to."""
    for piece in _pieces(text):
        try:
            _store(draft, piece, main)
        except UnclearError as reason:
            draft.skip(piece, NO_PLACE if _FOOTNOTE.search(piece) else str(reason))


def starts_with_location(text: str) -> bool:
    return any(_location(piece) or _ROLLED_BODY.match(piece) for piece in _pieces(text)[:1])


def _pieces(text: str) -> list[str]:
    pieces: list[str] = []
    for part in split_outside_brackets(text, _NEXT_LOCATION):
        # In "Mark 12 Cannon - 80", only the last number has a dash before it.
        if pieces and _is_cut_name(pieces[-1], part):
            pieces[-1] += f" {part}"
        else:
            pieces += _listed(part)
    return pieces


def _is_cut_name(before: str, after: str) -> bool:
    dash = re.compile(r"(?: -|:) ?[0-9]")
    return not dash.search(before) and before[-1].isdigit() and bool(dash.search(after))


def _location(text: str) -> re.Match[str] | None:
    match = _LOCATION.fullmatch(text)
    is_name = match and len(match["name"].split()) <= MOST_WORDS and "destroy" not in text.lower()
    return match if is_name else None


def _listed(text: str) -> list[str]:
    """A comma may be part of one name, as in "Turret, rear - 40"."""
    pieces = split_outside_brackets(text, COMMA)
    return pieces if pieces and _LOCATION.fullmatch(pieces[0]) else [text]


def _store(draft: Draft, text: str, main: str) -> None:
    if (body := _ROLLED_BODY.match(text)) and (dice := formula_at(text, body.end(), is_pool=True)):
        draft.set((main,), dice, text)
        draft.skip(text[body.end() + len(dice.text) :])
        return
    match = _location(text)
    if not match or _is_doubtful(match):
        raise UnclearError(NOT_A_LOCATION)
    if match["unit"] and folded(match["unit"]) != main:
        raise UnclearError("A location's points must be in the main body's unit.")
    name, points = match["name"].strip(" :-"), pool(match["points"])
    count = whole(match["count"] or "1")
    if (
        (body := _MAIN_BODY.match(name))
        and count == 1
        and not (name[body.end() :] and draft.get(main))
    ):
        draft.set((main,), points, text)
        draft.skip(name[body.end() :])
    else:
        _add_sections(draft, name, count, points)
        if count > MOST_ALIKE or (count == 1 and match["each"]):
            draft.note(text, f"It was read as one location with {points['max']:,} points.")
        elif count > 1 and not match["each"]:
            draft.note(text, f"It was read as {points['max']:,} each.")
    draft.skip(text if match["detail"] or match["aside"] else "", NO_PLACE)


def _is_doubtful(match: re.Match[str]) -> bool:
    """Dice, a span or a sum, of which the last number alone would be a misreading."""
    name, gap = match["name"], match.string[match.end("name") : match.start("points")]
    return bool(re.search(r"[0-9]d[0-9]|[+×]$| (?:x|or|to|page)$", name, re.I)) or (
        name[-1].isdigit() and gap == "-"
    )


def _add_sections(draft: Draft, name: str, count: int, points: Json) -> None:
    name = capitalised(name)
    names = [name]
    if 1 < count <= MOST_ALIKE:
        names = [f"{_singular(name)} {number}" for number in range(1, count + 1)]
    for each in names:
        id_ = draft.new_id("sections", each)
        draft.set(("sections", id_), {"name": each, **points}, each)


def _singular(name: str) -> str:
    for ending, replacement in _PLURALS:
        if (single := re.sub(ending, replacement, name)) != name:
            return single
    return name
