"""Words that show a figure to be somebody else's, or to hold only at times."""

from dataclasses import replace

from bridge.importing.blocks.entries import Entry
from bridge.importing.blocks.labels import ASIDES, FIGURE, LOCATIONS, OTHER, PLAIN, kind_of
from bridge.importing.blocks.splitting import is_title
from bridge.importing.draft import Draft
from bridge.importing.phrases.attacks import attack_in
from bridge.importing.phrases.bonuses import bonuses_at_start
from bridge.importing.phrases.clauses import ONLY_AT_TIMES, starts_with_figure
from bridge.importing.phrases.damage import has_roll
from bridge.importing.phrases.locations import starts_with_location
from bridge.importing.phrases.stats import MDC, SDC, stat_named
from bridge.importing.phrases.weapon_classes import is_weapon_name
from bridge.importing.phrases.weapons import FIELDS
from bridge.importing.text import pattern

NOT_ITS_OWN = {
    "requirements": "A requirement or a penalty is not the combatant's own figure.",
    "foreign": "It stands under a heading that may be about something else.",
    "conditional": ONLY_AT_TIMES,
}
"""The sections in which nothing is read, each with the reason."""

_SOMEBODY_ELSE = pattern(
    r"(?:his|her|their|my) \w+"
    r"|(?:\w+ )?(?:horse|mount|steed|pet|familiar|companion|vehicle|minion|drone)s?(?: stats)?$"
    rf"|.*\b(?:{SDC}|{MDC}) (?:worlds?|settings?)|(?:\w+ ){{1,2}}form$"
)
_CONDITION = pattern(
    r"(?:when|while|if|in|with|using|underwater|piloting)\b|(?:\w+ ){1,2}mode$"
    r"|(?:combat - )?(?:elite|basic|advanced)$"
    r"|.*\b(?:bonus(?:es)?|penalt(?:y|ies)|(?:mecha|robot|armor|elite) combat|combat training)\b"
)
_MAIN_BODY = pattern(r"[* ]*main body\b")
_OF_THE_TOTAL = pattern(r"includ|total|addition|\ball\b|level|lvl|average|typical|natural")


def other_owner_of(entry: Entry, section: str) -> str | None:
    """The one of `NOT_ITS_OWN` that the entry is a heading of, if any."""
    if entry.kind == "requirements":
        return entry.kind
    if entry.kind in ("general", "bonuses") and entry.qualifier:
        return None if _OF_THE_TOTAL.search(entry.qualifier) else "conditional"
    if (not entry.label or kind_of(entry.label)) and not (
        entry.kind == PLAIN and is_title(entry.text)
    ):
        return None
    name = entry.label or entry.text
    if section == "skills" or (is_weapon_name(name) and has_roll(entry.value)):
        return None
    if _CONDITION.match(name) and not has_roll(entry.value):
        return "conditional"
    return "foreign" if _SOMEBODY_ELSE.match(name) else None


def stays_under(section: str, heading_stands_alone: bool, entry: Entry, draft: Draft) -> bool:
    """Whether the entry is still under a heading of `NOT_ITS_OWN`."""
    is_mega = entry.kind in LOCATIONS or stat_named(entry.label) == "mdc"
    if section == "foreign" and is_mega and draft.has("hp"):
        return True  # As below "Vehicle: Hovercycle".
    if section == "foreign" and heading_stands_alone:
        return entry.kind in (PLAIN, OTHER, FIGURE, "general", "bonuses", *ASIDES, *FIELDS)
    is_own = section == "conditional" and stat_named(entry.label) not in (None, "actions")
    is_below = entry.is_tied or (heading_stands_alone and not is_own)
    return is_below and entry.kind in (PLAIN, FIGURE, "armor_figure")


def may_be_a_weapons(entries: list[Entry]) -> bool:
    """Whether the bonuses that start here are all of the kinds that a weapon can give."""
    names: set[str | None] = set()
    for entry in entries:
        text = entry.text if entry.kind in (FIGURE, PLAIN) else entry.value
        found = (
            bonuses_at_start(text)[0] if entry.kind in (FIGURE, PLAIN, "bonuses", "detail") else []
        )
        if not found or (names and entry.after_gap):
            break
        names |= {bonus.name for bonus in found}
    return bool(names) and names <= {"strike", "parry", "disarm", "entangle"}


def with_locations_headed(entries: list[Entry]) -> list[Entry]:
    """Figures on either side of a main body are locations, whether or not a heading says so."""
    bodies = (at for at, each in enumerate(entries) if _MAIN_BODY.match(each.text))
    start = body = next(bodies, None)
    if start is None or body is None or any(each.kind in LOCATIONS for each in entries[:body]):
        return entries
    while start and is_location(entries[start - 1]):
        start -= 1
    if not any(map(is_location, entries[start:body] + entries[body + 1 : body + 2])):
        return entries
    kind = (
        "sdc_locations" if start and stat_named(entries[start - 1].label) == "sdc" else LOCATIONS[0]
    )
    heading = replace(entries[start], kind=kind, label="Locations", qualifier="", value="", text="")
    return [
        *entries[:start],
        heading,
        replace(entries[start], after_gap=False),
        *entries[start + 1 :],
    ]


def is_location(entry: Entry) -> bool:
    """Whether an entry in a list of locations is one."""
    if entry.kind in (*ASIDES, *FIELDS, *LOCATIONS) or attack_in(entry.text, sure=False):
        return False
    is_main = "main" in entry.text[:12].lower()
    return (is_main or not starts_with_figure(entry.text)) and starts_with_location(entry.text)
