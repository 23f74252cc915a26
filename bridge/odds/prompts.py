"""The odds of each answer to a prompt, once the strike has been rolled."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NoReturn

from bridge.assembly import ruleset_for
from bridge.checkpoints import Checkpoint, never_stop
from bridge.dice import Address, DiceSource, Expression, Face, Rolled, Roller
from bridge.engine import Tally
from bridge.errors import RequestError
from bridge.model.actions import Action, AttackAction
from bridge.model.odds import AnswerOdds, Audience, PromptOdds, PromptOddsResult, Scene
from bridge.model.requests import RollParams
from bridge.model.results import Prompt
from bridge.odds.budget import LIMITS, Allowance, Budget
from bridge.odds.concealing import hidden_from
from bridge.odds.trials import SeenEnoughError, Trial, Trials
from bridge.odds.weighing import Distributions, weigh
from bridge.procedures import PauseError, RefusalError
from bridge.procedures.fight import Fight
from bridge.procedures.play import perform
from bridge.procedures.references import checked_action
from bridge.procedures.roster import Roster

MOST_PROMPTS = 10
"""Everyone in a blast is asked at once, and the table is waiting."""


class _Resumed:
    """The totals rolled before the pause, and then other dice."""

    def __init__(self, rolls: Sequence[Rolled], dice: DiceSource) -> None:
        self._totals: defaultdict[Address, list[int]] = defaultdict(list)
        for each in rolls:
            self._totals[each.address].append(each.total)
        self._dice = dice

    def total(self, expression: Expression, address: Address) -> int:
        totals = self._totals[address]
        return totals.pop(0) if totals else self._dice.total(expression, address)


class _OneStrike(Trial):
    """Watches whoever is asked, from the answer until the next strike."""

    asked: Prompt
    answered = hit = False
    damage = 0

    def answer(self, prompt: Prompt) -> str:
        self.answered |= prompt.id == self.asked.id
        return super().answer(prompt)

    def saw(self, purpose: str, tally: Tally, who: str | None, target: str | None) -> None:
        if not self.answered:
            return
        if purpose == "strike":
            raise SeenEnoughError
        # A hit that does no damage says why, in a note of its victim's.
        harmless = target is None and all(entry.op == "note" for entry in tally.entries)
        if purpose == "damage" and (who if harmless else target) == self.asked.combatant:
            self.hit = True
            self.damage += tally.total


def not_waiting() -> NoReturn:
    raise RequestError(("key",), "No roll with this key is waiting for an answer.")


def prompt_odds(
    params: RollParams,
    faces: Iterable[Face],
    audience: Audience,
    checkpoint: Checkpoint = never_stop,
) -> PromptOddsResult:
    """Dice that were entered or journalled for after the pause play no part."""
    rules = ruleset_for(params.rules)
    roller = Roller(lambda _: not_waiting(), {str(k): v for k, v in params.dice.items()}, faces)
    fight = Fight(rules, Roster(params.combatants), roller, params.choices, params.answers)
    try:
        perform(fight, checked_action(fight, params.action))
        not_waiting()
    except RefusalError:
        not_waiting()
    except PauseError as pause:
        prompts = pause.result.prompts
    if not any(step.purpose == "strike" for step in fight.trace):
        return PromptOddsResult(prompts=())

    asked = {each.combatant for each in prompts}
    prompts = prompts[:MOST_PROMPTS]
    limits = LIMITS["quick"].shared(sum(len(each.options) for each in prompts))
    allowance = Allowance(checkpoint)
    scene = Scene(combatants=params.combatants, action=params.action, choices=params.choices)

    def figures_of(prompt: Prompt, option: str) -> Distributions:
        answers = params.answers | {prompt.id: option}
        action = _without(params.action, asked - {prompt.combatant})
        trials = Trials(rules, scene.model_copy(update={"answers": answers, "action": action}))

        def run(dice: DiceSource, budget: Budget) -> list[tuple[Hashable, int]]:
            trial = trials.new(_OneStrike, _Resumed(roller.rolls, dice), budget)
            trial.asked = prompt
            trials.play(trial)
            down = trial.is_down(prompt.combatant)
            return [("avoid", not trial.hit), ("damage", trial.damage), ("down", down)]

        return weigh(run, limits, allowance)

    found = []
    for prompt in prompts:
        by_answer = {option: figures_of(prompt, option) for option in prompt.options}
        secret = audience == "player" and bool(hidden_from([prompt.combatant], params.combatants))
        found.append(
            PromptOdds(
                id=prompt.id,
                exact=all(each.samples is None for each in by_answer.values()),
                options={key: _answer(each, secret=secret) for key, each in by_answer.items()},
            )
        )
    return PromptOddsResult(prompts=tuple(found))


def _without(action: Action, bystanders: set[str]) -> Action:
    """Others in a blast change nothing for the one who is asked, and multiply the work."""
    if not isinstance(action, AttackAction) or getattr(action, "cluster", False):
        return action
    others = (each for each in action.targets[1:] if each.id not in bystanders)
    return action.model_copy(update={"targets": (*action.targets[:1], *others)})


def _answer(figures: Distributions, *, secret: bool) -> AnswerOdds:
    """A strike's total is public, but what a concealed attacker's weapon does is not."""
    return AnswerOdds(
        avoid=figures.mean("avoid"),
        mean_damage=None if secret else figures.mean("damage"),
        down=None if secret else figures.mean("down"),
    )
