"""Holds a draft against the sheet's limits, and takes out whatever breaks one."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bridge.importing.draft import UNNAMED, Draft, Json, Passage, UnclearError
from bridge.model.combatant import Combatant
from bridge.model.equipment import Weapon
from bridge.wire import wire
from bridge.wording import model_fault


def validate(draft: Draft) -> tuple[Combatant, list[Passage]]:
    """The valid combatant, and each passage whose value had to go, with the reason.

    The draft's sheet becomes the combatant's own, in the model's order and types.
    """
    removed: dict[Passage, str] = {}
    while True:
        try:
            combatant = wire(Combatant).model_validate(draft.sheet)
        except ValidationError as error:
            for fault in reversed(error.errors(include_url=False)):
                removed.setdefault(_source_of(draft, fault), reason_for(fault))
                _remove(draft.sheet, fault)
            draft.sheet.setdefault("name", UNNAMED)
        else:
            draft.sheet = combatant.model_dump(mode="json", exclude_unset=True, by_alias=True)
            return combatant, [each._replace(message=why) for each, why in removed.items()][::-1]


def check_weapon(fields: Json) -> None:
    try:
        wire(Weapon).model_validate({"name": "?", "class": "?"} | fields)
    except ValidationError as error:
        raise UnclearError(reason_for(error.errors()[0])) from None


def reason_for(fault: ErrorDetails, named: bool = False) -> str:
    """A sentence about it. Unless `named`, a number out of its bounds is just "It"."""
    is_figure = not named and fault["type"].startswith(("less_", "greater_"))
    subject = "It" if is_figure else f'The field "{".".join(map(str, fault["loc"]))}"'
    return f"{subject} {model_fault(fault)}"


def _source_of(draft: Draft, fault: ErrorDetails) -> Passage:
    path = tuple(map(str, fault["loc"]))
    around = (draft.sources.get(path[:end]) for end in range(len(path), 0, -1))
    inside = (source for place, source in draft.sources.items() if place[: len(path)] == path)
    return next(filter(None, around), None) or next(inside, Passage(draft.place, ""))


def _remove(sheet: Json, fault: ErrorDetails) -> None:
    """Removes the deepest part of the fault's path that is there, or cuts it to its limit."""
    holder: Any = None
    key: Any = None
    node: Any = sheet
    for part in fault["loc"]:
        is_item = isinstance(node, list) and isinstance(part, int) and part < len(node)
        if is_item or (isinstance(node, dict) and part in node):
            holder, key, node = node, part, node[part]
    if holder is None:
        return
    limit = fault.get("ctx", {}).get("max_length")
    if limit and fault["loc"][-1] == key and len(node) > limit:
        holder[key] = dict([*node.items()][:limit]) if isinstance(node, dict) else node[:limit]
    else:
        del holder[key]
