"""What happened, for a program to read."""

from typing import Literal

from pydantic import SkipValidation

from bridge.model.base import DamageUnit, Outgoing

CheckResult = Literal[
    "success", "failure", "critical", "rolled",
    "steady", "cautious", "afraid", "fleeing", "broken",
]  # fmt: skip


class AttackRow(Outgoing):
    """One shot against one target."""

    attacker: str
    """The attacker's id. It need not be the actor's."""
    target: str
    """The target's id."""
    result: Literal["miss", "defended", "hit"]
    """How it ended."""
    strike: SkipValidation[int]
    """The strike's total."""
    needed: int
    """The total needed to hit."""
    rolled: bool = True
    """Whether a strike was rolled. If not, `strike` is what a defense had to reach, or 0."""
    defense: int | None = None
    """The defense's total, if one was rolled."""
    defense_kind: str | None = None
    """The defense chosen, such as `dodge`, or `save` where a save took its place."""
    decided_by: str | None = None
    """Why the strike hit or missed, where its total says otherwise."""
    critical: bool = False
    """Whether it was a critical hit."""
    damage: SkipValidation[int] = 0
    """Damage in the weapon's unit, before armor."""
    unit: DamageUnit
    """The weapon's unit."""
    harmless: bool = False
    """The hit was never meant to do damage."""
    location: str | None = None
    """The place called."""
    blast: bool = False
    """The target was caught in the blast and not struck."""
    shot_down: int = 0
    """Missiles destroyed on the way."""
    missiles: int | None = None
    """Missiles sent at this target."""
    retry: int = 0
    """For smart missiles: how often they have come round."""
    counter: bool = False
    """It answers another attack, in place of a defense."""
    guard: str | None = None
    """The id of whoever defended the target."""


class AttackOutcome(Outgoing):
    """The outcome of `strike`, `shoot`, `launch`, `cast`, `together` and `intervene`."""

    attacks: tuple[AttackRow, ...]
    """An entry per shot and target."""
    blast_ft: int | None = None
    """The blast radius, if there is one."""
    voided: tuple[str, ...] = ()
    """The ids of those whose attacks were stopped before they were made."""


class RoundOutcome(Outgoing):
    """The outcome of `new-round`."""

    order: tuple[str, ...]
    """Ids, first to act first. A machine stands for its pilot."""
    initiative: dict[str, int]
    """Initiative totals, by id."""
    passes: tuple[tuple[str, ...], ...]
    """Who acts on each circuit of the order, if every turn spends one action."""
    attacks: tuple[AttackRow, ...] = ()
    """Missiles from the last round that came round again."""


class CheckOutcome(Outgoing):
    """The outcome of a roll against a number, such as `skill`, `save` or `morale`."""

    result: CheckResult
    """How it ended. `rolled` means that there was no number to reach."""
    totals: SkipValidation[tuple[int, ...]]
    """The total of each roll. Empty where none was needed."""
    total: SkipValidation[int | None] = None
    """The first of them."""
    chance: int | None = None
    """The percentage to roll at or under."""
    needed: int | None = None
    """The number to roll at or over."""


class AmountOutcome(Outgoing):
    """The outcome of `damage`, `heal` and `roll`."""

    total: int
    """What the dice came to."""
    unit: DamageUnit | None
    """The unit that the text named."""


class SaveRow(Outgoing):
    """A save that a rule forced on someone."""

    combatant: str
    """Its id."""
    passed: bool
    """Whether it saved."""
    total: SkipValidation[int | None]
    """The roll's total. Null where none was needed."""
    needed: int
    """The number to reach."""


class DeedOutcome(Outgoing):
    """The outcome of an action with no roll. The updates tell the rest."""

    changed: tuple[str, ...]
    """The ids of the combatants that changed."""
    saves: tuple[SaveRow, ...] = ()
    """The saves that it forced, in order."""
    running_ft: float | None = None
    """For `jump`: the length of a running jump."""
    standing_ft: float | None = None
    """For `jump`: the length of a standing jump."""
    upward_ft: float | None = None
    """For `jump`: the height of a leap."""
    rounds: int | None = None
    """For `hold-breath`: the melee rounds that it lasts."""


class CardNote(Outgoing):
    """A line to add to an action's card."""

    text: str
    """For the table. It respects `conceal`."""
    gm_text: str
    """The same with nothing concealed."""


class RevisedReceipt(Outgoing):
    """An action as it has been worked out again."""

    text: str
    """It replaces the action's receipt."""
    notes: tuple[CardNote, ...]
    """Where it now comes to something else than its card says. They replace any earlier notes."""


class RevisionOutcome(Outgoing):
    """The outcome of `undo`, `correct` and `redo`."""

    revised: dict[str, RevisedReceipt]
    """The actions of the history that came out differently, by id."""


Outcome = (
    AttackOutcome | RoundOutcome | CheckOutcome | AmountOutcome | DeedOutcome | RevisionOutcome
)
