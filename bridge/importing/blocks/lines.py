"""Pasted text as plain lines: without markup, and with each cell of a table on its own."""

import re
from dataclasses import dataclass, replace

from bridge.importing.blocks.labels import FIGURE, LONGEST, kind_of
from bridge.importing.phrases.stats import ATTRIBUTES
from bridge.importing.phrases.weapon_classes import is_weapon_name
from bridge.importing.phrases.weapons import DAMAGE_FIELDS, FIELDS
from bridge.importing.text import pattern, tidy

FEWEST_DOUBLE_SPACED = 6

_BULLET = re.compile(r"^\s*(?:[>•·▪◦●○■➣]\s*|[*+]\s+(?![0-9])|[-–]{1,2}\s+(?![0-9]))+")
_HEADING = re.compile(r"^\s*(?:#{1,6}\s+(?!of )|={2,6}\s*(?=\w))|(?<=[^=])={2,6}\s*$")
_BOLD_LABEL = re.compile(
    r"^(?:\*\*|__|''')([^*_':]{1,40})(?:\*\*|__|''') (?=[^\s:–—(-]|\((?![0-9]))"
)
_MARKUP = re.compile(
    r"\*\*|__|'''|\[/?(?:[biu]|size|color|center|quote|spoiler)(?:=[^\]]{0,20})?\]|\[edit\]"
    r"|</?(?:b|i|u|p|em|strong|br|li|ul|span|div)\s?/?>|\\(?=[*+.#-]|$)|[®™]"
)
_ITALIC = re.compile(r"(?<![\w*\\])([*_])(?=\w)([^*_]{1,80})(?<=\S)\1(?![\w*])")
_RULE = re.compile(r"```\w*|[-=_*~ ]*")
_RULER = re.compile(r"[-:|+ ]*\|[-:|+ ]*")
_CELL_GAP = re.compile(r"\t|(?<=[^\s.,:)]) {3,}")
_ATTRIBUTE = pattern(rf"(?:{'|'.join(ATTRIBUTES.values())}):?")
_VALUE = pattern(r"[+-]? ?[0-9]")
_WEAPON_COLUMN = pattern(r"(?:weapon|attack|move)s?(?: name)?|name")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    after_gap: bool = False
    """Whether an empty line comes before it."""
    starts_item: bool = False
    """Whether a bullet, a heading or a table shows that it does not go on from the line above."""


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    after_gap, after_heading = True, False
    header: list[str] = []
    for number, raw in enumerate(text.split("\n"), 1):
        plain = _BULLET.sub("", raw)
        is_heading = bool(_HEADING.search(plain))
        plain = _BOLD_LABEL.sub(_with_colon, _HEADING.sub("", plain))
        plain = _MARKUP.sub("", _ITALIC.sub(r"\2", plain))
        if _RULE.fullmatch(tidy(plain)):
            after_gap, header = True, []
        elif not _RULER.fullmatch(plain.strip()):
            cells = _cells(plain)
            in_table = sum(map(bool, cells)) > 1
            texts = _row(cells, header) if in_table else [tidy(plain).strip("| ")]
            header = cells if in_table and _is_header(cells) else header if in_table else []
            marked = in_table or is_heading or after_heading or bool(_BULLET.match(raw))
            for each in filter(None, texts):
                lines.append(Line(number, each, after_gap, marked))
                after_gap = False
            after_heading = is_heading or in_table
    return _with_attributes_paired(_single_spaced(lines))


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Where a page puts an empty line above nearly every label, those lines divide nothing."""
    labelled = [line for line in lines if ":" in line.text[:LONGEST]]
    if len(labelled) < FEWEST_DOUBLE_SPACED or sum(e.after_gap for e in labelled) < 0.75 * len(
        labelled
    ):
        return lines
    return [
        replace(line, after_gap=False, starts_item=True)
        if line.after_gap and line.number - above.number <= 2 and not _is_name(line)
        else line
        for above, line in zip([lines[0], *lines], lines, strict=False)
    ]


def _is_name(line: Line) -> bool:
    """It may start another block, so it keeps the gap above it."""
    return not re.search(r"[:0-9]|\.$", line.text)


def _cells(text: str) -> list[str]:
    cells = text.strip().strip("|").split("|") if "|" in text else _CELL_GAP.split(text.strip(" "))
    return [tidy(cell) for cell in cells]


def _with_colon(bold: re.Match[str]) -> str:
    return f"{bold[1]}: " if kind_of(bold[1]) or is_weapon_name(bold[1]) else bold[0]


def _is_header(cells: list[str]) -> bool:
    """The names of figures, or the columns of a table of weapons."""
    kinds = [kind_of(cell.rstrip(":")) for cell in cells if cell]
    if any(_VALUE.match(cell) for cell in cells):
        return False
    of_weapons = _WEAPON_COLUMN.fullmatch(cells[0]) and {*DAMAGE_FIELDS} & set(kinds)
    return bool(of_weapons) or sum(kind in (FIGURE, "armor_figure") for kind in kinds) >= 2


def _row(cells: list[str], header: list[str]) -> list[str]:
    if _is_header(cells):
        return ["Weapons:"] if _WEAPON_COLUMN.fullmatch(cells[0]) else []
    named = [(title.rstrip(":"), cell) for title, cell in zip(header, cells, strict=False) if cell]
    if header and _WEAPON_COLUMN.fullmatch(header[0]) and {*map(kind_of, header)} & {*FIELDS}:
        others = (f"{title}: {cell}" for title, cell in named[1:])
        return [f"{cells[0]}:", *others, *cells[len(header) :]]
    if len(header) == len(cells):
        return [f"{title}: {cell}" if title else cell for title, cell in named]
    return (
        [f"({' | '.join([*header, *cells])})"]
        if header and _VALUE.match(cells[0])
        else _pairs(cells)
    )


def _pairs(cells: list[str]) -> list[str]:
    """A row of labels, each with its values in the cells after it."""
    texts: list[str] = []
    is_label = False
    for cell in filter(None, cells):
        is_value = bool(_VALUE.match(cell))
        if is_label and (is_value or (kind_of(texts[-1].rstrip(":")) and not kind_of(cell))):
            texts[-1] = f"{texts[-1].rstrip(':')}: {cell}"
        elif texts and cell[0].islower() and _ATTRIBUTE.match(texts[-1]):
            texts[-1] += f", {cell}"  # What the attribute gives, which is no total.
        elif texts and is_value and not re.search(r"[a-z]{2}.*[0-9]|points", cell, re.I):
            texts[-1] += f", {cell}"
        else:
            texts.append(cell)
        is_label = texts[-1] == cell and not is_value and not re.search(r": |[0-9]$", cell)
    return texts


def _with_attributes_paired(lines: list[Line]) -> list[Line]:
    """Several attributes' names, on one line or on many, and then as many numbers."""
    paired: list[Line] = []
    at = 0
    while at < len(lines):
        names, middle = _words(lines, at, _ATTRIBUTE, len(ATTRIBUTES))
        scores, end = _words(lines, middle, re.compile(r"[0-9][0-9dD+x]*"), len(names))
        if len(names) == len(scores) > 1:
            pairs = (
                f"{name.rstrip(':')}: {score}" for name, score in zip(names, scores, strict=True)
            )
            paired.append(replace(lines[at], text=", ".join(pairs), starts_item=True))
            at = end
        elif len(names) > 1 and scores:
            # The last name must not take the first number.
            text = " ".join(line.text for line in lines[at:end])
            paired.append(replace(lines[at], text=f"({text})", starts_item=True))
            at = end
        else:
            paired.append(lines[at])
            at += 1
    return paired


def _words(lines: list[Line], at: int, word: re.Pattern[str], most: int) -> tuple[list[str], int]:
    """The words of the lines from here on that hold nothing else, and where those lines end."""
    words: list[str] = []
    while (
        at < len(lines) and len(words) < most and all(map(word.fullmatch, lines[at].text.split()))
    ):
        words += lines[at].text.split()
        at += 1
    return words, at
