"""How a field is described, and how a rule adds fields of its own to the models."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Literal, Self, TypeVar, cast

from pydantic import BaseModel

from bridge.model.base import Incoming

Marker = TypeVar("Marker")


@dataclass(frozen=True)
class Group:
    """A place on the combat sheet. The usual ones are in `layout.py`."""

    title: str = ""
    """Empty: its fields stand on the page, or in their row, under no heading."""
    page: str = ""
    """Empty: it is inside a row or a part, such as a weapon."""
    rank: int = 50
    """Groups on one page stand in this order."""
    folded: bool = False
    help: str = ""


@dataclass(frozen=True, eq=False)
class Shown:
    """Puts a field on the sheet and in the roster, or in its action's form.

    The control follows from the field's type, and its limits from the field's own.
    """

    title: str
    group: Group = field(default_factory=lambda: Group(rank=0))
    help: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)
    """What to call each value, where its id will not do. For free text these are suggestions."""
    column: str | None = None
    """Its heading in a roster, if not its title."""
    in_plain_sight: bool = False
    """Players know it even of someone who conceals its numbers."""
    control: Mapping[str, Any] = field(default_factory=dict)
    """Keys of the manifest's entry, where the type does not tell enough."""


@dataclass(frozen=True)
class NamesCombatants:
    """Marks a field of an action that holds a combatant's id, or several."""

    must_own: bool = False
    """A player has to own them: the action commands them, or leaves them worse off."""
    may_be_the_actor: bool = False


@dataclass(frozen=True)
class NamesPart:
    """Marks a field of an action that holds the id of something on a sheet."""

    among: str = "weapons"
    noun: str = "weapon"
    of: Literal["actor", "target"] = "actor"


@dataclass(frozen=True)
class NamesSkill:
    """Marks a field of an action that holds the name of one of the actor's skills."""


@dataclass(frozen=True)
class NamesCondition:
    """Marks a field of an action that holds the id of a condition in the house rules."""


@dataclass(frozen=True)
class OnlyTheGM:
    """Marks a field of an action that a player may not fill in."""


class Fields(Incoming):
    """Fields that a rule adds to a model. In a message they stand beside the model's own.

    Each needs a default, so that a request which knows nothing of the rule stays valid.
    """

    extends: ClassVar[tuple[type[Incoming], ...]]

    @classmethod
    def of(cls, model: Incoming | None) -> Self:
        """Read them from a sheet, a weapon or an action. What has none of them has the defaults."""
        # pydantic's own instance check is several times slower, and every rule comes through here.
        return cast(Self, model if type.__instancecheck__(cls, model) else _defaults(cls))


@cache
def _defaults(fields: type[Fields]) -> Fields:
    return fields.model_construct()


@cache
def _markers(model: type[BaseModel]) -> tuple[tuple[str, object], ...]:
    return tuple(
        (name, each) for name, info in model.model_fields.items() for each in info.metadata
    )


def marked(model: type[BaseModel], kind: type[Marker]) -> Iterator[tuple[str, Marker]]:
    """The names of a model's fields that carry a kind of marker, each with its marker."""
    return ((name, each) for name, each in _markers(model) if isinstance(each, kind))


def titled(*names: str) -> dict[str, str]:
    """Suggestions for free text, which are stored as they read."""
    return {name: name for name in names}
