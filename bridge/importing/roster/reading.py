"""A roster as sheets."""

import re
from collections.abc import Container
from dataclasses import replace

from bridge.checkpoints import Checkpoint
from bridge.errors import RequestError, UserError, suggest
from bridge.importing.draft import NO_PLACE, Draft, Passage
from bridge.importing.phrases.measures import FEET_IN
from bridge.importing.roster.columns import BY_NAME, NAME, Column
from bridge.importing.roster.header import ID, PILOT, Heading, headings_of, skill_headings
from bridge.importing.roster.row import Row, read_row
from bridge.importing.roster.table import MAX_COLUMNS, Header, letters, rows_of
from bridge.importing.roster.weapon_columns import (
    DAMAGE_UNITS,
    WEAPON_DAMAGE,
    WEAPON_NAME,
    WeaponColumn,
)
from bridge.importing.text import combatant_id, folded, is_blank, pattern, tidy
from bridge.model.base import MAX_COMBATANTS

MAX_ROWS = 5000
MAX_WORK = 50_000
"""In cells. A weapon takes as long to read as two more, and a list one more for each few words."""

_THOUSANDS = pattern(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,0{1,2})?")
_SUMMARY = pattern(r"(?:grand |sub-?)?totals?:?|sum|averages?|mean")


def read_roster(
    text: str, header: Header, general: Draft, checkpoint: Checkpoint, *, at_length: bool
) -> tuple[list[Draft], list[str]]:
    """A draft for each row, and the paths of the fields that the columns speak for."""
    above, (titles, *body) = rows_of(text, header)
    titles = [tidy(cell) for cell in titles]
    top = len(above) + 1
    if any(titles[MAX_COLUMNS:]):
        raise UserError(f"The roster has more than {MAX_COLUMNS:,} columns.")
    headings = headings_of(titles)
    _check_header(headings, top)
    _check_size(headings, body, at_length=at_length)
    _check_not_sideways(text, header)
    headings += skill_headings(titles, headings, body)
    for number, cells in enumerate(above, 1):
        _pass_over(general, number, cells, "It is above the column names.")
    unknown = _unknown_columns(general, titles, headings, body)

    rows: list[Row] = []
    for number, cells in enumerate(body, top + 1):
        row = Row(number, cells, headings)
        general.place = f"Row {number}"
        if not any(cells):
            continue
        if not rows and _is_units(row):
            headings = _with_units(row)
            general.note(_joined(cells), "It was read as the columns' units.")
        elif _is_combatant(general, row, titles):
            rows.append(_without_points(row, general) if header.separator == ";" else row)
        if len(rows) > MAX_COMBATANTS:
            raise UserError(f"The roster has too many rows: the limit is {MAX_COMBATANTS}.")
    if not rows and not general.faults:
        raise UserError(f"The roster has column names in row {top}, but nobody below them.")
    return _drafts(rows, unknown, checkpoint), _fields_of(headings)


def _fields_of(headings: list[Heading]) -> list[str]:
    paths: list[str] = []
    for column in (each.column for each in headings):
        if isinstance(column, Column):
            paths += column.fields.split()
        elif isinstance(column, WeaponColumn) and column.field:
            paths.append(f"weapons.*.{column.field}")
    return list(dict.fromkeys(paths))


def _check_size(headings: list[Heading], body: list[list[str]], *, at_length: bool) -> None:
    """Refuses at once what would take too long to read."""
    if len(body) > MAX_ROWS:
        raise UserError(f"The roster has too many rows: the limit is {MAX_COMBATANTS}.")
    cost = {each.index: _cost_of(each) for each in headings}
    work = 0
    for cells in body:
        for index, cell in enumerate(cells):
            if cell:
                extra, per_character = cost.get(index, (0, 0))
                work += 1 + extra + (int(len(cell) * per_character) if len(cell) > 20 else 0)
    if work > MAX_WORK and not at_length:
        raise RequestError(("at_length",), "The roster holds too much to read quickly.")


def _cost_of(heading: Heading) -> tuple[int, float]:
    """What a cell takes beyond any other, and what each character of a long one takes."""
    column = heading.column
    if isinstance(column, str) or column.is_verbatim or column is NAME:
        return 0, 0.015
    if isinstance(column, WeaponColumn):
        return (2 if column is WEAPON_NAME else 0), 0.8
    return 0, 0.2


def _pass_over(general: Draft, number: int, cells: list[str], why: str) -> None:
    if text := _joined(cells):
        general.unread.append(Passage(f"Row {number}", text, why, matters=False))


def _joined(cells: list[str]) -> str:
    return ", ".join(text for cell in cells if not is_blank(text := tidy(cell)))


def _check_header(headings: list[Heading], row: int) -> None:
    if not any(heading.column is NAME for heading in headings):
        raise UserError(f'The roster has no "Name" among its column names in row {row}. Add one.')
    seen: dict[object, Heading] = {}
    for each in headings:
        if (earlier := seen.setdefault((each.column, each.weapon, each.half), each)) is not each:
            raise UserError(
                f'In row {row}, column {letters(earlier.index)} ("{earlier.text}") and column '
                f'{letters(each.index)} ("{each.text}") mean the same. Rename or remove one.'
            )


def is_sideways(text: str, header: Header) -> bool:
    """Whether its first column has the names of figures, and several combatants stand beside it."""
    rows = [line.split(header.separator) for line in text.split("\n")[header.line :][:30]]
    labels = [cells for cells in rows if folded(cells[0]) in BY_NAME]
    return (
        len(header.headings) == 1
        and sum(all(cells[1:3]) and len(cells) > 2 for cells in labels) > 2
    )


def _check_not_sideways(text: str, header: Header) -> None:
    if is_sideways(text, header):
        raise UserError(
            "This roster has a column for each combatant, and needs a row for each. In the "
            "spreadsheet, copy it and use Paste Special with Transpose."
        )


def _unknown_columns(
    general: Draft, titles: list[str], headings: list[Heading], body: list[list[str]]
) -> dict[int, str]:
    """Lists them, and returns their titles by their places."""
    known = {heading.index for heading in headings}
    filled = {
        index for cells in body for index, cell in enumerate(cells) if cell and _joined([cell])
    }
    unknown = {at: title for at, title in enumerate(titles) if at in filled and at not in known}
    for count, (index, title) in enumerate(unknown.items()):
        hint = suggest(title, {each.title for each in BY_NAME.values()}) if count < 30 else ""
        is_typo = hint.startswith("Did you")
        why = f"{NO_PLACE} Its cells go to the notes.{f' {hint}' if is_typo else ''}"
        general.unread.append(Passage(f"Column {letters(index)}", title, why, matters=is_typo))
    return unknown


def _is_units(row: Row) -> bool:
    units = (*FEET_IN, "md", "mdc", "sdc", "hp", "points", "pts", "rounds", "dice", "")
    is_filled = not row.filled(NAME) and bool(_joined(row.cells))
    return is_filled and all(folded(each) in units for each in row.cells)


def _with_units(row: Row) -> list[Heading]:
    def unit(heading: Heading) -> str:
        name = folded(row.cell(heading))
        fits = name in (DAMAGE_UNITS if heading.column is WEAPON_DAMAGE else FEET_IN)
        return name if fits else heading.unit

    return [replace(heading, unit=unit(heading)) for heading in row.headings]


def _without_points(row: Row, general: Draft) -> Row:
    """Spreadsheets use semicolons where a comma marks decimals, and so a point thousands."""
    cells = list(row.cells)
    for heading, text in row.texts.items():
        is_text = heading.column in (NAME, WEAPON_NAME, ID, PILOT)
        if not is_text and _THOUSANDS.fullmatch(text):
            cells[heading.index] = text.replace(".", "")
            general.place = row.place(heading)
            general.note(text, f"It was read as {cells[heading.index]}.")
    return row if cells == row.cells else replace(row, cells=cells)


def _is_combatant(general: Draft, row: Row, titles: list[str]) -> bool:
    name = next(each for each in row.headings if each.column is NAME)
    first = next((tidy(cell) for cell in row.cells if cell.strip()), "")
    if folded(row.cell(name)) == folded(name.text) and [*map(folded, row.cells)] == [
        *map(folded, titles)
    ]:
        _pass_over(general, row.number, row.cells, "It repeats the column names.")
    elif _SUMMARY.fullmatch(row.cell(name) or first):
        _pass_over(general, row.number, row.cells, "It sums up the other rows.")
    elif re.match(r"# ", first) and _joined(row.cells) == first:
        _pass_over(general, row.number, row.cells, "It is a comment.")
    elif extra := _joined(row.cells[len(titles) :]):
        general.place += f", column {letters(len(titles))}"
        general.fault(
            extra, "The row is longer than the header. Put a cell with a comma in quotes."
        )
    elif row.cell(name):
        return True
    elif any(heading.column != ID for heading in row.texts):
        general.place = row.place(name)
        general.fault("", "The row has no name.")
    else:
        _pass_over(general, row.number, row.cells, "The row has no name.")
    return False


def _drafts(rows: list[Row], unknown: dict[int, str], checkpoint: Checkpoint) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    taken = {row.cell(heading) for row in rows for heading in row.filled(ID)}
    names: dict[str, list[str]] = {}
    for row in rows:
        checkpoint()
        draft = Draft()
        read_row(draft, row)
        name = draft.sheet.setdefault("name", "?")
        draft.id = _given_id(draft, row, drafts)
        draft.place = f"Row {row.number}"
        if folded(name) in names and not draft.id:
            draft.note(name, "An earlier row has the same name. Both are kept.")
        if len(row.texts) == 1 and len(row.headings) > 1:
            draft.note(name, "The row has only a name. Leave it out if it is a heading.")
        cells = ((title, _joined(row.cells[at : at + 1])) for at, title in unknown.items())
        draft.kept += [f"{title}: {text}" if title else text for title, text in cells if text]
        taken.add(id_ := draft.id or combatant_id(name, taken))
        names.setdefault(folded(name), []).append(id_)
        drafts[id_] = draft
    for draft, row in zip(drafts.values(), rows, strict=True):
        _seat_pilot(draft, row, drafts, names)
    return list(drafts.values())


def _given_id(draft: Draft, row: Row, earlier: Container[str]) -> str:
    for heading in row.filled(ID):
        draft.place, id_ = row.place(heading), row.cell(heading)
        if id_ in earlier:
            draft.fault(id_, "An earlier row has this id. If this row is a copy, empty its Id.")
        elif len(id_) > 300:
            draft.fault(id_, "An id can be at most 300 characters long.")
        else:
            return id_
    return ""


def _seat_pilot(draft: Draft, row: Row, ids: Container[str], names: dict[str, list[str]]) -> None:
    for heading in row.filled(PILOT):
        draft.place, draft.topic, text = row.place(heading), heading.text, row.cell(heading)
        named = [text] if text in ids else names.get(folded(text), [])
        if len(named) == 1:
            draft.set(("pilot",), named[0], text)
        else:
            draft.skip(text, "A pilot must be the name of one other row.")
