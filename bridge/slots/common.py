"""What every part of play shares: who is acting, what changes, and saying no.

Rules never put a combatant's name in their text. Procedures and cards add names, so that
concealment is handled in one place.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import field
from typing import Generic, Literal, TypeVar

from bridge.engine import (
    Contribution,
    Fill,
    ManySlot,
    Modifier,
    Note,
    OneSlot,
    RuleOptions,
    SumSlot,
    record,
)
from bridge.model.actions import Action
from bridge.model.base import Incoming, folded
from bridge.model.combatant import BonusName, Combatant, Size
from bridge.model.effects import Effect
from bridge.model.equipment import Weapon
from bridge.model.fields import Fields
from bridge.model.requests import Scope

A_co = TypeVar("A_co", bound=Action, covariant=True)
E = TypeVar("E", bound=Effect)

DOWN = ("dead", "destroyed", "coma", "unconscious")
"""The statuses that take a combatant out of the fight."""


def effects_on(sheet: Combatant, kind: type[E]) -> Iterator[tuple[str, E]]:
    return ((id_, each) for id_, each in sheet.effects.items() if each and isinstance(each, kind))


@record
class Fighter:
    """A combatant as the rules see it. A piloted machine has its own body and its pilot's mind."""

    id: str
    body: Combatant
    mind_id: str
    mind: Combatant
    inside: str | None = None
    """The id of the machine that shelters it."""
    granted: tuple[str, ...] = ()
    """Abilities that rules give it beyond its sheet."""

    @property
    def scope(self) -> Scope:
        mecha = self.body.mecha
        in_a_machine = not mecha.is_cyclone if mecha else self.body.pilot is not None
        return "mecha" if in_a_machine else "on-foot"

    @property
    def size(self) -> Size:
        return self.body.size or ("small" if self._is_personal else "medium")

    @property
    def _is_personal(self) -> bool:
        mecha = self.body.mecha
        return mecha.is_cyclone if mecha else not (self.body.mdc or self.body.pilot)

    @property
    def is_machine(self) -> bool:
        return bool(self.body.mecha or self.body.pilot)

    @property
    def held_weapons(self) -> list[str]:
        """The ids of the weapons that can be knocked out of its hands, in the sheet's order."""
        weapons = self.body.weapons.items()
        return [id_ for id_, each in weapons if not (each.dropped or self._has_built_in(each))]

    def _has_built_in(self, weapon: Weapon) -> bool:
        if weapon.built_in is not None:
            return weapon.built_in
        for_the_hand = weapon.attack_kind == "strike" or weapon.family != "other"
        return weapon.section is not None or (self.is_machine and not for_the_hand)

    def can(self, ability: str) -> bool:
        held = (*self.mind.abilities, *self.body.abilities, *self.granted)
        return bool(held) and folded(ability) in map(folded, held)

    def effect(self, kind: type[E]) -> E | None:
        """Its body's effect of a kind that it can have one of."""
        return next((each for _, each in effects_on(self.body, kind)), None)

    def mind_effect(self, kind: type[E]) -> E | None:
        return next((each for _, each in effects_on(self.mind, kind)), None)

    def effects(self, kind: type[E]) -> Iterator[tuple[str, E]]:
        """Those of a kind that it can have several of, with their ids."""
        return effects_on(self.body, kind)

    def free_effect_id(self, kind: str) -> str:
        ids = (f"{kind}-{number:,}" for number in range(1, len(self.body.effects) + 2))
        return next(id_ for id_ in ids if self.body.effects.get(id_) is None)

    def status_among(self, *statuses: str) -> str | None:
        held = (*self.body.statuses, *self.mind.statuses)
        return next((status for status in statuses if status in held), None)

    def bonus(self, name: BonusName, label: str) -> Modifier:
        return Modifier(label, self.mind.bonuses.get(name))


@record
class Occupancy:
    """A combatant, with whoever is inside it or whatever it is inside, each by itself."""

    own: Fighter
    pilot: Fighter | None
    machine: Fighter | None


@record
class Refusal:
    """Why not, and what to do instead."""

    message: str
    discreet: str | None = None
    """The same with no sheet numbers or equipment names, if `message` holds any."""


@record
class Allowed:
    """Lets a stronger rule lift a weaker rule's refusal."""


@record
class Finding:
    """Decides a roll whatever its total, from the side of whoever rolled it."""

    result: Literal["success", "failure", "tie"]
    reason: str


@record
class SetValue:
    owner: str
    path: str
    value: int | str | Incoming | tuple[Incoming, ...] | Mapping[str, int] | None
    label: str | None = None
    """The pool's name on the card. With none, the card does not list the change."""


@record
class SetStatus:
    owner: str
    status: str
    active: bool = True
    lasts: str = ""
    """For the card, such as "for 2 rounds"."""


@record
class Remark:
    """A line for the face of the card."""

    owner: str | None
    text: str
    discreet: str | None = None
    """What players read instead, if `text` tells a number or name that its owner conceals."""


@record
class AskGM:
    """Has the card offer the GM an action of this kind, with the owner as its actor."""

    owner: str
    kind: str
    label: str


@record
class EndEffect:
    """Ends an effect, and its status too unless another effect has the same one."""

    owner: str
    id: str


Change = SetValue | SetStatus | EndEffect | Remark | AskGM


@record
class Working:
    """A sum for the card's breakdown."""

    owner: str
    title: str
    items: tuple[Contribution, ...]


@record
class Boost:
    """Something to spend on a defense or a save. Its rule adds its id to `Choices` as a field."""

    id: str
    noun: str
    most: int
    spend: Callable[[int], Iterable[Change]]
    lacking: Refusal
    """For spending more than `most`."""
    offered: bool = True
    """Whether prompts mention it."""
    certain: str | None = None
    """Why the roll then succeeds unrolled."""


@record
class Bill:
    payer: Fighter
    actions: int
    overdraft: int | None = None
    """How far below zero the actions may go. None: this is not something to borrow for."""
    action: Action | None = None
    """What is paid for. None: a defense."""


@record
class Payment:
    change: SetValue
    """What is paid, also when the GM overrules the refusal."""
    refusal: Refusal | None = None


@record
class DeclaredAction(Generic[A_co]):
    """An action, with those whom it is about."""

    actor: Fighter
    action: A_co
    others: Mapping[str, Fighter] = field(default_factory=dict)
    """Whom else the action names, and any machine that the actor is inside, by id."""


Bars = ManySlot[Fighter, Refusal]
"""A slot that asks why a combatant is not able to do something."""


@record
class Need:
    """Someone who has to be able to do something, or an action is refused."""

    who: str
    bars: Bars


CREW: OneSlot[Occupancy, Fighter] = OneSlot()
"""Whose numbers does this combatant fight with?"""
GRANTS: ManySlot[Fighter, str] = ManySlot()
"""Which abilities does it have beyond its sheet?"""
LIFE_BARS: Bars = ManySlot()
"""Why is it past even a saving throw?"""
SENSE_BARS: Bars = ManySlot()
"""Why can it neither notice anything nor take fright?"""
ACTOR_BARS: Bars = ManySlot()
"""Why can it not act at all?"""
MOVEMENT_BARS: Bars = ManySlot()
"""Why can it not leave the spot, though it may be able to act?"""
COST: SumSlot[DeclaredAction[Action]] = SumSlot()
"""How many actions does this take?"""
PAYMENT: OneSlot[Bill, Payment] = OneSlot()
"""How are actions paid? No answer: they are not counted."""
AFTER_PAYING: ManySlot[Bill, Change] = ManySlot()
"""What follows from having acted, or having paid for a defense?"""
OWN_FIELDS_USED: ManySlot[Action, str] = ManySlot()
"""Which of the action's fields does only this rule act on? With it off, the action is refused."""
GM_WORD: OneSlot[Action, Note] = OneSlot()
"""May the GM step in, and how does the card say so?"""


def set_effect(owner: str, effect: Effect, id_: str | None = None) -> SetValue:
    """Begin an effect, or change it. Its id is its kind, unless one can have several."""
    return SetValue(owner, f"effects.{id_ or effect.kind}", effect)


def refused_when_off(fields: type[Fields], name: str) -> Fill[RuleOptions]:
    """Has an action that fills in this field refused while its rule is off, and not ignored."""

    def used(action: Action, _: RuleOptions) -> Iterator[str]:
        if getattr(fields.of(action), name):
            yield name

    return OWN_FIELDS_USED.filled_by(used)


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
