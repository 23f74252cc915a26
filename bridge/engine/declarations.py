"""What a rule brings besides its answers: kinds of action, statuses and ready answers."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any, Literal, get_args

from pydantic import BaseModel

from bridge.model.actions import Action

Menu = Literal["attack", "fight", "check", "machine", "gm", "after"]
MENUS: dict[Menu, str] = {
    "attack": "Attack",
    "fight": "In a fight",
    "check": "Rolls",
    "machine": "Machines and gear",
    "gm": "The GM's hand",
    "after": "After the fight",
}


@cache
def kind_of(model: type[BaseModel]) -> str | None:
    """The `kind` of an action or an effect. None for a class that only stands for several."""
    info = model.model_fields.get("kind")
    return next(iter(get_args(info.annotation)), None) if info else None


@dataclass(frozen=True, eq=False)
class ActionKind:
    """A kind of action, with all that the module needs in order to offer it."""

    model: type[Action]
    title: str
    menu: Menu | None
    """None: no menu lists it, and it has no macro of its own."""
    _: KW_ONLY
    players: bool = True
    """Whether a player may send it."""
    card_title: str | None = None
    icon: str = "dice-target"
    """The name of one of Foundry's own icons."""
    common: bool = False
    """It comes first in its menu, and is on the token's own short list."""
    suits: Callable[[Any], object] | None = None
    """Whether a `Fighter` has a use for it just now. If given, it decides the short list."""
    own_dice: tuple[str, ...] = ()
    """The purposes of the dice that its sender rolls, which are all that a player may enter."""
    example: Mapping[str, Any] = field(default_factory=dict)
    """Its own required fields, for the schemas' example of it."""
    example_sheet: Mapping[str, Any] = field(default_factory=dict)
    """What the actor's sheet needs in that example."""

    @property
    def kind(self) -> str:
        kind = kind_of(self.model)
        assert kind is not None, f"{self.model.__name__} needs a field such as kind: Literal['x']"
        return kind


@dataclass(frozen=True)
class Status:
    """Something that shows on a token."""

    id: str
    title: str
    icon: str = "aura"
    """The name of one of Foundry's own icons."""


@dataclass(frozen=True, kw_only=True)
class Condition(Status):
    """A status with a table of modifiers. `packs/afflicted.py` has the fills that apply it."""

    summary: str = ""
    strike: int = 0
    parry: int = 0
    dodge: int = 0
    initiative: int = 0
    save: int = 0
    skill: int = 0
    actions: int = 0
    """Added to each round's actions."""
    no_bonuses: bool = False
    cannot_act: bool = False
    cannot_defend: bool = False
    remedy: str = "Wait for it to end."
    """Ends the refusal of what it forbids."""
    most_actions: int | None = None
    """Now, and in each round."""
    costs_actions: int = 0
    """Lost as it begins, and borrowed if need be."""
    acts_last: bool = False
    blinds: bool = False
    """Its penalty to strike does not add to the one for firing blind."""
    usual_rounds: int | None = None
    """How long it lasts unless told otherwise. None: until it is lifted or the fight ends."""


@dataclass(frozen=True)
class StandingAnswer:
    """How a token can be told to answer every attack."""

    id: str
    title: str
    options: tuple[str, ...]
    """The answers to take if a prompt has them, best first."""
