"""Sheets as a roster.

A value goes in its column only if that cell reads back as the same value. Everything else goes in
a `More` column as JSON, so that no field is lost, whether or not it has a column.
"""

import csv
import io
import json
from collections.abc import Collection, Mapping
from typing import Any

from bridge.importing.draft import UNNAMED, Draft, Json, UnclearError
from bridge.importing.roster.columns import COLUMNS, NAME, Column
from bridge.importing.roster.declared import Cell
from bridge.importing.roster.row import text_of
from bridge.importing.roster.table import guarded
from bridge.importing.roster.weapon_columns import (
    WEAPON_COLUMNS,
    WEAPON_MORE,
    WEAPON_NAME,
    WeaponColumn,
)
from bridge.importing.text import clean, folded, is_blank, part_id, tidy
from bridge.model.combatant import Combatant

ALWAYS = (
    "Name", "Level", "I.Q.", "M.E.", "M.A.", "P.S.", "P.P.", "P.E.", "P.B.", "Spd",
    "Hit Points", "S.D.C.", "M.D.C.", "Attacks",
    "Initiative", "Strike", "Shoot", "Damage bonus", "Parry", "Dodge",
)  # fmt: skip


def write_roster(
    combatants: Mapping[str, Combatant], ids: bool = True, columns: Collection[str] = ALWAYS
) -> str:
    """`columns` are written even if they are empty."""
    rows: list[dict[str, Cell]] = []
    names = [folded(each.name) for each in combatants.values()]
    for combatant in combatants.values():
        sheet = combatant.model_dump(mode="json", exclude_unset=True, by_alias=True)
        pilot = combatants.get(sheet.pop("pilot", None) or "")
        rows.append(cells_of(sheet))
        if pilot and combatant.pilot:
            alone = names.count(folded(pilot.name)) == 1 and pilot.name not in combatants
            rows[-1]["Pilot"] = pilot.name if alone else combatant.pilot
            ids |= not alone
    if ids:
        rows = [row | {"Id": id_} for row, id_ in zip(rows, combatants, strict=True)]
    weapons = max((len(each.weapons) for each in combatants.values()), default=0)
    used = {title for row in rows for title in row}.union(columns)
    out = io.StringIO()
    writer = csv.DictWriter(out, [title for title in titles_for(weapons) if title in used])
    writer.writeheader()
    for row in rows:
        writer.writerow({k: guarded(v) if isinstance(v, str) else v for k, v in row.items()})
    return "\ufeff" + out.getvalue()


def titles_for(weapons: int) -> list[str]:
    """Every column of a roster with that many weapons in a row, in order."""
    of_weapons = (weapon_title(n, each) for n in range(1, weapons + 1) for each in WEAPON_COLUMNS)
    return [*(column.title for column in COLUMNS), "Pilot", *of_weapons, "Id", "More"]


def weapon_title(number: int, column: WeaponColumn) -> str:
    return f"Weapon {number} {column.title}".strip()


def cells_of(sheet: Json) -> dict[str, Cell]:
    """One sheet's row, by the columns' titles."""
    cells: dict[str, Cell] = {NAME.title: _plain(sheet["name"]) or UNNAMED}
    rest = {name: value for name, value in sheet.items() if name not in ("name", "weapons")}
    for column in COLUMNS[1:]:
        if found := _cell(column, sheet):
            cells[column.title] = found[0]
            rest = _without(rest, found[1])
    taken: set[str] = set()
    for number, (id_, weapon) in enumerate(sheet.get("weapons", {}).items(), 1):
        cells |= _weapon_cells(number, weapon, id_, taken)
        taken.add(id_)
    rest = {name: value for name, value in rest.items() if value not in (None, [])}
    return cells | ({"More": json.dumps(rest)} if rest else {})


def _cell(column: Column, sheet: Json) -> tuple[Cell, Json] | None:
    """The cell, and the part of the sheet that it holds."""
    try:
        cell = column.write(sheet) if column.write else None
        if not (text := _as_read(column, cell)):
            return None
        column.read(draft := Draft(), text)
    except (KeyError, TypeError, UnclearError):
        return None
    exact = draft.sheet and _holds(sheet, draft.sheet) and not draft.unread
    return (_whole_if_it_is(cell), draft.sheet) if exact else None


def _weapon_cells(number: int, weapon: Json, id_: str, taken: set[str]) -> dict[str, Cell]:
    name = _plain(weapon["name"])
    name = "Weapon" if is_blank(name) else name
    cells: dict[str, Cell] = {weapon_title(number, WEAPON_NAME): name}
    rest = _without(weapon, {"name": name}) | ({} if part_id(name, taken) == id_ else {"id": id_})
    for column in WEAPON_COLUMNS[1:]:
        if not column.write or weapon.get(column.field) is None:
            continue
        cell = _whole_if_it_is(column.write(weapon))
        try:
            fields, left = column.read(text := _as_read(column, cell), "")
        except UnclearError:
            continue
        if (
            text
            and isinstance(fields, dict)
            and fields
            and _holds(weapon, fields)
            and not any(left)
        ):
            cells[weapon_title(number, column)] = cell
            rest = _without(rest, fields)
    return cells | ({weapon_title(number, WEAPON_MORE): json.dumps(rest)} if rest else {})


def _as_read(column: Column | WeaponColumn, cell: Cell | None) -> str:
    if cell is None or cell == "null":
        return ""
    return text_of(column, clean(guarded(cell) if isinstance(cell, str) else str(cell)))


def _whole_if_it_is(cell: Any) -> Any:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _plain(text: str) -> str:
    return tidy(clean(text))


def _holds(whole: Any, part: Any) -> bool:
    if isinstance(whole, dict) and isinstance(part, dict):
        return all(key in whole and _holds(whole[key], value) for key, value in part.items())
    return bool(whole == part)


def _without(whole: Json, part: Json) -> Json:
    rest = {}
    for key, value in whole.items():
        if key not in part:
            rest[key] = value
        elif isinstance(value, dict) and (inner := _without(value, part[key])):
            rest[key] = inner
    return rest
