"""Putting a condition on a combatant, and lifting it."""

import re

from bridge.engine import Answer, Condition
from bridge.procedures.fight import Fight, replayable
from bridge.slots.common import EndEffect, Fighter, Remark, SetStatus, SetValue, set_effect
from bridge.slots.consequences import Inflict, Lift
from bridge.slots.effects import Inflicted

LONGEST_ID = 64


@replayable("condition")
def inflict(fight: Fight, what: Inflict, rule: str) -> None:
    """`rule` is the one that causes it. The condition's own rule has to be in force too."""
    owner, sheet = what.owner, fight.roster.now[what.owner]
    declared = fight.rules.status_named(what.condition)
    if declared is None or declared.rule not in fight.rules.active:
        text = f'The house rules have no condition "{what.condition}", so it has no effect'
        fight.apply(rule, Remark(owner, text))
        return
    if "dead" in sheet.statuses or "destroyed" in sheet.statuses:
        return
    status = declared.value
    condition = status if isinstance(status, Condition) else Condition(status.id, status.title)
    rounds = condition.usual_rounds if what.rounds is None else what.rounds
    if rounds is not None and rounds < 1:
        return

    id_, had = _effect_id(condition.id), condition.id in sheet.statuses
    earlier = sheet.effects.get(id_)
    if had:  # One that was set by hand has no timer, and so is the longer.
        before = earlier.rounds if earlier else None
        rounds = None if before is None or rounds is None else max(before, rounds)
    given = {"rounds": rounds, "source": what.source, "strength": what.strength}
    effect = Inflicted(condition=condition.id).but(
        **{name: value for name, value in given.items() if value is not None}
    )
    fight.apply(rule, set_effect(owner, effect, id_))
    if not had:
        fight.apply(rule, SetStatus(owner, condition.id, lasts=_lasts(rounds)))
        _take_actions(fight, fight.fighter(owner), Answer(declared.rule, condition))
    elif rounds is not None:
        fight.apply(rule, Remark(owner, f"{condition.title} {_lasts(rounds)}"))


def lift(fight: Fight, what: Lift, rule: str) -> None:
    sheet = fight.roster.now[what.owner]
    for id_, effect in sheet.effects.items():
        if effect and effect.status == what.condition and effect.ends_with_its_status:
            fight.apply(rule, EndEffect(what.owner, id_))
    fight.apply(rule, SetStatus(what.owner, what.condition, active=False))


def _lasts(rounds: int | None) -> str:
    if rounds is None:
        return ""
    return "until the round ends" if rounds == 1 else f"for {rounds:,} rounds"


def _effect_id(condition: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", f"condition-{condition}")[:LONGEST_ID]


def _take_actions(fight: Fight, victim: Fighter, answer: Answer[Condition]) -> None:
    condition, pool = answer.value, victim.mind.actions
    if pool is None:
        return
    left = max(pool.value - condition.costs_actions, min(pool.value, -pool.max))
    if condition.most_actions is not None:
        left = min(left, condition.most_actions)
    fight.apply(answer.rule, SetValue(victim.mind_id, "actions.value", left, "Actions"))
