"""A weapon while it is being read."""

from dataclasses import dataclass, field

from bridge.dice import Unit
from bridge.importing.draft import Draft, Json, UnclearError, full, merged
from bridge.importing.phrases.bonuses import bonuses_at_start
from bridge.importing.phrases.damage import DICE, Damage, has_roll, read_damage, rounds_of_bursts
from bridge.importing.phrases.measures import FEET_IN, is_close, read_payload, read_range
from bridge.importing.phrases.numbers import COUNT, whole
from bridge.importing.phrases.weapon_classes import (
    class_for,
    missile_traits,
    proficiency_for,
    spelt_class,
)
from bridge.importing.text import (
    COMMA,
    dotted,
    folded,
    masked,
    one_named,
    pattern,
    split_outside_brackets,
)

FIELDS = {
    "mega": rf"mega[- ]?damage(?! capacity)|{dotted('mdc')} damage"
    rf"|{dotted('md')}(?!c\b)(?: damage)?",
    "damage": rf"(?:{dotted('sdc')} )?(?:damage|dmg\b\.?)",
    "range": r"(?:max(?:imum|\.)? )?(?:eff(?:ective|\.) )?range",
    "payload": r"payload|ammo|ammunition|(?:ammo |magazine |clip )?capacity|shots",
    "rate": rf"rate of fire|{dotted('rof')}",
    "blast": r"blast radius",
    "kind": r"weapon (?:class|type)",
}
FIRING = {
    **dict.fromkeys(("single", "singleshot", "singleshots", "singleshotonly"), "single"),
    **dict.fromkeys(("semi", "semiauto", "semiautomatic"), "semi"),
    **dict.fromkeys(("auto", "automatic", "fullauto", "fullyautomatic"), "auto"),
    **dict.fromkeys(("autoonly", "burstonly", "burstsonly"), "auto-only"),
}
_FIELD = pattern(rf"(?:{one_named(FIELDS.items())})(?![a-z])(?: ?[:=] ?| of | is | - | )")
_AFTER_DAMAGE = "|".join(FIELDS[each] for each in ("range", "payload", "rate", "blast", "kind"))
_NEXT_FIELD = pattern(
    rf"{COMMA.pattern}|;|(?<=[a-z0-9.)]\.) (?=(?:{FIELDS['damage']})(?::| [0-9]))"
    rf"|(?<!effective)(?<!max)(?<!maximum) (?=(?:{_AFTER_DAMAGE})(?::| (?:is |of )?[0-9]))"
)
_SPARES = pattern(rf"({COUNT}) (?:spare|extra) (?:magazine|mag|(?:e-)?clip)s?\.?$")
_ALONE = r"(?! (?!range|max|eff|in |under)[a-z])"
_SHAPES = {
    "damage": pattern(DICE),
    "range": pattern(rf"[0-9][0-9,.]* ?(?:(?:{'|'.join(FEET_IN)})\b|')(?>\.?){_ALONE}"),
    "blast": pattern(r"[0-9]+[- ]?(?:foot|feet|ft\.?) (?:blast )?radius"),
    "payload": pattern(
        r"[0-9][0-9,]*[- ](?:shot|round|blast|missile|shell)s?\b(?! burst)|unlimited"
    ),
    "spares": _SPARES,
    "bonus": pattern(r"[+-][0-9]{1,3} (?:to )?(?:strike|hit)\.?$"),
}
DAMAGE_FIELDS = ("damage", "mega")
_BURSTS = pattern(rf"({COUNT}) (?:(short|medium|long|full)(?: melee)? )?bursts\b")
_VARIES = pattern(r"varies[a-z ]*[,;] (?:but )?(?:usually|typically) ")
_VICTIM = pattern(r"\b(?:save|victim|target|opponent|stun|daze|blind|penalt)")


@dataclass
class Arm:
    """One weapon, and the place where it was named."""

    draft: Draft
    place: str
    fields: Json = field(default_factory=dict)
    unit: Unit | None = None
    """The unit of dice that name none."""
    _bursts: dict[str, str] = field(default_factory=dict)
    _rounds: dict[str, int] = field(default_factory=dict)
    _is_close: bool = False
    _burst_text: str = ""
    _payload_text: str = ""

    def read(self, label: str, text: str) -> None:
        """`label` is one of `FIELDS`, `spares` or `bonus`."""
        self._is_close |= label == "range" and is_close(text)
        if label in ("payload", "rate"):
            self._rounds = rounds_of_bursts(text) | self._rounds
        try:
            if label in DAMAGE_FIELDS:
                self.add_damage(read_damage(text, "md" if label == "mega" else self.unit), text)
            elif label == "payload":
                self._payload_text = self._payload_text or text
                if not _BURSTS.match(text):
                    self._add(*_field(label, text))
            else:
                self._add(*_field(label, text))
        except UnclearError as reason:
            self.draft.skip(text, f"{self.fields['name']}: {reason}")

    def read_from(self, label: str, text: str) -> None:
        """The same, where other figures may follow, as in "3D6, range 100 ft"."""
        later = (
            each for each in COMMA.finditer(masked(text)) if _FIELD.match(text, each.end() + 1)
        )
        comma = next(later, None)
        self.read(label, text[: comma.start() if comma else None])
        self.read_details(text[comma.end() :] if comma else "")

    def add_damage(self, damage: Damage, text: str) -> None:
        self._add(damage.fields, damage.left)
        self._bursts = merged(self._bursts, damage.bursts)
        self._rounds |= damage.rounds
        self._burst_text = text if damage.bursts else self._burst_text

    def read_details(self, text: str) -> None:
        """Such as "3D6 M.D., range 1,600 ft, 20 shots"."""
        parts: list[list[str]] = []
        for piece in split_outside_brackets(text, _NEXT_FIELD):
            label, value = detail_of(piece)
            has_damage = any(each in DAMAGE_FIELDS for each, _ in parts)
            if label == "bonus" and any(_VICTIM.search(each) for _, each in parts):
                label = ""
            elif (
                not label and has_roll(piece) and (not has_damage or parts[-1][0] in DAMAGE_FIELDS)
            ):
                label = "damage"
            last = parts[-1][0] if parts else None
            if (last in DAMAGE_FIELDS and label == "damage") or (last == label == ""):
                parts[-1][1] += f", {piece}"
            else:
                parts.append([label, value])
        for label, value in parts:
            if label:
                self.read(label, value)
            else:
                self.draft.skip(value)

    def finish(self) -> None:
        """Put it on the sheet. The owner's proficiencies must be there by now."""
        draft, weapon = self.draft, self.fields
        draft.place, draft.topic = self.place, weapon["name"]
        name, proficiencies = weapon["name"], draft.get("proficiencies") or ()
        self._settle_bursts()
        if "class" not in weapon:
            weapon["class"], told = (
                ("melee", True) if self._is_close else class_for(weapon, proficiencies)
            )
            if not told:
                draft.note(name, f'No class is given, so it has the class "{weapon["class"]}".')
            if weapon["class"] == "missile" and (traits := missile_traits(name)):
                weapon |= traits | weapon
                if traits.keys() - {"missile_range"}:
                    draft.note(name, f"Its name makes it {' and '.join(traits.values())}.")
            trained = proficiency_for(name, draft.get("weapon_bonuses") or ())
            if weapon["class"] == "melee" and trained:
                weapon.setdefault("proficiency", trained)
        id_ = weapon.pop("id", None) or draft.new_id("weapons", name)
        draft.set(("weapons", id_), weapon, name)

    def _add(self, fields: Json, left: list[str]) -> None:
        self.fields = merged(self.fields, fields)
        for each in left:
            self.draft.skip(each)

    def _settle_bursts(self) -> None:
        """A burst's rounds may be given with its damage, the payload or the rate of fire."""
        weapon, name = self.fields, self.fields["name"]
        counted = _BURSTS.search(self._payload_text)
        bursts = whole(counted[1]) if counted else 0
        first = next(iter(self._bursts), "")
        loaded = weapon.get("ammo", {}).get("max", 0)
        for count, size in _BURSTS.findall(self._payload_text):
            if loaded and whole(count) and loaded % whole(count) == 0:
                self._rounds.setdefault(size.lower(), loaded // whole(count))
        if "" in self._rounds:
            self._rounds.setdefault(first, self._rounds[""])
        known = {id_: dice for id_, dice in self._bursts.items() if self._rounds.get(id_)}
        for id_, dice in known.items():
            weapon.setdefault("modes", {})[id_] = {"rounds": self._rounds[id_], "damage": dice}
        if known and "damage" not in weapon:
            weapon.setdefault("firing", "auto-only")
        per_burst = self._rounds[first] if first in known else 0
        if first and not known and not loaded and "damage" not in weapon:
            weapon |= {"damage": self._bursts[first], "firing": "single"}
            known, per_burst = {first: ""}, 1
            self.draft.note(self._burst_text, f"{name}: Each burst counts as one shot.")
        if known.keys() != self._bursts.keys():
            why = 'Say how many rounds each burst fires, as in "per 10 round burst".'
            self.draft.skip(self._burst_text, f"{name}: {why}")
        if bursts and not loaded and per_burst:
            weapon["ammo"] = full(bursts * per_burst)
        elif bursts and not loaded:
            self.draft.skip(self._payload_text, f"{name}: Give its payload in rounds.")


def detail_of(piece: str) -> tuple[str, str]:
    """Which of a weapon's figures this is, by its label or its shape, and its value."""
    if match := _FIELD.match(piece):
        return match.lastgroup or "", piece[match.end() :]
    label = next((name for name, shape in _SHAPES.items() if shape.match(piece)), "")
    return label or ("rate" if folded(piece) in FIRING else ""), piece


def _field(label: str, text: str) -> tuple[Json, list[str]]:
    if label in ("range", "blast"):
        usual = _VARIES.match(text)
        feet, rest = read_range(text[usual.end() :] if usual else text)
        rest = text if usual else rest
        return ({} if feet is None else {f"{label}_ft": feet}), [rest]
    if label == "payload":
        rounds, rest = read_payload(text)
        return ({} if rounds is None else {"ammo": full(rounds)}), [rest]
    if label == "spares" and (spares := _SPARES.match(text)):
        return {"spares": full(whole(spares[1]))}, []
    if label == "kind":
        return {"class": spelt_class(text.strip(" .").lower())}, []
    if label == "bonus":
        found, rest = bonuses_at_start(text)
        if rest or not found or found[0].name != "strike":
            raise UnclearError("A weapon has only a plain bonus to strike.")
        return {"bonus": found[0].number}, [each.text for each in found[1:]]
    return ({"firing": FIRING[folded(text)]}, []) if folded(text) in FIRING else ({}, [text])
