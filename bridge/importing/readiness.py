"""What a valid sheet lacks for a fight, and where it may not fight as its writer expects."""

from contextlib import suppress

from bridge.dice import NotationError, parse
from bridge.importing.draft import UNNAMED, Draft, Json
from bridge.importing.preview import label_of
from bridge.importing.rolling import has_dice

_EFFECTS = {"damage", "heal", "inflicts", "layer"}


def missing_from(draft: Draft) -> list[str]:
    sheet, missing = draft.sheet, []
    if sheet["name"] == UNNAMED:
        missing.append("It has no name.")
    if waiting := [label_of(path) for path, each in draft.formulas.items() if has_dice(each)]:
        missing.append(f"Its dice are still to be rolled: {', '.join(waiting)}")
    elif draft.formulas:
        names = ", ".join(map(label_of, draft.formulas))
        missing.append(f"An attribute is not given that these depend on: {names}")
    if not any(map(draft.has, ("hp", "sdc", "mdc"))):
        missing.append("It has no hit points, S.D.C. or M.D.C. to lose.")
    if not draft.has("actions") and not draft.has("mecha"):
        missing.append("It has no attacks per melee.")
    weapons = sheet.get("weapons", {}).values()
    if draft.has("mecha") and not weapons:
        missing.append("It has no weapons.")
    harmless = [each for each in weapons if not any(map(each.get, ("damage", "modes", "catalog")))]
    return missing + [f"Its {each['name']} has no damage." for each in harmless]


def point_out(draft: Draft) -> None:
    sheet = draft.sheet
    if draft.has("mdc") and draft.has("hp"):
        draft.note("", "Its M.D.C. takes all damage. If that is armor, move it there.")
    armor = sheet.get("armor") or {}
    if armor and not armor.get("max") and not armor.get("natural"):
        draft.note(armor.get("name", "Armor"), "It has no S.D.C. or M.D.C., so it stops nothing.")
    if draft.has("mdc"):
        for weapon in filter(_names_no_unit, sheet.get("weapons", {}).values()):
            draft.note(weapon["name"], "Its damage names no unit, so it is S.D.C.")
    powers = [each for each in (sheet.get("powers") or {}).values() if each]
    if empty := [each["name"] for each in powers if not any(map(each.get, _EFFECTS))]:
        draft.note(", ".join(empty), "Finish these powers on the sheet: only their cost is known.")
    if sure := [each["name"] for each in powers if each.get("damage") and "hits" not in each]:
        draft.note(", ".join(sure), "These powers always hit, until the sheet says otherwise.")


def _names_no_unit(weapon: Json) -> bool:
    bursts = (each.get("damage") for each in weapon.get("modes", {}).values())
    with suppress(NotationError):
        return parse(weapon.get("damage") or next(bursts, "") or "").unit is None
    return False
