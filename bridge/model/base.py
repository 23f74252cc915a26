"""The base classes and field types that the models share.

To keep the sidecar's start short, a model's validator is built when it is first used, and only
`tools/schemas.py` reads the docstrings of its fields.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_POINTS = 1_000_000_000
MAX_COMBATANTS = 500
MAX_TARGETS = 100
MAX_MISSILES = 200
MAX_ACTIONS = 100
MAX_EFFECTS = 200


class Incoming(BaseModel):
    """Something a client sends. A misspelt field is an error, never a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Outgoing(BaseModel):
    """Something the sidecar sends. Later releases may add fields, so its schema stays open."""

    model_config = ConfigDict(
        frozen=True, defer_build=True, json_schema_serialization_defaults_required=True
    )


CombatantId = Annotated[str, Field(min_length=1, max_length=300)]
# Python's `$` also matches before a final newline; the `not` makes every validator agree.
PartId = Annotated[
    str,
    Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=64, json_schema_extra={"not": {"pattern": "\n"}}),
]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Tags = Annotated[tuple[Name, ...], Field(max_length=20)]
DICE_TEXT = "dice text"
"""Marks text that holds dice, for the sheet."""
DiceText = Annotated[str, Field(min_length=1, max_length=200), DICE_TEXT]
Points = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Count = Annotated[int, Field(ge=0, le=MAX_POINTS)]
Bonus = Annotated[int, Field(ge=-1000, le=1000)]
Needed = Annotated[int, Field(ge=1, le=100)]
Feet = Annotated[float, Field(ge=0, le=1e12)]
DamageUnit = Literal["sdc", "md", "hp"]

UNIT_NAMES: dict[DamageUnit, str] = {"sdc": "S.D.C.", "md": "M.D.", "hp": "hit points"}


def folded(name: str) -> str:
    """A name as names are compared: whatever its case, spacing and hyphens."""
    return " ".join(name.casefold().replace("-", " ").split())
