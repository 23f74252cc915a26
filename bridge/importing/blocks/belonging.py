"""Whether an entry belongs to the item that was named last, as a `Range:` does to its gun."""

import re
from dataclasses import dataclass, replace

from bridge.importing.blocks.entries import Entry
from bridge.importing.blocks.inventory import Inventory
from bridge.importing.blocks.items import Item, price_in
from bridge.importing.blocks.labels import FIGURE, LOCATIONS, OTHER, PLAIN
from bridge.importing.blocks.ownership import is_location, may_be_a_weapons
from bridge.importing.draft import NO_PLACE, Draft
from bridge.importing.phrases import armor
from bridge.importing.phrases.attacks import attack_in, listed
from bridge.importing.phrases.clauses import starts_with_figure
from bridge.importing.phrases.damage import has_roll
from bridge.importing.phrases.locations import read_locations
from bridge.importing.phrases.stats import stat_named
from bridge.importing.phrases.weapon_classes import is_weapon_name
from bridge.importing.phrases.weapons import DAMAGE_FIELDS, FIELDS


@dataclass(frozen=True)
class Claim:
    """An item's claim to one entry."""

    inventory: Inventory
    item: Item
    entry: Entry
    following: list[Entry]
    section: str

    @property
    def draft(self) -> Draft:
        return self.inventory.draft

    def take(self) -> bool:
        """Gives the entry to the item, if it is the item's."""
        item, entry = self.item, self.entry
        if entry.is_numbered and self.section not in LOCATIONS:
            return False
        if item.armor is not None and self._take_for_armor():
            return True
        if entry.kind in FIELDS and item.armor is None:
            return self._take_field()
        if entry.after_gap and entry.kind != "detail":
            return False
        if (price := price_in(entry)) and self._is_price():
            item.power = price
        elif self._is_its_bonus():
            value = entry.text if entry.kind in (FIGURE, PLAIN) else entry.value
            item.entries.append(replace(entry, kind="bonus", value=value))
        elif entry.kind == "detail" or self._describes_it():
            item.entries.append(entry)
        else:
            return False
        return True

    def _take_field(self) -> bool:
        item, entry = self.item, self.entry
        own, *others = listed(entry.value) or [""]
        if entry.kind in DAMAGE_FIELDS:
            first = attack_in(own, sure=True)
            is_weapon = is_weapon_name(item.name) or item.has_figures or item.power is not None
            lists_attacks = first and (first.is_blow or not is_weapon)
            if lists_attacks and not item.has("range", "payload"):
                return False
            if not own or (has_roll(item.details) and entry.starts_line):
                return False
        if entry.is_tied and others and attack_in(others[0], sure=False):
            item.entries.append(replace(entry, value=own))
            self.inventory.read_list(entry, others, sure=True)
        else:
            item.entries.append(entry)
        return True

    def _is_price(self) -> bool:
        """Below the name of a power, "I.S.P.: 40" is the caster's if that is not known yet."""
        item, pool = self.item, stat_named(self.entry.label)
        if item.power and item.power.get("cost"):
            return False
        may_be_the_casters = pool and not self.draft.has("pools", pool)
        is_below_power = item.power is not None and not may_be_the_casters
        return item.has(*FIELDS) or self.entry.is_tied or is_below_power

    def _is_its_bonus(self) -> bool:
        item, entry = self.item, self.entry
        if item.armor is not None or not may_be_a_weapons([entry, *self.following]):
            return False
        if item.details and entry.starts_line:
            return entry.kind == "detail"
        return item.has_figures or (is_weapon_name(item.name) and not item.description)

    def _describes_it(self) -> bool:
        """Among a weapon's figures, an M.D.C. is the weapon's, and a sentence is about it."""
        item, entry = self.item, self.entry
        name = stat_named(entry.label)
        if entry.kind in (FIGURE, "bonuses") and entry.is_tied:
            return True
        if item.has(*FIELDS) and name in ("mdc", "sdc"):
            return self.draft.has(str(name))
        if item.has(*FIELDS) and (name == "actions" or entry.label.lower() == "saving throw"):
            return item.power is not None or not starts_with_figure(entry.text)
        is_words = entry.kind in (PLAIN, OTHER) and not starts_with_figure(entry.text)
        return is_words and item.title.is_numbered and not has_roll(entry.text)

    def _take_for_armor(self) -> bool:
        item, entry = self.item, self.entry
        worn = item.armor or {}
        if self.section in LOCATIONS:
            return self._take_location()
        text = armor_figures_in(entry)
        figure = armor.FIGURE.match(text)
        if not figure or ("rating" if figure["rating"] else "max") in worn or entry.after_gap:
            return False
        # Below "Armor: Vest", an S.D.C. may be the wearer's, unless that has been given.
        is_sdc = not figure["rating"] and (figure["unit"] or figure["last"])[0] in "Ss"
        is_sure = self.draft.has("sdc") or entry.is_tied or entry.kind == "armor_figure"
        if is_sdc and not is_sure and not ("rating" in worn and "name" in worn):
            return False
        self.inventory.add_to_armor(item, text)
        return True

    def _take_location(self) -> bool:
        """Armor has one figure, which is its main body's."""
        if not is_location(self.entry):
            return False
        read_locations(parts := Draft(), self.entry.text, unit := self.section[:3])
        if points := parts.get(unit):
            mega = {"unit": "md"} if unit == "mdc" else {}
            self.item.armor = {**(self.item.armor or {}), **points, **mega}
        if parts.sheet.keys() != {unit} or parts.unread:
            self.draft.topic = self.item.name
            self.draft.skip(self.entry.text, NO_PLACE)
        return True


def armor_figures_in(entry: Entry) -> str:
    """Its text, with "Armor S.D.C." and "Main Body" as plain figures."""
    if stat_named(entry.label) == "mdc":
        return f"M.D.C.: {entry.value}"
    return re.sub(r"(?i)^(?:body )?armou?r (?!rating)", "", entry.text)
