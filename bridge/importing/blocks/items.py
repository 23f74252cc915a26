"""Something that a stat block names and then describes: a weapon, an armor, a power, a horse.

Its entries are collected first, since only all of them together tell which it is.
"""

import re
from dataclasses import dataclass, field, replace

from bridge.dice import Unit
from bridge.importing.blocks.entries import Entry
from bridge.importing.draft import NO_PLACE, NOT_UNDERSTOOD, Draft, Json, UnclearError, merged
from bridge.importing.phrases.armor import armor_in, wear
from bridge.importing.phrases.clauses import read_clauses
from bridge.importing.phrases.damage import ROLL, UNIT, has_roll
from bridge.importing.phrases.powers import add_power, price_at_start
from bridge.importing.phrases.stats import ENERGIES, stat_named
from bridge.importing.phrases.traits import read_trait
from bridge.importing.phrases.weapon_classes import is_weapon_name
from bridge.importing.phrases.weapons import DAMAGE_FIELDS, FIELDS, Arm
from bridge.importing.text import SENTENCE_END, pattern, split_outside_brackets

_PER_LEVEL = pattern(rf"^([0-9]+d[0-9]+(?: {UNIT})?)(?: damage)? per level(?: of experience)?")
_DEALS_DAMAGE = pattern(rf"\b(?:do(?:es)?|inflicts?|deals?|damage(?: is|:)?) (?={ROLL})")


@dataclass
class Item:
    name: str
    title: Entry
    """The entry that named it."""
    source: str
    """The part of that entry which is about it."""
    details: str = ""
    """Figures that came with its name."""
    description: str = ""
    entries: list[Entry] = field(default_factory=list)
    unit: Unit | None = None
    """The unit of dice that name none."""
    power: Json | None = None
    """For a power: its pool and cost, as far as they are known."""
    armor: Json | None = None
    may_hold_traits: bool = False
    """Whether it is a natural ability, whose description may give a resistance or the like."""

    def has(self, *kinds: str) -> bool:
        return any(entry.kind in kinds for entry in self.entries)

    @property
    def has_figures(self) -> bool:
        return bool(self.details) or self.has(*FIELDS)

    def add_to_armor(self, text: str) -> str:
        """Returns what is left of the text. Raises if a figure in it has been given."""
        armor, rest = armor_in(text)
        self.armor = merged(self.armor, armor)
        return rest

    def finish(self, draft: Draft) -> None:
        _at(draft, self.title, self.name)
        try:
            if self.armor and self.armor.keys() - {"name"}:
                wear(draft, self.armor, self.source)
                self._skip(draft, self.entries)
            elif self.power is not None and (self.power.get("cost") or self._has_damage):
                self._finish_power(draft, self.power)
            elif self._has_damage or (self.has_figures and is_weapon_name(self.name)):
                self._arm(draft).finish()
            elif self.may_hold_traits and self.description:
                read_clauses(draft, self.description, [read_trait])
                self._skip(draft, self.entries)
            else:
                draft.topic = ""
                draft.skip(self.source, self._why_unread)
                self._skip(draft, self.entries)
        except UnclearError as reason:
            draft.skip(self.source, str(reason))

    @property
    def _why_unread(self) -> str:
        if self.armor:
            return "Its A.R., S.D.C. or M.D.C. is not given, so it is not on the sheet."
        return NOT_UNDERSTOOD if re.search(r"[0-9]", self.source) else NO_PLACE

    @property
    def _has_damage(self) -> bool:
        told = is_weapon_name(self.name) and _DEALS_DAMAGE.search(self.description)
        return has_roll(self.details) or self.has(*DAMAGE_FIELDS) or bool(told)

    def _skip(self, draft: Draft, entries: list[Entry]) -> None:
        for entry in entries:
            _at(draft, entry, self.name)
            draft.skip(entry.text, NO_PLACE if entry.kind == "detail" else NOT_UNDERSTOOD)

    def _arm(self, draft: Draft) -> Arm:
        arm = Arm(draft, draft.place, {"name": self.name}, self.unit)
        arm.read_details(self.details)
        for sentence in split_outside_brackets(self.description, SENTENCE_END):
            told = not self.has(*DAMAGE_FIELDS) and _DEALS_DAMAGE.search(sentence)
            if told and "damage" not in arm.fields:
                arm.read_details(sentence[told.end() :])
            else:
                draft.skip(sentence, NO_PLACE)
        for entry in self.entries:
            _at(draft, entry, self.name)
            if entry.kind in FIELDS:
                self._read_field(arm, entry)
            elif entry.kind == "bonus":
                arm.read("bonus", entry.value)
                draft.note(entry.text, f"It was read as holding only with the {self.name}.")
            else:
                self._skip(draft, [entry])
        return arm

    def _read_field(self, arm: Arm, entry: Entry) -> None:
        if entry.kind in DAMAGE_FIELDS:
            arm.read_from(entry.kind, f"{entry.value} {entry.qualifier}".strip())
        elif unit := re.fullmatch(r"\((ft|feet|m|meters|miles|km)\.?\)", entry.qualifier):
            arm.read(entry.kind, f"{entry.value} {unit[1]}")
        elif entry.qualifier:
            arm.draft.skip(entry.text, f"{self.name}: It may hold only at times.")
        else:
            arm.read_from(entry.kind, entry.value)

    def _finish_power(self, draft: Draft, power: Json) -> None:
        damage = next(
            (each.value for each in self.entries if each.kind in DAMAGE_FIELDS), self.details
        )
        per_level = {"per_level": ["damage"]} if _PER_LEVEL.search(damage) else {}
        plain = replace(
            self,
            details=_PER_LEVEL.sub(r"\1", self.details),
            entries=[
                replace(each, value=_PER_LEVEL.sub(r"\1", each.value)) for each in self.entries
            ],
        )
        fields = plain._arm(trial := Draft(draft.place, self.name)).fields
        draft.unread += trial.unread
        _at(draft, self.title, self.name)
        known: Json = {name: fields[name] for name in ("damage", "range_ft") if name in fields}
        known |= {"radius_ft": fields["blast_ft"]} if "blast_ft" in fields else {}
        known |= per_level if "damage" in known else {}
        price = power if power.get("pool") and power.get("cost") else {}
        add_power(draft, {"name": self.name, **price, **known}, self.source)
        if power.get("cost") and not price:
            draft.skip(self.source, "Say whether its cost is in P.P.E. or I.S.P.")


def price_in(entry: Entry) -> Json | None:
    """The pool and the cost, if the entry is one such as "P.P.E.: 6" or "Cost: 6 I.S.P."."""
    pool = stat_named(re.sub(r"(?i) cost$", "", entry.label))
    price = price_at_start(entry.value)
    if price and (pool in ENERGIES or (entry.label.lower() == "cost" and price[0])):
        return {"pool": price[0] or pool, "cost": price[1]}
    return None


def _at(draft: Draft, entry: Entry, topic: str) -> None:
    draft.place, draft.topic = f"Line {entry.line}", topic
