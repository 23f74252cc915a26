"""One run of the real procedures, with nothing kept that only a card would need."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import NamedTuple, TypeVar, cast

from bridge.dice import Address, DiceSource, Expression
from bridge.engine import Answer, Modifier, Ruleset, Tally
from bridge.model.combatant import Combatant
from bridge.model.odds import Scene
from bridge.model.outcomes import Outcome, SaveRow
from bridge.model.receipts import StepKind
from bridge.model.results import Prompt
from bridge.odds.branching import Branching
from bridge.odds.budget import STEP, THROW, Budget
from bridge.procedures import RefusalError
from bridge.procedures.fight import Fight, SharedDice
from bridge.procedures.play import perform
from bridge.procedures.references import check_choices, check_sheets, checked_action
from bridge.procedures.resolution import Notice
from bridge.procedures.roster import Roster
from bridge.slots.common import DOWN, SetValue
from bridge.slots.consequences import Harm

A = TypeVar("A")
Sheets = Mapping[str, Combatant]


class SeenEnoughError(Exception):
    """Ends a run that has told all that was asked."""


_NO_STEP = nullcontext()
_STOPS = (RefusalError, SeenEnoughError)


class _Aftermath(NamedTuple):
    """All that a stage may change, and that the odds read."""

    sheets: Sheets
    saves: Sequence[SaveRow]
    blows: Sequence[Harm]
    shared: SharedDice


class _TrialRoster(Roster):
    def changed(self) -> tuple[str, ...]:
        """Telling who changed would settle every number that was rolled."""
        return ()


class Trial(Fight):
    """Keeps no trace, and takes the preference or the default where nobody has answered."""

    budget: Budget
    step_cost: int
    preferences: Mapping[str, Sequence[str]]
    blows: Sequence[Harm] = ()
    """The damage dealt so far, whatever caused it."""

    def saw(self, purpose: str, tally: Tally, who: str | None, target: str | None) -> None:
        """Called for each step that would have gone in the trace."""

    def record(
        self, purpose: str, title: str, tally: Tally, who: str | None, target: str | None = None
    ) -> int:
        self.budget.spend(self.step_cost)
        self.saw(purpose, tally, who, target)
        return tally.total

    def roll(self, rule: str, expression: Expression, address: Address) -> Answer[Modifier]:
        self.budget.spend(THROW)
        return super().roll(rule, expression, address)

    def step(  # type: ignore[override]
        self, kind: StepKind, owner: str, given: object = None, rule: str = ""
    ) -> AbstractContextManager[None]:
        if isinstance(given, Harm):
            self.blows = (*self.blows, given)
        return _NO_STEP

    def _tell(self, notice: Notice) -> None:
        pass

    def _set_value(self, rule: str, change: SetValue) -> None:
        self.roster.set(change.owner, change.path, change.value)

    def answer(self, prompt: Prompt) -> str:
        preferred = self.preferences.get(prompt.combatant, ())
        offered = (each for each in preferred if each in prompt.options)
        return super().answer(prompt) or next(offered, prompt.default)

    def run_stage(self, run: Callable[[], A]) -> A:
        if not isinstance(self.dice, Branching):
            return run()
        result, aftermath = self.dice.stage(partial(self._play_from, self._aftermath(), run))
        self._restore(aftermath)
        if isinstance(result, _STOPS):
            raise result
        return cast(A, result)

    def _play_from(self, start: _Aftermath, run: Callable[[], object]) -> tuple[object, _Aftermath]:
        """One of a stage's runs: what it returned or raised, and what it left."""
        self._restore(start)
        try:
            return run(), self._aftermath()
        except _STOPS as stop:
            return stop, self._aftermath()

    def _aftermath(self) -> _Aftermath:
        return _Aftermath(self.roster.now, self.saves, self.blows, self.shared)

    def _restore(self, aftermath: _Aftermath) -> None:
        sheets, saves, self.blows, self.shared = aftermath
        self.roster.now, self.saves = dict(sheets), list(saves)

    def is_down(self, id_: str) -> bool:
        return _is_down(self.roster.now, id_)


def _is_down(sheets: Sheets, id_: str) -> bool:
    """A machine is also down if its pilot is."""
    sheet = sheets[id_]
    return any(each in DOWN for each in sheet.statuses) or bool(
        sheet.pilot and _is_down(sheets, sheet.pilot)
    )


def _step_cost(scene: Scene) -> int:
    """Rules read through a sheet's lists, and each of a table's own rules may be asked."""
    longest = max(map(_entries, scene.combatants.values()), default=0)
    return STEP + 2 * longest + 3 * len(scene.rules.custom) + len(scene.combatants) // 4


def _entries(sheet: Combatant) -> int:
    return sum(len(each) for each in vars(sheet).values() if type(each) in (tuple, dict))


T = TypeVar("T", bound=Trial)


class Trials:
    """A request, checked once and run many times."""

    def __init__(self, rules: Ruleset, scene: Scene) -> None:
        check_sheets(scene.combatants)
        check_choices(scene.choices, scene.combatants)
        self._rules = rules
        self._scene = scene
        self._step_cost = _step_cost(scene)
        self._action = checked_action(Fight(rules, Roster(scene.combatants)), scene.action)

    def new(self, kind: type[T], dice: DiceSource, budget: Budget) -> T:
        scene = self._scene
        trial = kind(
            self._rules, _TrialRoster(scene.combatants), dice, scene.choices, scene.answers
        )
        trial.budget, trial.step_cost, trial.preferences = (
            budget,
            self._step_cost,
            scene.preferences,
        )
        return trial

    def play(self, trial: Trial) -> Outcome | None:
        """None if the trial had seen enough before the end."""
        try:
            return perform(trial, self._action).outcome
        except SeenEnoughError:
            return None
