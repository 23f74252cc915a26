"""A sheet while it is being read, and the remarks about it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bridge.dice import Expression
from bridge.importing.text import is_blank, part_id

Json = dict[str, Any]
Path = tuple[str, ...]

MOST_PARTS = 300
UNNAMED = "Unnamed"

NOT_UNDERSTOOD = "It was not understood."
NO_PLACE = "The sheet has no field for this."

_FULL = "The sheet cannot hold any more of these."
_COMBAT_FIGURE = re.compile(
    r"[0-9]d[0-9]|[+-] ?[0-9]+ (?:to |on )?(?:strike|parry|dodge|init|dam|attack)"
    r"|(?:\b[ms]\.?d\.?c\b|hit points|\bhp\b|\battacks\b|strike|parry|dodge)\W{0,4}[0-9]"
    r"|\bp\.?[spe]\W{1,3}[0-9]|[0-9] ?(?:[ms]\.?d\.?c\b|hit points|attacks)",
    re.I,
)


class UnclearError(Exception):
    """A value has no single reading. The text is a sentence that says why."""


class Passage(NamedTuple):
    """A part of the text, and what there is to say about it."""

    place: str
    text: str
    message: str = ""
    matters: bool = True
    topic: str = ""
    """The label that it stood under, without which the sheet's notes would make no sense."""


class Formula(NamedTuple):
    """A figure that is still to be rolled or worked out, such as `P.E. x2 + 1D6 per level`."""

    text: str
    dice: Expression
    per_level: Expression
    attributes: tuple[tuple[str, int], ...]
    """Each attribute that is added, and how many times."""
    is_pool: bool = False


@dataclass
class Draft:
    """Plain data, which may break the sheet's limits until it is validated."""

    place: str = ""
    """Where in the text the reading has got to."""
    topic: str = ""
    cell: str = ""
    """In a roster, the cell that is being read."""
    id: str = ""
    """The id that the text gives it, if any."""
    sheet: Json = field(default_factory=dict)
    formulas: dict[Path, Formula] = field(default_factory=dict)
    sources: dict[Path, Passage] = field(default_factory=dict)
    """Where each value came from."""
    faults: list[Passage] = field(default_factory=list)
    unread: list[Passage] = field(default_factory=list)
    notes: list[Passage] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """Lines for the sheet's notes, besides what is unread."""
    _doubt: str = ""
    _offers: list[tuple[Path, Any, Passage]] = field(default_factory=list)

    def get(self, *path: str) -> Any:
        node: Any = self.sheet
        for part in path:
            node = node.get(part) if isinstance(node, dict) else None
        return node

    def has(self, *path: str) -> bool:
        """Whether it was given, as a figure or as dice."""
        return path in self.formulas or self.get(*path) is not None

    def set(self, path: Path, value: Any, source: str = "") -> None:
        """Add a value or a formula, unless it contradicts an earlier one."""
        earlier = self.formulas.get(path)
        if earlier and earlier != value:
            raise UnclearError(f"It was already given, as {earlier.text}.")
        if isinstance(value, Formula):
            merged(self.get(*path), value)
            self.formulas[path] = value
        else:
            node = self.sheet
            for part in path[:-1]:
                node = node.setdefault(part, {})
            node[path[-1]] = merged(node.get(path[-1]), value)
        self.sources.setdefault(path, Passage(self.place, source or self.cell, topic=self.topic))

    def put(self, path: Path, value: Any, source: str) -> None:
        """The same, but a value that cannot be added is listed as unread."""
        if self._doubt and path[0] in ("bonuses", "actions"):
            passage = Passage(self.place, source, self._doubt, topic=self.topic)
            self._offers.append((path, value, passage))
            return
        try:
            self.set(path, value, source)
        except UnclearError as reason:
            self.skip(source, str(reason))

    def add(self, name: str, item: str, source: str) -> None:
        """Add to a list, once."""
        if len(items := self.sheet.setdefault(name, [])) >= MOST_PARTS:
            self.skip(source, _FULL)
        elif item not in items:
            self.sources[name, str(len(items))] = Passage(self.place, source, topic=self.topic)
            items.append(item)

    def new_id(self, among: str, name: str) -> str:
        """For one more weapon, location, layer or power."""
        if len(taken := self.get(among) or ()) >= MOST_PARTS:
            raise UnclearError(_FULL)
        return part_id(name, taken)

    @contextmanager
    def in_doubt(self, why: str) -> Iterator[None]:
        """Bonuses and attacks that are put meanwhile count only if no total is given elsewhere."""
        before, self._doubt = self._doubt, why
        yield
        self._doubt = before

    def settle_doubts(self) -> None:
        for path, value, passage in self._offers:
            if self.has(*path):
                message = "The total is given elsewhere."
                self.unread.append(passage._replace(message=message, matters=False))
            else:
                self.set(path, value)
                self.sources[path] = passage
                self.notes.append(passage)
        self._offers.clear()

    def skip(self, text: str, why: str = NOT_UNDERSTOOD) -> None:
        """List text that is in no field. What it says about a fight matters."""
        text = text.lstrip(" ,;:.").rstrip(" ,;")
        if any(map(str.isalnum, text)) and not is_blank(text):
            matters = holds_a_figure(text) if why == NOT_UNDERSTOOD else why != NO_PLACE
            self.unread.append(Passage(self.place, text, why, matters, self.topic))

    def note(self, text: str, message: str) -> None:
        self.notes.append(Passage(self.place, text, message))

    def fault(self, text: str, message: str) -> None:
        self.faults.append(Passage(self.place, text, message))


def holds_a_figure(text: str) -> bool:
    """Whether it may hold a figure that a fight needs."""
    return bool(_COMBAT_FIGURE.search(text))


def merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    if old is not None and old != new:
        shown = old.get("max", "something else") if isinstance(old, dict) else old
        raise UnclearError(f"It was already given, as {shown}.")
    return new


def full(points: int) -> Json:
    return {"value": points, "max": points}
