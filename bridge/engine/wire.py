"""Builds the models of messages from the base models and what the rules declare."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from threading import RLock
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from pydantic import BaseModel, Field, create_model
from pydantic.fields import FieldInfo

from bridge.engine.declarations import ActionKind, kind_of
from bridge.engine.rule import Rule
from bridge.model.base import Incoming
from bridge.model.effects import Effect
from bridge.model.fields import Fields
from bridge.model.requests import Purpose

M = TypeVar("M", bound=BaseModel)


class Wire:
    """The models as messages have them. Each is a subclass of the one that the code is typed with.

    A rule's fields stand beside the model's own, and a class that stands for several kinds, such
    as `Action` or `Effect`, becomes a choice of those that the rules declare.
    """

    def __init__(
        self,
        fields: tuple[type[Fields], ...],
        actions: tuple[ActionKind, ...],
        effects: tuple[type[Effect], ...],
        purposes: tuple[str, ...],
    ) -> None:
        self.actions = {each.kind: each for each in actions}
        self.effects = effects
        self.purposes = purposes
        self._fields = fields
        self._kinds: list[type[BaseModel]] = [*(each.model for each in actions), *effects]
        self._models: dict[type[BaseModel], type[BaseModel]] = {}
        self._lock = RLock()

    def model(self, base: type[M]) -> type[M]:
        if base not in self._models:
            with self._lock:
                if base not in self._models:
                    whole = self._composed(base)
                    self._models |= {whole: whole, base: whole}
        return cast(type[M], self._models[base])

    def _composed(self, base: type[BaseModel]) -> type[BaseModel]:
        added = [each for each in self._fields if issubclass(base, each.extends)]
        changed: dict[str, Any] = {}
        seen: set[str] = set()
        for holder in (base, *added):
            if twice := seen & holder.model_fields.keys():
                raise TypeError(f"{holder.__name__} adds {twice} to {base.__name__}, which has it")
            seen |= holder.model_fields.keys()
            for name, info in holder.model_fields.items():
                if (annotation := self._annotation(info.annotation)) is not info.annotation:
                    changed[name] = self._field(annotation, info)
        if not (added or changed):
            return base
        return create_model(
            base.__name__,
            __base__=(*reversed(added), base),
            __doc__=base.__doc__,
            __module__=base.__module__,
            **changed,
        )

    def _field(self, annotation: Any, info: FieldInfo) -> tuple[Any, Any]:
        given: dict[str, Any] = {"default": info.default}
        if info.default_factory:
            given = {"default_factory": info.default_factory}
        elif isinstance(info.default, BaseModel):
            given = {"default": self.model(type(info.default))()}
        marked = Annotated[annotation, *info.metadata] if info.metadata else annotation
        return marked, Field(**given, alias=info.alias, description=info.description)

    def _annotation(self, annotation: Any) -> Any:
        """The very same object where no rule changes anything in it."""
        if annotation is Purpose:
            return Literal[self.purposes]
        origin, arguments = get_origin(annotation), get_args(annotation)
        members = arguments if origin in (Union, UnionType) else (annotation,)
        if any(self._stands_for_several(each) for each in members):
            return self._choice_of(members)
        if origin is None or origin is Literal:
            return self.model(annotation) if _is_incoming(annotation) else annotation
        inner = tuple(map(self._annotation, arguments))
        if all(new is old for new, old in zip(inner, arguments, strict=True)):
            return annotation
        return reduce(or_, inner) if origin in (Union, UnionType) else origin[inner]

    def _stands_for_several(self, annotation: Any) -> bool:
        has_kinds = _is_incoming(annotation) and "kind" in annotation.model_fields
        return has_kinds and kind_of(annotation) is None

    def _choice_of(self, members: tuple[Any, ...]) -> Any:
        kinds = [self.model(each) for each in self._kinds if issubclass(each, members)]
        choice = Annotated[reduce(or_, kinds), Field(discriminator="kind")]  # type: ignore[valid-type]
        return choice | None if NoneType in members else choice


def _is_incoming(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Incoming)


def wire_of(rules: Iterable[Rule[Any]]) -> Wire:
    """The same object for all rules that declare the same, so that their models are the same."""
    declared: list[dict[Any, None]] = [{}, {}, {}, {}]
    for rule in rules:
        parts = ((*rule.sheet, *rule.action_fields), rule.actions, rule.effects, rule.dice)
        for found, part in zip(declared, parts, strict=True):
            found |= dict.fromkeys(part)
    return _wire(*map(tuple, declared))


_wire = lru_cache(maxsize=16)(Wire)
