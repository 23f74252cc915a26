"""One action under two sets of rules."""

from contextlib import suppress
from functools import partial
from typing import Any

from bridge.assembly import ruleset_for
from bridge.checkpoints import Checkpoint, never_stop
from bridge.errors import RequestError
from bridge.model.actions import AttackAction, WeaponAttack
from bridge.model.odds import AtDistance, CompareParams, Comparison, Difference, Odds, Scene
from bridge.model.results import Refused
from bridge.odds.budget import Allowance, TooMuchWorkError
from bridge.odds.differences import Pair, differences, examine
from bridge.odds.forecast import HitChance, forecast, hit_chance
from bridge.procedures.arming import arm
from bridge.procedures.fight import Fight
from bridge.procedures.roster import Roster

PERCENTS_OF_RANGE = (100, 2, 50, 140, 120, 30, 70, 10, 90, 110, 20, 40, 60, 80, 130)
"""Some rules let a shot go past the weapon's range. The order spreads out a chart cut short."""


def compare(params: CompareParams, checkpoint: Checkpoint = never_stop) -> Comparison:
    ruleset_for(params.rules)
    try:
        ruleset_for(params.other_rules)
    except RequestError as error:
        raise RequestError(("other_rules", *error.location[1:]), str(error)) from None
    allowance, others = Allowance(checkpoint), params.other_rules
    # Each rule is tried at the effort of these, so they are all quick.
    quick = params.model_copy(update={"effort": "quick"})
    here = best = examine(partial(forecast, allowance=allowance), quick, others)
    if params.effort == "full" and not all(_is_exact(each.result) for each in here):
        with allowance.at_most_half():
            best = examine(partial(forecast, allowance=allowance), params, others)

    along: dict[float, Pair] = {}
    distances = _distances(params)
    with allowance.at_most_half():
        for feet in distances:
            along[feet] = examine(
                partial(hit_chance, allowance=allowance), _from(quick, feet), others
            )
    along = dict(sorted(along.items()))

    found: list[Difference] = []
    complete = False
    with suppress(TooMuchWorkError):
        found.extend(differences([here, *along.values()]))
        complete = len(along) == len(distances)
    return Comparison(
        sides=(best[0].result, best[1].result),
        distances=tuple(
            AtDistance(
                distance_ft=feet,
                hit=(_hit(pair[0].result), _hit(pair[1].result)),
                exact=all(_is_exact(each.result) for each in pair),
            )
            for feet, pair in along.items()
        ),
        differences=tuple(found),
        complete=complete,
    )


def _distances(scene: Scene) -> list[float]:
    action = scene.action
    if not isinstance(action, WeaponAttack) or not (action.weapon and action.targets):
        return []
    fight = Fight(ruleset_for(scene.rules), Roster(scene.combatants))
    range_ft = arm(fight, fight.fighter(action.actor), action.weapon).weapon.range_ft
    if not range_ft:
        return []
    return [*dict.fromkeys(max(round(range_ft * each / 100), 1) for each in PERCENTS_OF_RANGE)]


def _from(scene: Scene, feet: float) -> Scene:
    action = scene.action
    assert isinstance(action, AttackAction)
    moved = {"distance_ft": feet}
    update: dict[str, Any] = {"targets": tuple(e.model_copy(update=moved) for e in action.targets)}
    if point := getattr(action, "point", None):
        update["point"] = point.model_copy(update=moved)
    return scene.model_copy(update={"action": action.model_copy(update=update)})


def _hit(result: HitChance | Refused) -> float | None:
    return None if isinstance(result, Refused) else result.chance


def _is_exact(result: Odds | HitChance | Refused) -> bool:
    return isinstance(result, Refused) or result.exact
