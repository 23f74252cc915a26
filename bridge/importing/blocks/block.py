"""One stat block, entry by entry.

A figure is offered first to the item that was named last, then to the section that it stands in.
Only then is it the combatant's own.
"""

import re
from dataclasses import replace

from bridge.importing.blocks.belonging import Claim, armor_figures_in
from bridge.importing.blocks.entries import Entry
from bridge.importing.blocks.inventory import Inventory
from bridge.importing.blocks.items import Item
from bridge.importing.blocks.labels import ASIDES, FIGURE, LOCATIONS, OTHER, PLAIN, POWERS, kind_of
from bridge.importing.blocks.ownership import (
    NOT_ITS_OWN,
    is_location,
    may_be_a_weapons,
    other_owner_of,
    stays_under,
    with_locations_headed,
)
from bridge.importing.blocks.prose import read_aside, read_prose
from bridge.importing.blocks.splitting import is_title
from bridge.importing.draft import NO_PLACE, Draft, holds_a_figure
from bridge.importing.phrases import armor
from bridge.importing.phrases.attacks import Attack, attack_in, listed
from bridge.importing.phrases.bonuses import read_bonuses
from bridge.importing.phrases.clauses import FIGURES, Reader, read_clauses, starts_with_figure
from bridge.importing.phrases.damage import has_roll
from bridge.importing.phrases.locations import NOT_A_LOCATION, read_locations
from bridge.importing.phrases.stats import ATTRIBUTES, ENERGIES, read_stat, stat_named
from bridge.importing.phrases.training import (
    PROFICIENCY,
    read_proficiency,
    read_short_skill,
    read_skill,
    read_training,
    read_weapon_bonuses,
)
from bridge.importing.phrases.traits import read_trait
from bridge.importing.phrases.weapons import DAMAGE_FIELDS, FIELDS
from bridge.importing.text import is_blank, pattern

_USUAL: tuple[Reader, ...] = (*FIGURES, read_short_skill)
_READERS: dict[str, tuple[Reader, ...]] = {
    **dict.fromkeys(("bonuses", *LOCATIONS), FIGURES),
    "skills": (read_skill, read_training, read_stat),
    "proficiencies": (read_skill, read_training, read_stat, read_proficiency),
    "abilities": (read_trait, read_bonuses, read_training, read_skill),
}
_ARMS = ("weapons", "equipment")
_OF_A_MACHINE = pattern(r"crew|weapon systems|(?:model|vehicle) type")
_BARE_ARMOR = pattern(r"(?:(?:body|worn) )?armou?r(?: \w+)?")
_PROFICIENCY = pattern(PROFICIENCY)
_NO_TOTAL = "No total was found, so this was taken for it."


class Block:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.may_be_a_machine = False
        self._inventory = Inventory(draft)
        self._section = "general"
        self._heading: Entry | None = None
        self._previous: Entry | None = None

    def read(self, entries: list[Entry]) -> None:
        entries = with_locations_headed(entries)
        for at, entry in enumerate(entries):
            self.draft.place, self.draft.topic = f"Line {entry.line}", entry.label
            self.may_be_a_machine |= bool(_OF_A_MACHINE.fullmatch(entry.label))
            self._end_section_before(entry)
            if self._section in NOT_ITS_OWN:
                self._pass_over(entry)
            elif not self._is_claimed(entry, entries[at + 1 : at + 8]):
                self._read_entry(entry)
            self._previous = entry
        self._inventory.finish()
        self.draft.settle_doubts()

    def _open(self, section: str, heading: Entry) -> None:
        self._section, self._heading = section, heading
        self._inventory.current = self._inventory.unit = None

    @property
    def _heading_stands_alone(self) -> bool:
        return bool(self._heading and (self._heading.kind == PLAIN or not self._heading.value))

    def _end_section_before(self, entry: Entry) -> None:
        """An empty line ends a section whose heading had text on its own line."""
        is_alone = self._heading_stands_alone
        is_gap = entry.after_gap and not (is_alone and self._previous is self._heading)
        if is_gap:
            self._inventory.unit = None
        if self._section in NOT_ITS_OWN:
            if is_gap or not stays_under(self._section, is_alone, entry, self.draft):
                self._section = "general"
        elif is_gap and not is_alone:
            self._section = "general"

    def _pass_over(self, entry: Entry) -> None:
        why = NOT_ITS_OWN[self._section] if holds_a_figure(entry.text) else NO_PLACE
        self.draft.skip(entry.text, why)

    def _is_claimed(self, entry: Entry, following: list[Entry]) -> bool:
        item = self._inventory.current
        return bool(item and Claim(self._inventory, item, entry, following, self._section).take())

    def _read_entry(self, entry: Entry) -> None:
        if self._section in LOCATIONS and is_location(entry):
            self.may_be_a_machine, self._inventory.current = True, None
            read_locations(self.draft, entry.text, self._section[:3])
        elif section := other_owner_of(entry, self._section):
            self._open(section, entry)
            self._pass_over(entry)
        elif entry.kind in (PLAIN, OTHER):
            self._read_unlabelled(entry)
        elif entry.kind == FIGURE:
            self._read_figure(entry)
        elif entry.kind in ("armor", "armor_figure"):
            self._read_armor(entry)
        elif entry.kind in FIELDS:
            self._read_loose_field(entry)
        elif entry.kind in (*ASIDES, "prose"):
            self._read_aside(entry)
        else:
            self._read_heading(entry)

    def _read_heading(self, entry: Entry) -> None:
        above = self._inventory.current
        self._open(entry.kind, entry)
        if entry.kind in LOCATIONS and above and above.armor is not None:
            self._inventory.current = None if "max" in above.armor else above
        if entry.qualifier or not kind_of(entry.label):
            self.draft.skip(f"{entry.label} {entry.qualifier}", NO_PLACE)
        below = replace(entry, kind=PLAIN, label="", text=entry.value, is_numbered=False)
        if not is_blank(entry.value) and not self._is_claimed(below, []):
            self._read_entry(below)

    def _read_armor(self, entry: Entry) -> None:
        above = self._inventory.current
        name = "" if _BARE_ARMOR.fullmatch(entry.label) else entry.label
        if entry.kind == "armor":
            self._open("general" if entry.value or name else "armor", entry)
            if name or not is_blank(entry.value):
                self._inventory.start_armor(entry, entry.value, name)
        elif above and self._is_bare_title(above) and above.armor is None:
            above.armor = {"name": above.name}
            self._inventory.add_to_armor(above, armor_figures_in(entry))
        elif not is_blank(entry.value):
            self._inventory.start_armor(entry, armor_figures_in(entry))

    def _is_bare_title(self, item: Item) -> bool:
        return item.title is self._previous and not item.description and not item.details

    def _read_aside(self, entry: Entry) -> None:
        if entry.kind == "name" and self._section in (*_ARMS, *POWERS):
            power: dict[str, object] | None = {} if self._section in POWERS else None
            self._inventory.start(Item(entry.value, entry, entry.text, power=power))
        elif entry.kind == "prose" or "note" in entry.label.lower():
            self._open("prose", entry)
            self.draft.skip(entry.value and entry.text, NO_PLACE)
        else:
            self._open(self._section if self._section in (*_ARMS, "skills") else "general", entry)
            read_aside(self.draft, entry)

    def _read_figure(self, entry: Entry) -> None:
        name = stat_named(entry.label)
        above, self._inventory.current = self._inventory.current, None
        if (
            name
            and self._section != "bonuses"
            and (name not in ENERGIES or self._section not in POWERS)
        ):
            self._section = "general"
        if is_blank(entry.value.rstrip("+")) and not _PROFICIENCY.match(entry.label):
            return
        if name in ("hp", "sdc", "mdc") and above and self._may_be_the_items(above, name):
            doubt = f'It stands under "{above.name}", but was read as the combatant\'s own.'
            self.draft.note(entry.text, doubt)
        if name in ATTRIBUTES:
            self._read_clauses(entry, _USUAL, in_doubt=True)
        elif self._section in POWERS:
            self._inventory.read_powers(entry, POWERS[self._section])
        elif has_roll(entry.value) and not name:
            self._inventory.read_list(entry, listed(entry.text), sure=False)
        else:
            self._read_clauses(entry, _USUAL, in_doubt=False)

    def _may_be_the_items(self, item: Item, pool: str) -> bool:
        has_points = any(map(self.draft.has, ("hp", "sdc", "mdc")))
        is_below = item.has(*FIELDS) or (has_points and self._is_bare_title(item))
        return is_below and not self.draft.has(pool)

    def _read_loose_field(self, entry: Entry) -> None:
        """Such as "Damage: Bite 2D6, claws 3D6", with no weapon named above it."""
        if entry.kind not in DAMAGE_FIELDS:
            self._inventory.current = None
            is_odd = self._section in _ARMS and re.match(r"[0-9]", entry.value)
            why = "No weapon is named above it." if is_odd else NO_PLACE
            self.draft.skip(entry.value and entry.text, why)
            return
        self._open("weapons", entry)
        self._inventory.unit = "md" if entry.kind == "mega" else None
        texts = listed(entry.value)
        if texts and has_roll(texts[0][:12]) and not attack_in(texts[0], sure=True):
            self._inventory.start_attack(entry, Attack("Attack", texts.pop(0)), entry.text)
        self._inventory.read_list(entry, texts, sure=True)

    def _read_unlabelled(self, entry: Entry) -> None:
        """Text with no label, or with one of the writer's own."""
        section = self._section
        if self._is_bonus_of_proficiency(entry):
            weapon_class = self.draft.sheet["proficiencies"][-1]
            read_weapon_bonuses(self.draft, weapon_class, entry.text)
            self.draft.note(entry.text, f"It was read as holding only with W.P. {weapon_class}.")
        elif section in POWERS:
            self._inventory.read_powers(entry, POWERS[section])
        elif self._is_armor(entry):
            self._inventory.start_armor(entry, entry.value, entry.label)
        elif section in ("skills", "proficiencies") and not has_roll(entry.text):
            self._read_own(entry)
        elif section == "prose" and not entry.label and not starts_with_figure(entry.text):
            self.draft.skip(entry.text, NO_PLACE)
        elif starts_with_figure(entry.text, FIGURES if section in LOCATIONS else _USUAL):
            self._read_own(entry)
        elif not self._read_attacks(entry):
            self._read_words(entry)

    def _is_bonus_of_proficiency(self, entry: Entry) -> bool:
        above = self._previous.text if self._previous else ""
        is_alone = _PROFICIENCY.match(above) and not re.search(r"[0-9,]", above)
        is_below = is_alone and self.draft.has("proficiencies") and not entry.after_gap
        return bool(is_below) and may_be_a_weapons([entry])

    def _is_armor(self, entry: Entry) -> bool:
        may_be = armor.FIGURE.search(entry.text[:200]) or armor.is_armor_name(entry.text[:200])
        if not may_be and self._section != "armor":
            return False
        first = next(iter(listed(entry.text[:200])), "")
        figure = armor.FIGURE.search(first)
        if has_roll(first) or (starts_with_figure(first) and self._section != "armor"):
            return False
        if self._section == "armor":
            return bool(figure) or is_title(entry.label or first)
        name = first[: figure.start()] if figure else entry.text.rstrip(":")
        is_named = len(name.split()) <= 7 and armor.is_armor_name(name)
        is_rating = figure and figure["rating"] and not figure.start()
        is_alone = self._section not in ("skills", "prose") and is_title(name)
        return bool(is_rating or (is_named and (figure or is_alone)))

    def _read_attacks(self, entry: Entry) -> bool:
        sure, anywhere = self._section == "weapons", self._section in _ARMS and not entry.label
        return has_roll(entry.text) and self._inventory.read_attacks(entry, sure, anywhere)

    def _read_words(self, entry: Entry) -> None:
        """What starts with no figure: the name of an item, a list, or prose."""
        is_name = entry.label or (is_title(entry.text) and "," not in entry.text)
        if self._section in LOCATIONS and re.search(r"[0-9]", entry.text[:60]):
            self.draft.skip(entry.text, NOT_A_LOCATION)
        elif is_name:
            name = (entry.label or entry.text).strip(" .-")
            description = entry.value if entry.label else ""
            item = Item(name, entry, entry.text, description=description)
            self._inventory.start(item).may_hold_traits = self._section == "abilities"
        elif self._section in _ARMS:
            self._inventory.read_list(entry, listed(entry.text), sure=False)
        elif self._section in ("abilities", "bonuses", "partial"):
            self._read_own(entry)
        elif self._section in LOCATIONS:
            self.draft.skip(entry.text, NO_PLACE)
        else:
            self._inventory.read_list(entry, read_prose(self.draft, entry.text), sure=False)

    def _read_own(self, entry: Entry) -> None:
        """Bonuses are sure to be totals only where totals are usually given."""
        in_doubt = self._section not in ("general", "bonuses")
        self._read_clauses(entry, _READERS.get(self._section, _USUAL), in_doubt)

    def _read_clauses(self, entry: Entry, readers: tuple[Reader, ...], in_doubt: bool) -> None:
        """Figures, and any weapon or armor that is listed among them."""
        self._inventory.current = None
        in_list = self._section in (*_READERS, "partial") and self._section not in LOCATIONS
        readers += (lambda _, text: self._inventory.read_one(entry, text),)
        with self.draft.in_doubt(_NO_TOTAL if in_doubt else ""):
            read_clauses(self.draft, entry.text, readers, in_list)
