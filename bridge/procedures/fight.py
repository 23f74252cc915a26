"""The working state of one action: the dice, the trace and the changes so far."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Concatenate, NoReturn, ParamSpec, Protocol, TypeVar

from bridge.dice import Address, DiceSource, Expression
from bridge.engine import Answer, Modifier, Note, OneSlot, Ruleset, Tally, combine
from bridge.errors import RequestError
from bridge.model.actions import Action
from bridge.model.outcomes import SaveRow
from bridge.model.receipts import StepKind
from bridge.model.requests import Choices
from bridge.model.results import FollowUp, Prompt, Refused
from bridge.model.trace import Step
from bridge.procedures.resolution import Notice, PoolNotice, RemarkNotice, StatusNotice
from bridge.procedures.roster import Began, Roster
from bridge.procedures.stops import RefusalError
from bridge.slots.common import (
    CREW,
    GRANTS,
    AskGM,
    Change,
    EndEffect,
    Fighter,
    Refusal,
    Remark,
    SetStatus,
    SetValue,
    Working,
)

Q = TypeVar("Q")
A = TypeVar("A")
P = ParamSpec("P")

SHOTS_PER_MOVE = 1000

SharedDice = Mapping[tuple[int, Address, str], Answer[Modifier]]
"""What `roll_once` has rolled, by move, address and notation."""


@dataclass
class Fight:
    table_rules: Ruleset
    roster: Roster
    dice: DiceSource | None = None
    """None where the rules are only consulted."""
    choices: Mapping[str, Choices] = field(default_factory=dict)
    answers: Mapping[str, str] = field(default_factory=dict)
    forced_by: str | None = None
    """The rule under which the GM overrules refusals, if the action is forced."""
    actor: str | None = None
    """The id of whoever clicked, whom a refusal need not name."""
    trace: list[Step] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    follow_ups: list[FollowUp] = field(default_factory=list)
    real_dice: Collection[str] = ()
    """The ids of those who are asked before a save, so that they can roll it themselves."""
    saves: list[SaveRow] = field(default_factory=list)
    """The saves that rules have forced so far."""
    move: int = 0
    """Which of several attacks and interrupts is in play. Each has its own dice and prompts."""
    fallen: list[tuple[Address, Expression, int]] = field(default_factory=list)
    """Every total so far."""
    earlier: dict[tuple[Address, str], list[int]] = field(default_factory=dict)
    """Totals from before an interrupt, by address and notation. They stand."""
    scope: str = ""
    """The kind of shooter whose rules are in force, where packs are confined."""
    shared: SharedDice = field(default_factory=dict)
    _rolls: int = 0

    @property
    def rules(self) -> Ruleset:
        return self.table_rules.scoped.get(self.scope, self.table_rules)

    @contextmanager
    def acting(self, id_: str) -> Iterator[None]:
        """Play by the rules that govern this combatant, where packs are confined."""
        outer, self.scope = self.scope, self.roster.alone(id_).scope
        try:
            yield
        finally:
            self.scope = outer

    @contextmanager
    def undone_if_refused(self) -> Iterator[None]:
        """For a part of an action that can be refused, or found faulty, by itself."""
        roster, steps, notices = self.roster.copy(), len(self.trace), len(self.notices)
        try:
            yield
        except (RefusalError, RequestError):
            self.roster = roster
            del self.trace[steps:], self.notices[notices:]
            raise

    @contextmanager
    def step(
        self, kind: StepKind, owner: str, given: object = None, rule: str = ""
    ) -> Iterator[None]:
        """Marks what an undo can work out again. `undo/replaying.py` knows each kind."""
        if self.roster.log is not None:
            began = Began(kind, owner, self.roster.now[owner], given, rule, self.scope)
            self.roster.log.append(began)
        yield
        if self.roster.log is not None:
            self.roster.log.append(None)

    def fighter(self, id_: str) -> Fighter:
        occupancy = self.roster.occupancy(id_)
        crewed = self.rules.one(CREW, occupancy)
        fighter = crewed.value if crewed else occupancy.own
        granted = tuple(each.value for each in self.rules.many(GRANTS, fighter))
        return replace(fighter, granted=granted) if granted else fighter

    def answer(self, prompt: Prompt) -> str | None:
        """None until it has a legal one."""
        given = self.answers.get(prompt.id)
        return given if given in prompt.options else None

    def run_stage(self, run: Callable[[], A]) -> A:
        """The odds override this. See `stage`."""
        return run()

    def title_of(self, action: Action) -> str:
        """The heading of an action's card."""
        declared = self.rules.wire.actions[action.kind]
        return action.heading or declared.card_title or declared.title

    def public_name(self, id_: str) -> str:
        return self.roster.now[id_].public_name

    def roll(self, rule: str, expression: Expression, address: Address) -> Answer[Modifier]:
        assert self.dice is not None
        if self.move:
            address = address._replace(shot=address.shot + self.move * SHOTS_PER_MOVE)
        if self.earlier and (totals := self.earlier.get((address, str(expression)))):
            self.fallen.append((address, expression, total := totals.pop(0)))
            return Answer(rule, Modifier(f"{expression}, as it fell before", total, "dice"))
        total = self.dice.total(expression, address)
        self.fallen.append((address, expression, total))
        self._rolls += 1
        return Answer(rule, Modifier(str(expression), total, "dice", roll=self._rolls - 1))

    def roll_once(self, rule: str, expression: Expression, address: Address) -> Answer[Modifier]:
        """Dice that serve everyone in one move."""
        key = (self.move, address, str(expression))
        if key not in self.shared:
            self.shared = {**self.shared, key: self.roll(rule, expression, address)}
        return self.shared[key]

    def record(
        self, purpose: str, title: str, tally: Tally, who: str | None, target: str | None = None
    ) -> int:
        """Put a total's working in the trace, and return the total."""
        counts = any(entry.op != "note" for entry in tally.entries)
        self.trace.append(
            Step(
                purpose=purpose,
                title=title,
                combatant=who,
                target=target,
                entries=tally.entries,
                total=tally.total if counts else None,
            )
        )
        return tally.total

    def explain(self, purpose: str, title: str, note: Answer[Note], who: str) -> None:
        self.record(purpose, title, Tally().then(note.rule, note.value), who)

    def apply(self, rule: str, change: Change | Working) -> None:
        if isinstance(change, Working):
            tally = combine(Answer(rule, item) for item in change.items)
            self.record("working", change.title, tally, change.owner)
        elif isinstance(change, Remark):
            self._tell(RemarkNotice(rule, change.owner, change.text, change.discreet))
        elif isinstance(change, AskGM):
            self.follow_ups.append(
                FollowUp(label=change.label, kind=change.kind, actor=change.owner)
            )
        elif isinstance(change, EndEffect):
            self._end_effect(rule, change.owner, change.id)
        elif isinstance(change, SetStatus):
            held = self.roster.now[change.owner].statuses
            if (change.status in held) != change.active:
                others = tuple(each for each in held if each != change.status)
                statuses = (*others, change.status) if change.active else others
                self.roster.set(change.owner, "statuses", statuses)
                self._tell(
                    StatusNotice(rule, change.owner, change.status, change.active, change.lasts)
                )
        else:
            self._set_value(rule, change)

    def _set_value(self, rule: str, change: SetValue) -> None:
        owner, path = change.owner, change.path
        before = self.roster.get(owner, path)
        self.roster.set(owner, path, change.value)
        if change.label and (after := self.roster.get(owner, path)) != before:
            most = self.roster.get(owner, path.removesuffix("value") + "max")
            self._tell(PoolNotice(rule, owner, path, change.label, before, after, most))

    def apply_all(self, changes: Iterable[Answer[Change | Working]]) -> None:
        for change in changes:
            self.apply(change.rule, change.value)

    def _end_effect(self, rule: str, owner: str, id_: str) -> None:
        if effect := self.roster.now[owner].effects.get(id_):
            self.roster.set(owner, f"effects.{id_}", None)
            self.drop_status(rule, owner, effect.status)

    def drop_status(self, rule: str, owner: str, status: str | None) -> None:
        """Clear the status of an effect that has ended, unless another effect has it too."""
        others = self.roster.now[owner].effects.values()
        if status and not any(each and each.status == status for each in others):
            self.apply(rule, SetStatus(owner, status, active=False))

    def _tell(self, notice: Notice) -> None:
        if not (isinstance(notice, RemarkNotice) and notice in self.notices):
            self.notices.append(notice)

    def refuse_unless_forced(self, refusals: Iterable[Answer[Refusal]], who: str) -> None:
        """Stop at the first refusal, unless the GM overrules them."""
        for refusal in refusals:
            if self.forced_by is None:
                self.refuse(refusal, who)
            self._tell(
                RemarkNotice(self.forced_by, None, f"The GM overruled {self._named(refusal.rule)}")
            )

    def refuse(self, refusal: Answer[Refusal], who: str | None) -> NoReturn:
        full = public = refusal.value.message
        if who is not None:
            sheets = (self.roster.now[who], self.fighter(who).mind)
            if any(sheet.conceal.name or sheet.conceal.numbers for sheet in sheets):
                public = refusal.value.discreet or full
            if who != self.actor:
                full, public = f"{sheets[0].name}: {full}", f"{self.public_name(who)}: {public}"
        raise RefusalError(Refused(rule=refusal.rule, message=public, gm_message=full))

    def need(self, slot: OneSlot[Q, A], question: Q) -> Answer[A]:
        """Ask a slot that the action cannot do without."""
        answer = self.rules.one(slot, question)
        if answer is None:
            idle = self.rules.idle.one(slot, question)
            self.switched_off([idle] if idle else [])
        return answer

    def switched_off(self, idle_answers: Iterable[Answer[object]]) -> NoReturn:
        """Refuse in the name of the idle rule that would have answered."""
        for answer in reversed(list(idle_answers)):
            winner = self.rules.overridden.get(answer.rule)
            why = f"is replaced by {self._named(winner)}" if winner else "is switched off"
            if not winner and answer.rule in self.table_rules.active:
                why = "applies only on foot" if self.scope == "mecha" else "applies only to mecha"
            needs = f"That needs {self._named(answer.rule)}, which {why}."
            refusal = Refusal(f"{needs} The GM can change that in House rules.")
            self.refuse(Answer(answer.rule, refusal), None)
        raise LookupError("no rule in any pack answers a question that a procedure must ask")

    def _named(self, rule: str) -> str:
        return f'the rule "{self.rules.known[rule].title}"'


class _Owned(Protocol):
    @property
    def owner(self) -> str: ...


C = TypeVar("C", bound=_Owned)


def replayable(
    kind: StepKind,
) -> Callable[[Callable[[Fight, C, str], A]], Callable[[Fight, C, str], A]]:
    """Makes a `Fight.step` of a procedure that carries out a consequence in a rule's name."""

    def decorate(procedure: Callable[[Fight, C, str], A]) -> Callable[[Fight, C, str], A]:
        @wraps(procedure)
        def stepped(fight: Fight, what: C, rule: str) -> A:
            with fight.step(kind, what.owner, what, rule):
                return procedure(fight, what, rule)

        return stepped

    return decorate


def stage(procedure: Callable[Concatenate[Fight, P], A]) -> Callable[Concatenate[Fight, P], A]:
    """Marks a step that the odds need not repeat for dice that differ only later.

    It must change nothing but the roster, the shared dice, the trace and the notices, and nobody
    may change what it returns.
    """

    @wraps(procedure)
    def staged(fight: Fight, /, *args: P.args, **kwargs: P.kwargs) -> A:
        return fight.run_stage(lambda: procedure(fight, *args, **kwargs))

    return staged
