"""What a procedure hands back, for cards to draw."""

from collections.abc import Callable, Mapping

from bridge.engine import Ruleset, record
from bridge.model.actions import Action
from bridge.model.combatant import Combatant
from bridge.model.outcomes import Outcome
from bridge.model.results import FollowUp, Interruption, Receipt, Update
from bridge.model.trace import Step


@record
class PoolNotice:
    rule: str
    owner: str
    path: str
    label: str
    before: int
    after: int
    max: int


@record
class StatusNotice:
    rule: str
    owner: str
    status: str
    active: bool
    lasts: str


@record
class RemarkNotice:
    rule: str
    owner: str | None
    text: str
    discreet: str | None = None


Notice = PoolNotice | StatusNotice | RemarkNotice


@record
class Summary:
    """A procedure's own part of the result."""

    outcome: Outcome
    title: str
    actor: str | None = None
    weapon: str | None = None
    """The name of the actor's weapon."""
    other: str | None = None
    """The id of a second combatant that the title speaks of."""
    interruption: Callable[[], Interruption] | None = None
    """Writes the ticket for an attack that can be interrupted."""


@record
class Resolution:
    summary: Summary
    trace: tuple[Step, ...]
    notices: tuple[Notice, ...]
    updates: tuple[Update, ...]
    combatants: Mapping[str, Combatant]
    """As they are afterwards."""
    rules: Ruleset
    """What it was played by."""
    action: Action
    follow_ups: tuple[FollowUp, ...] = ()
    receipt: Receipt | None = None
