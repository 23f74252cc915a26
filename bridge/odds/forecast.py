"""The odds of an attack, of a check, or of anything else that is done to targets."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from bridge.assembly import ruleset_for
from bridge.checkpoints import Checkpoint, never_stop
from bridge.dice import DiceSource
from bridge.engine import Ruleset, Tally
from bridge.errors import RequestError
from bridge.model.actions import (
    Action,
    AttackAction,
    CheckAction,
    GroupAction,
    PersonalAction,
    Together,
)
from bridge.model.odds import Odds, OddsParams, Scene
from bridge.model.outcomes import AttackOutcome
from bridge.model.results import Refused
from bridge.odds.budget import LIMITS, Allowance, Budget
from bridge.odds.concealing import as_players_see, hidden_from
from bridge.odds.reading import Reader
from bridge.odds.trials import SeenEnoughError, Trial, Trials
from bridge.odds.weighing import weigh
from bridge.procedures import RefusalError


def odds(params: OddsParams, checkpoint: Checkpoint = never_stop) -> Odds | Refused:
    rules, allowance = ruleset_for(params.rules), Allowance(checkpoint)
    if params.audience == "gm":
        return forecast(rules, params, allowance)
    actors = [each.actor for each in _parts(params.action) if isinstance(each, PersonalAction)]
    hidden = hidden_from(actors, params.combatants)
    result = forecast(rules, as_players_see(params, hidden), allowance, hidden)
    if isinstance(result, Refused):
        return result.model_copy(update={"gm_message": result.message})
    return result


def forecast(
    rules: Ruleset, scene: Scene, allowance: Allowance, hidden: Collection[str] = ()
) -> Odds | Refused:
    aimed = [each for each in _parts(scene.action) if isinstance(each, AttackAction | GroupAction)]
    reader = Reader(scene, [target.id for each in aimed for target in each.targets])
    trials = Trials(rules, scene)

    def run(dice: DiceSource, budget: Budget) -> Iterator[tuple[Hashable, int]]:
        trial = trials.new(Trial, dice, budget)
        return reader.read(trials.play(trial), trial)

    try:
        figures = weigh(run, LIMITS[scene.effort], allowance)
    except RefusalError as stop:
        return stop.result
    return reader.odds(figures, hidden)


class _UntilHurt(Trial):
    """Stopping at the first damage saves most of the runs."""

    victim: str

    def saw(self, purpose: str, tally: Tally, who: str | None, target: str | None) -> None:
        if purpose == "damage" and target == self.victim:
            raise SeenEnoughError


class HitChance(NamedTuple):
    chance: float
    exact: bool


def hit_chance(rules: Ruleset, scene: Scene, allowance: Allowance) -> HitChance | Refused:
    """The first target's `hit`, for much less work than all of its odds."""
    assert isinstance(scene.action, AttackAction)
    target = scene.action.targets[0].id
    trials = Trials(rules, scene)

    def run(dice: DiceSource, budget: Budget) -> list[tuple[Hashable, int]]:
        trial = trials.new(_UntilHurt, dice, budget)
        trial.victim = target
        outcome = trials.play(trial)
        if not isinstance(outcome, AttackOutcome):
            return [("hit", True)]
        return [("hit", any(e.target == target and e.result == "hit" for e in outcome.attacks))]

    try:
        figures = weigh(run, LIMITS[scene.effort], allowance)
    except RefusalError as stop:
        return stop.result
    return HitChance(figures.mean("hit"), figures.samples is None)


def _parts(action: Action) -> Sequence[Action]:
    """The attacks that are made together, or else the action itself."""
    if not isinstance(action, AttackAction | Together | CheckAction | GroupAction):
        raise RequestError(
            ("action", "kind"),
            f'There are no odds for "{action.kind}". Ask about an attack, a check such as a '
            "skill roll, or something that is done to targets.",
        )
    parts = action.attacks if isinstance(action, Together) else (action,)
    if any(isinstance(each, AttackAction) and each.interrupts for each in parts):
        raise RequestError(
            ("action", "interrupts"), "There are no odds for an interrupt. Ask without its ticket."
        )
    return parts
